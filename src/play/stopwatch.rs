//! A game's time, counted in the time of its moves, so that it is the same whenever it is replayed.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{Game, Medal, MoveEvents, Speed, Turns};
use crate::level::Level;
use crate::text::Text;

/// A split is taken at each of this many equal parts of the goal.
const SPLITS: u32 = 5;

/// A reading of the clock, in milliseconds. It is shown in tenths of a second, as `0:03.0`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub u32);

impl Time {
    /// To the nearest millisecond, so that three thirds of a second are one second.
    pub fn of(duration: Duration) -> Self {
        Self(u32::try_from((duration.as_micros() + 500) / 1000).unwrap_or(u32::MAX))
    }

    /// What this many moves take in a time trial, whose speed is steady.
    pub fn of_moves(moves: u64, level: &Level) -> Self {
        Self::of(level.options.rules().speed.period(1) * u32::try_from(moves).unwrap_or(u32::MAX))
    }

    /// `None` for a medal that any finish earns.
    pub fn for_medal(medal: Medal, level: &Level) -> Option<Self> {
        level.moves_for(medal).map(|moves| Self::of_moves(moves, level))
    }

    /// The difference between the two as they are shown, in tenths of a second.
    pub fn tenths_behind(self, other: Self) -> i32 {
        (self.0 / 100) as i32 - (other.0 / 100) as i32
    }
}

impl From<Time> for Text {
    fn from(Time(millis): Time) -> Self {
        format!("{}:{:02}.{}", millis / 60_000, millis / 1000 % 60, millis / 100 % 10).into()
    }
}

/// Such as `1.2`, with no sign.
pub fn seconds(tenths: i32) -> String {
    format!("{}.{}", tenths.abs() / 10, tenths.abs() % 10)
}

/// Whether it is raced against the clock: a lone snake with a goal, in real time.
pub fn has_clock(game: &Game) -> bool {
    game.rules().speed != Speed::Step && !game.is_contest() && game.goal().is_some()
}

#[derive(Clone, Debug, Default)]
pub struct Stopwatch {
    elapsed: Duration,
    splits: Vec<Time>,
}

impl Stopwatch {
    /// Makes a move, and counts its time. A fatal move takes none, as it is not counted as a move.
    pub fn step(&mut self, game: &mut Game, turns: &Turns) -> MoveEvents {
        let period = game.period();
        let moves = game.moves();
        let events = game.step(turns);
        if game.moves() > moves {
            self.elapsed += period;
        }
        if !events.is_empty() && has_clock(game) {
            self.take_splits(game);
        }
        events
    }

    /// `None` for a game that has no clock.
    pub fn time(&self, game: &Game) -> Option<Time> {
        has_clock(game).then(|| Time::of(self.elapsed))
    }

    /// The time at each fifth of the goal that has been reached.
    pub fn splits(&self) -> &[Time] {
        &self.splits
    }

    fn take_splits(&mut self, game: &Game) {
        let Some(goal @ 1..) = game.goal() else { return };
        let reached = (game.goal_progress(0) * SPLITS / goal).min(SPLITS) as usize;
        if reached > self.splits.len() {
            self.splits.resize(reached, Time::of(self.elapsed));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Edges, Heading, Map, Mode, Rules};

    #[test]
    fn a_time_is_shown_in_whole_tenths() {
        let shown = [0, 3020, 59_999, 61_250, 600_000].map(|ms| Text::from(Time(ms)).to_string());
        assert_eq!(shown, ["0:00.0", "0:03.0", "0:59.9", "1:01.2", "10:00.0"]);
        assert_eq!(Time::of(Speed::per_second(6).period(1) * 18), Time(3000));
        assert_eq!(Time(1000).tenths_behind(Time(2299)), -12);
        assert_eq!(seconds(-12), "1.2");
    }

    #[test]
    fn a_split_falls_at_each_fifth_and_the_fatal_move_takes_no_time() {
        let map = Map::from_text("1FFF.FF.F .......FF F........ F........");
        let speed = Speed::per_second(10);
        let rules = Rules { edges: Edges::Solid, speed, ..Mode::Classic.rules() };
        let mut game = Game::new(map, rules, 1).unwrap();
        let mut stopwatch = Stopwatch::default();
        let mut turns = Turns::default();
        turns[0] = Some(Heading::Right);
        while game.outcome().is_none() {
            stopwatch.step(&mut game, &turns);
        }
        assert_eq!(stopwatch.splits(), [200, 500, 800].map(Time));
        assert_eq!(stopwatch.time(&game), Some(Time(800)));
    }
}
