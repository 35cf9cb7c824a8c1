//! The ways in which the rules change a world. Each keeps its cells and its events true.

use super::cells::Ground;
use super::item::FoodGroupId;
use super::{Body, Event, Item, ItemKind, Regions, Segment, Snake, Tile, World};

impl World {
    pub(super) fn note(&mut self, event: Event) {
        self.events.0.push(event);
    }

    pub(super) fn place(&mut self, item: Item) {
        self.cells.change(item.tile, |cell| *cell.layer_for(item.kind) = Some(item.kind));
        if item.is_fixture() {
            for tile in [item.tile].into_iter().chain(self.shadow(item.tile)) {
                self.cells.change(tile, |cell| cell.ground = None);
            }
        }
        self.items.push(Item { born: self.moves, is_new: true, ..item });
    }

    /// Takes what a head would meet on `tile` off the board, with no event.
    pub(super) fn lift(&mut self, tile: Tile) -> Option<Item> {
        let item = self.items.remove(self.index_at(tile)?);
        self.cells.change(tile, |cell| cell.item = None);
        Some(item)
    }

    pub(super) fn remove_items(&mut self, goes: impl Fn(&Item) -> bool) {
        self.items.retain(|item @ &Item { kind, tile, .. }| {
            if !goes(item) {
                return true;
            }
            self.cells.change(tile, |cell| *cell.layer_for(kind) = None);
            self.events.0.extend((!item.is_new).then_some(Event::Gone { kind, tile }));
            false
        });
    }

    pub(super) fn remove_group(&mut self, group: Option<FoodGroupId>) {
        if group.is_some() {
            self.remove_items(|item| item.group == group);
        }
    }

    /// Moves an item in plain sight.
    pub(super) fn slide(&mut self, from: Tile, to: Tile) {
        self.index_at(from).into_iter().for_each(|index| self.slide_nth(index, to));
    }

    pub(super) fn slide_nth(&mut self, index: usize, to: Tile) {
        let item = &mut self.items[index];
        self.cells.change(item.tile, |cell| cell.item = None);
        self.cells.change(to, |cell| cell.item = Some(item.kind));
        (item.tile, item.from) = (to, Some(item.tile));
    }

    /// Moves the timers on, and takes away what has run out.
    pub(super) fn age_items(&mut self) {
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
    pub(super) fn seat_snakes(&mut self) {
        let doubles = self.origin.double.map(|_| Some(0));
        for leader in std::iter::repeat_n(None, self.rules().snakes()).chain(doubles) {
            self.snakes.push(Snake::new(self.rules().lives, leader));
            let number = self.snakes.len() - 1;
            self.lay_body(number, self.starting_body(number));
        }
    }

    pub(super) fn starting_body(&self, snake: usize) -> Body {
        let body = &self.origin.bodies[self.seat_of(snake)];
        match self.origin.double.filter(|_| self.snakes[snake].leader().is_some()) {
            Some(double) => body.iter().map(|&part| double(self.board().size(), part)).collect(),
            None => body.clone(),
        }
    }

    /// The snake must have no body.
    pub(super) fn lay_body(&mut self, snake: usize, body: Body) {
        body.into_iter().rev().for_each(|segment| self.push_head(snake, segment));
    }

    pub(super) fn push_head(&mut self, snake: usize, head: Segment) {
        self.snakes[snake].body.push_front(head);
        self.cells
            .change(head.tile, |cell| (cell.layers, cell.owner) = (cell.layers + 1, snake as u8));
    }

    pub(super) fn pop_tail(&mut self, snake: usize) {
        let Some(tail) = self.snakes[snake].body.pop_back() else { return };
        self.snakes[snake].vacated = Some(tail);
        let lies_there = |other: &Snake| other.tiles().any(|tile| tile == tail.tile);
        let below = (self.cells[tail.tile].layers > 1)
            .then(|| self.snakes.iter().position(lies_there))
            .flatten();
        self.cells.change(tail.tile, |cell| {
            (cell.layers, cell.owner) = (cell.layers - 1, below.unwrap_or(0) as u8);
        });
    }

    /// The floor's shape, with walls for whatever will not move out of the way.
    pub(super) fn regions(&self) -> Regions {
        let mut closed = super::Grid::filled(self.board().size(), false);
        self.items.iter().filter(|item| item.is_fixture()).for_each(|it| closed[it.tile] = true);
        let wrecks = self.snakes.iter().filter(|snake| !snake.is_alive()).flat_map(Snake::tiles);
        wrecks.filter(|&tile| !self.can_cross(tile)).for_each(|tile| closed[tile] = true);
        Regions::without(self.board(), |tile| {
            let is_shut = |other| other == tile || closed[other] || !self.board().is_floor(other);
            closed[tile] || self.shadow(tile).is_some_and(is_shut)
        })
    }

    /// Finds the floor that living snakes can reach, and takes back what has fallen outside it.
    pub(super) fn survey(&mut self) {
        let regions = self.regions();
        let reached: Vec<_> =
            self.living().filter_map(|(_, snake)| regions.region_of(snake.head())).collect();
        let ground = |tile| {
            regions.region_of(tile).filter(|region| reached.contains(region))?;
            Some(if regions.is_dead_end(tile) { Ground::DeadEnd } else { Ground::Roomy })
        };
        self.cells.survey(ground);
        let (stars, others): (Vec<_>, Vec<_>) =
            self.items.iter().partition(|item| item.kind == ItemKind::Star);
        for &Item { kind, tile, .. } in others.into_iter().chain(stars) {
            self.cells.change(tile, |cell| *cell.layer_for(kind) = Some(kind));
        }
        let is_lost = |item: &Item| {
            !item.is_from_level && item.kind != ItemKind::Stone && ground(item.tile).is_none()
        };
        let lost: Vec<_> = self.items.iter().filter(|it| is_lost(it)).map(|it| it.group).collect();
        self.remove_items(|item| {
            is_lost(item)
                || (!item.is_from_level && item.group.is_some() && lost.contains(&item.group))
        });
    }

    fn index_at(&self, tile: Tile) -> Option<usize> {
        let kind = self.kind_at(tile)?;
        self.items.iter().position(|item| item.tile == tile && item.kind == kind)
    }
}
