//! A level's own items and goals: food that is not replaced, keys, doors, crates and an exit.

use crate::game::{Aim, FoodGroupId, Item, ItemKind, Tile, World};

impl World {
    pub(in crate::game) fn place_level_items(&mut self) {
        let origin = self.origin.clone();
        for (tile, kind) in origin.board.map().kinds().iter() {
            let Some(kind) = kind.item() else { continue };
            if kind == ItemKind::Food && !origin.has_placed_food {
                continue;
            }
            let group = (kind == ItemKind::Food).then_some(FoodGroupId::Placed(tile));
            self.place(Item { group, is_from_level: true, ..Item::new(kind, tile) });
        }
        self.open_doors();
    }

    /// Takes the doors away once every key is taken and every target holds a crate. Says
    /// whether it did.
    pub(in crate::game) fn open_doors(&mut self) -> bool {
        let holds_crate = |tile| {
            self.item_at(tile).is_some_and(|it| it.kind == ItemKind::Crate && it.is_from_level)
        };
        let is_undone = |item: &Item| match item.kind {
            ItemKind::Key => item.is_from_level,
            ItemKind::Target => item.is_from_level && !holds_crate(item.tile),
            _ => false,
        };
        let opens =
            self.items_of(ItemKind::Door).next().is_some() && !self.items.iter().any(is_undone);
        if opens {
            self.remove_items(|item| item.kind == ItemKind::Door);
            self.survey_again();
        }
        opens
    }

    /// How many of the level's own foods are still to be eaten.
    pub fn placed_foods_left(&self) -> usize {
        self.items_of(ItemKind::Food).filter(|food| food.is_from_level).count()
    }

    /// How many foods win, or open the exit: the rules' number, or else all that the level has
    /// placed. `None` if the game is played for the score.
    pub fn goal(&self) -> Option<u32> {
        self.origin.goal
    }

    /// How much of [`Self::goal`] a seat has done. The level's own foods are a goal in common.
    pub fn goal_progress(&self, seat: usize) -> u32 {
        match (self.rules().goal, self.goal()) {
            (None, Some(placed)) => placed - self.placed_foods_left() as u32,
            _ => self.snakes[seat].eaten,
        }
    }

    /// Whether one of the level's crates has yet to be pushed somewhere.
    pub(in crate::game) fn needs_crates_pushed(&self) -> bool {
        self.items_of(ItemKind::Door).next().is_some()
            && self.items_of(ItemKind::Target).any(|target| target.is_from_level)
    }

    /// Whether a player would win by entering an exit.
    pub fn exit_is_open(&self) -> bool {
        self.origin.has_exit && (0..self.rules().players.into()).any(|seat| self.has_met_goal(seat))
    }

    pub fn has_met_goal(&self, seat: usize) -> bool {
        match self.rules().goal {
            Some(goal) => self.snakes[seat].eaten >= goal.into(),
            None if self.origin.has_placed_food => self.placed_foods_left() == 0,
            None => self.origin.has_exit,
        }
    }

    /// Whether the seat has met the goal and, where there is an exit, has just entered it.
    pub(in crate::game) fn has_finished(&self, seat: usize, aims: &[Aim]) -> bool {
        let has_left = |snake: usize| {
            if self.rules().twists.has_gravity() {
                self.is_exit(self.snakes[snake].head())
            } else {
                aims[snake].arrival().is_some_and(|tile| self.is_exit(tile))
            }
        };
        (!self.origin.has_exit || self.seatmates(seat).any(has_left)) && self.has_met_goal(seat)
    }

    pub(in crate::game) fn is_exit(&self, tile: Tile) -> bool {
        self.cells[tile].flat == Some(ItemKind::Exit)
    }
}
