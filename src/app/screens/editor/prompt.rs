//! Asks for a line of text. It has keys of its own, for a maker with only a mouse.

use crate::gfx::{Canvas, Rect, font};
use crate::input::{Action, Choice, Keymap};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, Menu, Pick, Screen, Transition};
use crate::view::Ui;
use crate::view::menu::Cells;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz!?1234567890.,-'";
const DIGITS: &str = "1234567890";
/// The field shows the last of a longer text.
const FIELD_LINES: usize = 3;

/// The answer. `field` is whatever the asker needs to know it by.
#[derive(Clone)]
pub struct Typed<F> {
    pub field: F,
    pub text: String,
}

#[derive(Clone, Copy)]
enum MenuItem {
    Do(Action),
    Capitals,
    Clear,
}

pub struct Prompt<F> {
    screen: &'static str,
    field: F,
    title: Text,
    note: Text,
    text: String,
    /// Used if nothing is typed.
    suggestion: String,
    /// In characters.
    longest: usize,
    is_number: bool,
    has_capitals: bool,
    menu: Menu,
}

impl<F> Prompt<F> {
    pub fn new(screen: &'static str, field: F, title: Text, longest: usize) -> Self {
        Self {
            screen,
            field,
            title,
            note: Text::EMPTY,
            text: String::new(),
            suggestion: String::new(),
            longest,
            is_number: false,
            has_capitals: false,
            menu: Menu::default(),
        }
    }

    pub fn holding(self, text: String) -> Self {
        Self { text, ..self }
    }

    pub fn suggesting(self, suggestion: String) -> Self {
        Self { suggestion, ..self }
    }

    pub fn noting(self, note: Text) -> Self {
        Self { note, ..self }
    }

    pub fn for_a_number(self) -> Self {
        Self { is_number: true, ..self }
    }

    fn panel(ui: &Ui) -> Rect {
        ui.window.centred(272 * ui.unit, 196 * ui.unit)
    }

    fn entries(&self, ui: &Ui) -> List<MenuItem> {
        let (unit, mut inside) = (ui.unit, Self::panel(ui).inset(10 * ui.unit, 8 * ui.unit));
        let answers = Cells::row(inside.cut_bottom(16 * unit).inset(50 * unit, 0), 2);
        inside.cut_bottom(6 * unit);
        let edits = inside.cut_bottom(15 * unit);
        let columns = if self.is_number { DIGITS.len() } else { LETTERS.len() / 3 };
        let grid = Cells { area: inside.cut_bottom(45 * unit), columns, height: 15 * unit };
        let keys = if self.is_number { DIGITS } else { LETTERS }.chars().map(|key| {
            let typed = if self.has_capitals { key.to_ascii_uppercase() } else { key };
            Entry::button(MenuItem::Do(Action::Type(typed)), format!("key-{key}"), typed)
        });
        let wide_keys = [
            Entry::button(MenuItem::Capitals, "capitals", t!("editor.prompt.capitals")),
            Entry::button(MenuItem::Do(Action::Type(' ')), "space", t!("keys.space")),
            Entry::button(MenuItem::Do(Action::Erase), "erase", t!("editor.prompt.erase")),
            Entry::button(MenuItem::Clear, "clear", t!("editor.prompt.clear")),
        ];
        let skipped = if self.is_number { 2 } else { 0 };
        let buttons = [
            Entry::button(MenuItem::Do(Action::Confirm), "ok", t!("editor.prompt.ok")),
            Entry::button(MenuItem::Do(Action::Back), "cancel", t!("editor.prompt.cancel")),
        ];
        List::bare().section(answers, buttons).section(grid, keys).section(
            Cells::row(edits, wide_keys.len() - skipped),
            wide_keys.into_iter().skip(skipped),
        )
    }

    fn takes(&self, character: char) -> bool {
        let fits =
            if self.is_number { character.is_ascii_digit() } else { !character.is_control() };
        fits && self.text.chars().count() < self.longest
    }
}

impl<F: Clone + 'static> Screen for Prompt<F> {
    fn name(&self) -> &'static str {
        self.screen
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Back,
            Action::Confirm => {
                let typed = self.text.split_whitespace().collect::<Vec<_>>().join(" ");
                let text = if typed.is_empty() { self.suggestion.clone() } else { typed };
                return Transition::reply(Typed { field: self.field.clone(), text });
            }
            Action::Erase => _ = self.text.pop(),
            Action::Type(character) if self.takes(character) => self.text.push(character),
            _ => match self.menu.act(action, cx, &self.entries(&cx.ui())) {
                Some(Pick::Entry(MenuItem::Do(action), _)) => return self.act(action, cx),
                Some(Pick::Entry(MenuItem::Capitals, _)) => self.has_capitals ^= true,
                Some(Pick::Entry(MenuItem::Clear, _)) => self.text.clear(),
                _ => {}
            },
        }
        Transition::Stay
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(&cx.ui()).choices()
    }

    fn keymap(&self) -> Keymap {
        Keymap::Typing
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        let (theme, unit, line) = (ui.theme, ui.unit, ui.pen(ui.theme.text).line_height());
        ui.veil(canvas, ui.window);
        ui.panel(canvas, Self::panel(&ui), theme.accent);
        let mut inside = Self::panel(&ui).inset(10 * unit, 5 * unit);
        ui.pen(theme.text).centre(canvas, inside.cut_top(16 * unit), &ui.say(&self.title));
        let field = inside.cut_top(FIELD_LINES as i32 * line + 6 * unit);
        ui.plate(canvas, field, theme.panel);
        let (colour, text) = match self.text.is_empty() && !self.suggestion.is_empty() {
            true => (theme.dim, self.suggestion.clone()),
            false => (theme.accent, format!("{}_", self.text)),
        };
        let lines = font::wrap(&text, unit, field.width - 8 * unit);
        let lines = &lines[lines.len().saturating_sub(FIELD_LINES)..];
        let mut area = field.centred(field.width, lines.len() as i32 * line);
        lines.iter().for_each(|text| ui.pen(colour).centre(canvas, area.cut_top(line), text));
        inside.cut_top(4 * unit);
        ui.pen(theme.dim).paragraph(canvas, inside.cut_top(3 * line), &ui.say(&self.note));
        self.menu.paint(canvas, &ui, &self.entries(&ui));
    }
}
