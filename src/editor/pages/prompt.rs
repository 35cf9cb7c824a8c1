//! Asks for a line of text. It has keys of its own, for a maker with only a mouse.

use super::page::{Outcome, Page};
use super::text_field::TextField;
use crate::editor::command::Command;
use crate::editor::document::{Document, level_called};
use crate::editor::workspace::shortened;
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Choice, Keymap};
use crate::level::MAX_NAME;
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, Menu, Pick, display_path};
use crate::view::Ui;
use crate::view::menu::Cells;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz!?1234567890.,-'";
const DIGITS: &str = "1234567890";
const FIELD_LINES: i32 = 3;

#[derive(Clone, Copy)]
enum MenuItem {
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
    menu: Menu,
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
            menu: Menu::default(),
        }
    }

    fn list(&self, ui: &Ui) -> List<MenuItem> {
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
            ui.pen(ui.theme.dim).centre(
                canvas,
                inside,
                &shortened(ui, &self.suggestion, inside.width),
            );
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

impl Page for Prompt {
    fn name(&self) -> &'static str {
        self.screen
    }

    fn act(&mut self, action: Action, _: &Document, cx: &mut Context) -> Outcome {
        if self.field.edit(action) {
            return Outcome::Stay;
        }
        let item = match action {
            Action::Back | Action::Confirm | Action::Type(_) => MenuItem::Key(action),
            _ => match self.menu.act(action, cx, &self.list(&cx.ui())) {
                Some(Pick::Entry(item, _)) => item,
                _ => return Outcome::Stay,
            },
        };
        match item {
            MenuItem::Key(Action::Back) => return Outcome::BACK,
            MenuItem::Key(Action::Confirm) => {
                return Outcome::Close(Some((self.on_answer)(self.answer())));
            }
            MenuItem::Key(Action::Type(typed)) if self.takes(typed) => self.field.insert(typed),
            MenuItem::Key(action) => _ = self.field.edit(action),
            MenuItem::Capitals => self.has_capitals = !self.has_capitals,
            MenuItem::Clear => self.field = TextField::default(),
        }
        Outcome::Stay
    }

    fn choices(&self, _: &Document, cx: &Context) -> Vec<Choice> {
        self.list(&cx.ui()).choices()
    }

    fn keymap(&self) -> Keymap {
        Keymap::Typing
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn paint(&self, canvas: &mut Canvas, _: &Document, cx: &Context) {
        let ui @ Ui { theme, unit, .. } = cx.ui();
        let line = ui.pen(theme.text).line_height();
        let list = self.list(&ui);
        list.paint_frame(canvas, &ui);
        let mut inside = panel(&ui).inset(10 * unit, 5 * unit);
        ui.pen(theme.text).centre(canvas, inside.cut_top(16 * unit), &ui.say(&self.title));
        self.paint_field(canvas, &ui, inside.cut_top(FIELD_LINES * line + 6 * unit));
        inside.cut_top(4 * unit);
        ui.pen(theme.dim).paragraph(canvas, inside.cut_top(3 * line), &ui.say(&self.note));
        self.menu.paint(canvas, &ui, &list);
    }
}
