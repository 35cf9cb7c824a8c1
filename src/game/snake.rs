//! One snake: its body, its score and its fate.

use std::collections::VecDeque;

use super::{Heading, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub tile: Tile,
    /// The heading that the head had when it arrived here.
    pub heading: Heading,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Wall,
    OwnBody,
    OtherSnake,
    HeadOn,
}

impl Cause {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::OwnBody => "self",
            Self::OtherSnake => "snake",
            Self::HeadOn => "head-on",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    pub cause: Cause,
    pub heading: Heading,
    /// The tile that was hit; `None` for a solid edge.
    pub tile: Option<Tile>,
}

#[derive(Clone, Debug)]
pub struct Snake {
    pub(super) body: VecDeque<Segment>,
    pub(super) vacated: Option<Segment>,
    pub(super) score: u32,
    pub(super) eaten: u32,
    pub(super) reversed_for: u32,
    pub(super) crash: Option<Crash>,
}

impl Snake {
    pub(super) fn new(body: VecDeque<Segment>) -> Self {
        Self { body, vacated: None, score: 0, eaten: 0, reversed_for: 0, crash: None }
    }

    /// Head first; never empty.
    pub fn body(&self) -> &VecDeque<Segment> {
        &self.body
    }

    pub fn tiles(&self) -> impl DoubleEndedIterator<Item = Tile> + ExactSizeIterator + '_ {
        self.body.iter().map(|segment| segment.tile)
    }

    pub fn length(&self) -> usize {
        self.body.len()
    }

    pub fn head(&self) -> Tile {
        self.body[0].tile
    }

    pub fn tail(&self) -> Tile {
        self.body[self.body.len() - 1].tile
    }

    pub fn heading(&self) -> Heading {
        self.body[0].heading
    }

    /// What the tail left on the last move; `None` if the snake grew or has not moved.
    pub fn vacated(&self) -> Option<Segment> {
        self.vacated
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// Foods of either kind.
    pub fn eaten(&self) -> u32 {
        self.eaten
    }

    /// Moves left with reversed controls. Turns reach the rules as true headings, so the
    /// reversing itself is done where keys become turns.
    pub fn reversed_for(&self) -> u32 {
        self.reversed_for
    }

    pub fn crash(&self) -> Option<Crash> {
        self.crash
    }

    pub fn is_alive(&self) -> bool {
        self.crash.is_none()
    }

    /// Only a snake of one tile can turn back on itself.
    pub fn can_face(&self, heading: Heading) -> bool {
        self.length() == 1 || heading != self.heading().opposite()
    }

    /// The heading that a turn results in.
    pub fn heading_after(&self, turn: Option<Heading>) -> Heading {
        turn.filter(|&heading| self.can_face(heading)).unwrap_or(self.heading())
    }
}
