//! The page of keys, where each can be changed.

use crate::gfx::Canvas;
use crate::input::{Action, BINDINGS, Bindings, Key, Keymap};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, ListScreen, Menu, Transition};
use crate::view::menu::Cells;

#[derive(Clone, Copy)]
pub enum Item {
    Binding(usize),
    Reset,
}

#[derive(Default)]
pub struct KeysPage {
    /// The binding that the next key goes to.
    listening: Option<usize>,
    /// The other binding that the last change took a key from.
    displaced: Option<usize>,
}

fn key_names(binding: usize, cx: &Context) -> Text {
    let name = |key: &Key| if *key == Key::Space { key.label() } else { key.to_string().into() };
    match cx.settings.keys.keys(binding) {
        [] => t!("keys.none"),
        keys => Text::list(keys.iter().map(name)),
    }
}

impl ListScreen for KeysPage {
    type Item = Item;

    fn name(&self) -> &'static str {
        "keys"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Item> {
        let mut entries = Vec::new();
        for (index, binding) in BINDINGS.iter().enumerate() {
            let is_listening = self.listening == Some(index);
            let keys = if is_listening { t!("keys.press") } else { key_names(index, cx) };
            entries.push(Entry::detail(Item::Binding(index), binding.id, binding.label(), keys));
        }
        entries.push(Entry::button(Item::Reset, "reset", t!("keys.reset")));
        let hint = if self.listening.is_some() { t!("keys.cancel") } else { t!("keys.keys") };
        let ui = cx.ui();
        let mut area = ui.margins(ui.body(), 20);
        area.cut_bottom(26 * ui.unit);
        List::page(t!("keys")).hint(hint).section(Cells::list(&ui, area), entries)
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        self.displaced = None;
        match item {
            Item::Binding(binding) => self.listening = Some(binding),
            Item::Reset => cx.change_settings(|settings| settings.keys = Bindings::default()),
        }
        Ok(Transition::Stay)
    }

    fn act(&mut self, action: Action, menu: &mut Menu, cx: &mut Context) -> Transition {
        let Some(binding) = self.listening else { return self.act_on_list(action, menu, cx) };
        match action {
            Action::Bind(key) => {
                cx.change_settings(|settings| self.displaced = settings.keys.rebind(binding, key));
                self.listening = None;
            }
            Action::Back | Action::Press(..) | Action::Blur => self.listening = None,
            _ => {}
        }
        Transition::Stay
    }

    fn keymap(&self) -> Keymap {
        let Some(binding) = self.listening else { return Keymap::MENU };
        Keymap::Binding { by_place: matches!(BINDINGS[binding].action, Action::Steer { .. }) }
    }

    fn paint(&self, canvas: &mut Canvas, _selected: Option<&Item>, cx: &Context) {
        let ui = cx.ui();
        let area = ui.body().cut_bottom(22 * ui.unit);
        if let Some(other) = self.displaced {
            let note =
                t!("keys.displaced", action = BINDINGS[other].label(), keys = key_names(other, cx));
            ui.pen(ui.theme.alert).paragraph(canvas, area, &ui.say(note));
        } else {
            ui.pen(ui.theme.text).paragraph(canvas, area, &ui.say(t!("keys.alone")));
        }
    }
}
