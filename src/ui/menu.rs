//! The selection in a [`List`], and how keys and the pointer move it.

use super::context::Context;
use super::list::{Entry, List, Section};
use crate::audio::Sound;
use crate::game::Heading;
use crate::gfx::{Canvas, Point, Rect};
use crate::input::{Action, Button};
use crate::view::Ui;
use crate::view::menu::{Control, is_on_left_arrow, paint_entry};

pub enum Pick<T> {
    /// A button was pressed, or a dial turned. The step is -1 for a turn to the left, else 1.
    Entry(T, i32),
    Back,
}

/// An [`Entry::card`] that is in view.
pub struct Card<T> {
    pub item: T,
    pub cell: Rect,
    pub is_selected: bool,
}

#[derive(Default)]
pub struct Menu {
    /// A place in the list.
    pub selected: usize,
    /// The row that the selected section was last scrolled to.
    top_row: usize,
    /// Where a finger left a section, which then stays there until a key moves the selection.
    dragged: Option<Dragged>,
}

#[derive(Clone, Copy)]
struct Dragged {
    /// The place of the section's first entry.
    section: usize,
    /// Pixels scrolled off the top.
    offset: i32,
}

/// An entry that is scrolled into view.
struct VisibleEntry {
    place: usize,
    cell: Rect,
    /// The part of the cell that shows.
    visible: Rect,
}

impl VisibleEntry {
    fn paint(&self, canvas: &mut Canvas, paint: impl FnOnce(&mut Canvas)) {
        if self.visible == self.cell {
            paint(canvas);
        } else {
            // It is cut off on purpose.
            canvas.clipped(self.visible, |canvas| canvas.lettering(paint));
        }
    }
}

impl Menu {
    pub fn at(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    pub fn act<T: Clone>(
        &mut self,
        action: Action,
        cx: &mut Context,
        list: &List<T>,
    ) -> Option<Pick<T>> {
        if action == Action::Back {
            return Some(Pick::Back);
        }
        if list.entries.is_empty() {
            return None;
        }
        // The list may have shrunk since the last action.
        self.select(self.selected, list);
        self.scroll(action, &cx.ui(), list);
        if let Some((place, step)) = self.picked_by(action, &cx.ui(), list) {
            self.select(place, list);
            cx.play(Sound::Select);
            return Some(Pick::Entry(list.entries[self.selected].item.clone(), step));
        }
        let before = self.selected;
        self.select(self.selected_by(action, &cx.ui(), list)?, list);
        if self.selected != before && self.dragged.is_none() {
            cx.play(Sound::Tick);
        }
        None
    }

    /// The selected one. `None` only if the list is empty.
    pub fn item<'a, T>(&self, list: &'a List<T>) -> Option<&'a T> {
        list.entries.get(self.place_in(list)).map(|entry| &entry.item)
    }

    pub fn cards<T: Clone>(&self, ui: &Ui, list: &List<T>) -> Vec<Card<T>> {
        self.in_view(ui, list).iter().filter_map(|shown| self.card(shown, list)).collect()
    }

    fn card<T: Clone>(
        &self,
        &VisibleEntry { place, cell, .. }: &VisibleEntry,
        list: &List<T>,
    ) -> Option<Card<T>> {
        let entry = &list.entries[place];
        let is_selected = place == self.place_in(list);
        (entry.control == Control::Card).then(|| Card {
            item: entry.item.clone(),
            cell,
            is_selected,
        })
    }

    /// Paints the scroll bars, and every entry in view but the cards.
    pub fn paint<T>(&self, canvas: &mut Canvas, ui: &Ui, list: &List<T>) {
        self.paint_entries(canvas, ui, list, Some(self.place_in(list)));
        for section in &list.sections {
            let offset = self.offset_of(ui, section);
            section.cells.paint_scroll_bar(canvas, ui, offset, section.places.len());
        }
    }

    /// Has `paint` paint each card that is in view.
    pub fn paint_cards<T: Clone>(
        &self,
        canvas: &mut Canvas,
        ui: &Ui,
        list: &List<T>,
        paint: impl Fn(&mut Canvas, Card<T>),
    ) {
        for shown in self.in_view(ui, list) {
            if let Some(card) = self.card(&shown, list) {
                shown.paint(canvas, |canvas| paint(canvas, card));
            }
        }
    }

    /// For buttons that the arrows do not move among.
    pub fn paint_unselected<T>(canvas: &mut Canvas, ui: &Ui, list: &List<T>) {
        Self::default().paint_entries(canvas, ui, list, None);
    }

    fn paint_entries<T>(&self, canvas: &mut Canvas, ui: &Ui, list: &List<T>, lit: Option<usize>) {
        canvas.forget_targets();
        for shown @ VisibleEntry { place, cell, visible } in self.in_view(ui, list) {
            let Entry { label, control, choice, .. } = &list.entries[place];
            let is_lit = lit == Some(place);
            shown.paint(canvas, |canvas| paint_entry(canvas, ui, cell, label, control, is_lit));
            if visible == cell {
                canvas.note_target(&choice.id, cell);
            }
        }
    }

    /// A finger holds the section that it is on, and drags it. Keys let it go.
    fn scroll<T>(&mut self, action: Action, ui: &Ui, list: &List<T>) {
        let (point, down) = match action {
            Action::Drag { from, down, .. } => (from, down),
            Action::Point(point) | Action::Press(point, _) if ui.is_touch() => (point, 0),
            Action::Release | Action::Blur => return,
            _ => {
                self.dragged = None;
                return;
            }
        };
        let scrolls = |it: &&Section| it.cells.scroll_bar(ui, it.places.len()).is_some();
        let mut sections = list.sections.iter().filter(scrolls);
        // A drag that begins beside a list is meant for it too.
        let under = sections.clone().find(|section| section.cells.area.contains(point));
        if let Some(section) = under.or(sections.next_back()) {
            let offset = self.offset_of(ui, section) - down;
            self.dragged = Some(Dragged { section: section.places.start, offset });
        }
    }

    fn place_in<T>(&self, list: &List<T>) -> usize {
        self.selected.min(list.entries.len().saturating_sub(1))
    }

    /// A place past the end selects the last entry.
    fn select<T>(&mut self, place: usize, list: &List<T>) {
        self.selected = place.min(list.entries.len() - 1);
        self.top_row = self.top_row_of(self.section(list));
    }

    fn section<'a, T>(&self, list: &'a List<T>) -> &'a Section {
        &list.sections[section_number(self.selected, &list.sections)]
    }

    /// The place of the entry that `action` picks, and the step.
    fn picked_by<T>(&self, action: Action, ui: &Ui, list: &List<T>) -> Option<(usize, i32)> {
        let is_on_dial = matches!(list.entries[self.selected].control, Control::Dial(_));
        match action {
            Action::Confirm => Some((self.selected, 1)),
            Action::Choose(place) => Some((place, 1)),
            Action::Move(heading) if is_on_dial && heading.dx() != 0 => {
                Some((self.selected, heading.dx()))
            }
            Action::Press(point, Button::Left) => {
                let (place, cell) = self.under(point, ui, list)?;
                let turns_left = match &list.entries[place].control {
                    Control::Dial(value) => is_on_left_arrow(ui, cell, value, point),
                    _ => false,
                };
                Some((place, if turns_left { -1 } else { 1 }))
            }
            _ => None,
        }
    }

    /// The place that `action` moves the selection to.
    fn selected_by<T>(&self, action: Action, ui: &Ui, list: &List<T>) -> Option<usize> {
        let cells = self.section(list).cells;
        match action {
            Action::Move(heading) => Some(neighbour(self.selected, heading, &list.sections)),
            Action::PageBack => Some(self.selected.saturating_sub(cells.capacity())),
            Action::PageOn => Some(self.selected + cells.capacity()),
            Action::First => Some(0),
            Action::Last => Some(list.entries.len() - 1),
            Action::Scroll(rows) => {
                Some(self.selected.saturating_add_signed(rows as isize * cells.columns as isize))
            }
            Action::Point(point) => self.under(point, ui, list).map(|(place, _)| place),
            Action::Press(point, Button::Left) if !ui.is_touch() => {
                place_on_scroll_bar(point, ui, &list.sections)
            }
            _ => None,
        }
    }

    fn in_view<T>(&self, ui: &Ui, list: &List<T>) -> Vec<VisibleEntry> {
        let mut in_view = Vec::new();
        for section @ Section { cells, places } in &list.sections {
            let offset = self.offset_of(ui, section);
            let first = (offset / cells.height.max(1)) as usize * cells.columns;
            // Two more rows may show in part.
            let end = places.len().min(first + cells.capacity() + 2 * cells.columns);
            for index in first..end {
                let cell = cells.cell(index).moved(0, -offset);
                let visible = cell.intersect(cells.window(ui, places.len()));
                if !visible.is_empty() {
                    in_view.push(VisibleEntry { place: places.start + index, cell, visible });
                }
            }
        }
        in_view
    }

    fn under<T>(&self, point: Point, ui: &Ui, list: &List<T>) -> Option<(usize, Rect)> {
        let shown = self.in_view(ui, list).into_iter().find(|it| it.visible.contains(point))?;
        Some((shown.place, shown.cell))
    }

    /// How many pixels of `section` are scrolled off its top.
    fn offset_of(&self, ui: &Ui, section @ Section { cells, places }: &Section) -> i32 {
        let height = cells.window(ui, places.len()).height;
        let offset = match self.dragged {
            Some(dragged) if dragged.section == places.start => dragged.offset,
            _ => {
                // The selected row must not be the one that only peeps in.
                let nearest = self.selected.clamp(places.start, places.end - 1);
                let least = cells.length(nearest - places.start + 1) - height;
                least.max(self.top_row_of(section) as i32 * cells.height)
            }
        };
        offset.min(cells.length(places.len()) - height).max(0)
    }

    /// Scrolls no further than it must to show the selection, or the entry nearest to it.
    fn top_row_of(&self, Section { cells, places }: &Section) -> usize {
        let nearest = self.selected.clamp(places.start, places.end - 1);
        let row = (nearest - places.start) / cells.columns;
        let hidden_rows = places.len().div_ceil(cells.columns).saturating_sub(cells.rows());
        let least = (row + 1).saturating_sub(cells.rows());
        self.top_row.min(hidden_rows).clamp(least, row)
    }
}

fn section_number(place: usize, sections: &[Section]) -> usize {
    sections.iter().position(|section| section.places.contains(&place)).unwrap_or(0)
}

/// Sideways it goes round within a section. Up and down it passes on to the next.
fn neighbour(from: usize, heading: Heading, sections: &[Section]) -> usize {
    let number = section_number(from, sections);
    let Section { cells, places } = &sections[number];
    let index = from - places.start;
    if heading.dx() != 0 {
        let step = if cells.columns == 1 { 0 } else { heading.dx() };
        return places.start + wrap(index, step, places.len());
    }

    let rows = places.len().div_ceil(cells.columns);
    let column = index % cells.columns;
    if let Some(row) = (index / cells.columns).checked_add_signed(heading.dy() as isize)
        && row < rows
    {
        return place_at(&sections[number], row, column);
    }
    // With nowhere else to go, Up and Down move along the row.
    if sections.len() == 1 && rows == 1 {
        return wrap(index, heading.dy(), places.len());
    }

    let next = &sections[wrap(number, heading.dy(), sections.len())];
    let last_row = (next.places.len() - 1) / next.cells.columns;
    let row = if heading == Heading::Up { last_row } else { 0 };
    place_at(next, row, column * next.cells.columns / cells.columns)
}

/// Past the end of a short last row, it is the last entry.
fn place_at(Section { cells, places }: &Section, row: usize, column: usize) -> usize {
    (places.start + row * cells.columns + column).min(places.end - 1)
}

/// The entry that a click on a scroll bar stands for.
fn place_on_scroll_bar(point: Point, ui: &Ui, sections: &[Section]) -> Option<usize> {
    for Section { cells, places } in sections {
        let Some(bar) = cells.scroll_bar(ui, places.len()) else { continue };
        // The bar is thin, so a click beside it counts.
        if bar.inset(-2 * ui.unit, 0).contains(point) {
            let down = (point.y - bar.y) as usize;
            return Some(places.start + down * places.len() / bar.height as usize);
        }
    }
    None
}

fn wrap(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count as i32) as usize
}

/// The choice `step` places on from `current`, going round at the ends.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, step: i32) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[wrap(index, step, choices.len())]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::menu::Cells;
    use crate::view::{DEFAULT_WINDOW, Theme};

    fn seven_rows(columns: usize) -> Cells {
        Cells { area: Rect::sized(70, 70), columns, height: 10 }
    }

    #[test]
    fn the_arrows_pass_from_a_row_of_buttons_through_a_grid_to_a_list() {
        let section = |columns, places| Section { cells: seven_rows(columns), places };
        let sections = [section(3, 0..3), section(7, 3..16), section(1, 16..20)];
        let from = |at, heading| neighbour(at, heading, &sections);
        assert_eq!([2, 7, 9, 15, 19].map(|at| from(at, Heading::Down)), [7, 14, 15, 16, 0]);
        assert_eq!([0, 9, 16].map(|at| from(at, Heading::Up)), [19, 2, 10]);
        assert_eq!([2, 15, 17].map(|at| from(at, Heading::Right)), [0, 3, 17]);
    }

    #[test]
    fn of_thousands_of_cards_only_those_in_view_are_asked_for() {
        let entries = (0..2000).map(|number| Entry::card(number, number.to_string()));
        let ui = Ui::new(Theme::DEFAULT, DEFAULT_WINDOW, false);
        let cards = Menu::at(1000).cards(&ui, &List::bare().section(seven_rows(1), entries));
        let numbers: Vec<_> = cards.iter().map(|card| card.item).collect();
        assert_eq!(numbers, [994, 995, 996, 997, 998, 999, 1000]);
        assert_eq!(cards.iter().position(|card| card.is_selected), Some(6));
    }
}
