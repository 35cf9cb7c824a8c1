//! A menu's behaviour. Its entries are a table that a screen makes whenever it is needed.

use super::keymap::{Choice, Shortcut};
use super::{Action, Button, Context, Sound};
use crate::game::Heading;
use crate::gfx::{Canvas, Point};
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

    pub fn with_shortcuts(mut self, shortcuts: &'static [Shortcut]) -> Self {
        self.choice.shortcuts = shortcuts;
        self
    }
}

pub fn choices<A>(entries: &[Entry<A>]) -> Vec<Choice> {
    entries.iter().map(|entry| entry.choice.clone()).collect()
}

pub enum Pick<A> {
    /// A button was pressed, or a dial turned. The step is -1 for a turn to the left, else 1.
    Entry(A, i32),
    Back,
}

#[derive(Default)]
pub struct Menu {
    pub selected: usize,
}

impl Menu {
    pub fn act<A: Clone>(
        &mut self,
        action: Action,
        cx: &mut Context,
        cells: Cells,
        entries: &[Entry<A>],
    ) -> Option<Pick<A>> {
        if action == Action::Back {
            return Some(Pick::Back);
        }
        self.selected = self.selected.min(entries.len().checked_sub(1)?);
        let (before, page, count) =
            (self.selected, cells.per_page() as isize, entries.len() as isize);
        let step = match action {
            Action::Confirm => Some(1),
            Action::Choose(place) => {
                self.selected = place.min(entries.len() - 1);
                Some(1)
            }
            Action::Move(heading) => self.navigate(heading, cells, entries),
            Action::PageBack => self.jump(-page, entries),
            Action::PageOn => self.jump(page, entries),
            Action::First => self.jump(-count, entries),
            Action::Last => self.jump(count, entries),
            Action::Scroll(notches) => {
                self.jump(notches as isize * cells.columns as isize, entries)
            }
            Action::Point(point) => self.point(point, &cx.ui(), cells, entries).and(None),
            Action::Press(point, Button::Left) => self.point(point, &cx.ui(), cells, entries),
            _ => None,
        };
        if step.is_some() || self.selected != before {
            cx.play(if step.is_some() { Sound::Select } else { Sound::Tick });
        }
        step.map(|step| Pick::Entry(entries[self.selected].item.clone(), step))
    }

    pub fn paint<A>(&self, canvas: &mut Canvas, ui: &Ui, cells: Cells, entries: &[Entry<A>]) {
        let selected = self.selected.min(entries.len().saturating_sub(1));
        for (index, cell) in cells.page(selected, entries.len()) {
            look::paint_entry(
                canvas,
                ui,
                cell,
                &entries[index].label,
                &entries[index].control,
                index == selected,
            );
        }
        cells.paint_more(canvas, ui, selected, entries.len());
    }

    /// Returns the step, if the key turns a dial.
    fn navigate<A>(&mut self, heading: Heading, cells: Cells, entries: &[Entry<A>]) -> Option<i32> {
        let count = entries.len() as isize;
        let sideways = matches!(heading, Heading::Left | Heading::Right);
        if sideways && matches!(entries[self.selected].control, Control::Dial(_)) {
            return Some(heading.dx());
        }
        let step = (heading.dx() + heading.dy()) as isize;
        let columns = cells.columns as isize;
        let mut target = match (sideways, self.selected as isize) {
            (true, _) if columns == 1 => return None,
            (false, at) if count > columns => (at + step * columns)
                .rem_euclid((count + columns - 1) / columns * columns)
                .min(count - 1),
            (_, at) => (at + step).rem_euclid(count),
        };
        if entries[target as usize].control == Control::Caption {
            target = (target + if sideways { step } else { 1 }).rem_euclid(count);
        }
        self.selected = target as usize;
        None
    }

    fn jump<A>(&mut self, by: isize, entries: &[Entry<A>]) -> Option<i32> {
        let target = self.selected.saturating_add_signed(by).min(entries.len() - 1);
        self.selected =
            (target..entries.len()).find(|&index| entries[index].control != Control::Caption)?;
        None
    }

    /// Selects the entry under the pointer, and returns the step that a click there makes.
    fn point<A>(
        &mut self,
        point: Point,
        ui: &Ui,
        cells: Cells,
        entries: &[Entry<A>],
    ) -> Option<i32> {
        let (index, cell) =
            cells.page(self.selected, entries.len()).find(|(_, cell)| cell.contains(point))?;
        let step = match &entries[index].control {
            Control::Caption => return None,
            Control::Dial(value) if look::is_on_left_arrow(ui, cell, value, point) => -1,
            _ => 1,
        };
        self.selected = index;
        Some(step)
    }
}

/// The choice `step` places on from `current`, going round at the ends.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, step: i32) -> T {
    let position = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(position as i32 + step).rem_euclid(choices.len() as i32) as usize]
}

pub fn on_or_off(on: bool) -> Text {
    if on { t!("on") } else { t!("off") }
}
