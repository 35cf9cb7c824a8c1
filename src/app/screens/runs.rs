//! One table of scores, where each run leads to its replay.

use super::viewer::Viewer;
use crate::game::Medal;
use crate::gfx::Canvas;
use crate::setup::DailyKind;
use crate::store::{Mark, Records, Run};
use crate::text::{Text, t};
use crate::ui::{Card, Context, Entry, List, ListScreen, Menu, Transition};
use crate::view::menu::{Cells, Control, paint_entry};
use crate::view::{Ui, trophies};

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

/// A label, with a remark on its right and any medal before that.
pub fn paint_row<T>(
    canvas: &mut Canvas,
    ui: &Ui,
    card: &Card<T>,
    label: &Text,
    remark: Text,
    medal: Option<Medal>,
) {
    let Some(medal) = medal else {
        let control = Control::Detail(remark);
        return paint_entry(canvas, ui, card.cell, label, &control, card.is_selected);
    };
    paint_entry(canvas, ui, card.cell, &Text::EMPTY, &Control::Quiet, card.is_selected);
    let unit = ui.unit;
    let pen = |colour| ui.pen(if card.is_selected { ui.theme.backdrop } else { colour });
    let mut inside = card.cell.inset(6 * unit, 0);
    let remark = ui.say(remark);
    let figure = pen(ui.theme.dim);
    figure.right(canvas, inside.cut_right(figure.width(&remark)), &remark);
    let square = inside.cut_right(17 * unit).centred(11 * unit, 11 * unit);
    if card.is_selected {
        ui.plate(canvas, square, ui.theme.backdrop);
    }
    trophies::medal(canvas, ui, square.inset(unit, unit), medal);
    pen(ui.theme.text).left(canvas, inside, &ui.say(label));
}

impl ListScreen for Runs {
    /// A place among the runs.
    type Item = usize;

    fn name(&self) -> &'static str {
        "table"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Self::Item> {
        let count = self.runs(cx.store.records()).len();
        let entries = (0..count).map(|place| Entry::card(place, (place + 1).to_string()));
        let ui = cx.ui();
        let mut area = ui.margins(ui.body(), 6);
        area.cut_top(26 * ui.unit);
        List::page(t!("scores"))
            .hint(t!("scores.table.keys"))
            .section(Cells::column(&ui, area, 16), entries)
    }

    fn pick(&mut self, place: usize, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        let run = self.runs(cx.store.records()).get(place);
        let name = run.and_then(|run| run.replay.as_ref()).ok_or(t!("scores.no-replay"))?;
        Ok(Transition::push(Viewer::of(cx.store.load_replay(name)?)?))
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<usize>, cx: &Context) {
        let run = &self.runs(cx.store.records())[card.item];
        let label = match self {
            Self::Recent => run.title(),
            Self::Daily(_) => run.date.to_string().into(),
            Self::Table(_) => format!("{}.  {}", card.item + 1, run.date).into(),
        };
        let mark = cx.ui().say(run.mark());
        let mut remark = Text::from(if run.ranked { mark } else { format!("({mark})") });
        if let Mark::Score(_) = run.mark() {
            remark = t!("scores.run", score = remark, moves = t!("moves", n = run.moves));
        }
        paint_row(canvas, &cx.ui(), &card, &label, remark, run.medal());
    }

    fn paint(&self, canvas: &mut Canvas, _selected: Option<&Self::Item>, cx: &Context) {
        let ui = cx.ui();
        let title = ui.say(self.title(cx.store.records()));
        ui.pen(ui.theme.text).paragraph(canvas, ui.body().cut_top(24 * ui.unit), &title);
    }
}
