//! The best score of every kind of game, each leading to its table.

use super::runs::{RunList, Runs};
use crate::app::keymap::Choice;
use crate::app::menu::{Entries, Entry, Menu, Pick};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Context};
use crate::gfx::Canvas;
use crate::play::DailyKind;
use crate::text::t;
use crate::view::menu::Cells;

/// In layout units.
const FIGURES_HEIGHT: i32 = 46;

#[derive(Default)]
pub struct Scores {
    menu: Menu,
}

impl Scores {
    fn entries(cx: &Context) -> Entries<RunList> {
        let (ui, records) = (cx.ui(), cx.host.records());
        let dailies = DailyKind::ALL.map(RunList::Daily);
        let tables = records.tables.iter().map(|table| RunList::Table(table.key.clone()));
        let lists = [RunList::Recent].into_iter().chain(dailies).chain(tables);
        let entry = |list: RunList| {
            let best = list.runs(records).iter().map(|run| run.score).max()?;
            let remark =
                if matches!(list, RunList::Recent) { "▶".into() } else { best.to_string() };
            Some(Entry::detail(list.clone(), list.id(), list.title(records), remark))
        };
        let mut area = ui.body().inset(6 * ui.unit, 0);
        area.cut_top(FIGURES_HEIGHT * ui.unit);
        Entries::new(
            Cells { height: 16 * ui.unit, ..Cells::list(&ui, area) },
            lists.filter_map(entry),
        )
    }
}

impl Screen for Scores {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.menu.act(action, cx, &Self::entries(cx)) {
            Some(Pick::Back) => Transition::Back,
            Some(Pick::Entry(list, _)) => Transition::push(Runs::new(list)),
            None => Transition::Stay,
        }
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        Self::entries(cx).choices()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, records, entries) = (cx.ui(), cx.host.records(), Self::entries(cx));
        ui.frame(canvas, &ui.say(t!("scores")), &ui.say(t!("scores.keys")));
        let ranked = || records.runs().filter(|run| run.ranked);
        let figures = [
            (t!("scores.top"), ranked().map(|run| run.score).max().unwrap_or(0)),
            (t!("scores.longest"), ranked().map(|run| run.length).max().unwrap_or(0)),
            (t!("scores.streak"), records.streak(cx.host.today()) as u32),
        ];
        let row = ui.body().inset(6 * ui.unit, 0).cut_top((FIGURES_HEIGHT - 5) * ui.unit);
        for ((label, figure), cell) in figures.into_iter().zip(Cells::row(row, 3).places()) {
            let mut plate = cell.inset(ui.unit, 0);
            ui.plate(canvas, plate, ui.theme.panel);
            ui.pen(ui.theme.dim).centre(canvas, plate.cut_bottom(15 * ui.unit), &ui.say(label));
            ui.pen(ui.theme.text).large().centre(
                canvas,
                plate.moved(0, 2 * ui.unit),
                &figure.to_string(),
            );
        }
        self.menu.paint(canvas, &ui, &entries);
        if entries.all.is_empty() {
            ui.pen(ui.theme.dim).centre(canvas, ui.body(), &ui.say(t!("scores.none")));
        }
    }
}
