//! Every day's puzzle so far, a week to a row, each with its medal.

use super::{today, words};
use crate::gfx::{Canvas, Rect};
use crate::level::DailyPuzzle;
use crate::platform::Date;
use crate::store::KeptDays;
use crate::text::{Text, t};
use crate::ui::{Card, Context, Entry, List, ListScreen, Menu, Refresh, Transition};
use crate::view::menu::Cells;
use crate::view::{Ui, trophies};

/// Ten years, which bounds the list if the clock is far out.
const MOST_WEEKS: i32 = 520;

pub struct Calendar {
    today: Date,
    /// A Monday.
    first: Date,
    kept: KeptDays,
}

struct Layout {
    weekdays: Rect,
    days: Cells,
    details: Rect,
}

impl Layout {
    fn of(ui: &Ui) -> Self {
        let unit = ui.unit;
        let mut area = ui.margins(ui.body(), 4);
        let details = if ui.is_sideways() {
            area.cut_right(area.width * 2 / 5).inset(4 * unit, 0)
        } else {
            area.cut_bottom(if ui.is_upright() { area.height * 4 / 9 } else { 60 * unit })
        };
        // On the narrowest phones, seven fingers need the page's margins too.
        area = area.centred(area.width.max(7 * ui.finger), area.height);
        let weekdays = area.cut_top(12 * unit);
        let rows = (area.height / ui.target(28)).max(1);
        Self { weekdays, days: Cells { area, columns: 7, height: area.height / rows }, details }
    }
}

impl Calendar {
    pub fn new(cx: &Context) -> Self {
        let today = cx.today();
        let first = today.monday().plus_days(-7 * MOST_WEEKS).max(DailyPuzzle::FIRST_DAY);
        Self { today, first, kept: cx.store.records().kept_days() }
    }

    fn latest(&self) -> Date {
        DailyPuzzle::latest(self.today).date()
    }

    /// `None` for a day that has yet to come.
    fn puzzle(&self, day: Date) -> Option<DailyPuzzle> {
        if day <= self.latest() { DailyPuzzle::on(day) } else { None }
    }

    fn paint_details(&self, canvas: &mut Canvas, mut area: Rect, day: Date, cx: &Context) {
        let ui = cx.ui();
        let unit = ui.unit;
        area.cut_top(4 * unit);
        let picture = if ui.is_touch() {
            area.cut_top(area.height - 48 * unit)
        } else {
            area.cut_left(84 * unit)
        };
        let Some(puzzle) = DailyPuzzle::on(day) else { return };
        let solved = cx.store.records().daily_puzzles.get(&day).copied();
        match self.puzzle(day).and_then(|puzzle| today::preview(puzzle, cx)) {
            Some(preview) => preview.paint(canvas, picture, cx),
            None => trophies::padlock(canvas, &ui, picture),
        }
        let state = match solved {
            Some(solved) => words::moves_against_par(puzzle, solved),
            None if day > self.latest() => t!("daily.not-yet"),
            None if day == self.today => t!("daily.unsolved"),
            None => t!("daily.past"),
        };
        let lines = [
            (words::name(puzzle), ui.theme.accent),
            (words::date(day), ui.theme.text),
            (words::grade(puzzle), ui.theme.text),
            (state, ui.theme.dim),
        ];
        let mut area = area.centred(area.width, 46 * unit);
        for (line, colour) in lines {
            ui.pen(colour).centre_fitted(canvas, area.cut_top(11 * unit), &ui.say(line));
        }
    }
}

impl ListScreen for Calendar {
    type Item = Date;

    fn name(&self) -> &'static str {
        "calendar"
    }

    fn list(&self, menu: &Menu, cx: &Context) -> List<Date> {
        let cells = Layout::of(&cx.ui()).days;
        // Weeks that are yet to come fill the page.
        let weeks = (self.latest().days_since(self.first) / 7 + 1).max(cells.rows() as i32);
        let days = (0..7 * weeks).map(|place| self.first.plus_days(place));
        let entries = days.map(|day| Entry::card(day, day.to_string()));
        let selected = self.first.plus_days((menu.selected as i32).min(7 * weeks - 1));
        let year = Text::verbatim(selected.year());
        let solved = cx.store.records().daily_puzzles.len();
        List::page(t!("date.month", month = words::month(selected), year = year))
            .hint(t!("daily.totals", solved = solved, streak = self.kept.longest_streak()))
            .section(cells, entries)
    }

    fn pick(&mut self, day: Date, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        match self.puzzle(day) {
            Some(puzzle) => today::play(puzzle, cx),
            None => {
                cx.show_news(t!("daily.comes-on", date = words::date(day)));
                Ok(Transition::Stay)
            }
        }
    }

    fn first_selected(&self) -> usize {
        self.latest().days_since(self.first) as usize
    }

    fn enter(&mut self, _menu: &mut Menu, cx: &mut Context) {
        *self = Self::new(cx);
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        if cx.today() == self.today {
            return Refresh::Unchanged;
        }
        *self = Self::new(cx);
        Refresh::Repaint
    }

    fn paint(&self, canvas: &mut Canvas, selected: Option<&Date>, cx: &Context) {
        let ui = cx.ui();
        let layout = Layout::of(&ui);
        for (name, cell) in words::WEEKDAYS.iter().zip(Cells::row(layout.weekdays, 7).places()) {
            ui.pen(ui.theme.dim).centre(canvas, cell, &ui.say(name));
        }
        if let Some(&day) = selected {
            self.paint_details(canvas, layout.details, day, cx);
        }
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<Date>, cx: &Context) {
        let ui = cx.ui();
        let theme = ui.theme;
        let unit = ui.unit;
        let day = card.item;
        let is_open = self.puzzle(day).is_some();
        let plate = card.cell.inset(unit, unit);
        let border = if card.is_selected {
            theme.accent
        } else if day == self.today {
            theme.text
        } else {
            theme.panel
        };
        ui.plate(canvas, plate, border);
        let face = if is_open { theme.panel } else { theme.backdrop };
        ui.plate(canvas, plate.inset(unit, unit), face);

        let mut room = plate.inset(unit, 2 * unit);
        let line = room.cut_top(10 * unit);
        let (label, colour) = match day.day() {
            1 => (ui.say(words::month(day)), theme.accent),
            number => (number.to_string(), if is_open { theme.text } else { theme.dim }),
        };
        ui.pen(colour).centre_fitted(canvas, line, &label);

        let medal = cx.store.records().daily_puzzles.get(&day).map(|solved| solved.medal);
        let is_kept = self.kept.contains(day);
        let marks = i32::from(medal.is_some()) + i32::from(is_kept);
        let mut row = room.centred(marks * 10 * unit, 9 * unit);
        if let Some(medal) = medal {
            trophies::medal(canvas, &ui, row.cut_left(10 * unit), medal);
        }
        if is_kept {
            trophies::flame(canvas, &ui, row, true);
        }
    }
}
