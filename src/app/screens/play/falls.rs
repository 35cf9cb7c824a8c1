//! The sounds of a move in which something falls, each kept until it is seen to happen.

use std::time::Duration;

use crate::audio::Sound;
use crate::game::{FallEnd, Faller, GRAVITY};
use crate::play::LiveRound;
use crate::ui::Context;
use crate::view::Settling;

/// A shorter fall is over before it could whistle.
const WHISTLING_ROWS: u16 = 2;

/// The last move's falls, until they have been shown.
pub struct FallSounds {
    /// Each with its time in the [`Settling`].
    waiting: Vec<(Duration, Sound)>,
}

impl FallSounds {
    /// `None` if nothing fell.
    pub fn of(live: &LiveRound) -> Option<Self> {
        Some(Self { waiting: sounds(live.falling()?.settling) })
    }

    pub fn play_until(&mut self, now: Duration, cx: &mut Context) {
        for (_, sound) in self.waiting.extract_if(.., |&mut (time, _)| time < now) {
            cx.play(sound);
        }
    }
}

fn sounds(settling: &Settling) -> Vec<(Duration, Sound)> {
    let mut sounds = Vec::from_iter(settling.doors.map(|time| (time, Sound::Doors)));
    for timed in &settling.falls {
        if timed.fall.faller == Faller::Snake && timed.fall.rows >= WHISTLING_ROWS {
            sounds.push((timed.start, Sound::Twist(&GRAVITY)));
        }
        let sound = match timed.fall.end {
            FallEnd::Landed => Sound::Land,
            FallEnd::Out => Sound::Splash,
            FallEnd::Spike(_) => Sound::Crash,
            FallEnd::Exit => continue,
        };
        if !sounds.contains(&(timed.impact, sound)) {
            sounds.push((timed.impact, sound));
        }
    }
    sounds
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::samples::gravity_game;
    use crate::game::{Heading, one_turn};

    #[test]
    fn a_fall_and_what_it_leads_to_are_heard_in_their_turn_and_once() {
        let mut game = gravity_game("1K.E #... .D.. .... .... #^##", "");
        let events = game.step(&one_turn(0, Heading::Right));
        assert_eq!(Sound::of_move(&events, &game), [Sound::Key]);
        let mut sounds = sounds(&Settling::of(&events, &game));
        sounds.sort_by_key(|&(time, _)| time);
        let sounds: Vec<_> = sounds.into_iter().map(|(_, sound)| sound).collect();
        assert_eq!(sounds, [Sound::Doors, Sound::Land, Sound::Twist(&GRAVITY), Sound::Crash]);
    }
}
