//! Copies of a world. A search makes millions, so `clone_from` reuses what it has.

use std::sync::Arc;

use super::World;

impl Clone for World {
    fn clone(&self) -> Self {
        Self {
            origin: self.origin.clone(),
            snakes: self.snakes.clone(),
            items: self.items.clone(),
            cells: self.cells.clone(),
            events: self.events.clone(),
            distances: self.distances.clone(),
            ..*self
        }
    }

    fn clone_from(&mut self, source: &Self) {
        if self.needs_ground() || !Arc::ptr_eq(&self.origin, &source.origin) {
            *self = source.clone();
            return;
        }
        // With no ground, two worlds of one game differ only under their snakes and items.
        let Self { snakes, items, cells, moves, last_meal, slow_for, beat, ending, .. } = self;
        for (snake, theirs) in snakes.iter_mut().zip(&source.snakes) {
            for tile in snake.tiles().chain(theirs.tiles()) {
                cells.copy_cell(&source.cells, tile);
            }
            snake.clone_from(theirs);
        }
        for item in items.iter().chain(&source.items) {
            cells.copy_cell(&source.cells, item.tile);
        }
        items.clone_from(&source.items);
        *moves = source.moves;
        *last_meal = source.last_meal;
        *slow_for = source.slow_for;
        *beat = source.beat;
        *ending = source.ending;
    }
}
