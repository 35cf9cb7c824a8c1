//! For a platform that shares its keys with a host, and is handed things to open while it runs.

use super::screens::Title;
use super::{App, Opening};
use crate::input::{Action, Input, Key, Keystroke};
use crate::text::Text;
use crate::ui::{Context, Transition};

impl App {
    /// Leaves every screen for `opening`, or stays and says why there is none.
    pub fn open(&mut self, opening: Result<Opening, Text>) {
        let opened = opening.and_then(|opening| {
            self.close_down_to(0);
            self.apply(Transition::list(Title::new(&self.cx)));
            opening.into_transition(&mut self.cx)
        });
        match opened {
            Ok(transition) => self.apply(transition),
            Err(reason) => self.context().show_problem(reason),
        }
    }

    pub fn context(&mut self) -> &mut Context {
        self.needs_paint = true;
        &mut self.cx
    }

    /// The last key was kept from typing, so the next character is not that key's.
    pub fn expect_no_text(&mut self) {
        self.skips_text = false;
    }

    /// Whether the key would do anything now, and is not more likely meant for the host.
    pub fn has_use_for(&self, stroke: Keystroke) -> bool {
        let Some(top) = self.screens.last() else { return false };
        // A held key that does nothing more is still the game's.
        let input = Input::Keystroke(Keystroke { repeats: false, ..stroke });
        let action = top.keymap().action(input, &self.cx.settings.keys, || top.choices(&self.cx));
        match (action, stroke.key) {
            (None, _) => false,
            (Some(Action::Choose(_)), _) => true,
            // A game's keys also work with Control, but of those only Ctrl+Z is a habit.
            (Some(_), Key::Char(letter)) if stroke.control => letter == 'Z',
            (Some(_), _) => true,
        }
    }
}
