//! The way to the scores, the built-in packs, the player's own, and the way to a friend's code.

use std::sync::Arc;
use std::time::Duration;

use super::daily::DailyPage;
use super::open_code::CodeField;
use super::pack_map::open_pack;
use super::pack_progress::PackProgress;
use super::scores::Scores;
use crate::app::cartridges;
use crate::gfx::{Canvas, Colour, Rect, font};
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
/// The least size of a tile, in layout units.
const TILE_WIDTH: i32 = 82;
const TILE_HEIGHT: i32 = 60;

#[derive(Clone, Copy)]
pub enum Item {
    Scores,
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

    fn paint(&self, canvas: &mut Canvas, mut room: Rect, cx: &Context) {
        let ui = cx.ui();
        let unit = ui.unit;
        let progress = match &self.progress {
            Some(Ok(progress)) => progress,
            Some(Err(reason)) => {
                paint_line(
                    canvas,
                    &ui,
                    room.cut_top(12 * unit),
                    self.source.title(),
                    ui.theme.alert,
                );
                return paint_reason(canvas, &ui, room, reason);
            }
            None => {
                paint_words(canvas, &ui, room, self.source.title(), Text::EMPTY);
                return;
            }
        };
        let cleared = progress.medals().count();
        let bar = room.cut_bottom(2 * unit);
        canvas.fill(bar, ui.theme.backdrop);
        let width = bar.width * cleared as i32 / progress.stages() as i32;
        canvas.fill(Rect { width, ..bar }, ui.theme.accent);
        let count = t!("packs.cleared", cleared = cleared, all = progress.stages());
        paint_line(canvas, &ui, room.cut_bottom(12 * unit), count, ui.theme.dim);
        if let Some(author) = &progress.pack.author {
            let byline = t!("pack.by", author = author);
            paint_line(canvas, &ui, room.cut_bottom(10 * unit), byline, ui.theme.dim);
        }
        paint_line(
            canvas,
            &ui,
            room.cut_bottom(12 * unit),
            progress.pack.name.clone(),
            ui.theme.text,
        );

        room.cut_bottom(unit);
        if cleared > 0 && room.height >= 30 * unit {
            let tally = room.cut_right(25 * unit);
            trophies::tally(
                canvas,
                &ui,
                tally.centred(23 * unit, tally.height.min(39 * unit)),
                progress.medals(),
            );
        }
        canvas.fill(room, ui.theme.backdrop);
        if progress.pack.is_time_trials() {
            trophies::stopwatch(canvas, &ui, room.inset(unit, unit));
        } else {
            let next_stage = progress.previews.get(progress.next_stage().unwrap_or(0));
            gallery::thumbnail(canvas, cx, room, next_stage);
        }
    }
}

fn paint_line(canvas: &mut Canvas, ui: &Ui, line: Rect, words: Text, colour: Colour) {
    let words = ui.say(words);
    ui.pen(colour).fitting(&words, line.width).centre(canvas, line, &words);
}

/// A title and a remark at the foot of a tile. Returns the room for a picture above them.
fn paint_words(canvas: &mut Canvas, ui: &Ui, mut room: Rect, title: Text, remark: Text) -> Rect {
    paint_line(
        canvas,
        ui,
        room.cut_bottom(14 * ui.unit).cut_top(12 * ui.unit),
        remark,
        ui.theme.dim,
    );
    paint_line(canvas, ui, room.cut_bottom(12 * ui.unit), title, ui.theme.text);
    room.cut_bottom(ui.unit);
    canvas.fill(room, ui.theme.backdrop);
    room
}

/// As much as fits. Choosing the pack shows it all.
fn paint_reason(canvas: &mut Canvas, ui: &Ui, mut area: Rect, reason: &Text) {
    let pen = ui.pen(ui.theme.dim);
    let mut lines = font::wrap(&ui.say(reason), ui.unit, area.width).into_iter();
    for _ in 1..area.height / pen.line_height() {
        pen.centre(canvas, area.cut_top(pen.line_height()), &lines.next().unwrap_or_default());
    }
    let rest = lines.collect::<Vec<_>>().join(" ");
    pen.centre(canvas, area.cut_top(pen.line_height()), &font::elide(&rest, ui.unit, area.width));
}

pub struct Packs {
    packs: Vec<ListedPack>,
    folder: String,
    /// Released scripts reach the dailies from here, so their tile can be unfolded.
    shows_daily: bool,
}

impl Packs {
    pub fn new(cx: &mut Context) -> Self {
        let folder = cx.store.levels_folder();
        let own = level::own_levels(&folder, cx.platform()).packs;
        let sources = PackSource::builtins().chain(own).chain(cartridges::played(cx));
        let packs = sources.map(|source| ListedPack { source, progress: None }).collect();
        let mut screen = Self { packs, folder: display_path(&folder), shows_daily: false };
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
        let mut entries = vec![if self.shows_daily {
            Entry::card(Item::Daily, "daily")
        } else {
            Entry::card(Item::Scores, "scores")
        }];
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
        let columns = (area.width / (TILE_WIDTH * ui.unit)).clamp(2, 5) as usize;
        let rows = (area.height / (TILE_HEIGHT * ui.unit)).clamp(1, 5);
        let height = (area.height / rows).max(ui.finger);
        List::page(t!("packs")).footer(footer).section(Cells { area, columns, height }, entries)
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        let index = match item {
            Item::Scores => return Ok(Transition::list(Scores)),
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
        Ok(open_pack(pack, Options::default(), cx))
    }

    fn unfold(&mut self, id: &str) {
        self.shows_daily = id.eq_ignore_ascii_case("daily");
    }

    /// The first pack, which is after the scores.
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
        let room = gallery::tile(canvas, &ui, card.cell, card.is_selected);
        match card.item {
            Item::Pack(index) => self.packs[index].paint(canvas, room, cx),
            Item::Code => {
                let picture = paint_words(canvas, &ui, room, t!("code"), t!("code.help"));
                trophies::ticket(canvas, &ui, picture, "#");
            }
            Item::File => {
                let picture = paint_words(canvas, &ui, room, t!("open-file"), t!("open-file.help"));
                trophies::ticket(canvas, &ui, picture, "+");
            }
            Item::Scores => {
                let picture = paint_words(canvas, &ui, room, t!("scores"), t!("scores.help"));
                trophies::cup(canvas, &ui, picture.inset(ui.unit, ui.unit));
            }
            Item::Daily => {
                let picture = paint_words(canvas, &ui, room, t!("daily"), t!("daily.help"));
                trophies::flame(canvas, &ui, picture, true);
            }
        }
    }
}
