//! Today's two boards: the same for everyone, with a best and a streak.

use super::{Play, gallery};
use crate::app::keymap::Choice;
use crate::app::menu::{Entries, Entry, Menu, Pick};
use crate::app::saved::Placing;
use crate::app::screen::{Refresh, Screen, Transition};
use crate::app::{Action, Context};
use crate::game::Game;
use crate::gfx::Canvas;
use crate::options::Options;
use crate::play::{Daily, DailyKind, Date, MatchPlan, Origin};
use crate::text::{Text, t, twist_name};
use crate::view::menu::Cells;
use crate::view::{BoardView, Scene, Ui, icons};

pub struct DailyPage {
    date: Date,
    previews: [Option<Game>; 2],
    menu: Menu,
}

impl DailyPage {
    pub fn new(cx: &Context) -> Self {
        let date = cx.host.today();
        let preview = |kind| plan(date, kind).game(Daily { date, kind }.seed()).ok();
        Self { date, previews: DailyKind::ALL.map(preview), menu: Menu::default() }
    }

    fn entries(ui: &Ui) -> Entries<DailyKind> {
        let entries =
            [Entry::card(DailyKind::Challenge, "challenge"), Entry::card(DailyKind::Mix, "mix")];
        let mut body = ui.body();
        body.cut_top(18 * ui.unit);
        Entries::new(Cells::row(body.cut_top(150 * ui.unit), 2), entries)
    }
}

fn plan(date: Date, kind: DailyKind) -> MatchPlan {
    MatchPlan::new(Origin::Daily(Daily { date, kind }), &Options::default(), None)
}

impl Screen for DailyPage {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.menu.act(action, cx, &Self::entries(&cx.ui())) {
            Some(Pick::Entry(kind, _)) => {
                Transition::try_push(Play::new(plan(self.date, kind), cx), cx)
            }
            Some(Pick::Back) => Transition::Back,
            None => Transition::Stay,
        }
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        Self::entries(&cx.ui()).choices()
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        if cx.host.today() == self.date {
            return Refresh::Unchanged;
        }
        *self = Self::new(cx);
        Refresh::Repaint
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, records) = (cx.ui(), cx.host.records());
        let (entries, unit) = (Self::entries(&ui), ui.unit);
        ui.frame(canvas, &ui.say(t!("daily")), &ui.say(t!("daily.midnight")));
        let streak = Some(records.streak(self.date))
            .filter(|&days| days > 0)
            .map(|days| t!("daily.streak", n = days));
        let heading = Text::list([self.date.to_string().into()].into_iter().chain(streak));
        ui.pen(ui.theme.text).centre(canvas, ui.body().cut_top(14 * unit), &ui.say(heading));
        for ((place, cell), game) in
            self.menu.visible(&entries).into_iter().zip(self.previews.iter().flatten())
        {
            let kind = entries.all[place].item;
            let room = gallery::card(
                canvas,
                &ui,
                cell,
                &ui.say(kind.title()),
                place == self.menu.selected,
            );
            Scene::still(game).paint(
                canvas,
                room,
                &BoardView::fit(&ui, room.inset(unit, unit), game.board().size()),
            );
            let mut below = cell.moved(0, cell.height + 3 * unit);
            let best = records
                .best(&Placing::Daily(kind), self.date)
                .map_or(t!("daily.no-score"), |run| t!("best", score = run.score));
            ui.pen(ui.theme.accent).centre(canvas, below.cut_top(14 * unit), &ui.say(best));
            for twist in game.rules().twists.iter() {
                let (name, pen) = (ui.say(twist_name(twist)), ui.pen(ui.theme.text));
                let mut row =
                    below.cut_top(18 * unit).centred(pen.width(&name) + 19 * unit, 15 * unit);
                icons::twist(canvas, ui.theme, row.cut_left(15 * unit), twist);
                pen.right(canvas, row, &name);
            }
        }
    }
}
