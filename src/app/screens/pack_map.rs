//! A pack's stages, with their medals. Clearing one opens the next.

use std::sync::Arc;
use std::time::Duration;

use super::ending::EndingPage;
use super::pack_progress::PackProgress;
use super::time_trials::TimeTrials;
use crate::app::cartridges;
use crate::gfx::Canvas;
use crate::input::Action;
use crate::level::{Level, Pack};
use crate::options::Options;
use crate::play::{FULL_SPEED, Origin};
use crate::text::{Text, t};
use crate::ui::{Card, Context, Entry, List, ListScreen, Menu, Refresh, Transition, gallery};
use crate::view::{Ui, trophies};

/// In layout units.
const TALLY_WIDTH: i32 = 96;
/// More digits would not fit on a card.
const MOST_MOVES_SHOWN: u64 = 9999;

#[derive(Clone, Copy)]
pub enum Item {
    Stage(usize),
    Ending,
}

/// `chosen` is laid over each stage's own options.
pub fn open_pack(pack: Arc<Pack>, chosen: Options, cx: &mut Context) -> Transition {
    if pack.is_time_trials() {
        Transition::list(TimeTrials::new(&pack, &chosen, cx))
    } else {
        Transition::list(PackMap::new(pack, chosen, cx))
    }
}

pub struct PackMap {
    progress: PackProgress,
    /// Laid over each stage's own.
    chosen: Options,
    /// The selection is still to move to the first stage that is not cleared.
    seeks_next: bool,
}

impl PackMap {
    pub fn new(pack: Arc<Pack>, chosen: Options, cx: &mut Context) -> Self {
        cartridges::keep(&pack, cx);
        let mut progress = PackProgress::new(pack, cx);
        progress.read_some(cx);
        Self { progress, chosen, seeks_next: true }
    }

    fn seek_next(&mut self, menu: &mut Menu) {
        if self.seeks_next
            && let Some(next) = self.progress.next_stage()
        {
            menu.selected = next;
            self.seeks_next = false;
        }
    }

    /// Whether it is locked, the best clear, and the par.
    fn facts(&self, stage: usize, level: &Level) -> Text {
        let is_open = self.progress.is_open(stage);
        let mut facts = Vec::new();
        if !is_open {
            facts.push(t!("map.locked"));
        }
        if self.progress.old_medal(stage).is_some() {
            facts.push(t!("map.changed"));
        }
        if let Some(best) = self.progress.result(stage).and_then(|result| result.best) {
            facts.push(t!("map.best", moves = t!("moves", n = best.moves)));
            if best.pace < FULL_SPEED {
                facts.push(t!("assist.at", percent = best.pace));
            }
        }
        if is_open && let Some(par) = level.par {
            facts.push(t!("over.par", par = par));
        }
        Text::list(facts)
    }

    fn paint_caption(&self, canvas: &mut Canvas, ui: &Ui, stage: usize) {
        let mut area = gallery::caption_area(ui);
        let name = self.progress.pack.levels[stage].title();
        let title = t!("stage.label", number = stage + 1, name = name);
        ui.pen(ui.theme.accent).centre(canvas, area.cut_top(11 * ui.unit), &ui.say(title));
        match self.progress.previews.get(stage) {
            Some(Ok(level)) => {
                let facts = ui.say(self.facts(stage, level));
                ui.pen(ui.theme.dim).centre(canvas, area.cut_bottom(11 * ui.unit), &facts);
                let hint = ui.say(level.hint.clone().unwrap_or_default());
                ui.pen(ui.theme.text).paragraph(canvas, area, &hint);
            }
            Some(Err(reason)) => ui.pen(ui.theme.alert).paragraph(canvas, area, &ui.say(reason)),
            None => {}
        }
    }
}

impl ListScreen for PackMap {
    type Item = Item;

    fn name(&self) -> &'static str {
        "campaign"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Item> {
        let mut entries = Vec::new();
        for stage in 0..self.progress.stages() {
            entries.push(Entry::card(Item::Stage(stage), (stage + 1).to_string()));
        }
        if self.progress.medals().count() == self.progress.stages() {
            entries.push(Entry::card(Item::Ending, "ending"));
        }
        List::page(&self.progress.pack.name).section(gallery::cells(&cx.ui(), 5), entries)
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        let Item::Stage(stage) = item else {
            let ending = EndingPage::new(&self.progress.pack, cx);
            return Ok(ending.map_or(Transition::Stay, Transition::push));
        };
        self.progress.read_up_to(stage, cx);
        if !self.progress.is_open(stage) {
            return Err(t!("map.locked"));
        }
        let origin = Origin::Stage { pack: self.progress.pack.clone(), number: stage + 1 };
        cx.load(origin, &self.chosen).map(Transition::play)
    }

    fn act(&mut self, action: Action, menu: &mut Menu, cx: &mut Context) -> Transition {
        self.seeks_next = false;
        self.act_on_list(action, menu, cx)
    }

    fn enter(&mut self, menu: &mut Menu, cx: &mut Context) {
        self.progress.refresh(cx);
        self.seek_next(menu);
        // After a clear, move on to the next stage that is still to do.
        for stage in menu.selected..self.progress.stages() {
            if self.progress.result(stage).is_none() && self.progress.is_open(stage) {
                menu.selected = stage;
                break;
            }
        }
    }

    fn update(&mut self, _elapsed: Duration, menu: &mut Menu, cx: &mut Context) {
        self.progress.read_some(cx);
        self.seek_next(menu);
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        if self.progress.reopen_if_changed(cx) { Refresh::Repaint } else { Refresh::Unchanged }
    }

    fn is_animated(&self, _menu: &Menu, _cx: &Context) -> bool {
        !self.progress.is_read()
    }

    fn paint(&self, canvas: &mut Canvas, selected: Option<&Item>, cx: &Context) {
        let ui = cx.ui();
        if let Some(&Item::Stage(stage)) = selected {
            self.paint_caption(canvas, &ui, stage);
        }
        let mut footer = ui.page().cut_bottom(18 * ui.unit);
        if let Some(author) = &self.progress.pack.author {
            let left = footer.cut_left(footer.width - (TALLY_WIDTH + 20) * ui.unit);
            let byline = ui.say(t!("pack.by", author = author));
            ui.pen(ui.theme.dim).left(canvas, left.inset(12 * ui.unit, 0), &byline);
        }
        let tally = footer.centred(TALLY_WIDTH * ui.unit, 13 * ui.unit);
        trophies::tally(canvas, &ui, tally, self.progress.medals());
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<Item>, cx: &Context) {
        let ui = cx.ui();
        let unit = ui.unit;
        let Item::Stage(stage) = card.item else {
            let label = ui.say(t!("map.ending"));
            let room = gallery::card(canvas, &ui, card.cell, &label, card.is_selected);
            trophies::cup(canvas, &ui, room);
            return;
        };
        let room = gallery::card(canvas, &ui, card.cell, "", card.is_selected);
        gallery::thumbnail(canvas, cx, room, self.progress.previews.get(stage));

        let pen = |colour| ui.pen(if card.is_selected { ui.theme.backdrop } else { colour });
        let mut label = card.cell.inset(4 * unit, unit).cut_bottom(13 * unit);
        let number = (stage + 1).to_string();
        let number_area = label.cut_left(pen(ui.theme.text).width(&number));
        pen(ui.theme.text).left(canvas, number_area, &number);

        let corner = room.moved(unit, -unit).cut_top(13 * unit).cut_right(13 * unit);
        if let Some(result) = self.progress.result(stage) {
            if let Some(best) = result.best
                && best.moves <= MOST_MOVES_SHOWN
            {
                pen(ui.theme.dim).right(canvas, label, &best.moves.to_string());
            }
            trophies::medal(canvas, &ui, corner, result.medal);
        } else if let Some(medal) = self.progress.old_medal(stage) {
            trophies::old_medal(canvas, &ui, corner, medal, &ui.say(t!("map.old")));
        } else if self.progress.previews.get(stage).is_some() && !self.progress.is_open(stage) {
            ui.veil(canvas, room);
            trophies::padlock(canvas, &ui, room);
        }
    }
}
