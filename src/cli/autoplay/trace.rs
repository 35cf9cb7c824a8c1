//! One game written out in full, so that another program can check it.

use std::io::{self, Write};

use serde::Serialize;

use crate::game::{Game, Tile};

/// Follows the first snake.
#[derive(Serialize)]
pub struct Trace {
    rows: Vec<String>,
    edges: &'static str,
    start: Vec<[u16; 2]>,
    foods: Vec<[u16; 2]>,
    moves: String,
}

impl Trace {
    pub fn start(game: &Game) -> Self {
        Self {
            rows: game.board().map().kinds().rows(),
            edges: game.board().edges().name(),
            start: game.snakes()[0].tiles().map(pair).collect(),
            foods: game.food().map(pair).into_iter().collect(),
            moves: String::new(),
        }
    }

    /// Call after each step.
    pub fn follow(&mut self, game: &Game) {
        let snake = &game.snakes()[0];
        if snake.is_alive() {
            self.moves.push(snake.heading().letter());
        }
        let new_food = game.food().map(pair).filter(|food| Some(food) != self.foods.last());
        self.foods.extend(new_food);
    }

    pub fn write_line(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }
}

fn pair(tile: Tile) -> [u16; 2] {
    [tile.x, tile.y]
}
