//! Fast-forward, for watching the autopilot or a replay.

use std::fmt;
use std::time::Duration;

/// After a stall, only this much time counts, so the game never bursts to catch up.
pub const LONGEST_FRAME: Duration = Duration::from_millis(50);

const SLOWEST: i32 = -2;
const FASTEST: i32 = 10;

/// A power of two by which time is multiplied.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tempo(i32);

impl Tempo {
    pub fn changed(self, doublings: i32) -> Self {
        Self((self.0 + doublings).clamp(SLOWEST, FASTEST))
    }

    /// How long a move of `period` takes at this tempo.
    pub fn apply(self, period: Duration) -> Duration {
        if self.0 >= 0 { period / (1 << self.0) } else { period * (1 << -self.0) }
    }

    /// Whether moves come too fast for their sounds and animations to mean anything.
    pub fn is_a_blur(self) -> bool {
        self.0 > 2
    }
}

impl fmt::Display for Tempo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0 >= 0 { write!(f, "x{}", 1 << self.0) } else { write!(f, "x1/{}", 1 << -self.0) }
    }
}

/// How far through a move `waited` is, from 0 to 1.
pub fn phase(waited: Duration, period: Duration) -> f32 {
    waited.div_duration_f32(period).min(1.0)
}
