//! The floor's shape: which tiles connect, and which are dead ends.

use crate::game::{Board, Grid, Tile};

#[derive(Clone, Debug)]
pub struct Regions {
    region: Grid<Option<u16>>,
    regions: Vec<Vec<Tile>>,
    dead_end: Grid<bool>,
}

impl Regions {
    pub fn of(board: &Board) -> Self {
        Self::without(board, |_| false)
    }

    /// As they would be with walls on the `blocked` tiles.
    pub fn without(board: &Board, blocked: impl Fn(Tile) -> bool) -> Self {
        let open = Grid::from_fn(board.size(), |tile| board.is_floor(tile) && !blocked(tile));
        let mut region = Grid::filled(board.size(), None);
        let mut regions = Vec::new();
        let mut exits = Grid::filled(board.size(), 0);
        for first in board.floor().filter(|&tile| open[tile]) {
            if region[first].is_some() {
                continue;
            }
            let number = Some(regions.len() as u16);
            region[first] = number;
            let mut tiles = vec![first];
            let mut visited = 0;
            while let Some(&tile) = tiles.get(visited) {
                visited += 1;
                for next in board.neighbours(tile).filter(|&next| open[next]) {
                    exits[tile] += 1;
                    if region[next].is_none() {
                        region[next] = number;
                        tiles.push(next);
                    }
                }
            }
            regions.push(tiles);
        }
        Self { region, regions, dead_end: dead_ends(board, &open, exits) }
    }

    /// The connected regions, each beginning with its first tile in reading order.
    pub fn all(&self) -> &[Vec<Tile>] {
        &self.regions
    }

    /// The tile's place in [`Self::all`]; `None` if it is not floor.
    pub fn region_of(&self, tile: Tile) -> Option<usize> {
        self.region[tile].map(usize::from)
    }

    /// The first of the largest regions.
    pub fn main_region(&self) -> Option<usize> {
        (0..self.regions.len()).rev().max_by_key(|&region| self.regions[region].len())
    }

    pub fn is_dead_end(&self, tile: Tile) -> bool {
        self.dead_end[tile]
    }
}

/// What goes when tiles with fewer than two neighbours are removed, again and again.
fn dead_ends(board: &Board, open: &Grid<bool>, mut exits: Grid<u8>) -> Grid<bool> {
    let neighbours = |tile| board.neighbours(tile).filter(|&next| open[next]);
    let mut dead = Grid::from_fn(board.size(), |tile| open[tile] && exits[tile] < 2);
    let mut removed: Vec<_> = board.floor().filter(|&tile| dead[tile]).collect();
    while let Some(tile) = removed.pop() {
        for next in neighbours(tile) {
            exits[next] -= 1;
            if exits[next] < 2 && !dead[next] {
                dead[next] = true;
                removed.push(next);
            }
        }
    }
    dead
}
