//! Points and rectangles, in pixels.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }
}

/// Empty if a side is zero or less.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn sized(width: i32, height: i32) -> Self {
        Self::new(0, 0, width, height)
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// `point`, or the nearest one on the border if it is outside.
    pub fn nearest(self, point: Point) -> Point {
        Point::new(point.x.min(self.right()).max(self.x), point.y.min(self.bottom()).max(self.y))
    }

    pub fn intersect(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.intersect(other).is_empty()
    }

    /// The strips that are left of this once `hole` is taken out.
    pub fn around(mut self, hole: Self) -> impl Iterator<Item = Self> {
        let hole = hole.intersect(self);
        let strips = if hole.is_empty() {
            [self, hole, hole, hole]
        } else {
            [
                self.cut_top(hole.y - self.y),
                self.cut_bottom(self.bottom() - hole.bottom()),
                self.cut_left(hole.x - self.x),
                self.cut_right(self.right() - hole.right()),
            ]
        };
        strips.into_iter().filter(|strip| !strip.is_empty())
    }

    pub fn union(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.width, self.height)
    }

    /// Smaller by a margin on each side; a negative margin grows it.
    pub const fn inset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)
    }

    /// A rectangle of this size with the same centre.
    pub const fn centred(self, width: i32, height: i32) -> Self {
        let x = self.x + (self.width - width) / 2;
        let y = self.y + (self.height - height) / 2;
        Self::new(x, y, width, height)
    }

    /// Takes a strip off the top and returns it.
    pub fn cut_top(&mut self, height: i32) -> Self {
        let strip = Self { height, ..*self };
        self.y += height;
        self.height -= height;
        strip
    }

    pub fn cut_bottom(&mut self, height: i32) -> Self {
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn cut_left(&mut self, width: i32) -> Self {
        let strip = Self { width, ..*self };
        self.x += width;
        self.width -= width;
        strip
    }

    pub fn cut_right(&mut self, width: i32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }
}
