//! What a menu offers: its frame, and its entries in sections. A screen makes one whenever it is
//! needed, so it is never out of date.

use std::ops::Range;

use crate::gfx::{Canvas, Colour, Rect};
use crate::input::{Choice, Shortcut};
use crate::text::Text;
use crate::view::Ui;
use crate::view::menu::{Cells, Control};

pub struct Entry<T> {
    /// What the screen is given when this entry is picked.
    pub item: T,
    pub choice: Choice,
    pub label: Text,
    pub control: Control,
}

impl<T> Entry<T> {
    pub fn new(item: T, id: impl Into<String>, label: impl Into<Text>, control: Control) -> Self {
        let choice = Choice::new(id, &[]);
        Self { item, choice, label: label.into(), control }
    }

    pub fn button(item: T, id: impl Into<String>, label: impl Into<Text>) -> Self {
        Self::new(item, id, label, Control::Button)
    }

    pub fn detail(
        item: T,
        id: impl Into<String>,
        label: impl Into<Text>,
        remark: impl Into<Text>,
    ) -> Self {
        Self::new(item, id, label, Control::Detail(remark.into()))
    }

    pub fn dial(
        item: T,
        id: impl Into<String>,
        label: impl Into<Text>,
        value: impl Into<Text>,
    ) -> Self {
        Self::new(item, id, label, Control::Dial(value.into()))
    }

    /// One that the screen paints itself, and only while it is in view. So a long list of cards
    /// costs little, however much work each one takes.
    pub fn card(item: T, id: impl Into<String>) -> Self {
        Self::new(item, id, Text::EMPTY, Control::Card)
    }

    pub fn with_shortcuts(mut self, shortcuts: &'static [Shortcut]) -> Self {
        self.choice.shortcuts = shortcuts;
        self
    }
}

pub(super) struct Section {
    pub cells: Cells,
    /// Which of the list's entries it holds. Never empty.
    pub places: Range<usize>,
}

/// What is painted under the entries.
enum Frame {
    Bare,
    Page { title: Text },
    Panel { area: Rect, border: Colour },
    Dialog { area: Rect, border: Colour },
}

pub struct List<T> {
    frame: Frame,
    hint: Text,
    footer: Text,
    pub(super) entries: Vec<Entry<T>>,
    pub(super) sections: Vec<Section>,
}

impl<T> List<T> {
    /// Fills the window.
    pub fn page(title: impl Into<Text>) -> Self {
        Self::new(Frame::Page { title: title.into() })
    }

    /// A box over another screen, which stays in full view.
    pub fn panel(area: Rect, border: Colour) -> Self {
        Self::new(Frame::Panel { area, border })
    }

    /// A box over another screen, which it fades.
    pub fn dialog(area: Rect, border: Colour) -> Self {
        Self::new(Frame::Dialog { area, border })
    }

    /// Only the entries.
    pub fn bare() -> Self {
        Self::new(Frame::Bare)
    }

    fn new(frame: Frame) -> Self {
        Self {
            frame,
            hint: Text::EMPTY,
            footer: Text::EMPTY,
            entries: Vec::new(),
            sections: Vec::new(),
        }
    }

    /// One line at the foot of a page.
    pub fn hint(self, hint: Text) -> Self {
        Self { hint, ..self }
    }

    /// Up to two lines at the foot of a page that has no hint.
    pub fn footer(self, footer: Text) -> Self {
        Self { footer, ..self }
    }

    /// Up and Down pass through the sections in the order that they are added.
    pub fn section(mut self, cells: Cells, entries: impl IntoIterator<Item = Entry<T>>) -> Self {
        let first = self.entries.len();
        self.entries.extend(entries);
        let places = first..self.entries.len();
        if !places.is_empty() {
            self.sections.push(Section { cells, places });
        }
        self
    }

    /// What its frame covers.
    pub fn area(&self, ui: &Ui) -> Rect {
        match self.frame {
            Frame::Panel { area, .. } | Frame::Dialog { area, .. } => area,
            Frame::Bare | Frame::Page { .. } => ui.window,
        }
    }

    pub fn choices(self) -> Vec<Choice> {
        self.entries.into_iter().map(|entry| entry.choice).collect()
    }

    pub fn paint_frame(&self, canvas: &mut Canvas, ui: &Ui) {
        match &self.frame {
            Frame::Bare => {}
            Frame::Page { title } => {
                ui.frame(canvas, &ui.say(title), &ui.say(&self.hint));
                let foot = ui.page().cut_bottom(26 * ui.unit);
                ui.pen(ui.theme.dim).paragraph(canvas, foot, &ui.say(&self.footer));
            }
            Frame::Panel { area, border } => ui.panel(canvas, *area, *border),
            Frame::Dialog { area, border } => {
                ui.veil(canvas, ui.window);
                ui.panel(canvas, *area, *border);
            }
        }
    }
}
