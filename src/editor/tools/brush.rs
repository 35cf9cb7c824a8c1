//! What a stroke is made with: a tool, a kind of tile and a mirror.

use crate::game::{Size, Tile, TileKind};
use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pencil,
    Line,
    Rectangle,
    Fill,
    Select,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Off,
    LeftRight,
    TopBottom,
    Both,
    HalfTurn,
}

impl Symmetry {
    pub const ALL: [Self; 5] =
        [Self::Off, Self::LeftRight, Self::TopBottom, Self::Both, Self::HalfTurn];

    /// `tile`, and then its reflections.
    pub(super) fn reflections(self, size: Size, tile: Tile) -> Vec<Tile> {
        let across = size.mirror_x(tile);
        let down = size.mirror_y(tile);
        match self {
            Self::Off => vec![tile],
            Self::LeftRight => vec![tile, across],
            Self::TopBottom => vec![tile, down],
            Self::Both => vec![tile, across, down, size.mirror_y(across)],
            Self::HalfTurn => vec![tile, size.mirror_y(across)],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Brush {
    pub tool: Tool,
    pub kind: TileKind,
    pub symmetry: Symmetry,
}

impl Brush {
    /// A level has only so many of a marker, such as a start, so it is neither dragged out nor
    /// mirrored.
    pub fn is_marker(self) -> bool {
        self.kind.count().is_some()
    }

    /// The tiles that a dab on `tile` marks.
    pub fn tiles_at(self, size: Size, tile: Tile) -> Vec<Tile> {
        if self.is_marker() || self.tool == Tool::Select {
            vec![tile]
        } else {
            self.symmetry.reflections(size, tile)
        }
    }

    pub fn has_two_ends(self) -> bool {
        match self.tool {
            Tool::Line | Tool::Rectangle => !self.is_marker(),
            Tool::Select => true,
            Tool::Pencil | Tool::Fill => false,
        }
    }
}

pub fn portal_name(kind: TileKind) -> Text {
    t!("editor.portal", letter = kind.symbol().to_ascii_uppercase())
}
