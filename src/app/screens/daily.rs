//! Today's challenge: the same board for everyone, with a best and a streak.

use super::Play;
use crate::app::keymap::Choice;
use crate::app::menu::{Entry, Menu, Pick, choices};
use crate::app::saved::Placing;
use crate::app::screen::{Refresh, Screen, Transition};
use crate::app::{Action, Context, Date, MatchPlan};
use crate::game::Game;
use crate::gfx::Canvas;
use crate::view::menu::Cells;
use crate::view::{BoardView, Scene, Ui};

pub struct Daily {
    date: Date,
    preview: Option<Game>,
    menu: Menu,
}

impl Daily {
    pub fn new(cx: &Context) -> Self {
        let date = cx.host.today();
        let plan = MatchPlan::daily(date);
        Self {
            date,
            preview: plan.fixed_seed().and_then(|seed| plan.game(seed).ok()),
            menu: Menu::default(),
        }
    }

    fn entries() -> [Entry<bool>; 2] {
        [Entry::button(true, "play", "Play"), Entry::button(false, "back", "Back")]
    }

    fn cells(ui: &Ui) -> Cells {
        let row = ui.body().cut_bottom(16 * ui.unit).inset(60 * ui.unit, 0);
        Cells { area: row, columns: 2, height: row.height }
    }
}

impl Screen for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.menu.act(action, cx, Self::cells(&cx.ui()), &Self::entries()) {
            Some(Pick::Entry(true, _)) => {
                Transition::try_push(Play::new(MatchPlan::daily(self.date), cx), cx)
            }
            Some(_) => Transition::Back,
            None => Transition::Stay,
        }
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        if cx.host.today() == self.date {
            return Refresh::Unchanged;
        }
        *self = Self::new(cx);
        Refresh::Repaint
    }

    fn choices(&self, _cx: &Context) -> Vec<Choice> {
        choices(&Self::entries())
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, records) = (cx.ui(), cx.host.records());
        ui.frame(canvas, "Daily challenge", "A new board for everyone at midnight, UTC");
        let mut room = ui.body();
        let line = room.cut_bottom(40 * ui.unit).cut_top(22 * ui.unit);
        if let Some(game) = &self.preview {
            Scene::still(game).paint(canvas, room, &BoardView::fit(&ui, room, game.board().size()));
        }
        let best = records
            .best(&Placing::Daily, self.date)
            .map_or("No score yet".into(), |run| format!("Best {}", run.score));
        ui.pen(ui.theme.text).centre(
            canvas,
            line,
            &format!("{} · {best} · Streak {}", self.date, records.streak(self.date)),
        );
        self.menu.paint(canvas, &ui, Self::cells(&ui), &Self::entries());
    }
}
