//! A position: all that a player can see, and nothing that is left to chance.

mod cells;
mod changes;
mod copying;
mod double;
mod events;
mod goals;
mod hunger;
mod item;
mod outcome;
mod placing;
mod snake;
mod starting_point;
mod survey;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use cells::CellGrid;
pub(super) use cells::Ground;
pub(super) use double::Double;
pub use events::{Event, Fall, FallEnd, Faller, MoveEvents};
pub(super) use item::FoodGroupId;
pub use item::{Item, ItemKind, REVERSED_MOVES, Timer};
use outcome::Ending;
pub use outcome::Outcome;
pub use snake::{Body, Cause, Crash, Segment, Snake, Wreck};
pub(super) use starting_point::StartingPoint;

use super::{Board, Fingerprint, Flood, Lamp, Rules, Tile};

#[derive(Debug)]
pub struct World {
    pub(super) origin: Arc<StartingPoint>,
    pub(super) snakes: Vec<Snake>,
    pub(super) items: Vec<Item>,
    pub(super) cells: CellGrid,
    pub(super) moves: u64,
    pub(super) last_meal: Option<u64>,
    pub(super) slow_for: u32,
    pub(super) pause: Duration,
    pub(super) ending: Option<Ending>,
    /// Of the move that is being made.
    pub(super) events: MoveEvents,
    /// From the nearest head. Found at most once a move, and only if something must be placed.
    pub(super) distances: OnceLock<Flood>,
}

impl World {
    pub(super) fn new(origin: StartingPoint) -> Self {
        Self {
            cells: CellGrid::new(origin.board.size()),
            origin: Arc::new(origin),
            snakes: Vec::new(),
            items: Vec::new(),
            moves: 0,
            last_meal: None,
            slow_for: 0,
            pause: Duration::ZERO,
            ending: None,
            events: MoveEvents::default(),
            distances: OnceLock::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.origin.board
    }

    pub fn rules(&self) -> &Rules {
        &self.origin.rules
    }

    /// How each seat's snake lay before the first move.
    pub fn starting_bodies(&self) -> &[Body] {
        &self.origin.bodies
    }

    /// The players first, then the rivals, then any double.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn players(&self) -> &[Snake] {
        &self.snakes[..self.rules().players.into()]
    }

    /// Whether several snakes play against each other.
    pub fn is_contest(&self) -> bool {
        self.rules().snakes() > 1
    }

    /// Whether a player steers this snake, and not the computer.
    pub fn is_player(&self, snake: usize) -> bool {
        self.seat_of(snake) < self.rules().players.into()
    }

    /// The number of the snake that lies on `tile`, alive or crashed.
    pub fn occupant(&self, tile: Tile) -> Option<usize> {
        let cell = &self.cells[tile];
        (cell.layers > 0).then_some(cell.owner.into())
    }

    /// Oldest first.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// What a head would meet on `tile`. That is never something flat.
    pub fn kind_at(&self, tile: Tile) -> Option<ItemKind> {
        self.cells[tile].item
    }

    /// The item of [`Self::kind_at`].
    pub fn item_at(&self, tile: Tile) -> Option<&Item> {
        Some(&self.items[self.index_at(tile)?])
    }

    pub fn items_of(&self, kind: ItemKind) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(move |item| item.kind == kind)
    }

    /// The other food of a pair, a lock's key or a crate's target, and the other way round.
    pub fn partner(&self, item: &Item) -> Option<&Item> {
        let wanted = match item.kind {
            ItemKind::Food => ItemKind::Food,
            ItemKind::Lock => ItemKind::Key,
            ItemKind::Key => ItemKind::Lock,
            ItemKind::Crate => ItemKind::Target,
            ItemKind::Target => ItemKind::Crate,
            _ => return None,
        };
        let group = item.group?;
        self.items_of(wanted).find(|&other| other.group == Some(group) && other != item)
    }

    /// The oldest plain food.
    #[cfg(test)]
    pub fn food(&self) -> Option<Tile> {
        self.items_of(ItemKind::Food).next().map(|food| food.tile)
    }

    pub fn star(&self) -> Option<Item> {
        self.items_of(ItemKind::Star).next().copied()
    }

    /// The plain foods, then any star.
    pub fn foods(&self) -> impl Iterator<Item = Tile> {
        self.items_of(ItemKind::Food).chain(self.items_of(ItemKind::Star)).map(|food| food.tile)
    }

    /// Moves made. One in which every snake crashed does not count.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The time until the next move, which follows the longest player.
    pub fn period(&self) -> Duration {
        let longest = self.players().iter().map(Snake::length).max().unwrap_or(1);
        let usual = self.rules().speed.period(longest);
        let slowing = if self.slow_for > 0 { usual / 2 } else { Duration::ZERO };
        usual + slowing + self.pause
    }

    /// The part of this [`Self::period`] that is a pause, for the player to take in a surprise.
    pub fn pause(&self) -> Duration {
        self.pause
    }

    /// Moves left at a lower speed.
    pub fn slow_for(&self) -> u32 {
        self.slow_for
    }

    /// Whether a lone player has just lost a life, so that play should wait for a direction.
    pub fn awaits_key(&self) -> bool {
        !self.is_contest() && self.snakes[0].wreck().is_some()
    }

    /// Whether anything random is still to come. If not, taking a move back gives nothing away.
    pub fn is_left_to_chance(&self) -> bool {
        self.origin.is_left_to_chance
    }

    /// Whether the free floor must be known: to place something on it, or to see that none is
    /// left. A puzzle does without, so that a move and a copy cost the same on any board.
    pub(super) fn needs_ground(&self) -> bool {
        let StartingPoint { rules, has_exit, has_placed_food, .. } = &*self.origin;
        self.is_left_to_chance() || rules.lives > 1 || !(*has_exit || *has_placed_food)
    }

    /// Whether a head may enter `tile` while a body lies there.
    pub fn can_cross(&self, tile: Tile) -> bool {
        let mut rules = self.rules().twists.iter().filter_map(|twist| twist.overrides.crossing);
        rules.any(|allows| allows(tile))
    }

    /// The only places that are lit; `None` if the whole board is.
    pub fn lamps(&self) -> Option<Vec<Lamp>> {
        self.rules().twists.iter().find_map(|twist| twist.overrides.lamps).map(|lamps| lamps(self))
    }

    /// Identifies how a game stands, in a form that replays store.
    pub fn fingerprint(&self) -> Fingerprint {
        let with_tile = |hash: Fingerprint, tile: Tile| hash.number(tile.x).number(tile.y);
        let mut hash = Fingerprint::EMPTY.number(self.moves);
        for snake in &self.snakes {
            hash = snake.tiles().fold(hash, with_tile).number(snake.score);
            if let Some(crash) = snake.crash {
                hash = hash.bytes(crash.cause.name().bytes());
            }
            if snake.lives > 1 {
                hash = hash.bytes([snake.lives]);
            }
        }
        hash = self.foods().fold(hash, with_tile);
        for item in &self.items {
            if !matches!(item.kind, ItemKind::Food | ItemKind::Star) {
                hash = with_tile(hash, item.tile).bytes(item.kind.name().bytes());
            }
        }
        hash
    }

    pub(super) fn living(&self) -> impl Iterator<Item = (usize, &Snake)> {
        self.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive())
    }
}
