//! The phase that gravity adds to a move: what is not held up falls, a row at a time.
//!
//! What is held up stays so until the doors open. So all that falls sets off together, once after
//! the move and once more after the doors.

use std::cmp::Reverse;

use crate::game::{
    Aim, Cause, Crash, Event, Fall, FallEnd, Faller, Heading, Item, ItemKind, Tile, TileKind, World,
};

/// What is at the foot of a stack of crates.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Footing {
    Firm,
    Snake,
    Air,
}

impl World {
    pub(in crate::game) fn settle(&mut self, aims: &[Aim]) {
        self.drop_all(aims, false);
        if self.snakes[0].is_alive() && !self.has_finished(0, aims) && self.open_doors() {
            self.drop_all(aims, true);
        }
    }

    /// The first thing that is not held up, if any.
    pub(in crate::game) fn unheld(&self) -> Option<(Faller, Tile)> {
        if !self.is_snake_held() {
            return Some((Faller::Snake, self.snakes[0].head()));
        }
        self.loose_crates(false).first().map(|&index| (Faller::Crate, self.items[index].tile))
    }

    fn drop_all(&mut self, aims: &[Aim], is_after_doors: bool) {
        let mut snake_falls = !self.is_snake_held() && !self.has_finished(0, aims);
        let mut crates = self.loose_crates(snake_falls);
        // These stay among the items until the end, so that no other's index changes.
        let mut lost = Vec::new();
        // How far all that is still falling has come.
        let mut rows = 0;
        let fall = |faller, at: Tile, rows, end| {
            Event::Fell(Fall {
                faller,
                from: Tile::new(at.x, at.y - rows),
                rows,
                end,
                is_after_doors,
            })
        };
        while snake_falls || !crates.is_empty() {
            if snake_falls && let Some(end) = self.end_of_snakes_fall(aims) {
                snake_falls = false;
                self.note(fall(Faller::Snake, self.snakes[0].head(), rows, end));
                self.lose_snake(end);
            }
            // A crate on a loose one is loose, which saves looking down a whole stack for each.
            let mut last_loose = None;
            crates.retain(|&index| {
                let tile = self.items[index].tile;
                let is_loose =
                    self.below(tile) == last_loose || self.is_crate_loose(tile, snake_falls);
                if is_loose {
                    last_loose = Some(tile);
                } else {
                    self.note(fall(Faller::Crate, tile, rows, FallEnd::Landed));
                }
                is_loose
            });
            crates.retain(|&index| {
                let tile = self.items[index].tile;
                let Some(below) = self.below(tile) else {
                    self.cells.change(tile, |cell| cell.item = None);
                    lost.push(index);
                    self.note(fall(Faller::Crate, tile, rows, FallEnd::Out));
                    return false;
                };
                self.lower_item(index, below);
                true
            });
            if snake_falls {
                self.lower_snake(0);
            }
            rows += 1;
        }
        if lost.is_empty() {
            return;
        }
        lost.sort_unstable();
        let mut index = 0;
        self.items.retain(|_| {
            index += 1;
            lost.binary_search(&(index - 1)).is_err()
        });
    }

    /// `None` if it falls another row.
    fn end_of_snakes_fall(&self, aims: &[Aim]) -> Option<FallEnd> {
        let tiles = || self.snakes[0].tiles();
        if self.is_exit(self.snakes[0].head()) && self.has_finished(0, aims) {
            Some(FallEnd::Exit)
        } else if self.is_snake_held() {
            Some(FallEnd::Landed)
        } else if tiles().any(|tile| self.below(tile).is_none()) {
            Some(FallEnd::Out)
        } else {
            let mut beneath = tiles().filter_map(|tile| self.below(tile));
            beneath
                .find(|&tile| self.board().map().kinds()[tile] == TileKind::Spike)
                .map(FallEnd::Spike)
        }
    }

    /// As in any crash, it is left on the last tiles that it could be on.
    fn lose_snake(&mut self, end: FallEnd) {
        let (cause, tile) = match end {
            FallEnd::Out => (Cause::Fell, None),
            FallEnd::Spike(tile) => (Cause::Spike, Some(tile)),
            FallEnd::Landed | FallEnd::Exit => return,
        };
        let crash = Crash { cause, heading: Heading::Down, tile };
        self.snakes[0].crash = Some(crash);
        self.note(Event::Crashed { snake: 0, crash });
    }

    fn is_snake_held(&self) -> bool {
        self.snakes[0].tiles().any(|tile| self.footing(tile, Faller::Snake) == Footing::Firm)
    }

    /// Their indices among the items, up each column, so that each makes room for the one above.
    fn loose_crates(&self, snake_falls: bool) -> Vec<usize> {
        let is_loose_foot = |item: &Item| {
            let is_on_crate = self.below(item.tile).is_some_and(|below| self.has_crate(below));
            !is_on_crate && self.is_crate_loose(item.tile, snake_falls)
        };
        if !self.items_of(ItemKind::Crate).any(is_loose_foot) {
            return Vec::new();
        }
        let tile = |index: usize| self.items[index].tile;
        let mut crates: Vec<_> = (0..self.items.len()).collect();
        crates.retain(|&index| self.items[index].kind == ItemKind::Crate);
        crates.sort_unstable_by_key(|&index| (tile(index).x, Reverse(tile(index).y)));
        // A stack falls with its foot, which saves looking down the whole of it for each crate.
        let stacks = crates.chunk_by(|&lower, &upper| self.below(tile(upper)) == Some(tile(lower)));
        let loose = stacks.filter(|stack| self.is_crate_loose(tile(stack[0]), snake_falls));
        loose.flatten().copied().collect()
    }

    fn has_crate(&self, tile: Tile) -> bool {
        self.kind_at(tile) == Some(ItemKind::Crate)
    }

    fn is_crate_loose(&self, tile: Tile, snake_falls: bool) -> bool {
        match self.footing(tile, Faller::Crate) {
            Footing::Firm => false,
            Footing::Snake => snake_falls,
            Footing::Air => true,
        }
    }

    /// Looks down from what is on `tile`, through any crates.
    fn footing(&self, mut tile: Tile, mut above: Faller) -> Footing {
        while let Some(below) = self.below(tile) {
            let has_snake_fallen_out =
                || self.snakes[0].crash.is_some_and(|crash| crash.cause == Cause::Fell);
            match (self.board().map().kinds()[below], self.kind_at(below)) {
                (_, Some(ItemKind::Crate)) => {
                    tile = below;
                    above = Faller::Crate;
                }
                (TileKind::Wall, _) | (_, Some(_)) => return Footing::Firm,
                (TileKind::Spike, _) if above == Faller::Crate => return Footing::Firm,
                _ if self.occupant(below).is_some() && !has_snake_fallen_out() => {
                    return Footing::Snake;
                }
                _ => break,
            }
        }
        Footing::Air
    }

    fn below(&self, tile: Tile) -> Option<Tile> {
        self.board().size().beside(tile, Heading::Down)
    }
}
