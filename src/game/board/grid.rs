//! A value for each tile.

use std::ops::{Index, IndexMut};

use super::geometry::{Heading, Size, Tile};

/// One value for each tile of a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.area()] }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Tile) -> T) -> Self {
        Self { size, cells: size.tiles().map(value).collect() }
    }

    /// Sets the connected tiles that are like `start` to `value`, and returns them.
    pub fn flood(&mut self, start: Tile, value: T) -> Vec<Tile>
    where
        T: PartialEq,
    {
        let size = self.size;
        let old = self[start];
        let mut pending = vec![start];
        let mut flooded = Vec::new();
        while let Some(tile) = pending.pop() {
            if self[tile] == old && old != value {
                self[tile] = value;
                flooded.push(tile);
                pending.extend(Heading::ALL.into_iter().filter_map(|way| size.beside(tile, way)));
            }
        }
        flooded
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Takes the values of some tiles from a grid of the same size.
    #[inline]
    pub fn copy_tiles(&mut self, source: &Self, tiles: impl IntoIterator<Item = Tile>) {
        let size = self.size;
        let ours = &mut self.cells[..];
        let theirs = &source.cells[..ours.len()];
        for tile in tiles {
            ours[size.index(tile)] = theirs[size.index(tile)];
        }
    }

    /// Every tile with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Tile, T)> + '_ {
        self.size.tiles().zip(self.cells.iter().copied())
    }
}

impl<T> Index<Tile> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, tile: Tile) -> &T {
        &self.cells[self.size.index(tile)]
    }
}

impl<T> IndexMut<Tile> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, tile: Tile) -> &mut T {
        &mut self.cells[self.size.index(tile)]
    }
}
