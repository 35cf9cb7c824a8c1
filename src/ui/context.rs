//! The little that all screens share.

use super::notice::Notices;
use super::wording::short_error;
use crate::app::saved::Settings;
use crate::app::{Host, Sound};
use crate::gfx::Rect;
use crate::options::{Config, Options};
use crate::play::{GameSpec, MatchPlan};
use crate::text::{Language, Text};
use crate::view::{Camera, Ui};

/// What the command line said. It outranks the settings, and is never saved.
#[derive(Default)]
pub struct Flags {
    /// Every game of the player's own setup uses it.
    pub seed: Option<u64>,
    pub language: Option<Language>,
    pub fullscreen: bool,
    /// Only those about how things look.
    pub look: Options,
}

pub struct Context {
    pub host: Box<dyn Host>,
    pub settings: Settings,
    pub flags: Flags,
    /// What Play on the title screen starts.
    pub setup: GameSpec,
    /// The look of the level being played, which its menus share.
    pub level_look: Options,
    pub window: Rect,
    pub notices: Notices,
}

impl Context {
    pub fn new(
        host: Box<dyn Host>,
        settings: Settings,
        flags: Flags,
        setup: GameSpec,
        window: Rect,
    ) -> Self {
        Self {
            host,
            settings,
            flags,
            setup,
            level_look: Options::default(),
            window,
            notices: Notices::default(),
        }
    }

    pub fn ui(&self) -> Ui {
        self.ui_with(&self.level_look)
    }

    /// As a level with these options would look.
    pub fn ui_with(&self, options: &Options) -> Ui {
        let Config { theme, scenery, .. } = self.flags.look.or(options).config();
        let ui = Ui::new(
            theme.unwrap_or(self.settings.theme),
            self.window,
            self.settings.reduced_motion,
        );
        let language = self.flags.language.or(self.settings.language);
        Ui { language: language.unwrap_or(self.host.system_language()), ..ui.in_scenery(scenery) }
    }

    pub fn camera(&self) -> Camera {
        if self.settings.whole_board { Camera::Whole } else { Camera::Follow }
    }

    pub fn is_fullscreen(&self) -> bool {
        self.flags.fullscreen || self.settings.fullscreen
    }

    pub fn toggle_fullscreen(&mut self) {
        let wanted = !self.is_fullscreen();
        self.flags.fullscreen = false;
        self.change_settings(|settings| settings.fullscreen = wanted);
    }

    /// Reads what `spec` names, and passes on any doubt about how its picture was read.
    pub fn open(&mut self, spec: &GameSpec) -> Result<MatchPlan, Text> {
        let folder = self.host.levels_folder();
        let (plan, notices) =
            MatchPlan::open(spec, &folder, self.host.files()).map_err(short_error)?;
        notices.into_iter().take(1).for_each(|notice| self.show_problem(notice));
        Ok(plan)
    }

    pub fn play(&mut self, sound: Sound) {
        if self.settings.sound {
            self.host.play(sound);
        }
    }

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
