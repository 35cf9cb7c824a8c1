//! One game written out in full, so that another program can check it.

use std::io::{self, Write};

use serde::Serialize;

use crate::game::{Event, Game, Heading, ItemKind, MoveEvents, Tile};

/// Follows the first snake.
#[derive(Serialize)]
pub struct Trace {
    rows: Vec<String>,
    edges: &'static str,
    start: Vec<[u16; 2]>,
    /// In the order in which they appeared.
    foods: Vec<[u16; 2]>,
    /// All else that appeared, such as stars.
    items: Vec<TracedItem>,
    moves: String,
}

#[derive(Serialize)]
struct TracedItem {
    kind: &'static str,
    tile: [u16; 2],
    after_moves: usize,
}

impl Trace {
    pub fn start(game: &Game) -> Self {
        let mut trace = Self {
            rows: game.board().map().kinds().rows(),
            edges: game.board().edges().name(),
            start: game.snakes()[0].tiles().map(|tile| [tile.x, tile.y]).collect(),
            foods: Vec::new(),
            items: Vec::new(),
            moves: String::new(),
        };
        for item in game.items() {
            trace.add_item(item.kind, item.tile);
        }
        trace
    }

    /// Call after each step, with the way that the snake went. A crash that ends it is no move.
    pub fn follow(&mut self, game: &Game, heading: Heading, events: &MoveEvents) {
        if game.snakes()[0].is_alive() {
            self.moves.push(heading.letter());
        }
        for event in events.iter() {
            if let Event::Appeared { kind, tile } = *event {
                self.add_item(kind, tile);
            }
        }
    }

    fn add_item(&mut self, kind: ItemKind, tile: Tile) {
        let tile = [tile.x, tile.y];
        if kind == ItemKind::Food {
            self.foods.push(tile);
        } else {
            self.items.push(TracedItem { kind: kind.name(), tile, after_moves: self.moves.len() });
        }
    }

    pub fn write_line(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }
}
