//! A double: a second snake that a twist gives a lone player. It shares its leader's seat, and so
//! its turns, meals, score and crashes. The twist says only where it lies.

use crate::game::{Body, Heading, Segment, Size, Tile, World};

/// Where the double's segment lies, given its leader's.
pub(in crate::game) type Double = fn(Size, Segment) -> Segment;

impl World {
    /// The snake whose turns steer this one, and which scores for it: itself, unless it is a double.
    pub fn seat_of(&self, snake: usize) -> usize {
        self.snakes[snake].leader().unwrap_or(snake)
    }

    /// The snakes of the same seat as this one, itself included.
    pub(in crate::game) fn seatmates(&self, snake: usize) -> impl Iterator<Item = usize> + use<> {
        let seat = self.seat_of(snake);
        let double = self.snakes.iter().position(|other| other.leader() == Some(seat));
        [seat].into_iter().chain(double)
    }

    /// Where the double is when its leader is on `tile`, in a game that has one.
    pub fn double_tile(&self, tile: Tile) -> Option<Tile> {
        Some(self.doubled(Segment { tile, heading: Heading::Right })?.tile)
    }

    /// The tiles that a seat's heads are on when one is on `tile`. What blocks one blocks them all.
    pub(in crate::game) fn linked_tiles(&self, tile: Tile) -> impl Iterator<Item = Tile> + use<> {
        [tile].into_iter().chain(self.double_tile(tile))
    }

    pub(in crate::game) fn are_linked(&self, one: Tile, other: Tile) -> bool {
        self.linked_tiles(one).any(|tile| tile == other)
    }

    pub(in crate::game) fn double_heading(&self, heading: Heading) -> Heading {
        let leader = Segment { tile: Tile::default(), heading };
        self.doubled(leader).map_or(heading, |double| double.heading)
    }

    pub(in crate::game) fn starting_body(&self, snake: usize) -> Body {
        let body = &self.origin.bodies[self.seat_of(snake)];
        match self.snakes[snake].leader() {
            Some(_) => body.iter().filter_map(|&segment| self.doubled(segment)).collect(),
            None => body.clone(),
        }
    }

    fn doubled(&self, segment: Segment) -> Option<Segment> {
        let double = self.origin.double?;
        Some(double(self.board().size(), segment))
    }
}
