//! What a move did.

use crate::game::{Crash, ItemKind, Tile, Twist};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A head took an item. `points` is what its score changed by.
    Took { snake: usize, kind: ItemKind, tile: Tile, points: i32 },
    /// A head moved a crate.
    Pushed { snake: usize, from: Tile, to: Tile },
    /// Gravity moved something, after the snake had moved and eaten.
    Fell(Fall),
    /// It stays where it was, with one life fewer.
    Crashed { snake: usize, crash: Crash },
    /// It lost a life, and is back at its start.
    Respawned { snake: usize },
    /// The turns that its player has queued were meant for another situation.
    TurnsDropped { snake: usize },
    /// Its controls are no longer reversed.
    ControlsRestored { snake: usize },
    /// It fell, rose, or came out of something.
    Appeared { kind: ItemKind, tile: Tile },
    /// It went without being taken.
    Gone { kind: ItemKind, tile: Tile },
    /// A twist did its own thing here.
    Twist { twist: &'static Twist, tile: Tile },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    pub faller: Faller,
    /// Where the crate or the snake's head was.
    pub from: Tile,
    /// Not counting the row into a spike or off the board, so it may be 0.
    pub rows: u16,
    pub end: FallEnd,
    /// It set off when the doors opened, and not straight after the move.
    pub is_after_doors: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Faller {
    Snake,
    Crate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FallEnd {
    Landed,
    /// The head took the exit on the way.
    Exit,
    Spike(Tile),
    /// Past the bottom row.
    Out,
}

/// In the order in which they happened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveEvents(pub(in crate::game) Vec<Event>);

impl MoveEvents {
    pub fn iter(&self) -> impl Iterator<Item = &Event> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The snake behind each meal.
    pub fn eaters(&self) -> impl Iterator<Item = usize> {
        self.iter().filter_map(|event| match *event {
            Event::Took { snake, kind, .. } if kind.is_meal() => Some(snake),
            _ => None,
        })
    }

    pub fn crash(&self, number: usize) -> Option<Crash> {
        self.iter().find_map(|event| match *event {
            Event::Crashed { snake, crash } if snake == number => Some(crash),
            _ => None,
        })
    }

    pub fn drops_turns(&self, snake: usize) -> bool {
        self.0.contains(&Event::TurnsDropped { snake })
    }
}
