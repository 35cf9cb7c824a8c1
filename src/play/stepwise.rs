//! A match at step speed: the moves that it refuses, and undo, redo and restart.

use std::mem;

use super::live::LiveRound;
use super::matches::Match;
use super::round::Round;
use super::undo_history::{Aid, Attempt, Undone};
use crate::formats::saved_game::HintsTaken;
use crate::game::{Heading, Obstacle, ObstacleKind};
use crate::text::Text;

impl Match {
    /// What refuses a lone snake's move at step speed, if anything does.
    pub fn obstacle(&self, heading: Heading) -> Option<Obstacle> {
        if !self.is_lone_and_stepwise() {
            return None;
        }
        let obstacle = self.game().obstacle(heading)?;
        if self.may_spend_a_life() && obstacle.kind != ObstacleKind::Neck {
            return None;
        }
        Some(obstacle)
    }

    /// Whether every move would be refused.
    pub fn is_stuck(&self) -> bool {
        self.is_lone_and_stepwise() && !self.may_spend_a_life() && self.game().is_boxed_in()
    }

    /// Where chance plays a part, an undo is not free, so having no move is a crash.
    pub fn ends_when_stuck(&self) -> bool {
        self.is_lone_and_stepwise() && self.game().is_left_to_chance()
    }

    fn is_lone_and_stepwise(&self) -> bool {
        self.live.round.is_stepwise() && !self.game().is_contest()
    }

    /// In a puzzle, a spare life is a way back to the start, which the solution may need.
    fn may_spend_a_life(&self) -> bool {
        self.is_puzzle() && self.game().snakes()[0].lives() > 1
    }

    pub fn can_undo(&self) -> bool {
        self.live.round.steps() > 0 || !self.history.attempts.is_empty()
    }

    /// Takes back a move or, at the start, a restart.
    pub(super) fn undo(&mut self) {
        if self.live.round.steps() == 0 {
            return self.undo_restart();
        }
        self.undo_move();
        // Stopping here would only end the game again.
        if self.ends_when_stuck() && self.is_stuck() {
            self.undo_move();
        }
    }

    /// Takes back every move after `steps`. They can be redone.
    pub fn undo_to(&mut self, steps: u32) {
        let recording = self.live.round.recording();
        for step in (steps..recording.steps()).rev() {
            self.history.undone.push(Undone::Move(recording.turns(step)));
        }
        self.live.rewind_to(steps);
        self.sync_ghost();
    }

    fn undo_move(&mut self) {
        self.undo_to(self.live.round.steps().saturating_sub(1));
    }

    fn undo_restart(&mut self) {
        let Some(attempt) = self.history.attempts.pop() else { return };
        let Ok(round) = Round::resume(&attempt.recording, self.plan.config.strength, &[]) else {
            return;
        };
        self.live = LiveRound::new(round);
        self.history.undone.push(Undone::Restart(self.aid()));
        self.add_aid(attempt.aid);
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    /// Whether the next thing to redo is a restart, and not a move.
    pub fn would_redo_restart(&self) -> bool {
        matches!(self.history.undone.last(), Some(Undone::Restart(_)))
    }

    /// Chooses the move that was last undone, for [`Self::advance`] to make.
    pub fn redo_move(&mut self) {
        let Some(&Undone::Move(turns)) = self.history.undone.last() else { return };
        for (player, turn) in turns.into_iter().enumerate().take(self.game().players().len()) {
            let heading = self.game().snakes()[player].heading_after(turn);
            self.live.round.queue(player, heading);
        }
    }

    /// Begins another attempt at an unsolved puzzle, in a way that can be undone.
    pub fn restart_puzzle(&mut self) -> Result<(), Text> {
        if self.live.round.steps() == 0 && self.aid() == Aid::default() {
            return Ok(());
        }
        self.history.undone.clear();
        self.begin_attempt()
    }

    /// Goes on to the attempt whose restart was last undone.
    pub fn redo_restart(&mut self) -> Result<(), Text> {
        let Some(&Undone::Restart(aid)) = self.history.undone.last() else { return Ok(()) };
        self.history.undone.pop();
        self.begin_attempt()?;
        self.add_aid(aid);
        Ok(())
    }

    fn begin_attempt(&mut self) -> Result<(), Text> {
        let mut recording = self.live.round.recording();
        if self.game().is_lost() {
            recording.truncate(recording.steps() - 1);
        }
        let mut history = mem::take(&mut self.history);
        let hints = self.hints;
        history.attempts.push(Attempt { recording, aid: self.aid() });
        self.start_round(self.game().seed())?;
        self.history = history;
        self.hints = HintsTaken { gave_move: false, ..hints };
        Ok(())
    }

    fn aid(&self) -> Aid {
        Aid { is_helped: self.is_helped, was_given_a_move: self.hints.gave_move }
    }

    fn add_aid(&mut self, aid: Aid) {
        self.is_helped |= aid.is_helped;
        self.hints.gave_move |= aid.was_given_a_move;
    }
}
