//! A menu's behaviour. Its entries are a table that a screen makes whenever it is needed.

use std::ops::Range;

use super::keymap::{Choice, Shortcut};
use super::{Action, Button, Context, Sound};
use crate::game::Heading;
use crate::gfx::{Canvas, Point, Rect};
use crate::text::{Text, t};
use crate::view::Ui;
use crate::view::menu::{self as look, Cells, Control};

pub struct Entry<A> {
    pub item: A,
    pub choice: Choice,
    pub label: Text,
    pub control: Control,
}

impl<A> Entry<A> {
    pub fn new(item: A, id: impl Into<String>, label: impl Into<Text>, control: Control) -> Self {
        Self {
            item,
            choice: Choice { id: id.into(), shortcuts: &[] },
            label: label.into(),
            control,
        }
    }

    pub fn button(item: A, id: impl Into<String>, label: impl Into<Text>) -> Self {
        Self::new(item, id, label, Control::Button)
    }

    pub fn detail(
        item: A,
        id: impl Into<String>,
        label: impl Into<Text>,
        remark: impl Into<Text>,
    ) -> Self {
        Self::new(item, id, label, Control::Detail(remark.into()))
    }

    pub fn dial(
        item: A,
        id: impl Into<String>,
        label: impl Into<Text>,
        value: impl Into<Text>,
    ) -> Self {
        Self::new(item, id, label, Control::Dial(value.into()))
    }

    /// One that the screen paints itself.
    pub fn card(item: A, id: impl Into<String>) -> Self {
        Self::new(item, id, Text::EMPTY, Control::Card)
    }

    pub fn with_shortcuts(mut self, shortcuts: &'static [Shortcut]) -> Self {
        self.choice.shortcuts = shortcuts;
        self
    }
}

struct Section {
    cells: Cells,
    entries: Range<usize>,
}

/// Entries in sections, which Up and Down pass through in order.
pub struct Entries<A> {
    pub all: Vec<Entry<A>>,
    sections: Vec<Section>,
}

impl<A> Entries<A> {
    pub fn new(cells: Cells, entries: impl IntoIterator<Item = Entry<A>>) -> Self {
        Self { all: Vec::new(), sections: Vec::new() }.and(cells, entries)
    }

    pub fn and(mut self, cells: Cells, entries: impl IntoIterator<Item = Entry<A>>) -> Self {
        let first = self.all.len();
        self.all.extend(entries);
        if first < self.all.len() {
            self.sections.push(Section { cells, entries: first..self.all.len() });
        }
        self
    }

    pub fn choices(&self) -> Vec<Choice> {
        self.all.iter().map(|entry| entry.choice.clone()).collect()
    }
}

pub enum Pick<A> {
    /// A button was pressed, or a dial turned. The step is -1 for a turn to the left, else 1.
    Entry(A, i32),
    Back,
}

#[derive(Default)]
pub struct Menu {
    pub selected: usize,
    /// The row that the selected section was last scrolled to.
    top: usize,
}

impl Menu {
    pub fn at(selected: usize) -> Self {
        Self { selected, top: 0 }
    }

    pub fn act<A: Clone>(
        &mut self,
        action: Action,
        cx: &mut Context,
        entries: &Entries<A>,
    ) -> Option<Pick<A>> {
        if action == Action::Back {
            return Some(Pick::Back);
        }
        let last = entries.all.len().checked_sub(1)?;
        self.selected = self.selected.min(last);
        let (before, section) = (self.selected, self.section(entries)?);
        let is_dial = matches!(entries.all[before].control, Control::Dial(_));
        let (row, page) = (section.cells.columns as isize, section.cells.capacity() as isize);
        let by = |places: isize| (before.saturating_add_signed(places).min(last), None);
        self.top = self.top_row(section);
        let step;
        (self.selected, step) = match action {
            Action::Confirm => (before, Some(1)),
            Action::Choose(place) => (place.min(last), Some(1)),
            Action::Move(heading) if is_dial && heading.dx() != 0 => (before, Some(heading.dx())),
            Action::Move(heading) => (neighbour(before, heading, &entries.sections), None),
            Action::PageBack => by(-page),
            Action::PageOn => by(page),
            Action::First => (0, None),
            Action::Last => (last, None),
            Action::Scroll(notches) => by(notches as isize * row),
            Action::Point(point) => (self.under(point, &cx.ui(), entries)?.0, None),
            Action::Press(point, Button::Left) => match self.under(point, &cx.ui(), entries) {
                Some((index, step)) => (index, Some(step)),
                None => (scrolled_to(point, &cx.ui(), &entries.sections)?, None),
            },
            _ => return None,
        };
        self.top = self.top_row(self.section(entries)?);
        if step.is_some() || self.selected != before {
            cx.play(if step.is_some() { Sound::Select } else { Sound::Tick });
        }
        step.map(|step| Pick::Entry(entries.all[self.selected].item.clone(), step))
    }

    pub fn item<'a, A>(&self, entries: &'a Entries<A>) -> Option<&'a A> {
        entries.all.get(self.selected).or(entries.all.last()).map(|entry| &entry.item)
    }

    /// The entries that are scrolled into view, each with its place in the menu and on screen.
    pub fn visible<A>(&self, entries: &Entries<A>) -> Vec<(usize, Rect)> {
        let places = entries.sections.iter().flat_map(|section| {
            let first = section.entries.start + self.top_row(section) * section.cells.columns;
            (first..section.entries.end).zip(section.cells.places())
        });
        places.collect()
    }

    pub fn paint<A>(&self, canvas: &mut Canvas, ui: &Ui, entries: &Entries<A>) {
        let selected = self.selected.min(entries.all.len().saturating_sub(1));
        for (index, cell) in self.visible(entries) {
            let Entry { label, control, .. } = &entries.all[index];
            look::paint_entry(canvas, ui, cell, label, control, index == selected);
        }
        for section in &entries.sections {
            section.cells.paint_scroll_bar(
                canvas,
                ui,
                self.top_row(section),
                section.entries.len(),
            );
        }
    }

    fn section<'a, A>(&self, entries: &'a Entries<A>) -> Option<&'a Section> {
        entries.sections.iter().find(|section| section.entries.contains(&self.selected))
    }

    /// Scrolls no further than it must to show the selection.
    fn top_row(&self, Section { cells, entries }: &Section) -> usize {
        let row =
            (self.selected.clamp(entries.start, entries.end - 1) - entries.start) / cells.columns;
        let lowest = entries.len().div_ceil(cells.columns).saturating_sub(cells.rows());
        self.top.min(lowest).clamp((row + 1).saturating_sub(cells.rows()), row)
    }

    /// The entry under the pointer, and the step that a click there makes.
    fn under<A>(&self, point: Point, ui: &Ui, entries: &Entries<A>) -> Option<(usize, i32)> {
        let (index, cell) =
            self.visible(entries).into_iter().find(|(_, cell)| cell.contains(point))?;
        let turns_left = matches!(&entries.all[index].control,
            Control::Dial(value) if look::is_on_left_arrow(ui, cell, value, point));
        Some((index, if turns_left { -1 } else { 1 }))
    }
}

/// Sideways it goes round within a section. Up and down it passes on to the next.
fn neighbour(from: usize, heading: Heading, sections: &[Section]) -> usize {
    let number = sections.iter().position(|section| section.entries.contains(&from)).unwrap_or(0);
    let Section { cells, entries } = &sections[number];
    let (at, count, columns) = (from - entries.start, entries.len(), cells.columns);
    let around =
        |at: usize, step: i32, count: usize| (at as i32 + step).rem_euclid(count as i32) as usize;
    let row = (at / columns).checked_add_signed(heading.dy() as isize);
    match row.filter(|row| row * columns < count) {
        _ if heading.dx() != 0 && columns == 1 => from,
        _ if heading.dx() != 0 => entries.start + around(at, heading.dx(), count),
        Some(row) => entries.start + (row * columns + at % columns).min(count - 1),
        None if sections.len() == 1 && count <= columns => around(at, heading.dy(), count),
        None => {
            let Section { cells, entries } =
                &sections[around(number, heading.dy(), sections.len())];
            let row = if heading == Heading::Up { (entries.len() - 1) / cells.columns } else { 0 };
            let column = at % columns * cells.columns / columns;
            (entries.start + row * cells.columns + column).min(entries.end - 1)
        }
    }
}

/// The entry that a click on a scroll bar stands for.
fn scrolled_to(point: Point, ui: &Ui, sections: &[Section]) -> Option<usize> {
    sections.iter().find_map(|Section { cells, entries }| {
        let bar = cells.scroll_bar(ui, entries.len())?.inset(-2 * ui.unit, 0);
        let share = |count: usize| (point.y - bar.y) as usize * count / bar.height as usize;
        bar.contains(point).then(|| entries.start + share(entries.len()))
    })
}

/// The choice `step` places on from `current`, going round at the ends.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, step: i32) -> T {
    let position = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(position as i32 + step).rem_euclid(choices.len() as i32) as usize]
}

pub fn on_or_off(on: bool) -> Text {
    if on { t!("on") } else { t!("off") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arrows_pass_from_a_row_of_buttons_through_a_grid_to_a_list() {
        let section = |columns, entries| Section {
            cells: Cells { area: Rect::sized(70, 70), columns, height: 10 },
            entries,
        };
        let sections = [section(3, 0..3), section(7, 3..16), section(1, 16..20)];
        let from = |at, heading| neighbour(at, heading, &sections);
        assert_eq!([2, 7, 9, 15, 19].map(|at| from(at, Heading::Down)), [7, 14, 15, 16, 0]);
        assert_eq!([0, 9, 16].map(|at| from(at, Heading::Up)), [19, 2, 10]);
        assert_eq!([2, 15, 17].map(|at| from(at, Heading::Right)), [0, 3, 17]);
    }
}
