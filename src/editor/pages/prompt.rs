//! Asks for a line of text. It has keys of its own, for a maker with only a mouse.

use super::list_page::{ListPage, PickResult};
use super::page::Outcome;
use super::text_field::TextField;
use crate::editor::command::Command;
use crate::editor::document::{Document, level_called};
use crate::editor::workspace::shortened;
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Keymap};
use crate::level::MAX_NAME;
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, Menu, display_path};
use crate::view::Ui;
use crate::view::menu::Cells;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz!?1234567890.,-'";
const DIGITS: &str = "1234567890";
const FIELD_LINES: i32 = 3;

#[derive(Clone, Copy)]
pub enum MenuItem {
    Key(Action),
    Capitals,
    Clear,
}

pub struct Prompt {
    screen: &'static str,
    title: Text,
    pub note: Text,
    pub field: TextField,
    /// Used if nothing is typed.
    pub suggestion: String,
    /// In characters.
    pub longest: usize,
    pub is_number: bool,
    has_capitals: bool,
    on_answer: Box<dyn Fn(String) -> Command>,
}

/// Asks what to call the level, and suggests a name that is free.
pub fn save_as(document: &Document, cx: &mut Context) -> Result<Prompt, Text> {
    document.map()?;
    let ui = cx.ui();
    let folder = cx.store.levels_folder();
    let name = document.details.name.as_ref().map(|name| ui.say(name));
    let stem = name.clone().or(document.stem()).unwrap_or(ui.say(t!("editor.level")));
    let numbered = (1..).map(|number| format!("{stem} {number}"));
    let is_free = |name: &String| {
        cx.platform().stamp(&level_called(&folder, name, document.is_text(), cx)).is_none()
    };
    let mut prompt = Prompt::new(t!("editor.name-your-level"), Command::SaveAs);
    prompt.screen = "save-as";
    prompt.suggestion = name.into_iter().chain(numbered).find(is_free).unwrap_or_default();
    prompt.note = t!("editor.in-folder", folder = display_path(&folder));
    Ok(prompt)
}

impl Prompt {
    /// For a name, until its fields say otherwise.
    pub fn new(title: Text, on_answer: impl Fn(String) -> Command + 'static) -> Self {
        Self {
            screen: "editor-text",
            title,
            note: Text::EMPTY,
            field: TextField::default(),
            suggestion: String::new(),
            longest: MAX_NAME,
            is_number: false,
            has_capitals: false,
            on_answer: Box::new(on_answer),
        }
    }

    /// A key, real or on the screen. `None` if typing has no use for it.
    fn press(&mut self, action: Action) -> Option<Outcome> {
        match action {
            Action::Back => Some(Outcome::BACK),
            Action::Confirm => Some(Outcome::Close(Some((self.on_answer)(self.answer())))),
            Action::Type(typed) => {
                if self.takes(typed) {
                    self.field.insert(typed);
                }
                Some(Outcome::Stay)
            }
            _ if self.field.edit(action) => Some(Outcome::Stay),
            _ => None,
        }
    }

    fn takes(&self, character: char) -> bool {
        let is_allowed =
            if self.is_number { character.is_ascii_digit() } else { !character.is_control() };
        is_allowed && self.field.text().chars().count() < self.longest
    }

    fn answer(&self) -> String {
        let words: Vec<_> = self.field.text().split_whitespace().collect();
        if words.is_empty() { self.suggestion.clone() } else { words.join(" ") }
    }

    fn paint_field(&self, canvas: &mut Canvas, ui: &Ui, area: Rect) {
        ui.plate(canvas, area, ui.theme.panel);
        let inside = area.inset(4 * ui.unit, 0);
        if self.field.text().is_empty() && !self.suggestion.is_empty() {
            let suggestion = shortened(ui, &self.suggestion, inside.width);
            ui.pen(ui.theme.dim).centre(canvas, inside, &suggestion);
        } else {
            self.field.paint(canvas, ui, inside);
        }
    }
}

fn panel(ui: &Ui) -> Rect {
    if ui.is_touch() {
        // At the top, where the phone's keyboard does not hide it.
        return Rect { y: 4 * ui.unit, ..ui.dialog(272, 106 * ui.unit + ui.finger) };
    }
    ui.dialog(272, 196 * ui.unit)
}

impl ListPage for Prompt {
    type Item = MenuItem;

    const IS_OVERLAY: bool = true;
    const KEYMAP: Keymap = Keymap::Typing;

    fn name(&self) -> &'static str {
        self.screen
    }

    fn list(&self, _: &Document, ui: &Ui) -> List<MenuItem> {
        let unit = ui.unit;
        let answers = [
            Entry::button(MenuItem::Key(Action::Confirm), "ok", t!("editor.prompt.ok")),
            Entry::button(MenuItem::Key(Action::Back), "cancel", t!("editor.prompt.cancel")),
        ];
        let clear = Entry::button(MenuItem::Clear, "clear", t!("editor.prompt.clear"));
        let list = List::dialog(panel(ui), ui.theme.accent);
        let mut inside = panel(ui).inset(10 * unit, 8 * unit);
        // A phone has a keyboard of its own.
        if ui.is_touch() {
            let row = Cells::row(inside.cut_bottom(ui.finger), answers.len() + 1);
            return list.section(row, answers.into_iter().chain([clear]));
        }
        let answers_area = inside.cut_bottom(16 * unit).inset(50 * unit, 0);
        inside.cut_bottom(6 * unit);
        let edits_area = inside.cut_bottom(15 * unit);
        let columns = if self.is_number { DIGITS.len() } else { LETTERS.len() / 3 };
        let grid = Cells { area: inside.cut_bottom(45 * unit), columns, height: 15 * unit };

        let characters = if self.is_number { DIGITS } else { LETTERS };
        let keys = characters.chars().map(|key| {
            let typed = if self.has_capitals { key.to_ascii_uppercase() } else { key };
            Entry::button(MenuItem::Key(Action::Type(typed)), format!("key-{key}"), typed)
        });
        let mut edits = Vec::new();
        if !self.is_number {
            edits.push(Entry::button(MenuItem::Capitals, "capitals", t!("editor.prompt.capitals")));
            edits.push(Entry::button(MenuItem::Key(Action::Type(' ')), "space", t!("keys.space")));
        }
        edits.push(Entry::button(MenuItem::Key(Action::Erase), "erase", t!("editor.prompt.erase")));
        edits.push(clear);
        list.section(Cells::row(answers_area, answers.len()), answers)
            .section(grid, keys)
            .section(Cells::row(edits_area, edits.len()), edits)
    }

    fn intercept(
        &mut self,
        action: Action,
        _: &mut Menu,
        _: &Document,
        _: &mut Context,
    ) -> Option<Outcome> {
        self.press(action)
    }

    fn pick(&mut self, item: MenuItem, _: i32, _: &Document, _: &mut Context) -> PickResult {
        match item {
            MenuItem::Key(action) => return Ok(self.press(action).unwrap_or(Outcome::Stay)),
            MenuItem::Capitals => self.has_capitals = !self.has_capitals,
            MenuItem::Clear => self.field = TextField::default(),
        }
        Ok(Outcome::Stay)
    }

    fn paint(&self, canvas: &mut Canvas, _: Option<&MenuItem>, _: &Document, cx: &Context) {
        let ui @ Ui { theme, unit, .. } = cx.ui();
        let line = ui.pen(theme.text).line_height();
        let mut inside = panel(&ui).inset(10 * unit, 5 * unit);
        ui.pen(theme.text).centre(canvas, inside.cut_top(16 * unit), &ui.say(&self.title));
        self.paint_field(canvas, &ui, inside.cut_top(FIELD_LINES * line + 6 * unit));
        inside.cut_top(4 * unit);
        ui.pen(theme.dim).paragraph(canvas, inside.cut_top(3 * line), &ui.say(&self.note));
    }
}
