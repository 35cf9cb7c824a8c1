//! Computer players.

mod fillable;
mod rival;
mod streets;
mod traffic;

pub use fillable::{Fillable, fillability};
pub use rival::{Rival, Strength};

use crate::game::{Game, Heading, Tile};

#[derive(Clone, Debug)]
pub struct Autopilot {
    rival: Rival,
    eaten: u32,
    hunger: usize,
    patience: usize,
}

impl Autopilot {
    pub fn new(game: &Game, snake: usize) -> Self {
        let patience = 4 * game.board().size().area();
        Self { rival: Rival::new(game, snake, Strength::Hard, 0), eaten: 0, hunger: 0, patience }
    }

    pub fn choose(&mut self, game: &Game) -> Heading {
        let eaten = game.snakes().iter().map(|snake| snake.eaten()).sum();
        self.hunger = if eaten == self.eaten { self.hunger + 1 } else { 0 };
        self.eaten = eaten;
        self.rival.choose(game)
    }

    pub fn plan(&self) -> impl Iterator<Item = Tile> + '_ {
        std::iter::empty()
    }

    pub fn is_stuck(&self) -> bool {
        self.hunger > self.patience
    }

    pub fn work(&self) -> u64 {
        self.rival.visits() / 100
    }
}
