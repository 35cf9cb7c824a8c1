//! A question with Yes and No, over another screen.

use crate::app::menu::{Entry, Menu, Pick};
use crate::app::screen::{Screen, Transition};
use crate::app::{Context, Input, Key};
use crate::gfx::{Canvas, Rect};
use crate::view::Ui;
use crate::view::menu::Cells;

pub struct Confirm {
    name: &'static str,
    question: String,
    on_yes: Transition,
    menu: Menu,
}

impl Confirm {
    /// No is selected, since most questions guard against losing something.
    pub fn new(name: &'static str, question: impl Into<String>, on_yes: Transition) -> Self {
        Self { name, question: question.into(), on_yes, menu: Menu { selected: 1 } }
    }

    pub fn suggest_yes(self) -> Self {
        Self { menu: Menu::default(), ..self }
    }

    fn entries() -> [Entry<bool>; 2] {
        [Entry::button(true, "Yes"), Entry::button(false, "No")]
    }

    fn panel(ui: &Ui) -> Rect {
        ui.window.centred(220 * ui.unit, 66 * ui.unit)
    }

    fn cells(ui: &Ui) -> Cells {
        let row = Self::panel(ui).inset(40 * ui.unit, 7 * ui.unit).cut_bottom(15 * ui.unit);
        Cells { area: row, columns: 2, height: row.height }
    }
}

impl Screen for Confirm {
    fn name(&self) -> &'static str {
        self.name
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        match (input, self.menu.input(input, cx, Self::cells(&cx.ui()), &Self::entries())) {
            (Input::Key(Key::Char('Y')), _) | (_, Some(Pick::Entry(true, _))) => {
                std::mem::replace(&mut self.on_yes, Transition::Back)
            }
            (Input::Key(Key::Char('N')), _) | (_, Some(_)) => Transition::Back,
            _ => Transition::Stay,
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        ui.veil(canvas, ui.window);
        ui.panel(canvas, Self::panel(&ui), ui.theme.accent);
        let question = Self::panel(&ui).inset(8 * ui.unit, 12 * ui.unit).cut_top(24 * ui.unit);
        ui.pen(ui.theme.text).paragraph(canvas, question, &self.question);
        self.menu.paint(canvas, &ui, Self::cells(&ui), &Self::entries());
    }
}
