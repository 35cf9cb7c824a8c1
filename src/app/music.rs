//! Keeps the music in step with the screens, the settings and the focus.

use super::App;
use crate::audio::Track;
use crate::input::Input;
use crate::ui::Soundtrack;

impl App {
    pub(super) fn follow_focus(&mut self, input: Input) {
        self.is_focused = match input {
            Input::Blur => false,
            // Not every desktop reports the focus, but only a window that has it gets keys.
            Input::Focus | Input::Keystroke(_) | Input::Touch(_) => true,
            _ => return,
        };
        self.choose_music();
    }

    pub(super) fn choose_music(&self) {
        self.cx.mixer.set_music(self.track(), self.cx.settings.heard_music());
    }

    fn track(&self) -> Option<Track> {
        if !self.is_focused || !self.is_open() || self.cx.ui().theme.flat {
            return None;
        }
        for screen in self.screens.iter().rev() {
            match screen.soundtrack(&self.cx) {
                Soundtrack::Unchanged => {}
                Soundtrack::Silence => return None,
                Soundtrack::Track(track) => return Some(track),
            }
        }
        Some(Track::TITLE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Opening;
    use crate::app::script::{self, Verb};
    use crate::level::Pack;
    use crate::options::Options;
    use crate::platform::Memory;
    use crate::play::{MatchPlan, Origin};
    use crate::ui::Context;
    use crate::view::Scenery;

    fn app(opening: Opening) -> App {
        App::new(Context::in_memory(Memory::default()), opening).unwrap()
    }

    fn playing(origin: Origin, options: &str) -> App {
        let plan = MatchPlan::load(origin, &Options::from_line(options), &Memory::default());
        app(Opening::Play(Box::new(plan.unwrap())))
    }

    fn heard(app: &App) -> &'static str {
        app.mixer().track().map_or("silence", |track| track.0)
    }

    /// What is heard after each verb.
    fn walk(app: &mut App, verbs: &str) -> String {
        let mut tracks = Vec::new();
        for verb in verbs.split("; ") {
            match verb.parse().unwrap() {
                Verb::Inputs(inputs) => {
                    for input in inputs {
                        app.input(input);
                    }
                }
                Verb::Choose(id) => script::choose(app, &id).unwrap(),
                _ => panic!("{verb}"),
            }
            tracks.push(heard(app));
        }
        tracks.join(" ")
    }

    #[test]
    fn each_world_has_its_track_and_classic_has_none() {
        for name in Scenery::ALL.map(Scenery::name) {
            assert_eq!(heard(&playing(Origin::Mode, &format!("mode=arcade world={name}"))), name);
            assert!(Track::all().any(|track| track.0 == name), "{name}");
        }
        for (options, track) in [
            ("", "silence"),
            ("mode=arcade theme=classic", "silence"),
            ("mode=arcade theme=lcd", "brick"),
            ("mode=arcade world=own", "brick"),
            ("twists=warp", "brick"),
        ] {
            assert_eq!(heard(&playing(Origin::Mode, options)), track, "{options}");
        }
        let pack = Pack::builtin("puzzles").unwrap().clone().into();
        assert_eq!(heard(&playing(Origin::Stage { pack, number: 1 }, "")), "puzzle");
    }

    #[test]
    fn music_stops_for_a_pause_the_mute_key_and_another_window() {
        let mut game = playing(Origin::Mode, "mode=arcade world=ice");
        assert_eq!(walk(&mut game, "blur; focus; key M; key M"), "silence ice silence ice");
        let verbs = "key Right; key Escape; choose settings; key Escape; choose resume";
        assert_eq!(walk(&mut game, verbs), "ice silence title silence ice");
    }

    #[test]
    fn raising_one_volume_from_silence_leaves_the_other_off() {
        let mut app = app(Opening::Title);
        let verbs = "key M; choose settings; choose music";
        assert_eq!(walk(&mut app, verbs), "silence silence title");
        assert_eq!([app.cx.settings.heard_music().0, app.cx.settings.heard_effects().0], [25, 0]);
        assert_eq!(walk(&mut app, "key Left; key M"), "silence title");
    }
}
