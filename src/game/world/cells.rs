//! What is on each tile, and which tiles are free.

use std::ops::Index;

use crate::game::{Grid, ItemKind, Size, Tile};

/// Floor that a snake can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Ground {
    Roomy,
    DeadEnd,
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::game) struct Cell {
    /// How many segments lie here, and whose the topmost is.
    pub layers: u8,
    pub owner: u8,
    pub item: Option<ItemKind>,
    pub flat: Option<ItemKind>,
    pub ground: Option<Ground>,
    /// Its place in the list of free tiles, while it is in one.
    slot: u16,
}

impl Cell {
    pub fn is_empty(&self) -> bool {
        self.layers == 0 && self.item.is_none() && self.flat.is_none()
    }

    /// The list of free tiles that it belongs in, if any.
    fn free_list(&self) -> Option<Ground> {
        if self.is_empty() { self.ground } else { None }
    }

    pub fn layer_for(&mut self, kind: ItemKind) -> &mut Option<ItemKind> {
        if kind.is_flat() { &mut self.flat } else { &mut self.item }
    }
}

/// Keeps the empty tiles of each kind of ground in a list, so that taking, returning and drawing
/// one all cost constant time. The order of the lists decides where food falls.
#[derive(Clone, Debug)]
pub(in crate::game) struct CellGrid {
    cells: Grid<Cell>,
    free: [Vec<Tile>; 2],
}

impl CellGrid {
    /// Has no ground until [`Self::survey`] finds it.
    pub fn new(size: Size) -> Self {
        Self { cells: Grid::filled(size, Cell::default()), free: Default::default() }
    }

    pub fn free(&self, ground: Ground) -> &[Tile] {
        &self.free[ground as usize]
    }

    pub fn change(&mut self, tile: Tile, change: impl FnOnce(&mut Cell)) {
        let cell = &mut self.cells[tile];
        let before = cell.free_list();
        change(cell);
        let after = cell.free_list();
        let slot = cell.slot;
        if before == after {
            return;
        }
        if let Some(ground) = before {
            let list = &mut self.free[ground as usize];
            list.swap_remove(slot.into());
            if let Some(&moved) = list.get(usize::from(slot)) {
                self.cells[moved].slot = slot;
            }
        }
        if let Some(ground) = after {
            let list = &mut self.free[ground as usize];
            self.cells[tile].slot = list.len() as u16;
            list.push(tile);
        }
    }

    /// With no ground there are no lists to keep.
    pub fn forget_ground(&mut self) {
        self.free = Default::default();
        for tile in self.cells.size().tiles() {
            self.cells[tile] = Cell { ground: None, slot: 0, ..self.cells[tile] };
        }
    }

    /// Only between grids that have no ground.
    #[inline]
    pub fn copy_cells(&mut self, source: &Self, tiles: impl IntoIterator<Item = Tile>) {
        self.cells.copy_tiles(&source.cells, tiles);
    }

    /// Gives every tile its ground, and forgets the items: the caller puts them back.
    pub fn survey(&mut self, ground: impl Fn(Tile) -> Option<Ground>) {
        self.free = Default::default();
        for tile in self.cells.size().tiles() {
            self.cells[tile] = Cell { item: None, flat: None, ground: None, ..self.cells[tile] };
            self.change(tile, |cell| cell.ground = ground(tile));
        }
    }
}

impl Index<Tile> for CellGrid {
    type Output = Cell;

    fn index(&self, tile: Tile) -> &Cell {
        &self.cells[tile]
    }
}
