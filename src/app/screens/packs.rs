//! The daily boards, the built-in packs, the player's own, and the way to a friend's code.

use std::sync::Arc;
use std::time::Duration;

use super::daily::DailyPage;
use super::open_code::CodeField;
use super::pack_map::PackMap;
use super::pack_progress::PackProgress;
use crate::app::cartridges;
use crate::gfx::{Canvas, Rect, font};
use crate::level::{self, PackSource};
use crate::options::Options;
use crate::text::{Text, t};
use crate::ui::{
    Card, Context, Entry, List, ListScreen, Menu, Transition, display_path, gallery, short_error,
};
use crate::view::menu::Cells;
use crate::view::{Ui, trophies};

/// More would hold up the screen, so the rest are opened as they come into view.
const CARTRIDGES_OPENED_AT_ONCE: usize = 8;

#[derive(Clone, Copy)]
pub enum Item {
    Daily,
    Pack(usize),
    Code,
    File,
}

struct ListedPack {
    source: PackSource,
    /// `None` until it has been in view.
    progress: Option<Result<PackProgress, Text>>,
}

impl ListedPack {
    fn id(&self) -> String {
        match self.source.builtin_id() {
            Some(id) => id.into(),
            None => self.source.argument().file_stem().unwrap_or_default().display().to_string(),
        }
    }

    fn open(&mut self, cx: &Context) -> &mut Result<PackProgress, Text> {
        self.progress.get_or_insert_with(|| {
            let pack = self.source.open(cx.platform()).map_err(short_error)?;
            Ok(PackProgress::new(Arc::new(pack), cx))
        })
    }

    /// The name and the author of a cartridge that has been opened.
    fn label(&self) -> Option<(&Text, &Option<Text>)> {
        self.source.cartridge_path()?;
        let pack = &self.progress.as_ref()?.as_ref().ok()?.pack;
        Some((&pack.name, &pack.author))
    }

    fn is_read(&self) -> bool {
        match &self.progress {
            None => false,
            Some(Err(_)) => true,
            Some(Ok(progress)) => progress.is_read(),
        }
    }

    fn paint(&self, canvas: &mut Canvas, picture: Rect, mut words: Rect, cx: &Context) {
        let ui = cx.ui();
        match &self.progress {
            None => paint_words(canvas, &ui, words, self.source.title(), Text::EMPTY),
            Some(Err(reason)) => {
                gallery::thumbnail(canvas, cx, picture, Some(&Err(Text::EMPTY)));
                paint_words(canvas, &ui, words, self.source.title(), Text::EMPTY);
                words.cut_top(12 * ui.unit);
                paint_reason(canvas, &ui, words, reason);
            }
            Some(Ok(progress)) => {
                let next_stage = progress.previews.get(progress.next_stage().unwrap_or(0));
                gallery::thumbnail(canvas, cx, picture, next_stage);
                paint_progress(canvas, &ui, words.cut_bottom(13 * ui.unit), progress);
                let cleared = progress.medals().count();
                let mut facts =
                    vec![t!("packs.cleared", cleared = cleared, all = progress.stages())];
                if let Some(author) = &progress.pack.author {
                    facts.push(t!("pack.by", author = author));
                }
                paint_words(canvas, &ui, words, progress.pack.name.clone(), Text::list(facts));
            }
        }
    }
}

fn paint_words(canvas: &mut Canvas, ui: &Ui, mut area: Rect, title: Text, remark: Text) {
    ui.pen(ui.theme.text).left(canvas, area.cut_top(12 * ui.unit), &ui.say(title));
    let remark = ui.say(remark);
    let line = area.cut_top(11 * ui.unit);
    ui.pen(ui.theme.dim).fitting(&remark, line.width).left(canvas, line, &remark);
}

/// As much as fits. Choosing the pack shows it all.
fn paint_reason(canvas: &mut Canvas, ui: &Ui, mut area: Rect, reason: &Text) {
    let pen = ui.pen(ui.theme.dim);
    let reason = ui.say(reason);
    let first = font::wrap(&reason, ui.unit, area.width).into_iter().next().unwrap_or_default();
    pen.left(canvas, area.cut_top(pen.line_height()), &first);
    let rest = reason.strip_prefix(&first).unwrap_or_default().trim_start();
    pen.left(canvas, area.cut_top(pen.line_height()), &font::elide(rest, ui.unit, area.width));
}

/// A bar for the stages that are cleared, and their medals.
fn paint_progress(canvas: &mut Canvas, ui: &Ui, mut row: Rect, progress: &PackProgress) {
    trophies::tally(canvas, ui, row.cut_right(84 * ui.unit), progress.medals());
    let bar = row.inset(0, 5 * ui.unit).cut_left(row.width - 8 * ui.unit);
    let width = bar.width * progress.medals().count() as i32 / progress.stages() as i32;
    canvas.fill(bar, ui.theme.backdrop);
    canvas.fill(Rect { width, ..bar }, ui.theme.accent);
}

pub struct Packs {
    packs: Vec<ListedPack>,
    folder: String,
}

impl Packs {
    pub fn new(cx: &mut Context) -> Self {
        let folder = cx.store.levels_folder();
        let own = level::own_levels(&folder, cx.platform()).packs;
        let sources = PackSource::builtins().chain(own).chain(cartridges::played(cx));
        let packs = sources.map(|source| ListedPack { source, progress: None }).collect();
        let mut screen = Self { packs, folder: display_path(&folder) };
        let listed = screen.packs.iter_mut().rev();
        let cartridges = listed.filter(|pack| pack.source.cartridge_path().is_some());
        for cartridge in cartridges.take(CARTRIDGES_OPENED_AT_ONCE) {
            cartridge.open(cx);
        }
        screen.drop_older_cartridges(cx);
        screen
    }

    /// Leaves only the newest of each pack in the list. No file is touched.
    fn drop_older_cartridges(&mut self, cx: &Context) {
        for later in (0..self.packs.len()).rev() {
            let Some(label) = self.packs[later].label() else { continue };
            let same = self.packs[..later].iter().position(|pack| pack.label() == Some(label));
            let Some(first) = same else { continue };
            let modified = |index: usize| cartridges::modified(&self.packs[index].source, cx);
            if modified(later) > modified(first) {
                self.packs.swap(first, later);
            }
            self.packs.remove(later);
        }
    }

    fn first_unread_in_view(&self, menu: &Menu, cx: &Context) -> Option<usize> {
        for card in menu.cards(&cx.ui(), &self.list(menu, cx)) {
            if let Item::Pack(index) = card.item
                && !self.packs[index].is_read()
            {
                return Some(index);
            }
        }
        None
    }
}

impl ListScreen for Packs {
    type Item = Item;

    fn name(&self) -> &'static str {
        "packs"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Item> {
        let mut entries = vec![Entry::card(Item::Daily, "daily")];
        for (index, pack) in self.packs.iter().enumerate() {
            entries.push(Entry::card(Item::Pack(index), pack.id()));
        }
        entries.push(Entry::card(Item::Code, "code"));
        let mut footer = t!("packs.folder", folder = &self.folder);
        if cx.platform().transfers().is_some() {
            entries.push(Entry::card(Item::File, "file"));
            footer = t!("open-file.drop");
        }
        let ui = cx.ui();
        let mut area = ui.margins(ui.body(), 4);
        area.cut_bottom(10 * ui.unit);
        let height = if ui.is_upright() { 62 } else { 43 };
        let columns = if ui.is_sideways() { 2 } else { 1 };
        List::page(t!("packs"))
            .footer(footer)
            .section(Cells { columns, ..Cells::column(&ui, area, height) }, entries)
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        let index = match item {
            Item::Daily => return Ok(Transition::list(DailyPage::new(cx))),
            Item::Code => return CodeField::unless_copied(cx),
            Item::File => {
                cx.pick_files();
                return Ok(Transition::Stay);
            }
            Item::Pack(index) => index,
        };
        let pack = match self.packs[index].open(cx) {
            Ok(progress) => progress.pack.clone(),
            Err(reason) => return Err(reason.clone()),
        };
        Ok(Transition::list(PackMap::new(pack, Options::default(), cx)))
    }

    /// The first pack, which is below the dailies.
    fn first_selected(&self) -> usize {
        1
    }

    fn enter(&mut self, _menu: &mut Menu, cx: &mut Context) {
        for pack in &mut self.packs {
            // The built-in packs are quick to read, so they never show as half read.
            if pack.source.builtin_id().is_some()
                && let Ok(progress) = pack.open(cx)
            {
                progress.read_up_to(progress.stages() - 1, cx);
            }
            if let Some(Ok(progress)) = &mut pack.progress {
                progress.refresh(cx);
            }
        }
    }

    fn update(&mut self, _elapsed: Duration, menu: &mut Menu, cx: &mut Context) {
        let Some(index) = self.first_unread_in_view(menu, cx) else { return };
        let is_new = self.packs[index].progress.is_none();
        if let Ok(progress) = self.packs[index].open(cx) {
            progress.read_some(cx);
        }
        if is_new {
            self.drop_older_cartridges(cx);
            menu.selected = menu.selected.min(self.packs.len());
        }
    }

    fn is_animated(&self, menu: &Menu, cx: &Context) -> bool {
        self.first_unread_in_view(menu, cx).is_some()
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<Item>, cx: &Context) {
        let ui = cx.ui();
        let unit = ui.unit;
        let plate = card.cell.inset(if ui.is_touch() { unit } else { 0 }, unit);
        ui.plate(canvas, plate, if card.is_selected { ui.theme.accent } else { ui.theme.panel });
        ui.plate(canvas, plate.inset(unit, unit), ui.theme.panel);
        let mut inside = plate.inset(3 * unit, 3 * unit);
        let picture = inside.cut_left(inside.height.max(50 * unit));
        let words = inside.centred(inside.width - 8 * unit, inside.height.min(36 * unit));
        canvas.fill(picture, ui.theme.backdrop);
        match card.item {
            Item::Pack(index) => self.packs[index].paint(canvas, picture, words, cx),
            Item::Code => {
                trophies::ticket(canvas, &ui, picture, "#");
                paint_words(canvas, &ui, words, t!("code"), t!("code.help"));
            }
            Item::File => {
                trophies::ticket(canvas, &ui, picture, "+");
                paint_words(canvas, &ui, words, t!("open-file"), t!("open-file.help"));
            }
            Item::Daily => {
                let today = cx.today();
                let day_of_month = (today.number() % 100) as u8;
                trophies::calendar(canvas, &ui, picture, day_of_month);
                let remark = match cx.store.records().streak(today) {
                    0 => t!("daily.help"),
                    days => t!("daily.streak", n = days),
                };
                paint_words(canvas, &ui, words, t!("daily"), remark);
            }
        }
    }
}
