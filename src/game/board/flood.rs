//! The floor that can be reached from some tiles, and in how many moves.

use crate::game::{Board, Grid, Heading, Tile};

const UNREACHED: u16 = u16::MAX;

#[derive(Clone, Debug)]
pub struct Flood {
    tiles: Vec<Tile>,
    steps: Grid<u16>,
}

impl Flood {
    /// The nearest first, beginning with the starts.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn steps_to(&self, tile: Tile) -> Option<u32> {
        let steps = self.steps[tile];
        (steps != UNREACHED).then_some(steps.into())
    }
}

impl Board {
    /// Spreads from `starts` over the floor that `is_open`, through edges and portals.
    pub fn flood(
        &self,
        starts: impl IntoIterator<Item = Tile>,
        is_open: impl Fn(Tile) -> bool,
    ) -> Flood {
        let mut tiles = Vec::from_iter(starts);
        let mut steps = Grid::filled(self.size(), UNREACHED);
        for &start in &tiles {
            steps[start] = 0;
        }
        let mut visited = 0;
        while let Some(&tile) = tiles.get(visited) {
            visited += 1;
            for next in Heading::ALL.into_iter().filter_map(|way| self.step(tile, way)) {
                if steps[next] == UNREACHED && is_open(next) {
                    steps[next] = steps[tile] + 1;
                    tiles.push(next);
                }
            }
        }
        Flood { tiles, steps }
    }
}
