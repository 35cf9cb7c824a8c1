//! When a game ends, and who has won.

use crate::game::{Aim, Ground, Item, ItemKind, MAX_SNAKES, Snake, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Snakes cover all the floor that they can reach.
    Filled,
    /// By any snake, a rival included.
    GoalReached,
    /// No player is left alive, or only one of several snakes is.
    Crashed,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::game) struct Ending {
    outcome: Outcome,
    /// The seats that share first place.
    leaders: [bool; MAX_SNAKES],
}

impl World {
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|ending| ending.outcome)
    }

    /// Who won a finished game: of those that reached the goal, or else of the survivors, the
    /// one with the highest score. `None` if that leaves several, or nobody.
    pub fn winner(&self) -> Option<usize> {
        let leaders = self.ending?.leaders;
        let mut leaders = (0..MAX_SNAKES).filter(|&seat| leaders[seat]);
        let first = leaders.next()?;
        if leaders.next().is_none() { Some(first) } else { None }
    }

    /// Whether the game has ended with neither a win nor a draw for any player.
    pub fn is_lost(&self) -> bool {
        let Some(Ending { leaders, .. }) = self.ending else { return false };
        let (players, rivals) = leaders.split_at(self.rules().players.into());
        let is_draw_with_no_survivor = self.is_contest() && !rivals.contains(&true);
        !players.contains(&true) && !is_draw_with_no_survivor
    }

    pub(in crate::game) fn conclude(&mut self, aims: &[Aim]) {
        let survivors = || (0..self.rules().snakes()).filter(|&seat| self.snakes[seat].is_alive());
        let outcome = if survivors().any(|seat| self.has_finished(seat, aims)) {
            Outcome::GoalReached
        } else if self.is_decided_by_crashes() {
            Outcome::Crashed
        } else if self.is_filled() {
            Outcome::Filled
        } else {
            return;
        };
        let candidates = || {
            survivors()
                .filter(|&seat| outcome != Outcome::GoalReached || self.has_finished(seat, aims))
        };
        let best = candidates().map(|seat| self.snakes[seat].score).max();
        let mut leaders = [false; MAX_SNAKES];
        for seat in candidates() {
            leaders[seat] = Some(self.snakes[seat].score) == best;
        }
        self.ending = Some(Ending { outcome, leaders });
    }

    pub(in crate::game) fn is_decided_by_crashes(&self) -> bool {
        let no_player = !self.players().iter().any(Snake::is_alive);
        no_player || (self.is_contest() && self.living().count() <= 1)
    }

    /// Whether there is food to go for, or else at least a way to go.
    pub(in crate::game) fn has_room_to_start(&self) -> bool {
        let can_leave =
            |tile| self.board().neighbours(tile).any(|next| self.cells[next].ground.is_some());
        !self.is_filled() && (self.origin.falling > 0 || can_leave(self.snakes[0].head()))
    }

    /// A level with a goal of its own is won by that alone.
    fn is_filled(&self) -> bool {
        if self.origin.has_exit || self.origin.has_placed_food {
            return false;
        }
        let is_still_to_take = |item: &Item| {
            let cell = &self.cells[item.tile];
            let is_bare = cell.layers == 0 && !cell.item.is_some_and(ItemKind::is_solid);
            let is_to_cover = self.origin.falling == 0 && is_bare;
            cell.ground.is_some()
                && (item.group.is_some() || item.kind == ItemKind::Key || is_to_cover)
        };
        let is_full =
            || [Ground::Roomy, Ground::DeadEnd].iter().all(|&it| self.cells.free(it).is_empty());
        // Food falls while there is any room for it.
        (self.origin.falling > 0 || is_full()) && !self.items.iter().any(is_still_to_take)
    }
}
