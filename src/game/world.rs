//! A position: all that a player can see, and nothing that is left to chance.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::cells::CellGrid;
use super::outcome::Conclusion;
use super::twists::Double;
use super::{
    Board, Body, Fingerprint, Grid, Heading, Item, ItemKind, Lamp, MoveEvents, Rules, Segment,
    Snake, Tile,
};

#[derive(Clone, Debug)]
pub struct World {
    pub(super) origin: Arc<StartingPoint>,
    pub(super) snakes: Vec<Snake>,
    pub(super) items: Vec<Item>,
    pub(super) cells: CellGrid,
    pub(super) moves: u64,
    pub(super) last_meal: Option<u64>,
    pub(super) slow_for: u32,
    pub(super) beat: Duration,
    pub(super) ending: Option<Conclusion>,
    /// Of the move that is being made.
    pub(super) events: MoveEvents,
    /// From the nearest head. Found at most once a move, and only if something must be placed.
    pub(super) distances: OnceLock<Grid<u16>>,
}

/// What never changes during a game, and so is shared by its copies.
#[derive(Debug)]
pub(super) struct StartingPoint {
    pub board: Board,
    pub rules: Rules,
    /// One for each seat.
    pub bodies: Vec<Body>,
    /// How many foods are kept on the board.
    pub falling: usize,
    pub double: Option<Double>,
    pub has_placed_food: bool,
    pub has_exit: bool,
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
            beat: Duration::ZERO,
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

    /// Whether several snakes play against each other.
    pub fn is_contest(&self) -> bool {
        self.rules().snakes() > 1
    }

    /// The snake whose turns steer this one, and which scores for it: itself, unless it is a double.
    pub fn seat_of(&self, snake: usize) -> usize {
        self.snakes[snake].leader().unwrap_or(snake)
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
        let kind = self.kind_at(tile)?;
        self.items.iter().find(|item| item.tile == tile && item.kind == kind)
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
        let group = Some(item.group?);
        self.items_of(wanted).find(|&other| other.group == group && other != item)
    }

    /// The oldest plain food.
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
        let players = &self.snakes[..self.rules().players.into()];
        let usual = self.rules().speed.period(players.iter().map(Snake::length).max().unwrap_or(1));
        self.beat + if self.slow_for > 0 { usual * 3 / 2 } else { usual }
    }

    /// The part of this [`Self::period`] that is a pause, for the player to take in a surprise.
    pub fn beat(&self) -> Duration {
        self.beat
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
        let Rules { rivals, twists, .. } = *self.rules();
        self.origin.falling > 0
            || self.rules().has_stars()
            || rivals > 0
            || twists.iter().any(|twist| twist.overrides.is_random)
    }

    /// Whether a head may enter `tile` while a body lies there.
    pub fn can_cross(&self, tile: Tile) -> bool {
        self.rules()
            .twists
            .iter()
            .any(|twist| twist.overrides.crossing.is_some_and(|rule| rule(tile)))
    }

    /// The only places that are lit; `None` if the whole board is.
    pub fn lamps(&self) -> Option<Vec<Lamp>> {
        self.rules().twists.iter().find_map(|twist| twist.overrides.lamps).map(|lamps| lamps(self))
    }

    /// Identifies how a game stands, in a form that replays store.
    pub fn fingerprint(&self) -> Fingerprint {
        let with_tile = |print: Fingerprint, tile: Tile| print.number(tile.x).number(tile.y);
        let with_snake = |print: Fingerprint, snake: &Snake| {
            let cause = snake.crash.map_or("", |crash| crash.cause.name());
            let spare_lives = (snake.lives > 1).then_some(snake.lives);
            let print = snake.tiles().fold(print, with_tile).number(snake.score);
            print.bytes(cause.bytes()).bytes(spare_lives)
        };
        let print = self.snakes.iter().fold(Fingerprint::EMPTY.number(self.moves), with_snake);
        let is_other = |item: &&Item| !matches!(item.kind, ItemKind::Food | ItemKind::Star);
        self.items
            .iter()
            .filter(is_other)
            .fold(self.foods().fold(print, with_tile), |print, item| {
                with_tile(print, item.tile).bytes(item.kind.name().bytes())
            })
    }

    pub(super) fn living(&self) -> impl Iterator<Item = (usize, &Snake)> {
        self.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive())
    }

    /// The snakes of the same seat as this one, itself included.
    pub(super) fn team(&self, snake: usize) -> Vec<usize> {
        (0..self.snakes.len()).filter(|&other| self.seat_of(other) == self.seat_of(snake)).collect()
    }

    /// Where the double is when its leader is on `tile`, in a game that has one.
    pub(super) fn shadow(&self, tile: Tile) -> Option<Tile> {
        let double = self.origin.double?;
        Some(double(self.board().size(), Segment { tile, heading: Heading::Right }).tile)
    }
}
