//! The editor's menu: size, edges, saving, starting afresh and leaving.

use super::{Command, Successor};
use crate::app::keymap::Choice;
use crate::app::menu::{Entries, Entry, Menu, Pick, cycle};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Context};
use crate::game::{Edges, Size};
use crate::gfx::Canvas;
use crate::view::Ui;
use crate::view::menu::Cells;

/// Larger sides change in longer strides.
const FINE_SIDES: i32 = 64;

#[derive(Clone)]
enum Item {
    Width,
    Height,
    Edges,
    Done,
    Run(Command),
}

pub struct Options {
    current: Size,
    wanted: Size,
    edges: Edges,
    menu: Menu,
}

impl Options {
    pub fn new(size: Size, edges: Edges) -> Self {
        Self { current: size, wanted: size, edges, menu: Menu::default() }
    }

    fn entries(&self, ui: &Ui) -> Entries<Item> {
        let run = |command, id: &str, label: &str| Entry::detail(Item::Run(command), id, label, "");
        let resize: String = if self.wanted == self.current {
            "Keep editing".into()
        } else {
            format!("Resize to {}", self.wanted)
        };
        Entries::new(
            Self::cells(ui),
            [
                Entry::detail(Item::Done, "done", resize, ""),
                Entry::dial(Item::Width, "width", "Width", self.wanted.width),
                Entry::dial(Item::Height, "height", "Height", self.wanted.height),
                Entry::dial(Item::Edges, "edges", "Test with edges", self.edges.name()),
                run(Command::Save, "save", "Save"),
                run(Command::SaveAs, "save-as", "Save as…"),
                run(Command::Abandon(Successor::Blank), "blank", "New, blank"),
                run(Command::Abandon(Successor::Terrain), "terrain", "New, from terrain"),
                run(Command::PickLevel(Successor::Copy), "copy", "New, from a level…"),
                run(Command::PickLevel(Successor::Open), "open", "Open a level…"),
                run(Command::Abandon(Successor::Nothing), "leave", "Leave the editor"),
            ],
        )
    }

    fn apply(&self, then: Option<Box<Command>>) -> Transition {
        let command = Command::Apply { size: self.wanted, edges: self.edges, then };
        Transition::reply(command)
    }

    fn cells(ui: &Ui) -> Cells {
        Cells::list(ui, ui.window.centred(150 * ui.unit, 154 * ui.unit))
    }
}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "editor-menu"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let turn = |side: &mut u16, step: i32| {
            let stride = if i32::from(*side) + step > FINE_SIDES { 8 } else { 1 };
            *side = side
                .saturating_add_signed(stride * step as i16)
                .clamp(Size::MIN_SIDE, Size::MAX_SIDE)
        };
        match self.menu.act(action, cx, &self.entries(&cx.ui())) {
            Some(Pick::Back) => {
                self.wanted = self.current;
                return self.apply(None);
            }
            Some(Pick::Entry(Item::Done, _)) => return self.apply(None),
            Some(Pick::Entry(Item::Run(save @ (Command::Save | Command::SaveAs)), _)) => {
                return self.apply(Some(Box::new(save)));
            }
            Some(Pick::Entry(Item::Edges, step)) => {
                self.edges = cycle(&Edges::ALL, self.edges, step)
            }
            Some(Pick::Entry(Item::Run(command), _)) => {
                return Transition::reply(command);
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

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(&cx.ui()).choices()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        ui.veil(canvas, ui.window);
        ui.panel(canvas, Self::cells(&ui).area.inset(-6 * ui.unit, -6 * ui.unit), ui.theme.dim);
        self.menu.paint(canvas, &ui, &self.entries(&ui));
    }
}
