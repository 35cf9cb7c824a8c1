//! A friend's run, which came in a code to be raced.

use std::cmp::Reverse;

use super::playback::Playback;
use crate::formats::replay::{Recording, ReplayError};
use crate::game::Game;
use crate::text::{Text, t};

pub struct Ghost {
    pub recording: Recording,
    pub result: RaceResult,
}

impl Ghost {
    /// The run is played through, so its result is never just the sender's word.
    pub fn new(recording: Recording) -> Result<Self, ReplayError> {
        let mut playback = Playback::new(recording.clone())?;
        playback.verify()?;
        Ok(Self { recording, result: RaceResult::of(playback.game()) })
    }
}

/// How player 1 did. The greater is the better: a goal reached in fewer moves, then the score,
/// then a win, then fewer moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RaceResult {
    moves_to_goal: Option<Reverse<u64>>,
    score: u32,
    is_won: bool,
    moves: Reverse<u64>,
}

impl RaceResult {
    pub fn of(game: &Game) -> Self {
        let is_won = game.outcome().is_some() && !game.is_lost();
        let moves = Reverse(game.moves());
        let moves_to_goal = if is_won && game.goal().is_some() { Some(moves) } else { None };
        Self { moves_to_goal, score: game.snakes()[0].score(), is_won, moves }
    }

    pub fn text(self) -> Text {
        let moves = t!("moves", n = self.moves.0);
        if self.is_won {
            t!("result.won", score = self.score, moves = moves)
        } else {
            t!("result", score = self.score, moves = moves)
        }
    }
}
