//! What follows a crash: the snake comes back, or its wreck stays as a wall.

use std::time::Duration;

use crate::game::start::Spawner;
use crate::game::{Body, Event, Grid, Item, ItemKind, Tile, World, Wreck};

/// A contest cannot wait for a key, but it pauses for a player to find their snake.
const PAUSE: Duration = Duration::from_millis(900);

impl World {
    pub(in crate::game) fn handle_crashes(&mut self) {
        let has_crashed = |&snake: &usize| self.events.crash(snake).is_some();
        let crashed: Vec<_> = (0..self.snakes.len()).filter(has_crashed).collect();
        for &snake in &crashed {
            self.snakes[snake].lives -= 1;
        }
        // Every wreck is lifted before any snake returns, since one may lie on another's start.
        let mut wrecks = Vec::new();
        for &snake in &crashed {
            if self.snakes[snake].lives > 0 {
                wrecks.push((snake, self.snakes[snake].body.clone()));
                self.shorten(snake, self.snakes[snake].length());
            }
        }
        for (snake, wreck) in wrecks {
            self.respawn(snake, wreck);
        }
        if !crashed.is_empty() && !self.is_decided_by_crashes() {
            self.survey_again();
        }
    }

    /// Whether every snake has just crashed and come back, in a move that therefore takes no time.
    pub(in crate::game) fn was_move_void(&self) -> bool {
        self.living().all(|(_, snake)| snake.wreck().is_some())
    }

    /// Whether a snake may yet come back on `tile`.
    pub(in crate::game) fn is_respawn_tile(&self, tile: Tile) -> bool {
        let may_return = self.living().filter(|(_, snake)| snake.lives > 1);
        may_return.flat_map(|(snake, _)| self.starting_body(snake)).any(|part| part.tile == tile)
    }

    fn respawn(&mut self, number: usize, wreck: Body) {
        let Some(body) = self.respawn_body(number) else {
            // Only what is still clear of the others is left to lie there.
            let mut rest: Body =
                wreck.iter().copied().filter(|it| self.occupant(it.tile).is_none()).collect();
            if rest.is_empty() {
                rest.extend(wreck.front());
            }
            self.lay_body(number, rest);
            self.snakes[number].lives = 0;
            self.snakes[number].vacated = None;
            return;
        };
        self.lay_body(number, body.clone());
        for segment in &body {
            self.clear_away(segment.tile);
        }
        let snake = &mut self.snakes[number];
        snake.wreck = snake.crash.take().map(|crash| Box::new(Wreck { body: wreck, crash }));
        snake.vacated = None;
        snake.course = None;
        snake.reversed_for = 0;
        snake.fed_at = self.moves;
        self.note(Event::Respawned { snake: number });
        self.note(Event::TurnsDropped { snake: number });
        if self.is_contest() && self.is_player(number) {
            self.pause = PAUSE;
        }
    }

    /// The start or, if another snake is on it, the nearest place with room.
    fn respawn_body(&self, snake: usize) -> Option<Body> {
        let start = self.starting_body(snake);
        if start.iter().all(|segment| self.occupant(segment.tile).is_none()) {
            return Some(start);
        }
        let taken = Grid::from_fn(self.board().size(), |tile| !self.is_free(tile));
        let regions = &self.regions();
        Spawner { board: self.board(), regions, taken, length: start.len() }.lay_near(start[0].tile)
    }

    fn nearest_free(&self, tile: Tile) -> Option<Tile> {
        self.board().floor().filter(|&to| self.is_free(to)).min_by_key(|to| to.distance(tile))
    }

    /// The level's own items move aside. Food falls again, and the rest is gone.
    fn clear_away(&mut self, tile: Tile) {
        let Some(&item) = self.item_at(tile) else { return };
        if item.is_from_level
            && let Some(nearest) = self.nearest_free(tile)
        {
            self.slide(tile, nearest);
        } else if item.kind == ItemKind::Poison || item.group.is_none() {
            self.remove_items(|other: &Item| *other == item);
        } else {
            self.remove_group(item.group);
        }
    }
}
