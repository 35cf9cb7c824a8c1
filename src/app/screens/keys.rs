//! The page of keys, where each can be changed.

use crate::app::keymap::{Choice, Keymap};
use crate::app::menu::{Entry, Menu, Pick, choices};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, BINDINGS, Bindings, Context, Key};
use crate::gfx::Canvas;
use crate::view::Ui;
use crate::view::menu::Cells;

#[derive(Clone, Copy)]
enum Item {
    Binding(usize),
    Reset,
}

#[derive(Default)]
pub struct Keys {
    menu: Menu,
    /// The binding that the next key goes to.
    listening: Option<usize>,
}

impl Keys {
    fn entries(&self, cx: &Context) -> Vec<Entry<Item>> {
        let row = |binding: usize| {
            let names: Vec<_> = cx.settings.keys.keys(binding).iter().map(Key::to_string).collect();
            let keys: String = if self.listening == Some(binding) {
                "press a key…".into()
            } else {
                names.join(", ")
            };
            Entry::detail(
                Item::Binding(binding),
                BINDINGS[binding].id,
                BINDINGS[binding].label(),
                keys,
            )
        };
        (0..BINDINGS.len())
            .map(row)
            .chain([Entry::button(Item::Reset, "reset", "Back to the usual keys")])
            .collect()
    }

    fn cells(ui: &Ui) -> Cells {
        Cells::list(ui, ui.body().inset(25 * ui.unit, 0))
    }
}

impl Screen for Keys {
    fn name(&self) -> &'static str {
        "keys"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        if let Some(binding) = self.listening {
            match action {
                Action::Bind(key) => {
                    cx.change_settings(|settings| _ = settings.keys.rebind(binding, key))
                }
                Action::Back | Action::Press(..) | Action::Blur => {}
                _ => return Transition::Stay,
            }
            self.listening = None;
            return Transition::Stay;
        }
        match self.menu.act(action, cx, Self::cells(&cx.ui()), &self.entries(cx)) {
            Some(Pick::Back) => return Transition::Back,
            Some(Pick::Entry(Item::Binding(binding), _)) => self.listening = Some(binding),
            Some(Pick::Entry(Item::Reset, _)) => {
                cx.change_settings(|settings| settings.keys = Bindings::default())
            }
            None => {}
        }
        Transition::Stay
    }

    fn keymap(&self) -> Keymap {
        if self.listening.is_some() { Keymap::Binding } else { Keymap::MENU }
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        choices(&self.entries(cx))
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        ui.frame(
            canvas,
            "Keys",
            if self.listening.is_some() { "Escape cancel" } else { "Enter change   Escape back" },
        );
        self.menu.paint(canvas, &ui, Self::cells(&ui), &self.entries(cx));
        let note = ui.body().cut_bottom(16 * ui.unit);
        ui.pen(ui.theme.text).centre(canvas, note, "Playing alone, both players' keys steer you.");
    }
}
