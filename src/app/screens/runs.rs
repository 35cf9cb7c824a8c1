//! One table of scores, where each run leads to its replay.

use super::viewer::Viewer;
use crate::gfx::Canvas;
use crate::setup::DailyKind;
use crate::store::{Records, Run};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, ListScreen, Menu, Transition};
use crate::view::menu::Cells;

#[derive(Clone)]
pub enum Runs {
    Recent,
    Daily(DailyKind),
    /// By its key.
    Table(String),
}

impl Runs {
    pub fn runs<'a>(&self, records: &'a Records) -> &'a [Run] {
        match self {
            Self::Recent => &records.recent,
            Self::Daily(kind) => records.dailies(*kind),
            Self::Table(key) => records.table(key),
        }
    }

    pub fn title(&self, records: &Records) -> Text {
        match self {
            Self::Recent => t!("scores.recent"),
            Self::Daily(kind) => kind.title(),
            Self::Table(key) => {
                let runs = records.table(key);
                // A run with a label is from format 1, and has only its English name.
                let translatable = runs.iter().find(|run| run.label.is_none());
                translatable.or(runs.first()).map(Run::title).unwrap_or_default()
            }
        }
    }
}

impl ListScreen for Runs {
    /// The name of the run's replay, if it still has one.
    type Item = Option<String>;

    fn name(&self) -> &'static str {
        "table"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Self::Item> {
        let mut entries = Vec::new();
        for (index, run) in self.runs(cx.store.records()).iter().enumerate() {
            let rank = index + 1;
            let label = match self {
                Self::Recent => run.title(),
                Self::Daily(_) => run.date.to_string().into(),
                Self::Table(_) => format!("{rank}.  {}", run.date).into(),
            };
            let score = if run.ranked { run.score.to_string() } else { format!("({})", run.score) };
            let remark = t!("scores.run", score = score, moves = t!("moves", n = run.moves));
            entries.push(Entry::detail(run.replay.clone(), rank.to_string(), label, remark));
        }
        let ui = cx.ui();
        let mut area = ui.margins(ui.body(), 6);
        area.cut_top(26 * ui.unit);
        List::page(t!("scores"))
            .hint(t!("scores.table.keys"))
            .section(Cells::column(&ui, area, 16), entries)
    }

    fn pick(
        &mut self,
        replay: Self::Item,
        _step: i32,
        cx: &mut Context,
    ) -> Result<Transition, Text> {
        let name = replay.ok_or(t!("scores.no-replay"))?;
        Ok(Transition::push(Viewer::of(cx.store.load_replay(&name)?)?))
    }

    fn paint(&self, canvas: &mut Canvas, _selected: Option<&Self::Item>, cx: &Context) {
        let ui = cx.ui();
        let title = ui.say(self.title(cx.store.records()));
        ui.pen(ui.theme.text).paragraph(canvas, ui.body().cut_top(24 * ui.unit), &title);
    }
}
