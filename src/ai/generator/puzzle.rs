//! What the generator makes.

use crate::game::{Edges, Map, Mode, Rules, Speed, Twists};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// With the snake's body.
    pub map: Map,
    pub twists: Twists,
    /// The fewest moves.
    pub par: u32,
}

impl Puzzle {
    pub fn rules(&self) -> Rules {
        rules_for(&self.map, self.twists)
    }
}

pub fn rules_for(map: &Map, twists: Twists) -> Rules {
    let length = map.body().len() as u16 + 1;
    Rules { edges: Edges::Solid, speed: Speed::Step, length, twists, ..Mode::Classic.rules() }
}
