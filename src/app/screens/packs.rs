//! The way to the scores, the built-in packs, the player's own, and the way to a friend's code.

use std::time::Duration;

use super::daily::DailyPage;
use super::open_code::CodeField;
use super::pack_map::open_pack;
use super::pack_tile::{PackTile, paint_words};
use super::scores::Scores;
use crate::app::cartridges;
use crate::gfx::Canvas;
use crate::level::{self, PackSource};
use crate::options::Options;
use crate::text::{Text, t};
use crate::ui::{Card, Context, Entry, List, ListScreen, Menu, Transition, display_path, gallery};
use crate::view::menu::Cells;
use crate::view::trophies;

/// More would hold up the screen, so the rest are opened as they come into view.
const CARTRIDGES_OPENED_AT_ONCE: usize = 8;
/// The least size of a tile, in layout units.
const TILE_WIDTH: i32 = 82;
const TILE_HEIGHT: i32 = 60;
const TALLEST_TILE: i32 = 110;

#[derive(Clone, Copy)]
pub enum Item {
    Scores,
    Daily,
    Pack(usize),
    Code,
    File,
}

pub struct Packs {
    packs: Vec<PackTile>,
    folder: String,
    /// Released scripts reach the dailies from here, so their tile can be unfolded.
    shows_daily: bool,
}

impl Packs {
    pub fn new(cx: &mut Context) -> Self {
        let folder = cx.store.levels_folder();
        let own = level::own_levels(&folder, cx.platform()).packs;
        let sources = PackSource::builtins().chain(own).chain(cartridges::played(cx));
        let packs = sources.map(|source| PackTile { source, progress: None }).collect();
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
        // Few tiles grow to fill the page.
        let rows = rows.min(entries.len().div_ceil(columns) as i32);
        let height = (area.height / rows).min(TALLEST_TILE * ui.unit).max(ui.finger);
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
