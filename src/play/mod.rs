//! A match in progress: what is played, who steers each snake, and when the moves fall.
//!
//! [`Round`] is the one loop that makes moves, with or without a window. [`MoveClock`] spaces
//! moves in time, whether they are live or recorded.

mod challenge;
mod checkpoints;
mod clearing;
mod clock;
mod finder;
mod findings;
mod ghost;
mod live;
mod matches;
#[cfg(test)]
mod pacemaker;
mod plan;
mod playback;
mod round;
mod stepwise;
mod stopwatch;
#[cfg(test)]
mod tour_pars;
mod turn_queue;
mod undo_history;
mod wording;

pub use clearing::{
    CheckProgress, ClearedGame, Clearing, LevelCheck, SEEDS, is_cleared, length_to_clear,
};
pub use clock::{FULL_SPEED, LONGEST_FRAME, MoveClock, Rerun};
pub use finder::Finder;
pub use findings::Proof;
pub use ghost::RaceResult;
pub use live::LiveRound;
pub use matches::Match;
pub use plan::{MatchPlan, Origin};
pub use playback::{Playback, Timeline};
pub use round::Round;
pub use stopwatch::{Stopwatch, Time, has_clock, seconds};
