//! One snake: its body, its score and its fate.

use std::collections::VecDeque;

use crate::game::{Heading, Tile};

/// Head first. Each segment is a move from the next, unless the head jumped there.
pub type Body = VecDeque<Segment>;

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
    /// Past the bottom row.
    Fell,
    /// It fell into one.
    Spike,
    /// It went too long without a meal, in a contest.
    Starved,
}

impl Cause {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::OwnBody => "self",
            Self::OtherSnake => "snake",
            Self::HeadOn => "head-on",
            Self::Fell => "fell",
            Self::Spike => "spike",
            Self::Starved => "starved",
        }
    }

    pub const fn is_fall(self) -> bool {
        matches!(self, Self::Fell | Self::Spike)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    pub cause: Cause,
    pub heading: Heading,
    /// The tile that was hit; `None` for a solid edge.
    pub tile: Option<Tile>,
}

/// How a snake lay when it lost a life, and what it hit.
#[derive(Clone, Debug)]
pub struct Wreck {
    pub body: Body,
    pub crash: Crash,
}

#[derive(Debug, Default)]
pub struct Snake {
    pub(in crate::game) body: Body,
    pub(in crate::game) vacated: Option<Segment>,
    pub(in crate::game) score: u32,
    pub(in crate::game) eaten: u32,
    /// The move of its last meal, or of its return from a crash.
    pub(in crate::game) fed_at: u64,
    pub(in crate::game) reversed_for: u32,
    pub(in crate::game) crash: Option<Crash>,
    pub(in crate::game) lives: u8,
    pub(in crate::game) has_moved: bool,
    /// Where it goes next if not turned, when that is not the way that it faces.
    pub(in crate::game) course: Option<Heading>,
    pub(in crate::game) wreck: Option<Box<Wreck>>,
    leader: Option<usize>,
}

impl Clone for Snake {
    fn clone(&self) -> Self {
        Self { body: self.body.clone(), wreck: self.wreck.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let mut body = std::mem::take(&mut self.body);
        body.clone_from(&source.body);
        *self = Self { body, wreck: source.wreck.clone(), ..*source };
    }
}

impl Snake {
    /// Has no body until it is laid on the board.
    pub(in crate::game) fn new(lives: u8, leader: Option<usize>) -> Self {
        Self { lives, leader, ..Self::default() }
    }

    /// Never empty.
    pub fn body(&self) -> &Body {
        &self.body
    }

    pub fn tiles(&self) -> impl DoubleEndedIterator<Item = Tile> + ExactSizeIterator + '_ {
        self.body.iter().map(|segment| segment.tile)
    }

    pub fn length(&self) -> usize {
        self.body.len()
    }

    #[inline]
    pub fn head(&self) -> Tile {
        self.body[0].tile
    }

    pub fn tail(&self) -> Tile {
        self.body[self.body.len() - 1].tile
    }

    /// Where its head was before the last move, if it moved.
    pub fn came_from(&self) -> Option<Tile> {
        let neck = self.body.get(1).copied().or(self.vacated)?;
        self.has_moved.then_some(neck.tile)
    }

    /// The way that it goes if it is not turned.
    pub fn heading(&self) -> Heading {
        self.course.unwrap_or(self.body[0].heading)
    }

    /// Whether its head advanced on the last move.
    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// Counting the present one.
    pub fn lives(&self) -> u8 {
        self.lives
    }

    /// What it left, if the last move cost it a life and it has come back.
    pub fn wreck(&self) -> Option<&Wreck> {
        self.wreck.as_deref()
    }

    /// The snake that it is the double of. Nobody steers a double, and it has no score.
    pub fn leader(&self) -> Option<usize> {
        self.leader
    }

    /// What the tail left on the last move; `None` if the snake grew or has not moved.
    pub fn vacated(&self) -> Option<Segment> {
        self.vacated
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// Meals of every kind.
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
    #[inline]
    pub fn can_face(&self, heading: Heading) -> bool {
        self.length() == 1 || heading != self.body[0].heading.opposite()
    }

    /// The heading that a turn results in.
    pub fn heading_after(&self, turn: Option<Heading>) -> Heading {
        turn.filter(|&heading| self.can_face(heading)).unwrap_or(self.heading())
    }
}
