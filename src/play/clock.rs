//! The one clock that spaces moves in time, for live games, the viewer and GIFs alike.

use std::fmt;
use std::time::Duration;

use super::playback::Playback;
use crate::game::{Game, MoveEvents};
use crate::view::{Falling, History, Scene};

/// The pace without the speed assist, in percent.
pub const FULL_SPEED: u8 = 100;
/// After a stall, only this much time counts, so the game never bursts to catch up.
pub const LONGEST_FRAME: Duration = Duration::from_millis(50);

/// Fast-forward: a power of two by which time is multiplied.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tempo(i32);

impl Tempo {
    const SLOWEST: i32 = -2;
    const FASTEST: i32 = 10;

    pub fn changed(self, doublings: i32) -> Self {
        Self((self.0 + doublings).clamp(Self::SLOWEST, Self::FASTEST))
    }

    /// Whether moves come too fast for their sounds and animations to mean anything.
    pub fn is_a_blur(self) -> bool {
        self.0 > 2
    }

    fn apply(self, period: Duration) -> Duration {
        if self.0 >= 0 { period / (1 << self.0) } else { period * (1 << -self.0) }
    }
}

impl fmt::Display for Tempo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0 >= 0 { write!(f, "x{}", 1 << self.0) } else { write!(f, "x1/{}", 1 << -self.0) }
    }
}

/// Where moves come from.
pub trait Mover {
    fn game(&self) -> &Game;

    /// A move fell due this long ago.
    fn try_move(&mut self, overdue: Duration) -> MoveAttempt;
}

pub enum MoveAttempt {
    Made(MoveEvents),
    /// Made after being put off. It starts a whole new move, so that the next is not rushed.
    MadeLate(MoveEvents),
    PutOff,
    /// There is no move to make for now, and the time is not owed.
    Idle,
}

pub struct MoveClock {
    /// Towards the next move.
    waited: Duration,
    since_move: Duration,
    tempo: Tempo,
    /// The share of full speed, in percent.
    pace: u8,
    history: History,
}

impl Default for MoveClock {
    fn default() -> Self {
        Self {
            waited: Duration::ZERO,
            since_move: Scene::LONG_AGO,
            tempo: Tempo::default(),
            pace: FULL_SPEED,
            history: History::default(),
        }
    }
}

impl MoveClock {
    /// Makes the moves that fall due in `elapsed`, and returns what happened in each.
    pub fn advance(&mut self, elapsed: Duration, mover: &mut impl Mover) -> Vec<MoveEvents> {
        let mut moves = Vec::new();
        self.waited += elapsed;
        self.since_move = (self.since_move + elapsed).min(Scene::LONG_AGO);
        while let Some(overdue) = self.waited.checked_sub(self.period(mover.game())) {
            let events = match mover.try_move(overdue) {
                MoveAttempt::Made(events) => {
                    self.waited = overdue;
                    events
                }
                MoveAttempt::MadeLate(events) => {
                    self.waited = Duration::ZERO;
                    events
                }
                MoveAttempt::PutOff => break,
                MoveAttempt::Idle => {
                    self.waited -= overdue;
                    break;
                }
            };
            self.since_move = self.waited;
            self.history.note(mover.game(), &events);
            moves.push(events);
        }
        moves
    }

    /// Lets the last move be played out, and makes no other.
    pub fn linger(&mut self, elapsed: Duration, game: &Game) {
        self.waited = (self.waited + elapsed).min(self.period(game));
        self.since_move += elapsed;
    }

    /// Shows the last move as over, so that the next is due at once.
    pub fn finish_move(&mut self, game: &Game) {
        self.waited = self.period(game);
    }

    /// For a game that has jumped to another position.
    pub fn jump_to(&mut self, game: &Game) {
        self.history = History::default();
        self.finish_move(game);
    }

    pub fn tempo(&self) -> Tempo {
        self.tempo
    }

    pub fn set_speed(&mut self, tempo: Tempo, pace: u8, game: &Game) {
        if tempo == self.tempo && pace == self.pace {
            return;
        }
        // The move on show stays as far along as it was.
        let phase = self.waited.div_duration_f64(self.period(game));
        self.tempo = tempo;
        self.pace = pace;
        if phase < 1.0 {
            self.waited = self.period(game).mul_f64(phase);
        } else {
            self.finish_move(game);
        }
    }

    /// `grace` is how long a move that is due may still be put off.
    pub fn until_due(&self, game: &Game, grace: Duration) -> Duration {
        (self.period(game) + grace).saturating_sub(self.waited)
    }

    /// The game, as far through its last move as the clock is.
    pub fn scene<'a>(&'a self, game: &'a Game) -> Scene<'a> {
        if self.tempo.is_a_blur() {
            return Scene::still(game);
        }
        let phase = self.waited.div_duration_f32(self.scaled(game.period())).min(1.0);
        let falling = self.falling(game);
        let since_move = self.since_move;
        Scene { phase, since_move, history: Some(&self.history), falling, ..Scene::still(game) }
    }

    /// `None` unless something fell in the last move, and that is still on show.
    pub fn falling(&self, game: &Game) -> Option<Falling<'_>> {
        let settling = self.history.settling();
        if settling.falls.is_empty() || self.waited >= self.period(game) {
            return None;
        }
        let since_slide = self.waited.saturating_sub(self.scaled(game.period()));
        let slowness = self.scaled(game.period()).div_duration_f64(game.period());
        Some(Falling { settling, time: since_slide.div_f64(slowness) })
    }

    /// A move lasts until all that fell in it is at rest.
    fn period(&self, game: &Game) -> Duration {
        self.scaled(game.period() + self.history.settling().duration())
    }

    fn scaled(&self, time: Duration) -> Duration {
        self.tempo.apply(time) * FULL_SPEED.into() / self.pace.into()
    }
}

/// The moves of a recording, up to the step `last`.
pub struct Rerun<'a> {
    pub playback: &'a mut Playback,
    pub last: u32,
}

impl Mover for Rerun<'_> {
    fn game(&self) -> &Game {
        self.playback.game()
    }

    fn try_move(&mut self, _overdue: Duration) -> MoveAttempt {
        if self.playback.position() >= self.last {
            return MoveAttempt::Idle;
        }
        self.playback.step().map_or(MoveAttempt::Idle, MoveAttempt::Made)
    }
}
