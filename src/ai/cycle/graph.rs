//! The board's moves as a table, for searches that visit many tiles.

use crate::game::{Board, Heading, Size, Tile};

const NOWHERE: u32 = u32::MAX;

/// Tiles go by their number in reading order, here called a cell.
#[derive(Clone, Debug)]
pub struct Graph {
    size: Size,
    steps: Vec<[u32; 4]>,
}

impl Graph {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let steps_from = |tile| {
            let step = |heading| board.is_floor(tile).then(|| board.step(tile, heading))?;
            Heading::ALL.map(|heading| step(heading).map_or(NOWHERE, |to| size.index(to) as u32))
        };
        Self { size, steps: size.tiles().map(steps_from).collect() }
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
        let mut region = Region { parity: vec![None; self.cells()], cells: Vec::new() };
        // A portal or a wrapping edge may join two tiles of one colour. Crossing those last
        // leaves every ordinary move between two colours.
        let mut crossings = vec![(start, Parity::Dark)];
        let width = usize::from(self.size.width);
        let mut visited = 0;
        while let Some((entry, parity)) = crossings.pop() {
            region.add(entry, parity);
            while let Some(&cell) = region.cells.get(visited) {
                visited += 1;
                let Some(parity) = region.parity[cell].map(Parity::other) else { continue };
                for next in self.neighbours(cell) {
                    if next.abs_diff(cell) == 1 || next.abs_diff(cell) == width {
                        region.add(next, parity);
                    } else {
                        crossings.push((next, parity));
                    }
                }
            }
        }
        region
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parity {
    Dark,
    Light,
}

impl Parity {
    pub fn other(self) -> Self {
        match self {
            Self::Dark => Self::Light,
            Self::Light => Self::Dark,
        }
    }
}

/// Connected floor.
#[derive(Clone, Debug)]
pub struct Region {
    parity: Vec<Option<Parity>>,
    cells: Vec<usize>,
}

impl Region {
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// `None` outside the region.
    pub fn parity(&self, cell: usize) -> Option<Parity> {
        self.parity[cell]
    }

    pub fn count(&self, parity: Parity) -> usize {
        self.cells.iter().filter(|&&cell| self.parity[cell] == Some(parity)).count()
    }

    fn add(&mut self, cell: usize, parity: Parity) {
        if self.parity[cell].is_none() {
            self.parity[cell] = Some(parity);
            self.cells.push(cell);
        }
    }
}
