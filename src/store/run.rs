//! One game, as the records keep it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::platform::Date;
use crate::play::FULL_SPEED;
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

    /// Of equal scores, the quicker is the better.
    pub(super) fn merit(&self) -> (u32, Reverse<u64>) {
        (self.score, Reverse(self.moves))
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
        }
    }
}
