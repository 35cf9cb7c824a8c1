//! The little that all screens share.

use super::saved::Settings;
use super::{Host, Notices, Setup, Sound};
use crate::gfx::Rect;
use crate::text::Text;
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
    pub notices: Notices,
}

impl Context {
    pub fn ui(&self) -> Ui {
        Ui::new(
            self.theme.unwrap_or(self.settings.theme),
            self.window,
            self.settings.reduced_motion,
        )
    }

    pub fn play(&mut self, sound: Sound) {
        if self.settings.sound {
            self.host.play(sound);
        }
    }

    /// Tells the player of a problem.
    pub fn show_problem(&mut self, message: impl Into<Text>) {
        self.notices.add_problem(message.into());
    }

    /// Confirms what the player did.
    pub fn show_news(&mut self, message: impl Into<Text>) {
        self.notices.set_news(message.into());
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.host.save_settings(&self.settings);
    }
}
