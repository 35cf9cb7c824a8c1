//! Which floor the snakes can reach, and so where new things may appear.

use crate::game::{Grid, Ground, Item, ItemKind, Regions, World};

impl World {
    /// The floor's shape, with walls for whatever will not move out of the way.
    pub(in crate::game) fn regions(&self) -> Regions {
        let mut closed = Grid::filled(self.board().size(), false);
        for item in self.items.iter().filter(|item| item.is_fixture()) {
            closed[item.tile] = true;
        }
        for wreck in self.snakes.iter().filter(|snake| !snake.is_alive()) {
            for tile in wreck.tiles() {
                closed[tile] |= !self.can_cross(tile);
            }
        }
        let is_shut = |tile| closed[tile] || !self.board().is_floor(tile);
        Regions::without(self.board(), |tile| {
            // Two heads cannot both be on a tile that is linked to itself.
            self.double_tile(tile) == Some(tile) || self.linked_tiles(tile).any(is_shut)
        })
    }

    /// After the floor has changed.
    pub(in crate::game) fn survey_again(&mut self) {
        if self.needs_ground() {
            self.survey();
        }
    }

    /// Finds the floor that living snakes can reach, and takes back what has fallen outside it.
    pub(in crate::game) fn survey(&mut self) {
        let regions = self.regions();
        let reached: Vec<_> =
            self.living().filter_map(|(_, snake)| regions.region_of(snake.head())).collect();
        let ground = |tile| {
            if !reached.contains(&regions.region_of(tile)?) {
                None
            } else if regions.is_dead_end(tile) {
                Some(Ground::DeadEnd)
            } else {
                Some(Ground::Roomy)
            }
        };
        self.cells.survey(ground);
        // The order in which items go back decides where food falls, so stars must stay last.
        let (stars, others): (Vec<_>, Vec<_>) =
            self.items.iter().partition(|item| item.kind == ItemKind::Star);
        for &Item { kind, tile, .. } in others.into_iter().chain(stars) {
            self.cells.change(tile, |cell| *cell.layer_for(kind) = Some(kind));
        }
        let is_lost = |item: &Item| {
            !item.is_from_level && item.kind != ItemKind::Stone && ground(item.tile).is_none()
        };
        let lost_groups: Vec<_> =
            self.items.iter().filter(|item| is_lost(item)).filter_map(|item| item.group).collect();
        self.remove_items(|item| {
            let is_in_lost_group = item.group.is_some_and(|group| lost_groups.contains(&group));
            is_lost(item) || (is_in_lost_group && !item.is_from_level)
        });
    }
}
