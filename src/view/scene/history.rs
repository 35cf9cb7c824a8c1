//! The recent past of a game, which motion that outlasts a move is drawn from.

use std::collections::VecDeque;

use crate::game::{Event, Game, Heading, ItemKind, MoveEvents, Tile};
use crate::view::Settling;

/// What was taken is kept by number, since a meal takes long to go down a long snake.
const REMEMBERED_TAKINGS: usize = 6;
/// Other events are kept for this many moves.
const REMEMBERED_MOVES: u64 = 24;
const REMEMBERED_HEADS: usize = 5;

/// Something that a head took.
#[derive(Clone, Copy, Debug)]
pub struct Bite {
    /// Its move.
    pub at: u64,
    pub snake: usize,
    pub kind: ItemKind,
    pub tile: Tile,
    pub points: i32,
    pub heading: Heading,
    /// The side of the tile that had most room for the points.
    pub clear_side: Heading,
}

impl Bite {
    fn of(event: Event, game: &Game) -> Option<Self> {
        let Event::Took { snake, kind, tile, points } = event else { return None };
        let heading = game.snakes()[snake].body()[0].heading;
        let first = if heading.dx() == 0 { Heading::Right } else { Heading::Up };
        let clutter = |side| match game.board().size().beside(tile, side) {
            None => 2,
            Some(next) => u8::from(game.occupant(next).is_some() || game.kind_at(next).is_some()),
        };
        let other = first.opposite();
        let clear_side = if clutter(other) < clutter(first) { other } else { first };
        Some(Self { at: game.moves(), snake, kind, tile, points, heading, clear_side })
    }
}

/// Whoever makes a game's moves calls [`Self::note`] after each, and starts anew after a jump.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// Oldest first, each with its move.
    events: Vec<(u64, Event)>,
    /// Oldest first.
    bites: Vec<Bite>,
    /// Where the first snake's head has been, newest first.
    heads: VecDeque<Tile>,
    moves: u64,
    /// Of the last move.
    settling: Settling,
}

impl History {
    /// Adds the move that gave `events`.
    pub fn note(&mut self, game: &Game, events: &MoveEvents) {
        let moves = game.moves();
        let snake = &game.snakes()[0];
        if moves < self.moves {
            *self = Self::default();
        }
        if self.heads.is_empty() || snake.wreck().is_some() {
            self.heads = [snake.came_from().unwrap_or(snake.head())].into();
        }
        if moves > self.moves {
            self.heads.push_front(snake.head());
            self.heads.truncate(REMEMBERED_HEADS);
        }
        if moves == self.moves {
            // A crash that counts as no move must not play the last move's events again.
            self.events.clear();
            self.bites.clear();
        }
        self.moves = moves;
        self.settling = Settling::of(events, game);
        self.events.extend(events.iter().map(|&event| (moves, event)));
        self.bites.retain(|bite| moves - bite.at < REMEMBERED_MOVES);
        self.bites.extend(events.iter().filter_map(|&event| Bite::of(event, game)));
        let is_taking = |event: &Event| matches!(event, Event::Took { .. });
        let mut takings = self.events.iter().filter(|(_, event)| is_taking(event)).count();
        self.events.retain(|(at, event)| {
            if !is_taking(event) {
                return moves - at < REMEMBERED_MOVES;
            }
            takings -= 1;
            takings < REMEMBERED_TAKINGS
        });
    }

    pub fn settling(&self) -> &Settling {
        &self.settling
    }

    /// Oldest first, each with its move.
    pub(super) fn events(&self) -> &[(u64, Event)] {
        &self.events
    }

    pub(super) fn bites(&self) -> &[Bite] {
        &self.bites
    }

    /// Where the first snake's head was that many moves ago, or as far back as is known.
    pub(super) fn head(&self, moves_ago: usize) -> Option<Tile> {
        self.heads.get(moves_ago).or(self.heads.back()).copied()
    }
}
