//! What a controller may know.

use std::ops::Deref;

use crate::game::{Game, World};

/// A game without its seed and its random streams. It dereferences to the [`World`].
#[derive(Clone, Copy)]
pub struct View<'a>(&'a Game);

impl<'a> View<'a> {
    pub(in crate::game) fn new(game: &'a Game) -> Self {
        Self(game)
    }

    /// A copy to try moves on. It has the game's rules, but whatever is left to chance follows
    /// `guess`, so it tells nothing of what will really appear.
    pub fn imagine(self, guess: u64) -> Game {
        self.0.reseeded(guess)
    }
}

impl Deref for View<'_> {
    type Target = World;

    fn deref(&self) -> &World {
        self.0
    }
}
