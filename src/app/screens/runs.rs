//! One table of scores, where each run leads to its replay.

use super::Viewer;
use crate::app::keymap::Choice;
use crate::app::menu::{Entries, Entry, Menu, Pick};
use crate::app::saved::{Records, Run};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Context};
use crate::gfx::Canvas;
use crate::play::DailyKind;
use crate::text::{Text, t};
use crate::view::menu::Cells;

#[derive(Clone)]
pub enum RunList {
    Recent,
    Daily(DailyKind),
    /// By its key.
    Table(String),
}

impl RunList {
    pub fn runs<'a>(&self, records: &'a Records) -> &'a [Run] {
        match self {
            Self::Recent => &records.recent,
            Self::Daily(kind) => records.dailies(*kind),
            Self::Table(key) => records.table(key),
        }
    }

    pub fn id(&self) -> String {
        match self {
            Self::Recent => "recent".into(),
            Self::Daily(DailyKind::Challenge) => "daily".into(),
            Self::Daily(DailyKind::Mix) => "daily-mix".into(),
            Self::Table(key) => key.clone(),
        }
    }

    pub fn title(&self, records: &Records) -> Text {
        match self {
            Self::Recent => t!("scores.recent"),
            Self::Daily(kind) => kind.title(),
            Self::Table(_) => {
                let runs = self.runs(records);
                // A newer run can be named in any language.
                runs.iter()
                    .find(|run| run.label.is_none())
                    .or(runs.first())
                    .map(Run::title)
                    .unwrap_or_default()
            }
        }
    }
}

pub struct Runs {
    list: RunList,
    menu: Menu,
}

impl Runs {
    pub fn new(list: RunList) -> Self {
        Self { list, menu: Menu::default() }
    }

    fn entries(&self, cx: &Context) -> Entries<Option<String>> {
        let ui = cx.ui();
        let entry = |(place, run): (usize, &Run)| {
            let label = match self.list {
                RunList::Recent => run.title(),
                RunList::Daily(_) => run.date.to_string().into(),
                RunList::Table(_) => format!("{place}.  {}", run.date).into(),
            };
            let score = if run.ranked { run.score.to_string() } else { format!("({})", run.score) };
            Entry::detail(
                run.replay.clone(),
                place.to_string(),
                label,
                t!("scores.run", score = score, moves = t!("moves", n = run.moves)),
            )
        };
        let mut area = ui.body().inset(6 * ui.unit, 0);
        area.cut_top(26 * ui.unit);
        Entries::new(
            Cells { height: 16 * ui.unit, ..Cells::list(&ui, area) },
            (1..).zip(self.list.runs(cx.host.records())).map(entry),
        )
    }
}

impl Screen for Runs {
    fn name(&self) -> &'static str {
        "table"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.menu.act(action, cx, &self.entries(cx)) {
            Some(Pick::Back) => Transition::Back,
            Some(Pick::Entry(replay, _)) => {
                let recording = replay
                    .ok_or(t!("scores.no-replay"))
                    .and_then(|name| cx.host.load_replay(&name));
                Transition::try_push(recording.and_then(Viewer::of), cx)
            }
            None => Transition::Stay,
        }
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(cx).choices()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        ui.frame(canvas, &ui.say(t!("scores")), &ui.say(t!("scores.table.keys")));
        let title = ui.say(self.list.title(cx.host.records()));
        ui.pen(ui.theme.text).paragraph(canvas, ui.body().cut_top(24 * ui.unit), &title);
        self.menu.paint(canvas, &ui, &self.entries(cx));
    }
}
