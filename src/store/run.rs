//! One game, as the records keep it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::game::{Game, Medal};
use crate::platform::Date;
use crate::play::{FULL_SPEED, Stopwatch, Time, is_cleared};
use crate::setup::Setup;
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub setup: Option<Setup>,
    /// Format 1 had only these English words for what was played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    pub score: u32,
    pub length: u32,
    pub moves: u64,
    pub date: Date,
    /// The same for runs with the same level, rules and seed.
    pub challenge: String,
    /// The key of its table, whether or not it is good enough to be in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<String>,
    /// The speed assist, in percent.
    #[serde(default = "full_speed", skip_serializing_if = "is_full_speed")]
    pub pace: u8,
    /// One player's own work, with no rewind or autopilot.
    pub ranked: bool,
    /// The game was left here, and may yet go on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unfinished: bool,
    pub replay: Option<String>,
    /// `None` for a game with no goal, and for an earlier release's run until it is measured.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<GoalResult>,
}

/// How a game with a goal went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GoalResult {
    pub eaten: u32,
    /// It is 0 where there is only an exit to reach.
    pub needed: u32,
    pub reached: bool,
    /// `None` for a game that has no clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<Time>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub splits: Vec<Time>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub medal: Option<Medal>,
}

impl GoalResult {
    /// With no medal. `None` for a game that has no goal.
    pub fn of(game: &Game, stopwatch: &Stopwatch) -> Option<Self> {
        let needed = game.goal()?;
        Some(Self {
            eaten: game.goal_progress(0).min(needed),
            needed,
            reached: is_cleared(game),
            time: stopwatch.time(game),
            splits: stopwatch.splits().to_vec(),
            medal: None,
        })
    }
}

/// The one figure by which a run is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Score(u32),
    Time(Time),
    Moves(u64),
    /// The goal was not reached.
    Short {
        eaten: u32,
        needed: u32,
    },
}

impl From<Mark> for Text {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Score(score) => score.into(),
            Mark::Time(time) => time.into(),
            Mark::Moves(moves) => t!("moves", n = moves),
            Mark::Short { needed: 0, .. } => t!("mark.no-exit"),
            Mark::Short { eaten, needed } => t!("mark.short", done = eaten, goal = needed),
        }
    }
}

/// The greater is the better, by each field in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    /// A quick finish with hints does not outrank one that earned more.
    is_gold: bool,
    /// `None` if the goal was not reached.
    finish: Option<Finish>,
    eaten: u32,
    score: u32,
    moves: Reverse<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Finish {
    time: Reverse<Option<Time>>,
    moves: Reverse<u64>,
}

fn full_speed() -> u8 {
    FULL_SPEED
}

fn is_full_speed(pace: &u8) -> bool {
    *pace == FULL_SPEED
}

impl Run {
    pub fn title(&self) -> Text {
        let label = match &self.setup {
            Some(setup) => setup.label(),
            None => self.label.as_ref().map(Text::from).unwrap_or_default(),
        };
        if self.pace < FULL_SPEED {
            Text::list([label, t!("assist.at", percent = self.pace)])
        } else {
            label
        }
    }

    pub fn mark(&self) -> Mark {
        match self.goal {
            None => Mark::Score(self.score),
            Some(GoalResult { reached: false, eaten, needed, .. }) => Mark::Short { eaten, needed },
            Some(GoalResult { time: Some(time), .. }) => Mark::Time(time),
            Some(_) => Mark::Moves(self.moves),
        }
    }

    pub fn medal(&self) -> Option<Medal> {
        self.goal.as_ref()?.medal
    }

    pub fn has_reached_goal(&self) -> bool {
        self.goal.as_ref().is_some_and(|goal| goal.reached)
    }

    /// Whether it has done anything that is worth a place in a table.
    pub(super) fn counts(&self) -> bool {
        self.score > 0 || self.has_reached_goal()
    }

    pub(super) fn merit(&self) -> Merit {
        let moves = Reverse(self.moves);
        let mut merit =
            Merit { is_gold: false, finish: None, eaten: self.score, score: self.score, moves };
        if let Some(goal) = &self.goal {
            merit.is_gold = goal.medal == Some(Medal::Gold) && goal.time.is_none();
            merit.eaten = goal.eaten;
            if goal.reached {
                merit.finish = Some(Finish { time: Reverse(goal.time), moves });
            }
        }
        merit
    }

    /// Whether `earlier` is this same game, as it stood when it was left.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        earlier.unfinished && earlier.challenge == self.challenge && earlier.moves <= self.moves
    }

    /// Ranked, in the table `t` and the challenge `c`.
    #[cfg(test)]
    pub fn sample(score: u32) -> Self {
        Self {
            setup: Some(Setup::default()),
            label: None,
            score,
            length: score + 1,
            moves: 50,
            date: Date::at(0),
            challenge: "c".into(),
            table: Some("t".into()),
            pace: FULL_SPEED,
            ranked: true,
            unfinished: false,
            replay: None,
            goal: None,
        }
    }
}
