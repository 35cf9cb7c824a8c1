//! The editor's menu: size, saving, starting afresh and leaving.

use super::{Command, Successor};
use crate::app::menu::{Entry, Menu, Pick};
use crate::app::screen::{Reply, Screen, Transition};
use crate::app::{Context, Input};
use crate::game::Size;
use crate::gfx::Canvas;
use crate::view::Ui;
use crate::view::menu::Cells;

#[derive(Clone)]
enum Item {
    Width,
    Height,
    Run(Command),
}

pub struct Options {
    current: Size,
    wanted: Size,
    menu: Menu,
}

impl Options {
    pub fn new(size: Size) -> Self {
        Self { current: size, wanted: size, menu: Menu::default() }
    }

    fn entries(&self) -> [Entry<Item>; 9] {
        let run = |command, label: &str| Entry::detail(Item::Run(command), label, "");
        let resize = if self.wanted == self.current {
            "Keep editing".into()
        } else {
            format!("Resize to {}", self.wanted)
        };
        [
            run(Command::Resize(self.wanted), &resize),
            Entry::dial(Item::Width, "Width", self.wanted.width),
            Entry::dial(Item::Height, "Height", self.wanted.height),
            run(Command::Save, "Save"),
            run(Command::SaveAs, "Save as…"),
            run(Command::Abandon(Successor::Blank), "New, blank"),
            run(Command::Abandon(Successor::Terrain), "New, from terrain"),
            run(Command::PickLevel, "Start from a level…"),
            run(Command::Abandon(Successor::Nothing), "Leave the editor"),
        ]
    }

    fn cells(ui: &Ui) -> Cells {
        Cells::list(ui, ui.window.centred(150 * ui.unit, 126 * ui.unit))
    }
}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "editor-menu"
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Transition {
        let turn = |side: &mut u16, step: i32| {
            *side = side.saturating_add_signed(step as i16).clamp(Size::MIN_SIDE, Size::MAX_SIDE)
        };
        match self.menu.input(input, cx, Self::cells(&cx.ui()), &self.entries()) {
            Some(Pick::Back) => return Transition::Back,
            Some(Pick::Entry(Item::Run(command), _)) => {
                return Transition::Reply(Reply::Editor(command));
            }
            Some(Pick::Entry(Item::Width, step)) => turn(&mut self.wanted.width, step),
            Some(Pick::Entry(Item::Height, step)) => turn(&mut self.wanted.height, step),
            None => {}
        }
        Transition::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        ui.veil(canvas, ui.window);
        ui.panel(canvas, Self::cells(&ui).area.inset(-6 * ui.unit, -6 * ui.unit), ui.theme.dim);
        self.menu.paint(canvas, &ui, Self::cells(&ui), &self.entries());
    }
}
