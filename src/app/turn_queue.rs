//! A player's turns, kept in order until moves take them.

use std::collections::VecDeque;

use crate::game::{Heading, Snake};

const CAPACITY: usize = 3;

#[derive(Default)]
pub struct TurnQueue(VecDeque<Heading>);

impl TurnQueue {
    /// The first direction of a game. A single tile faces no way yet, so nothing repeats.
    pub fn starting(heading: Heading, snake: &Snake) -> Self {
        let mut queue = Self::default();
        if snake.length() == 1 {
            queue.0.push_back(heading);
        }
        queue.push(heading, snake);
        queue
    }

    /// Ignores a repeat, a reversal that the snake cannot make, and a fourth turn.
    pub fn push(&mut self, heading: Heading, snake: &Snake) {
        let last = self.last().unwrap_or(snake.heading());
        let reverses = heading == last.opposite() && snake.length() > 1;
        if heading != last && !reverses && self.0.len() < CAPACITY {
            self.0.push_back(heading);
        }
    }

    pub fn next(&self) -> Option<Heading> {
        self.0.front().copied()
    }

    pub fn last(&self) -> Option<Heading> {
        self.0.back().copied()
    }

    /// Takes the turn that `snake` has just made. If it has grown a body since a reversal was
    /// queued, that goes too, so that it does not hold up the turn behind it.
    pub fn advance(&mut self, snake: &Snake) {
        self.0.pop_front();
        while self.next().is_some_and(|heading| !snake.can_face(heading)) {
            self.0.pop_front();
        }
    }
}
