//! The verbs of a script, for any platform to drive the app with, in simulated time.

mod verb;

use std::time::Duration;

pub use verb::Verb;

use super::{App, FRAME};

/// `step` gives up after this long without a move.
const STALL: Duration = Duration::from_secs(10);
/// A frame counts for at least this, so that frames of no length add up to a stall too.
const SHORTEST_FRAME: Duration = Duration::from_micros(100);

pub fn choose(app: &mut App, id: &str) -> Result<(), String> {
    if app.choose(id) {
        return Ok(());
    }
    let screen = app.screen_name();
    let entries = app.entries().join(", ");
    Err(format!("the screen `{screen}` has no entry `{id}`; choose one of: [{entries}]"))
}

pub fn wait(app: &mut App, mut left: Duration, should_stop: fn() -> bool) {
    while !left.is_zero() && !should_stop() {
        let frame = left.min(FRAME);
        app.update(frame);
        left -= frame;
    }
}

/// Frames are cut short where a move falls, so that it stops on that very instant.
pub fn step(app: &mut App, mut moves_left: u64, should_stop: fn() -> bool) {
    let moves = |app: &App| app.game().map_or(0, |game| game.moves());
    let mut stalled = Duration::ZERO;
    while moves_left > 0 && stalled < STALL {
        if matches!(app.screen_name(), "over" | "won") || should_stop() {
            return;
        }
        let before = moves(app);
        let frame = app.until_next_move().unwrap_or(FRAME).min(FRAME);
        app.update(frame);
        let made = moves(app).saturating_sub(before);
        moves_left = moves_left.saturating_sub(made);
        if made > 0 {
            stalled = Duration::ZERO;
        } else {
            stalled += frame.max(SHORTEST_FRAME);
        }
    }
}
