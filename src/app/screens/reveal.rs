//! How the panel of a result comes up: after a wait, and for a win with a celebration.

use std::time::Duration;

use crate::audio::Sound;
use crate::game::Medal;
use crate::gfx::Colour;
use crate::ui::Context;
use crate::view::Ui;
use crate::view::celebration::Celebration;

/// The panel waits this long, so that the last move is seen, and keys meant for the snake do not
/// answer it.
const DELAY: Duration = Duration::from_millis(300);

pub struct Reveal {
    is_win: bool,
    medal: Option<Medal>,
    age: Duration,
}

impl Reveal {
    pub fn new(is_win: bool, medal: Option<Medal>) -> Self {
        Self { is_win, medal, age: Duration::ZERO }
    }

    pub fn is_shown(&self) -> bool {
        self.age >= DELAY
    }

    /// The flat theme does without.
    pub fn celebration(&self, ui: &Ui) -> Option<Celebration> {
        if !self.is_win || ui.theme.flat {
            return None;
        }
        Some(Celebration { medal: self.medal, age: self.age.saturating_sub(DELAY) })
    }

    /// The pixels to leave above the panel.
    pub fn headroom(&self, ui: &Ui) -> i32 {
        self.celebration(ui).map_or(0, |celebration| celebration.headroom(ui))
    }

    /// For the panel's border.
    pub fn colour(&self, ui: &Ui) -> Colour {
        match self.celebration(ui) {
            Some(celebration) => celebration.colour(ui),
            None if self.is_win => ui.theme.accent,
            None => ui.theme.alert,
        }
    }

    pub fn update(&mut self, elapsed: Duration, cx: &mut Context) {
        let landing = DELAY + Celebration::LANDING;
        let lands = self.age < landing && self.age + elapsed >= landing;
        if lands && self.is_celebrating(&cx.ui()) {
            cx.play(Sound::Medal);
        }
        self.age += elapsed;
    }

    pub fn is_animated(&self, ui: &Ui) -> bool {
        !self.is_shown() || self.is_celebrating(ui)
    }

    fn is_celebrating(&self, ui: &Ui) -> bool {
        self.celebration(ui).is_some_and(|celebration| celebration.is_moving(ui))
    }
}
