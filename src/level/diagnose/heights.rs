//! How high a snake can get under gravity.

use std::collections::VecDeque;

use super::Survey;
use crate::game::{Game, Grid, Heading, ItemKind, Tile, TileKind};
use crate::level::warning::{Warning, WarningCode, places};
use crate::text::t;

/// A level whose snake can reach farther is not checked, which bounds the work on each tile.
const LONGEST_REACH: usize = 48;

impl Survey<'_> {
    /// What the head can never get to, though the floor leads there.
    pub(super) fn too_high(&self, game: &Game) -> Vec<Warning> {
        let Some(reach_left) = self.reach_left(game) else { return Vec::new() };
        let mut warnings = Vec::new();
        for (kind, what) in [
            (TileKind::PlacedFood, t!("fault.the-food")),
            (TileKind::Exit, t!("fault.the-exit")),
            (TileKind::Key, t!("fault.the-key")),
        ] {
            let mut tiles = self.tiles_with(kind);
            tiles.retain(|&tile| self.is_reached(tile) && reach_left[tile].is_none());
            if !tiles.is_empty() {
                let message = t!("fault.out-of-stretch", what = what, places = places(&tiles));
                warnings.push(Warning { code: WarningCode::OutOfReach, message, tiles });
            }
        }
        warnings
    }

    /// For each tile that a head might get to, how many more it could go from there. It errs on
    /// the side of reach: the snake has eaten all, every crate is under it, and going down is free.
    fn reach_left(&self, game: &Game) -> Option<Grid<Option<usize>>> {
        let snake = &game.snakes()[0];
        let crates = game.items_of(ItemKind::Crate).count();
        let reach = snake.length() + game.placed_foods_left() + crates;
        if !self.rules.twists.has_gravity() || reach > LONGEST_REACH {
            return None;
        }
        let kinds = self.board.map().kinds();
        let holds_up = |kind: TileKind| match kind {
            TileKind::Wall => true,
            TileKind::Spike => crates > 0,
            _ => kind.item().is_some_and(|item| !item.is_flat()),
        };
        let is_held = |tile| kinds.size().offset(tile, 0, 1).is_some_and(|it| holds_up(kinds[it]));
        let mut reach_left = Grid::filled(kinds.size(), None);
        let mut pending: VecDeque<(Tile, usize)> = snake.tiles().map(|tile| (tile, 0)).collect();
        while let Some((tile, left)) = pending.pop_front() {
            let left = if is_held(tile) { reach } else { left };
            if reach_left[tile].is_some_and(|best| best >= left) {
                continue;
            }
            reach_left[tile] = Some(left);
            for heading in Heading::ALL {
                let cost = if heading == Heading::Down { 0 } else { 1 };
                if left >= cost
                    && let Some(next) = self.board.step(tile, heading)
                {
                    pending.push_back((next, left - cost));
                }
            }
        }
        Some(reach_left)
    }
}
