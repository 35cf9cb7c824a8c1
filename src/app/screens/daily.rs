//! Today's two boards: the same for everyone, with a best and a streak.

use crate::game::Game;
use crate::gfx::Canvas;
use crate::options::Options;
use crate::platform::Date;
use crate::play::{MatchPlan, Origin};
use crate::setup::{Daily, DailyKind};
use crate::store::Placing;
use crate::text::{Text, t, twist_name};
use crate::ui::{Card, Context, Entry, List, ListScreen, Menu, Refresh, Transition, gallery};
use crate::view::menu::Cells;
use crate::view::{BoardView, Scene, icons};

/// In layout units: a card, and what is written below or beside it.
const CELL_HEIGHT: i32 = 150 + FACTS_HEIGHT;
const FACTS_HEIGHT: i32 = 53;

pub struct DailyPage {
    date: Date,
    challenge: Option<Game>,
    mix: Option<Game>,
}

impl DailyPage {
    pub fn new(cx: &Context) -> Self {
        let date = cx.today();
        let preview = |kind| plan(date, kind).game(Daily { date, kind }.seed()).ok();
        Self { date, challenge: preview(DailyKind::Challenge), mix: preview(DailyKind::Mix) }
    }
}

fn plan(date: Date, kind: DailyKind) -> MatchPlan {
    MatchPlan::new(Origin::Daily(Daily { date, kind }), &Options::default(), None)
}

impl ListScreen for DailyPage {
    type Item = DailyKind;

    fn name(&self) -> &'static str {
        "daily"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<DailyKind> {
        let ui = cx.ui();
        let entries =
            [Entry::card(DailyKind::Challenge, "challenge"), Entry::card(DailyKind::Mix, "mix")];
        let mut body = ui.body();
        body.cut_top(18 * ui.unit);
        let columns = if ui.is_upright() { 1 } else { entries.len() };
        let height = (body.height * columns as i32 / 2).min(CELL_HEIGHT * ui.unit);
        List::page(t!("daily"))
            .hint(t!("daily.midnight"))
            .section(Cells { area: body, columns, height }, entries)
    }

    fn pick(&mut self, kind: DailyKind, _step: i32, _cx: &mut Context) -> Result<Transition, Text> {
        Ok(Transition::Play(Box::new(plan(self.date, kind))))
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        if cx.today() == self.date {
            return Refresh::Unchanged;
        }
        *self = Self::new(cx);
        Refresh::Repaint
    }

    fn paint(&self, canvas: &mut Canvas, _selected: Option<&DailyKind>, cx: &Context) {
        let ui = cx.ui();
        let mut heading = vec![Text::from(self.date.to_string())];
        let days = cx.store.records().streak(self.date);
        if days > 0 {
            heading.push(t!("daily.streak", n = days));
        }
        let row = ui.body().cut_top(14 * ui.unit);
        ui.pen(ui.theme.text).centre(canvas, row, &ui.say(Text::list(heading)));
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<DailyKind>, cx: &Context) {
        let preview = match card.item {
            DailyKind::Challenge => &self.challenge,
            DailyKind::Mix => &self.mix,
        };
        let Some(game) = preview else { return };
        let ui = cx.ui();
        let unit = ui.unit;
        let title = ui.say(card.item.title());
        let mut cell = card.cell;
        let mut below = if ui.is_touch() {
            let side = cell.cut_right(cell.width * 2 / 5);
            side.centred(side.width, FACTS_HEIGHT * unit)
        } else {
            cell.cut_bottom(FACTS_HEIGHT * unit).moved(0, 3 * unit)
        };
        let room = gallery::card(canvas, &ui, cell, &title, card.is_selected);
        let view = BoardView::fit(&ui, room.inset(unit, unit), game.board().size());
        Scene::still(game).paint(canvas, room, &view);

        let best = match cx.store.records().best(&Placing::Daily(card.item, self.date)) {
            Some(run) => t!("best", score = run.score),
            None => t!("daily.no-score"),
        };
        ui.pen(ui.theme.accent).centre(canvas, below.cut_top(14 * unit), &ui.say(best));
        let pen = ui.pen(ui.theme.text);
        for twist in game.rules().twists.iter() {
            let name = ui.say(twist_name(twist));
            let mut row = below.cut_top(18 * unit).centred(pen.width(&name) + 19 * unit, 15 * unit);
            icons::twist(canvas, ui.theme, row.cut_left(15 * unit), twist);
            pen.right(canvas, row, &name);
        }
    }
}
