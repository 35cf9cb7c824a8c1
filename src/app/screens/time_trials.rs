//! The time trials, each with its best time and the times of its medals.

use std::sync::Arc;

use crate::app::{progress, scoring};
use crate::game::Medal;
use crate::gfx::{Canvas, Rect};
use crate::input::Action;
use crate::level::{Level, Pack};
use crate::options::Options;
use crate::play::{FULL_SPEED, MatchPlan, Origin, Time};
use crate::text::{Text, t};
use crate::ui::{Card, Context, Entry, List, ListScreen, Menu, Transition, gallery};
use crate::view::menu::Cells;
use crate::view::{Ui, trophies};

/// In layout units.
const CARD_HEIGHT: i32 = 88;

pub struct TimeTrials {
    name: Text,
    plans: Vec<MatchPlan>,
}

impl TimeTrials {
    /// `chosen` is laid over each trial's own options.
    pub fn new(pack: &Arc<Pack>, chosen: &Options, cx: &Context) -> Self {
        let mut plans = Vec::new();
        for number in 1..=pack.levels.len() {
            let origin = Origin::Stage { pack: pack.clone(), number };
            plans.extend(cx.load(origin, chosen));
        }
        Self { name: pack.name.clone(), plans }
    }
}

/// The three medals from left to right, each with what earns it.
fn paint_targets(canvas: &mut Canvas, ui: &Ui, row: Rect, level: &Level, won: Option<Medal>) {
    let medals = [Medal::Gold, Medal::Silver, Medal::Bronze];
    let cells = if ui.is_sideways() {
        Cells { area: row, columns: 1, height: row.height / 3 }
    } else {
        Cells::row(row, medals.len())
    };
    for (medal, mut cell) in medals.into_iter().zip(cells.places()) {
        let icon = cell.cut_left(12 * ui.unit).centred(9 * ui.unit, 9 * ui.unit);
        trophies::medal(canvas, ui, icon, medal);
        let words = Time::for_medal(medal, level).map_or(t!("trials.finish"), Text::from);
        let colour = if won >= Some(medal) { ui.theme.text } else { ui.theme.dim };
        ui.pen(colour).left(canvas, cell, &ui.say(words));
    }
}

impl ListScreen for TimeTrials {
    type Item = usize;

    fn name(&self) -> &'static str {
        "trials"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<usize> {
        let ui = cx.ui();
        let count = self.plans.len();
        let area = ui.margins(ui.body(), 4);
        let cells = if ui.is_sideways() {
            Cells::row(area, count)
        } else {
            let height = (area.height / 3).min(CARD_HEIGHT * ui.unit);
            Cells { area, columns: 1, height }
        };
        let entries = (0..count).map(|index| Entry::card(index, (index + 1).to_string()));
        let key = cx.settings.keys.hint(Action::Restart);
        List::page(&self.name).hint(t!("trials.keys", key = key)).section(cells, entries)
    }

    fn pick(&mut self, index: usize, _step: i32, _cx: &mut Context) -> Result<Transition, Text> {
        Ok(Transition::play(self.plans[index].clone()))
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<usize>, cx: &Context) {
        let ui = cx.ui();
        let unit = ui.unit;
        let plan = &self.plans[card.item];
        let (Some(source), Some(level)) = (plan.origin.source(), &plan.level) else { return };
        let result = progress::of_level(source, level, cx);
        let medal = result.map(|result| result.medal);
        let best = result.and_then(|result| result.best);

        let mut inside = gallery::tile(canvas, &ui, card.cell, card.is_selected).inset(unit, unit);
        let targets = inside.cut_bottom(if ui.is_sideways() { 39 } else { 15 } * unit);
        paint_targets(canvas, &ui, targets, level, medal);
        inside.cut_bottom(2 * unit);
        let side = inside.height.min(inside.width * 3 / 10);
        let picture = inside.cut_left(side).centred(side, side);
        canvas.fill(picture, ui.theme.backdrop);
        match medal {
            Some(medal) => trophies::medal(canvas, &ui, picture.inset(4 * unit, 4 * unit), medal),
            None => trophies::stopwatch(canvas, &ui, picture.inset(3 * unit, 3 * unit)),
        }

        let mut words = inside.centred(inside.width - 12 * unit, 45 * unit);
        ui.pen(ui.theme.text).left(canvas, words.cut_top(12 * unit), &ui.say(&level.name));
        let (time, colour) = match best {
            Some(best) => (Time::of_moves(best.moves, level).into(), ui.theme.accent),
            None => (Text::from("-:--.-"), ui.theme.dim),
        };
        ui.pen(colour).large().left(canvas, words.cut_top(22 * unit), &ui.say(time));
        let remark = match (best, scoring::attempts(plan, cx.store.records())) {
            (Some(best), _) if best.pace < FULL_SPEED => t!("assist.at", percent = best.pace),
            (_, 0) => t!("trials.untried"),
            (_, attempts) => t!("trials.attempts", n = attempts),
        };
        ui.pen(ui.theme.dim).left(canvas, words, &ui.say(remark));
    }
}
