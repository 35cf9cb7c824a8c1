//! What the generator makes, and its form as one line of text.

use crate::game::{Edges, Grid, Heading, Map, Mode, Rules, Speed, Twists};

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

    #[cfg(test)]
    pub fn to_line(&self) -> String {
        let body = Heading::letters(self.map.body());
        let line = format!("{} {body} {}", self.par, self.map.kinds().rows().join("/"));
        if self.twists.is_empty() { line } else { format!("{line} {}", self.twists) }
    }

    /// The par, the body, the rows with `/` between them, and any twists.
    pub fn from_line(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let par = words.next()?.parse().ok()?;
        let body = words.next()?.chars().map(Heading::from_letter).collect::<Option<_>>()?;
        let rows: Vec<_> = words.next()?.split('/').collect();
        let map = Map::new(Grid::from_rows(&rows).ok()?).ok()?.with_body(body);
        let twists = words.next().map_or(Ok(Twists::NONE), str::parse).ok()?;
        Some(Self { map, twists, par })
    }

    /// Left to right, so that gravity still holds.
    pub fn mirrored(&self) -> Self {
        let size = self.map.size();
        let kinds = Grid::from_fn(size, |tile| self.map.kinds()[size.mirror_x(tile)]);
        let mirror = |&step: &Heading| if step.dx() == 0 { step } else { step.opposite() };
        let body = self.map.body().iter().map(mirror).collect();
        let map = Map::new(kinds).expect("a map's mirror image is a map").with_body(body);
        Self { map, ..*self }
    }
}

pub fn rules_for(map: &Map, twists: Twists) -> Rules {
    let length = map.body().len() as u16 + 1;
    Rules { edges: Edges::Solid, speed: Speed::Step, length, twists, ..Mode::Classic.rules() }
}
