//! A player's turns, kept in order until moves take them.

use std::collections::VecDeque;

use crate::game::{Heading, Snake};

const CAPACITY: usize = 3;

#[derive(Clone, Default)]
pub struct TurnQueue(VecDeque<Heading>);

impl TurnQueue {
    /// The first direction of a game, or a single step. It may repeat the way that the snake faces.
    pub fn starting(heading: Heading, snake: &Snake) -> Self {
        if snake.can_face(heading) { Self([heading].into()) } else { Self::default() }
    }

    /// Ignores a repeat, a reversal that the snake cannot make, and a fourth turn.
    pub fn push(&mut self, heading: Heading, snake: &Snake) {
        let is_a_turn = match self.last() {
            Some(last) => heading != last && (heading != last.opposite() || snake.length() == 1),
            None => heading != snake.heading() && snake.can_face(heading),
        };
        if is_a_turn && self.0.len() < CAPACITY {
            self.0.push_back(heading);
        }
    }

    pub fn next(&self) -> Option<Heading> {
        self.0.front().copied()
    }

    pub fn last(&self) -> Option<Heading> {
        self.0.back().copied()
    }

    pub fn headings(&self) -> Vec<Heading> {
        self.0.clone().into()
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
