//! The page of keys, where each can be changed.

use crate::app::keymap::{Choice, Keymap};
use crate::app::menu::{Entries, Entry, Menu, Pick};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, BINDINGS, Bindings, Context, Key};
use crate::gfx::Canvas;
use crate::text::{Text, t};
use crate::view::menu::Cells;

#[derive(Clone, Copy)]
enum MenuItem {
    Binding(usize),
    Reset,
}

#[derive(Default)]
pub struct KeysPage {
    menu: Menu,
    /// The binding that the next key goes to.
    listening: Option<usize>,
    /// The other binding that the last change took a key from.
    displaced: Option<usize>,
}

impl KeysPage {
    fn entries(&self, cx: &Context) -> Entries<MenuItem> {
        let ui = cx.ui();
        let row = |binding: usize| {
            let keys =
                if self.listening == Some(binding) { t!("keys.press") } else { names(binding, cx) };
            Entry::detail(
                MenuItem::Binding(binding),
                BINDINGS[binding].id,
                BINDINGS[binding].label(),
                keys,
            )
        };
        let mut area = ui.body().inset(20 * ui.unit, 0);
        area.cut_bottom(26 * ui.unit);
        let reset = Entry::button(MenuItem::Reset, "reset", t!("keys.reset"));
        Entries::new(Cells::list(&ui, area), (0..BINDINGS.len()).map(row).chain([reset]))
    }
}

fn names(binding: usize, cx: &Context) -> Text {
    let name = |key: &Key| if *key == Key::Space { key.label() } else { key.to_string().into() };
    match cx.settings.keys.keys(binding) {
        [] => t!("keys.none"),
        keys => Text::list(keys.iter().map(name)),
    }
}

impl Screen for KeysPage {
    fn name(&self) -> &'static str {
        "keys"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        if let Some(binding) = self.listening {
            match action {
                Action::Bind(key) => cx.change_settings(|settings| {
                    self.displaced = settings.keys.rebind(binding, key)
                }),
                Action::Back | Action::Press(..) | Action::Blur => {}
                _ => return Transition::Stay,
            }
            self.listening = None;
            return Transition::Stay;
        }
        match self.menu.act(action, cx, &self.entries(cx)) {
            Some(Pick::Back) => return Transition::Back,
            Some(Pick::Entry(MenuItem::Binding(binding), _)) => {
                (self.listening, self.displaced) = (Some(binding), None)
            }
            Some(Pick::Entry(MenuItem::Reset, _)) => {
                self.displaced = None;
                cx.change_settings(|settings| settings.keys = Bindings::default());
            }
            None => {}
        }
        Transition::Stay
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(cx).choices()
    }

    fn keymap(&self) -> Keymap {
        let is_steering = |binding: usize| matches!(BINDINGS[binding].action, Action::Steer { .. });
        self.listening
            .map_or(Keymap::MENU, |binding| Keymap::Binding { by_place: is_steering(binding) })
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        let hint = if self.listening.is_some() { t!("keys.cancel") } else { t!("keys.keys") };
        ui.frame(canvas, &ui.say(t!("keys")), &ui.say(hint));
        self.menu.paint(canvas, &ui, &self.entries(cx));
        let (colour, note) = match self.displaced {
            Some(other) => (
                ui.theme.alert,
                t!("keys.displaced", action = BINDINGS[other].label(), keys = names(other, cx)),
            ),
            None => (ui.theme.text, t!("keys.alone")),
        };
        ui.pen(colour).paragraph(canvas, ui.body().cut_bottom(22 * ui.unit), &ui.say(note));
    }
}
