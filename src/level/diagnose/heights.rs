//! How high a snake can get under gravity.

use std::collections::VecDeque;

use super::Survey;
use crate::game::{Game, Grid, Heading, ItemKind, Tile, TileKind};
use crate::level::warning::{Warning, WarningCode, places};
use crate::text::t;

/// A snake that can reach farther is not followed, which bounds the work on each tile.
const LONGEST_REACH: usize = 48;

impl Survey<'_> {
    /// What the head can never get to, though the floor leads there.
    pub(super) fn out_of_stretch(&self, game: &Game) -> Vec<Warning> {
        let Some(slack) = self.slack(game) else { return Vec::new() };
        let mut warnings = Vec::new();
        for (kind, what) in [
            (TileKind::PlacedFood, t!("fault.the-food")),
            (TileKind::Exit, t!("fault.the-exit")),
            (TileKind::Key, t!("fault.the-key")),
        ] {
            let mut tiles = self.tiles_with(kind);
            tiles.retain(|&tile| self.is_reached(tile) && slack[tile].is_none());
            if !tiles.is_empty() {
                let message = t!("fault.out-of-stretch", what = what, places = places(&tiles));
                warnings.push(Warning { code: WarningCode::OutOfReach, message, tiles });
            }
        }
        warnings
    }

    /// For each tile that a head might get to, how many more it could go from there. It errs on
    /// the side of reach: the snake has eaten all, every crate is under it, and going down is free.
    fn slack(&self, game: &Game) -> Option<Grid<Option<usize>>> {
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
        let mut slack = Grid::filled(kinds.size(), None);
        let mut pending: VecDeque<(Tile, usize)> = snake.tiles().map(|tile| (tile, 0)).collect();
        while let Some((tile, left)) = pending.pop_front() {
            let left = if is_held(tile) { reach } else { left };
            if slack[tile] >= Some(left) {
                continue;
            }
            slack[tile] = Some(left);
            for heading in Heading::ALL {
                let left = left.checked_sub(usize::from(heading != Heading::Down));
                pending.extend(self.board.step(tile, heading).zip(left));
            }
        }
        Some(slack)
    }
}
