//! A rectangle of tiles, and a copy of one that can be put down elsewhere.

use crate::game::{Grid, Size, Tile, TileKind};

/// The rectangle between two opposite corners, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    /// The corner where it was begun.
    pub anchor: Tile,
    pub end: Tile,
}

impl Selection {
    pub fn sized(top_left: Tile, size: Size) -> Self {
        let end = Tile::new(top_left.x + size.width - 1, top_left.y + size.height - 1);
        Self { anchor: top_left, end }
    }

    pub fn top_left(self) -> Tile {
        Tile::new(self.anchor.x.min(self.end.x), self.anchor.y.min(self.end.y))
    }

    pub fn size(self) -> Size {
        Size::new(self.anchor.x.abs_diff(self.end.x) + 1, self.anchor.y.abs_diff(self.end.y) + 1)
    }

    /// Where `tile` is, counted from the top left. `None` if it is outside.
    pub fn offset_of(self, tile: Tile) -> Option<Tile> {
        let corner = self.top_left();
        let x = i32::from(tile.x) - i32::from(corner.x);
        let y = i32::from(tile.y) - i32::from(corner.y);
        self.size().tile_at(x, y)
    }

    fn tile_at(self, offset: Tile) -> Tile {
        let corner = self.top_left();
        Tile::new(corner.x + offset.x, corner.y + offset.y)
    }

    pub fn copy(self, kinds: &Grid<TileKind>) -> Clip {
        Clip(Grid::from_fn(self.size(), |offset| kinds[self.tile_at(offset)]))
    }

    pub fn erase(self, kinds: &mut Grid<TileKind>) {
        for offset in self.size().tiles() {
            kinds[self.tile_at(offset)] = TileKind::Floor;
        }
    }
}

#[derive(Clone)]
pub struct Clip(Grid<TileKind>);

impl Clip {
    /// Puts it down with its tile `grip` on `tile`, or as near as keeps it all on the board, and
    /// returns where it went. One that is larger than the board loses its right and bottom.
    pub fn put_down(&self, kinds: &mut Grid<TileKind>, grip: Tile, tile: Tile) -> Selection {
        let board = kinds.size();
        let width = self.0.size().width.min(board.width);
        let height = self.0.size().height.min(board.height);
        let left = tile.x.saturating_sub(grip.x).min(board.width - width);
        let top = tile.y.saturating_sub(grip.y).min(board.height - height);
        let place = Selection::sized(Tile::new(left, top), Size::new(width, height));
        place.erase(kinds);
        for offset in place.size().tiles() {
            let kind = self.0[offset];
            // A level has only so many of a start or a portal, and those it has stay put.
            let is_one_too_many =
                kind.count().is_some_and(|most| kinds.tiles_with(kind).count() >= most);
            if !is_one_too_many {
                kinds[place.tile_at(offset)] = kind;
            }
        }
        place
    }
}
