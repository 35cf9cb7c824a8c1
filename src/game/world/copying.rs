//! Copies of a world. A search makes millions, so `clone_from` reuses what it has.

use std::sync::Arc;

use super::{Item, World};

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
        // Every field is named, so that a new one cannot be forgotten.
        let Self {
            snakes,
            items,
            cells,
            moves,
            last_meal,
            slow_for,
            pause,
            ending,
            origin: _,
            events: _,
            distances: _,
        } = self;
        for (snake, theirs) in snakes.iter_mut().zip(&source.snakes) {
            for body in [&snake.body, &theirs.body] {
                let (front, back) = body.as_slices();
                cells.copy_cells(&source.cells, front.iter().map(|segment| segment.tile));
                cells.copy_cells(&source.cells, back.iter().map(|segment| segment.tile));
            }
            snake.clone_from(theirs);
        }
        let is_alike =
            |(ours, theirs): &(&Item, &Item)| ours.tile == theirs.tile && ours.kind == theirs.kind;
        for (ours, theirs) in items.iter().zip(&source.items).filter(|pair| !is_alike(pair)) {
            cells.copy_cells(&source.cells, [ours.tile, theirs.tile]);
        }
        let paired = items.len().min(source.items.len());
        let unpaired = items[paired..].iter().chain(&source.items[paired..]);
        cells.copy_cells(&source.cells, unpaired.map(|item| item.tile));
        items.clone_from(&source.items);
        *moves = source.moves;
        *last_meal = source.last_meal;
        *slow_for = source.slow_for;
        *pause = source.pause;
        *ending = source.ending;
    }
}
