//! The little that all screens share.

use super::notice::Notices;
use super::wording::{display_path, short_error};
use crate::audio::{Mixer, Sound};
use crate::export::{GifExport, ReplayGif};
use crate::formats::replay::Recording;
use crate::game::Rng;
use crate::gfx::Rect;
use crate::input::Seats;
use crate::options::{Config, Options};
use crate::platform::{Date, Platform};
use crate::play::{MatchPlan, Origin, Playback};
use crate::setup::Setup;
use crate::store::{Settings, Store};
use crate::text::{Device, Language, Text, t};
use crate::view::{Camera, Ui};

/// What the command line said. It outranks the settings, and is never saved.
#[derive(Default)]
pub struct Flags {
    /// Every game of the player's own setup uses it.
    pub seed: Option<u64>,
    pub language: Option<Language>,
    pub fullscreen: bool,
    /// A person is there, and not a script that counts on its game starting at once.
    pub is_interactive: bool,
    /// Only those about how things look.
    pub look: Options,
}

/// Is given each round that is played, for `--record`.
pub type Recorder = Box<dyn FnMut(&Recording)>;

pub struct Context {
    pub store: Store,
    pub mixer: Mixer,
    pub settings: Settings,
    pub flags: Flags,
    /// What Play on the title screen starts.
    pub setup: Setup,
    /// The look of the level being played, which its menus share.
    pub level_look: Options,
    pub window: Rect,
    /// Whether screens are laid out for a finger.
    pub is_touch: bool,
    /// Pixels in 100 CSS pixels.
    pub pixel_ratio: u16,
    /// The last one used.
    pub device: Device,
    pub seats: Seats,
    pub notices: Notices,
    /// The latest that was asked for. It goes on after its screen is closed.
    pub gif: Option<GifExport>,
    pub recorder: Option<Recorder>,
    /// A clear in the editor's test play, until the editor takes it.
    pub test_clear: Option<Recording>,
    seeds: Rng,
    system_language: Language,
}

impl Context {
    /// Reads the settings from `store`.
    pub fn new(mut store: Store, flags: Flags, setup: Setup, window: Rect) -> Self {
        Self {
            settings: store.load_settings(),
            seeds: Rng::new(store.platform().seed()),
            system_language: first_known(&store.platform().languages()),
            store,
            mixer: Mixer::default(),
            flags,
            setup,
            level_look: Options::default(),
            window,
            is_touch: false,
            pixel_ratio: 100,
            device: Device::default(),
            seats: Seats::default(),
            notices: Notices::default(),
            gif: None,
            recorder: None,
            test_clear: None,
        }
    }

    #[cfg(test)]
    pub fn in_memory(memory: crate::platform::Memory) -> Self {
        let window = crate::view::DEFAULT_WINDOW;
        Self::new(Store::in_memory(memory), Flags::default(), Setup::default(), window)
    }

    pub fn platform(&self) -> &dyn Platform {
        self.store.platform()
    }

    pub fn today(&self) -> Date {
        self.platform().today()
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.short_seed()
    }

    /// From here on, even the seeds that the app draws for itself are the same in every run.
    pub fn repeat_seeds(&mut self, seed: u64) {
        self.seeds = Rng::new(seed);
    }

    /// Tells the recorder, if there is one, of a round that was played.
    pub fn note_round(&mut self, recording: &Recording) {
        if let Some(recorder) = &mut self.recorder {
            recorder(recording);
        }
    }

    /// Returns at once, unless an earlier GIF has to be finished first.
    pub fn start_gif(&mut self, recording: &Recording) -> Result<(), Text> {
        self.finish_gif();
        let gif = ReplayGif::whole(Playback::new(recording.clone())?, self.ui());
        self.gif = Some(GifExport::start(gif, self.store.gif_path(recording)));
        Ok(())
    }

    /// Hands the player a file, and says where it is.
    pub fn export(&mut self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        let path = self.store.folder_for_exports("exports").join(name);
        self.store.write_file(&path, bytes)?;
        self.show_news(t!("viewer.gif.saved", path = display_path(&path)));
        Ok(())
    }

    /// Puts `message` on the clipboard, and says so.
    pub fn copy(&mut self, message: &str) -> Result<(), Text> {
        let copied = self.platform().copy(message);
        copied.map_err(|error| t!("share.not-copied", error = Text::verbatim(error)))?;
        self.show_news(t!("share.copied"));
        Ok(())
    }

    /// Asks the player for files to open, where the platform has a way to.
    pub fn pick_files(&self) {
        if let Some(transfers) = self.platform().transfers() {
            transfers.pick_files();
        }
    }

    pub fn is_making_gif(&self) -> bool {
        self.gif.as_ref().is_some_and(GifExport::is_working)
    }

    /// Makes a little more of the GIF, if one is being made.
    pub fn advance_gif(&mut self) {
        if let Some(gif) = &mut self.gif {
            gif.advance(&self.store);
        }
    }

    pub fn finish_gif(&mut self) {
        while self.is_making_gif() {
            self.advance_gif();
        }
    }

    pub fn ui(&self) -> Ui {
        self.ui_with(&self.level_look)
    }

    /// As a level with these options would look.
    pub fn ui_with(&self, options: &Options) -> Ui {
        let Config { theme, scenery, rules, .. } = self.flags.look.or(options).config();
        let ui = Ui::new(
            theme.unwrap_or(self.settings.theme),
            self.window,
            self.settings.reduced_motion,
        );
        let ui = if self.is_touch { ui.for_touch(self.pixel_ratio) } else { ui };
        let language = self.flags.language.or(self.settings.language);
        Ui {
            language: language.unwrap_or(self.system_language),
            device: self.device,
            snake_look: self.settings.snake,
            ..ui.in_scenery(scenery.under(&rules))
        }
    }

    pub fn camera(&self) -> Camera {
        if self.settings.whole_board { Camera::Whole } else { Camera::Follow }
    }

    /// The speed that the assist leaves, in percent.
    pub fn pace(&self) -> u8 {
        self.settings.speed_assist.percent() as u8
    }

    pub fn is_fullscreen(&self) -> bool {
        self.flags.fullscreen || self.settings.fullscreen
    }

    pub fn toggle_fullscreen(&mut self) {
        let wanted = !self.is_fullscreen();
        self.flags.fullscreen = false;
        self.change_settings(|settings| settings.fullscreen = wanted);
    }

    /// Reads the level of `setup`, and passes on any doubt about how its picture was read.
    pub fn open(&mut self, setup: &Setup) -> Result<MatchPlan, Text> {
        let origin = self.store.finder().origin(setup).map_err(short_error)?;
        let plan = self.load(origin, &setup.options)?;
        self.show_first_doubt(&plan);
        Ok(plan)
    }

    /// As [`MatchPlan::load`], with an error that fits on screen.
    pub fn load(&self, origin: Origin, chosen: &Options) -> Result<MatchPlan, Text> {
        MatchPlan::load(origin, chosen, self.platform()).map_err(short_error)
    }

    pub fn show_first_doubt(&mut self, plan: &MatchPlan) {
        if let Some(doubt) = plan.doubts().first() {
            self.show_problem(doubt);
        }
    }

    /// With a path that means the same from any folder.
    pub fn stored_setup(&self, plan: &MatchPlan) -> Setup {
        plan.setup(self.ui().language).relocated(|path| self.store.stored_path(path))
    }

    pub fn play(&mut self, sound: Sound) {
        self.play_higher(sound, 0);
    }

    pub fn play_higher(&mut self, sound: Sound, semitones: u8) {
        self.mixer.play(sound, self.settings.heard_effects(), semitones);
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
        self.store.save_settings(&self.settings);
    }
}

/// The first of the player's locales that there is a catalogue for.
fn first_known(locales: &[String]) -> Language {
    // `LC_ALL=C` asks for no translation, whatever comes after it.
    let wanted = locales.iter().take_while(|&locale| locale != "C" && locale != "POSIX");
    wanted.filter_map(|locale| Language::from_code(locale)).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_is_the_first_that_there_is_a_catalogue_for() {
        for (locales, code) in [
            ("fr zh-CN en-US", "zh"),
            ("fr en-GB zh-CN", "en"),
            ("C zh-CN", "en"),
            ("fr de", "en"),
            ("", "en"),
        ] {
            let locales: Vec<_> = locales.split_whitespace().map(String::from).collect();
            assert_eq!(first_known(&locales).code(), code, "{locales:?}");
        }
    }
}
