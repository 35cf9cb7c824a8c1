//! Tiles, headings and sizes.

use std::fmt;

use std::str::FromStr;

/// A place on the board, from `0,0` at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    pub x: u16,
    pub y: u16,
}

impl Tile {
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// Moves between the two on an open board with solid edges.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// Declared clockwise, in the order that breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    Right,
    Down,
    Left,
    Up,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub const fn dx(self) -> i32 {
        [1, 0, -1, 0][self as usize]
    }

    pub const fn dy(self) -> i32 {
        [0, 1, 0, -1][self as usize]
    }

    pub const fn letter(self) -> char {
        ['R', 'D', 'L', 'U'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.letter() == letter.to_ascii_uppercase())
    }

    /// Such as `RRUL`.
    pub fn letters(headings: &[Self]) -> String {
        headings.iter().map(|heading| heading.letter()).collect()
    }
}

/// A board's extent in tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: u16,
    pub height: u16,
}

impl Size {
    pub const MIN_SIDE: u16 = 4;
    pub const MAX_SIDE: u16 = 256;

    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    pub fn is_on_rim(self, tile: Tile) -> bool {
        tile.x == 0 || tile.y == 0 || tile.x + 1 == self.width || tile.y + 1 == self.height
    }

    pub fn is_playable(self) -> bool {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        sides.contains(&self.width) && sides.contains(&self.height)
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn centre(self) -> Tile {
        Tile::new(self.width / 2, self.height / 2)
    }

    /// The tile's number in reading order.
    #[inline]
    pub const fn index(self, tile: Tile) -> usize {
        tile.y as usize * self.width as usize + tile.x as usize
    }

    #[inline]
    pub const fn tile(self, index: usize) -> Tile {
        Tile::new((index % self.width as usize) as u16, (index / self.width as usize) as u16)
    }

    /// Every tile, in reading order.
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Tile::new(x, y)))
    }

    /// The tile at these coordinates, if they are on the board.
    pub fn tile_at(self, x: i32, y: i32) -> Option<Tile> {
        let inside = (0..self.width.into()).contains(&x) && (0..self.height.into()).contains(&y);
        inside.then(|| Tile::new(x as u16, y as u16))
    }

    /// The tile that far from another, without wrapping.
    #[inline]
    pub fn offset(self, tile: Tile, dx: i32, dy: i32) -> Option<Tile> {
        self.tile_at(i32::from(tile.x) + dx, i32::from(tile.y) + dy)
    }

    #[inline]
    pub fn beside(self, tile: Tile, heading: Heading) -> Option<Tile> {
        self.offset(tile, heading.dx(), heading.dy())
    }

    /// The tiles that share a side with `tile`, without wrapping.
    pub fn neighbours(self, tile: Tile) -> impl Iterator<Item = Tile> {
        Heading::ALL.into_iter().filter_map(move |heading| self.beside(tile, heading))
    }

    pub const fn mirror_x(self, tile: Tile) -> Tile {
        Tile::new(self.width - 1 - tile.x, tile.y)
    }

    pub const fn mirror_y(self, tile: Tile) -> Tile {
        Tile::new(tile.x, self.height - 1 - tile.y)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Text that is not `WxH`, or a size that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadSize;

impl FromStr for Size {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Self, BadSize> {
        let (width, height) = text.split_once(['x', 'X']).ok_or(BadSize)?;
        let side = |text: &str| text.trim().parse().map_err(|_| BadSize);
        let size = Self::new(side(width)?, side(height)?);
        if size.is_playable() { Ok(size) } else { Err(BadSize) }
    }
}
