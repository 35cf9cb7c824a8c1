//! A question with Yes and No, over another screen.

use crate::app::keymap::{Choice, Shortcut};
use crate::app::menu::{Entries, Entry, Menu, Pick};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Context, Key};
use crate::gfx::{Canvas, Rect};
use crate::text::{Text, t};
use crate::view::Ui;
use crate::view::menu::Cells;

pub struct Confirm {
    name: &'static str,
    question: Text,
    on_yes: Transition,
    menu: Menu,
}

impl Confirm {
    /// No is selected, since most questions guard against losing something.
    pub fn new(name: &'static str, question: impl Into<Text>, on_yes: Transition) -> Self {
        Self { name, question: question.into(), on_yes, menu: Menu::at(1) }
    }

    pub fn suggest_yes(self) -> Self {
        Self { menu: Menu::default(), ..self }
    }

    fn entries(ui: &Ui) -> Entries<bool> {
        let row = Self::panel(ui).inset(40 * ui.unit, 7 * ui.unit).cut_bottom(15 * ui.unit);
        Entries::new(
            Cells::row(row, 2),
            [
                Entry::button(true, "yes", t!("yes"))
                    .with_shortcuts(&[Shortcut::Plain(Key::Char('Y'))]),
                Entry::button(false, "no", t!("no"))
                    .with_shortcuts(&[Shortcut::Plain(Key::Char('N'))]),
            ],
        )
    }

    fn panel(ui: &Ui) -> Rect {
        ui.window.centred(220 * ui.unit, 66 * ui.unit)
    }
}

impl Screen for Confirm {
    fn name(&self) -> &'static str {
        self.name
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.menu.act(action, cx, &Self::entries(&cx.ui())) {
            Some(Pick::Entry(true, _)) => std::mem::replace(&mut self.on_yes, Transition::Back),
            Some(_) => Transition::Back,
            None => Transition::Stay,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        Self::entries(&cx.ui()).choices()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        ui.veil(canvas, ui.window);
        ui.panel(canvas, Self::panel(&ui), ui.theme.accent);
        let question = Self::panel(&ui).inset(8 * ui.unit, 12 * ui.unit).cut_top(24 * ui.unit);
        ui.pen(ui.theme.text).paragraph(canvas, question, &ui.say(&self.question));
        self.menu.paint(canvas, &ui, &Self::entries(&ui));
    }
}
