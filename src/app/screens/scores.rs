//! The best score of every kind of game, each leading to its table.

use super::runs::{Runs, paint_row};
use crate::app::old_runs;
use crate::gfx::Canvas;
use crate::setup::DailyKind;
use crate::text::{Text, t};
use crate::ui::{Card, Context, Entry, List, ListScreen, Menu, Transition};
use crate::view::menu::Cells;

/// In layout units.
const FIGURES_HEIGHT: i32 = 46;

pub struct Scores;

impl ListScreen for Scores {
    type Item = Runs;

    fn name(&self) -> &'static str {
        "scores"
    }

    /// The rows are cards, since there may be thousands and a table's title is slow to work out.
    fn list(&self, _menu: &Menu, cx: &Context) -> List<Runs> {
        let records = cx.store.records();
        let mut entries = vec![
            Entry::card(Runs::Recent, "recent"),
            Entry::card(Runs::Daily(DailyKind::Challenge), "daily"),
            Entry::card(Runs::Daily(DailyKind::Mix), "daily-mix"),
        ];
        entries.retain(|entry| !entry.item.runs(records).is_empty());
        for table in &records.tables {
            if !table.runs.is_empty() {
                entries.push(Entry::card(Runs::Table(table.key.clone()), &table.key));
            }
        }
        let ui = cx.ui();
        let mut area = ui.margins(ui.body(), 6);
        area.cut_top(FIGURES_HEIGHT * ui.unit);
        List::page(t!("scores"))
            .hint(t!("scores.keys"))
            .section(Cells::column(&ui, area, 16), entries)
    }

    fn pick(&mut self, runs: Runs, _step: i32, _cx: &mut Context) -> Result<Transition, Text> {
        Ok(Transition::list(runs))
    }

    fn enter(&mut self, _menu: &mut Menu, cx: &mut Context) {
        old_runs::measure(None, cx);
    }

    fn paint(&self, canvas: &mut Canvas, selected: Option<&Runs>, cx: &Context) {
        let ui = cx.ui();
        let records = cx.store.records();
        let ranked = || records.runs().filter(|run| run.ranked);
        let figures = [
            (t!("scores.top"), ranked().map(|run| run.score).max().unwrap_or(0)),
            (t!("scores.longest"), ranked().map(|run| run.length).max().unwrap_or(0)),
            (t!("scores.streak"), records.streak(cx.today()) as u32),
        ];
        let row = ui.margins(ui.body(), 6).cut_top((FIGURES_HEIGHT - 5) * ui.unit);
        let cells = Cells::row(row, figures.len());
        for ((label, figure), cell) in figures.into_iter().zip(cells.places()) {
            let mut plate = cell.inset(ui.unit, 0);
            ui.plate(canvas, plate, ui.theme.panel);
            ui.pen(ui.theme.dim).centre(canvas, plate.cut_bottom(15 * ui.unit), &ui.say(label));
            let above = plate.moved(0, 2 * ui.unit);
            ui.pen(ui.theme.text).large().centre(canvas, above, &figure.to_string());
        }
        if selected.is_none() {
            ui.pen(ui.theme.dim).centre(canvas, ui.body(), &ui.say(t!("scores.none")));
        }
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<Runs>, cx: &Context) {
        let records = cx.store.records();
        let runs = card.item.runs(records);
        let (remark, medal) = match (&card.item, runs.first()) {
            (Runs::Table(_), Some(best)) => (best.mark().into(), best.medal()),
            (Runs::Daily(_), _) => {
                (runs.iter().map(|run| run.score).max().unwrap_or(0).into(), None)
            }
            _ => ("▶".into(), None),
        };
        paint_row(canvas, &cx.ui(), &card, &card.item.title(records), remark, medal);
    }
}
