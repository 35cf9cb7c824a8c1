//! The ways in which the rules change a world. Each keeps its cells and its events true.

use crate::game::{Body, Event, FoodGroupId, Item, Segment, Snake, Tile, World};

impl World {
    pub(in crate::game) fn note(&mut self, event: Event) {
        self.events.0.push(event);
    }

    pub(in crate::game) fn place(&mut self, item: Item) {
        self.cells.change(item.tile, |cell| *cell.layer_for(item.kind) = Some(item.kind));
        if item.is_fixture() {
            for tile in self.linked_tiles(item.tile) {
                self.cells.change(tile, |cell| cell.ground = None);
            }
        }
        self.items.push(Item { born: self.moves, is_new: true, ..item });
    }

    /// Takes what a head would meet on `tile` off the board, with no event.
    pub(in crate::game) fn lift(&mut self, tile: Tile) -> Option<Item> {
        let item = self.items.remove(self.index_at(tile)?);
        self.cells.change(tile, |cell| cell.item = None);
        Some(item)
    }

    pub(in crate::game) fn remove_items(&mut self, goes: impl Fn(&Item) -> bool) {
        self.items.retain(|item| {
            if !goes(item) {
                return true;
            }
            let Item { kind, tile, .. } = *item;
            self.cells.change(tile, |cell| *cell.layer_for(kind) = None);
            if !item.is_new {
                self.events.0.push(Event::Gone { kind, tile });
            }
            false
        });
    }

    pub(in crate::game) fn remove_group(&mut self, group: Option<FoodGroupId>) {
        if group.is_some() {
            self.remove_items(|item| item.group == group);
        }
    }

    /// Moves an item in plain sight.
    pub(in crate::game) fn slide(&mut self, from: Tile, to: Tile) {
        if let Some(index) = self.index_at(from) {
            self.slide_nth(index, to);
        }
    }

    pub(in crate::game) fn slide_nth(&mut self, index: usize, to: Tile) {
        let item = &mut self.items[index];
        self.cells.change(item.tile, |cell| cell.item = None);
        self.cells.change(to, |cell| cell.item = Some(item.kind));
        item.from = Some(item.tile);
        item.tile = to;
    }

    /// Moves an item that is falling. Its `from` stays, since a [`Event::Fell`] tells of this.
    pub(in crate::game) fn lower_item(&mut self, index: usize, to: Tile) {
        let pushed_from = self.items[index].from;
        self.slide_nth(index, to);
        self.items[index].from = pushed_from;
    }

    /// Moves a whole snake down a row, which must be there.
    pub(in crate::game) fn lower_snake(&mut self, number: usize) {
        let height = self.board().size().height;
        let snake = &mut self.snakes[number];
        for segment in &mut snake.body {
            self.cells.change(segment.tile, |cell| cell.layers -= 1);
            segment.tile.y += 1;
            self.cells.change(segment.tile, |cell| cell.layers += 1);
        }
        if let Some(vacated) = &mut snake.vacated {
            vacated.tile.y += 1;
            if vacated.tile.y == height {
                snake.vacated = None;
            }
        }
    }

    /// Moves the timers on, and takes away what has run out.
    pub(in crate::game) fn age_items(&mut self) {
        let mut any_ran_out = false;
        let timed = self.items.iter_mut().filter(|item| !item.is_new);
        for timer in timed.filter_map(|item| item.timer.as_mut()) {
            timer.left -= 1;
            any_ran_out |= timer.left == 0;
        }
        if any_ran_out {
            self.remove_items(|item| item.timer.is_some_and(|timer| timer.left == 0));
        }
    }

    /// Adds a snake for each seat, and any double, as they start.
    pub(in crate::game) fn seat_snakes(&mut self) {
        for _ in 0..self.rules().snakes() {
            self.add_snake(None);
        }
        if self.origin.double.is_some() {
            self.add_snake(Some(0));
        }
    }

    fn add_snake(&mut self, leader: Option<usize>) {
        let number = self.snakes.len();
        self.snakes.push(Snake::new(self.rules().lives, leader));
        self.lay_body(number, self.starting_body(number));
    }

    /// The snake must have no body.
    pub(in crate::game) fn lay_body(&mut self, snake: usize, body: Body) {
        for segment in body.into_iter().rev() {
            self.push_head(snake, segment);
        }
    }

    pub(in crate::game) fn push_head(&mut self, snake: usize, head: Segment) {
        self.snakes[snake].body.push_front(head);
        self.cells.change(head.tile, |cell| {
            cell.layers += 1;
            cell.owner = snake as u8;
        });
    }

    pub(in crate::game) fn pop_tail(&mut self, snake: usize) {
        let Some(tail) = self.snakes[snake].body.pop_back() else { return };
        self.snakes[snake].vacated = Some(tail);
        let lies_there = |other: &Snake| other.tiles().any(|tile| tile == tail.tile);
        let is_crossed = self.cells[tail.tile].layers > 1;
        let below = if is_crossed { self.snakes.iter().position(lies_there) } else { None };
        self.cells.change(tail.tile, |cell| {
            cell.layers -= 1;
            cell.owner = below.unwrap_or(0) as u8;
        });
    }

    pub(in crate::game) fn shorten(&mut self, snake: usize, tiles: usize) {
        for _ in 0..tiles {
            self.pop_tail(snake);
        }
    }

    pub(super) fn index_at(&self, tile: Tile) -> Option<usize> {
        let kind = self.kind_at(tile)?;
        self.items.iter().position(|item| item.tile == tile && item.kind == kind)
    }
}
