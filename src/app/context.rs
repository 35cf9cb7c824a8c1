//! The little that all screens share.

use std::collections::VecDeque;

use super::saved::Settings;
use super::{Action, Host, Key, Setup, Sound};
use crate::gfx::Rect;
use crate::view::{Theme, Ui};

pub struct Context {
    pub host: Box<dyn Host>,
    pub settings: Settings,
    /// What Play on the title screen starts.
    pub setup: Setup,
    /// From `--seed`: every game of the player's own setup uses it.
    pub seed: Option<u64>,
    /// From `--theme`: it outranks the settings, and is never saved.
    pub theme: Option<&'static Theme>,
    pub window: Rect,
    /// Messages waiting their turn at the foot of the window.
    pub notices: VecDeque<String>,
}

impl Context {
    pub fn ui(&self) -> Ui {
        Ui::new(
            self.theme.unwrap_or(self.settings.theme),
            self.window,
            self.settings.reduced_motion,
        )
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.settings.keys.action(key)
    }

    pub fn play(&mut self, sound: Sound) {
        if self.settings.sound {
            self.host.play(sound);
        }
    }

    pub fn notify(&mut self, message: impl Into<String>) {
        let message = message.into();
        if !self.notices.contains(&message) {
            self.notices.push_back(message);
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.host.save_settings(&self.settings);
    }
}
