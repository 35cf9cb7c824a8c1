//! The board's moves as a table, for searches that visit many tiles.

use std::sync::Arc;

use super::Flood;
use crate::game::{Board, Heading, Size, Tile};

const NOWHERE: u32 = u32::MAX;

/// Tiles go by their number in reading order, here called a cell. Clones share the table.
#[derive(Clone, Debug)]
pub struct Graph {
    size: Size,
    steps: Arc<[[u32; 4]]>,
}

impl Graph {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let mut steps = vec![[NOWHERE; 4]; size.area()];
        for tile in board.floor() {
            for heading in Heading::ALL {
                if let Some(to) = board.step(tile, heading) {
                    steps[size.index(tile)][heading as usize] = size.index(to) as u32;
                }
            }
        }
        Self { size, steps: steps.into() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn cells(&self) -> usize {
        self.steps.len()
    }

    pub fn cell(&self, tile: Tile) -> usize {
        self.size.index(tile)
    }

    pub fn tile(&self, cell: usize) -> Tile {
        self.size.tile(cell)
    }

    #[inline]
    pub fn step(&self, cell: usize, heading: Heading) -> Option<usize> {
        let to = self.steps[cell][heading as usize];
        (to != NOWHERE).then_some(to as usize)
    }

    /// Through a portal, this can name a cell twice, or the cell itself.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.steps[cell].into_iter().filter(|&to| to != NOWHERE).map(|to| to as usize)
    }

    pub fn heading(&self, from: usize, to: usize) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| self.step(from, heading) == Some(to))
    }

    /// The floor that can be reached from `start`, coloured like a chessboard.
    pub fn region(&self, start: usize) -> Region {
        let width = usize::from(self.size.width);
        let mut flood = Flood::new(self.cells());
        // A portal or a wrapping edge may join two tiles of one colour. Crossing those last
        // leaves every ordinary move between two colours.
        let mut crossings = vec![(start, 0)];
        while let Some((entry, distance)) = crossings.pop() {
            flood.reach(entry, distance);
            while let Some((cell, distance)) = flood.pop() {
                for next in self.neighbours(cell) {
                    if next.abs_diff(cell) == 1 || next.abs_diff(cell) == width {
                        flood.reach(next, distance + 1);
                    } else {
                        crossings.push((next, distance + 1));
                    }
                }
            }
        }
        Region(flood)
    }
}

/// Connected floor.
#[derive(Clone, Debug)]
pub struct Region(Flood);

impl Region {
    pub fn cells(&self) -> &[usize] {
        self.0.reached()
    }

    /// False outside the region.
    pub fn is_dark(&self, cell: usize) -> bool {
        self.0.distance(cell).is_some_and(|distance| distance % 2 == 0)
    }
}
