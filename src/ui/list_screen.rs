//! A screen that is a list says what is in it and what picking does. The rest is done here.

use std::time::Duration;

use super::context::Context;
use super::list::List;
use super::menu::{Card, Menu, Pick};
use super::screen::{Refresh, Reply, Screen, Soundtrack, Transition};
use crate::gfx::Canvas;
use crate::input::{Action, Choice, Keymap};
use crate::text::Text;

/// Only `name`, `list` and `pick` must be written. Methods without a comment are as in [`Screen`].
pub trait ListScreen {
    type Item: Clone;

    const IS_OVERLAY: bool = false;

    fn name(&self) -> &'static str;

    fn list(&self, menu: &Menu, cx: &Context) -> List<Self::Item>;

    /// `step` is -1 for a dial turned to the left, else 1. An error is shown, and the screen stays.
    fn pick(&mut self, item: Self::Item, step: i32, cx: &mut Context) -> Result<Transition, Text>;

    /// What Escape and the back button do.
    fn back(&self) -> Transition {
        Transition::Back
    }

    /// The place of the entry that is selected when the screen opens.
    fn first_selected(&self) -> usize {
        0
    }

    /// Paints whatever else there is, over the frame and under the entries.
    fn paint(&self, _canvas: &mut Canvas, _selected: Option<&Self::Item>, _cx: &Context) {}

    fn paint_card(&self, _canvas: &mut Canvas, _card: Card<Self::Item>, _cx: &Context) {}

    /// A screen with keys of its own takes them here, and passes the rest to `act_on_list`.
    fn act(&mut self, action: Action, menu: &mut Menu, cx: &mut Context) -> Transition {
        self.act_on_list(action, menu, cx)
    }

    fn act_on_list(&mut self, action: Action, menu: &mut Menu, cx: &mut Context) -> Transition {
        let list = self.list(menu, cx);
        match menu.act(action, cx, &list) {
            None => Transition::Stay,
            Some(Pick::Back) => self.back(),
            Some(Pick::Entry(item, step)) => self.pick(item, step, cx).unwrap_or_else(|reason| {
                cx.show_problem(reason);
                Transition::Stay
            }),
        }
    }

    /// See [`Screen::unfold`].
    fn unfold(&mut self, _id: &str) {}

    fn keymap(&self) -> Keymap {
        Keymap::MENU
    }

    fn update(&mut self, _elapsed: Duration, _menu: &mut Menu, _cx: &mut Context) {}

    fn reply(&mut self, _reply: Reply, _menu: &mut Menu, _cx: &mut Context) {}

    fn poll(&mut self, _cx: &mut Context) -> Refresh {
        Refresh::Unchanged
    }

    fn enter(&mut self, _menu: &mut Menu, _cx: &mut Context) {}

    fn has_back_button(&self, _cx: &Context) -> bool {
        !Self::IS_OVERLAY && matches!(self.keymap(), Keymap::Menu { .. })
    }

    fn soundtrack(&self, _cx: &Context) -> Soundtrack {
        Soundtrack::Unchanged
    }

    fn is_animated(&self, _menu: &Menu, _cx: &Context) -> bool {
        false
    }
}

impl Transition {
    /// Opens a list screen.
    pub fn list(screen: impl ListScreen + 'static) -> Self {
        Self::push(WithMenu { menu: Menu::at(screen.first_selected()), screen })
    }
}

struct WithMenu<S> {
    screen: S,
    menu: Menu,
}

impl<S: ListScreen> Screen for WithMenu<S> {
    fn name(&self) -> &'static str {
        self.screen.name()
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        self.screen.act(action, &mut self.menu, cx)
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        let list = self.screen.list(&self.menu, cx);
        list.paint_frame(canvas, &ui);
        self.screen.paint(canvas, self.menu.item(&list), cx);
        self.menu.paint(canvas, &ui, &list);
        self.menu.paint_cards(canvas, &ui, &list, |canvas, card| {
            self.screen.paint_card(canvas, card, cx)
        });
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.screen.list(&self.menu, cx).choices()
    }

    fn unfold(&mut self, id: &str) {
        self.screen.unfold(id);
    }

    fn keymap(&self) -> Keymap {
        self.screen.keymap()
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        self.screen.update(elapsed, &mut self.menu, cx);
        Transition::Stay
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        self.screen.reply(reply, &mut self.menu, cx);
        Transition::Stay
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        self.screen.poll(cx)
    }

    fn enter(&mut self, cx: &mut Context) {
        self.screen.enter(&mut self.menu, cx);
    }

    fn has_back_button(&self, cx: &Context) -> bool {
        self.screen.has_back_button(cx)
    }

    fn is_animated(&self, cx: &Context) -> bool {
        self.screen.is_animated(&self.menu, cx)
    }

    fn soundtrack(&self, cx: &Context) -> Soundtrack {
        self.screen.soundtrack(cx)
    }

    fn is_overlay(&self) -> bool {
        S::IS_OVERLAY
    }
}
