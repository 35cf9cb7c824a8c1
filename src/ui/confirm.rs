//! A question with Yes and No, over another screen.

use super::context::Context;
use super::list::{Entry, List};
use super::menu::{Menu, Pick};
use super::screen::{Screen, Transition};
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Choice, Key, Shortcut};
use crate::text::{Text, t};
use crate::view::Ui;
use crate::view::menu::Cells;

pub struct Question {
    text: Text,
    menu: Menu,
}

impl Question {
    /// No is selected, since most questions guard against losing something.
    pub fn new(text: impl Into<Text>) -> Self {
        Self { text: text.into(), menu: Menu::at(1) }
    }

    pub fn suggest_yes(self) -> Self {
        Self { menu: Menu::at(0), ..self }
    }

    /// The answer, if this action gave one.
    pub fn act(&mut self, action: Action, cx: &mut Context) -> Option<bool> {
        match self.menu.act(action, cx, &answers(&cx.ui()))? {
            Pick::Entry(answer, _) => Some(answer),
            Pick::Back => Some(false),
        }
    }

    pub fn choices(&self, cx: &Context) -> Vec<Choice> {
        answers(&cx.ui()).choices()
    }

    pub fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        let answers = answers(&ui);
        answers.paint_frame(canvas, &ui);
        let area = panel(&ui).inset(8 * ui.unit, 12 * ui.unit).cut_top(24 * ui.unit);
        ui.pen(ui.theme.text).paragraph(canvas, area, &ui.say(&self.text));
        self.menu.paint(canvas, &ui, &answers);
    }
}

fn panel(ui: &Ui) -> Rect {
    ui.dialog(220, 51 * ui.unit + ui.target(15))
}

fn answers(ui: &Ui) -> List<bool> {
    let yes = Entry::button(true, "yes", t!("yes"));
    let no = Entry::button(false, "no", t!("no"));
    let entries = [
        yes.with_shortcuts(&[Shortcut::Plain(Key::Char('Y'))]),
        no.with_shortcuts(&[Shortcut::Plain(Key::Char('N'))]),
    ];
    let row = ui.margins(panel(ui).inset(7 * ui.unit, 7 * ui.unit), 33).cut_bottom(ui.target(15));
    List::dialog(panel(ui), ui.theme.accent).section(Cells::row(row, entries.len()), entries)
}

/// A question as a screen of its own. No closes it.
pub struct Confirm {
    pub name: &'static str,
    pub question: Question,
    pub on_yes: Transition,
}

impl Screen for Confirm {
    fn name(&self) -> &'static str {
        self.name
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.question.act(action, cx) {
            Some(true) => std::mem::replace(&mut self.on_yes, Transition::Back),
            Some(false) => Transition::Back,
            None => Transition::Stay,
        }
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        self.question.paint(canvas, cx);
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.question.choices(cx)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
