//! A page that is a list says what is in it and what picking does. The rest is done here.

use std::time::Duration;

use super::page::{Outcome, Page};
use crate::editor::document::Document;
use crate::game::Game;
use crate::gfx::Canvas;
use crate::input::{Action, Choice, Keymap};
use crate::text::Text;
use crate::ui::{Card, Context, List, Menu, Pick};
use crate::view::Ui;

pub type PickResult = Result<Outcome, Text>;

/// To a [`Page`] what [`crate::ui::ListScreen`] is to a screen, and its methods mean the same.
pub trait ListPage: Sized + 'static {
    type Item: Clone;

    const IS_OVERLAY: bool = false;
    const KEYMAP: Keymap = Keymap::MENU;

    fn name(&self) -> &'static str;

    fn list(&self, document: &Document, ui: &Ui) -> List<Self::Item>;

    fn pick(
        &mut self,
        item: Self::Item,
        step: i32,
        document: &Document,
        cx: &mut Context,
    ) -> PickResult;

    fn paint(&self, _: &mut Canvas, _selected: Option<&Self::Item>, _: &Document, _: &Context) {}

    fn paint_card(&self, _: &mut Canvas, _: Card<Self::Item>, _: &Document, _: &Ui) {}

    /// Takes an action that the page has its own use for. `None` leaves it to the list.
    fn intercept(
        &mut self,
        _: Action,
        _: &mut Menu,
        _: &Document,
        _: &mut Context,
    ) -> Option<Outcome> {
        None
    }

    fn refresh(&mut self, _: &Document, _: &mut Context) {}

    fn is_stale(&self, _: &Context) -> bool {
        false
    }

    fn update(&mut self, _elapsed: Duration, _: &Document, _: &Context) -> Outcome {
        Outcome::Stay
    }

    fn is_animated(&self) -> bool {
        false
    }

    fn game(&self) -> Option<&Game> {
        None
    }

    fn into_page(self) -> Box<dyn Page> {
        Box::new(WithMenu { page: self, menu: Menu::default() })
    }
}

struct WithMenu<P> {
    page: P,
    menu: Menu,
}

impl<P: ListPage> Page for WithMenu<P> {
    fn name(&self) -> &'static str {
        self.page.name()
    }

    fn act(&mut self, action: Action, document: &Document, cx: &mut Context) -> Outcome {
        if let Some(outcome) = self.page.intercept(action, &mut self.menu, document, cx) {
            return outcome;
        }
        match self.menu.act(action, cx, &self.page.list(document, &cx.ui())) {
            None => Outcome::Stay,
            Some(Pick::Back) => Outcome::BACK,
            Some(Pick::Entry(item, step)) => {
                let picked = self.page.pick(item, step, document, cx);
                picked.unwrap_or_else(|reason| Outcome::refused(reason, cx))
            }
        }
    }

    fn choices(&self, document: &Document, cx: &Context) -> Vec<Choice> {
        self.page.list(document, &cx.ui()).choices()
    }

    fn paint(&self, canvas: &mut Canvas, document: &Document, cx: &Context) {
        let ui = cx.ui();
        let list = self.page.list(document, &ui);
        list.paint_frame(canvas, &ui);
        self.page.paint(canvas, self.menu.item(&list), document, cx);
        self.menu.paint(canvas, &ui, &list);
        self.menu.paint_cards(canvas, &ui, &list, |canvas, card| {
            self.page.paint_card(canvas, card, document, &ui)
        });
    }

    fn refresh(&mut self, document: &Document, cx: &mut Context) {
        self.page.refresh(document, cx);
    }

    fn is_stale(&self, cx: &Context) -> bool {
        self.page.is_stale(cx)
    }

    fn update(&mut self, elapsed: Duration, document: &Document, cx: &Context) -> Outcome {
        self.page.update(elapsed, document, cx)
    }

    fn keymap(&self) -> Keymap {
        P::KEYMAP
    }

    fn is_overlay(&self) -> bool {
        P::IS_OVERLAY
    }

    fn is_animated(&self) -> bool {
        self.page.is_animated()
    }

    fn game(&self) -> Option<&Game> {
        self.page.game()
    }
}
