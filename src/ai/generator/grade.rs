//! How hard a puzzle is to be, and so what it is scored by.

use super::measures::Measures;
use super::recipe::{Span, span};
use crate::game::Size;

/// With more shortest routes, a puzzle is a stroll through an open hall.
const MOST_ROUTES: u32 = 100;
/// A par may miss its span by one move in this many.
const PAR_MISS_ONE_IN: u32 = 8;
const LEAST_GROUND_PERCENT: u32 = 75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub(super) par: Span,
    /// See [`Measures::overruling`]. Less is refused, and more counts against it.
    pub(super) overruling: Span,
    /// The tiles that a shortest route should cover.
    pub(super) ground: u32,
    /// The largest room, within its walls, and the largest side view, within its sky.
    pub(super) room: Size,
    pub(super) cliffs: Size,
    /// A draft with more positions is thrown away.
    pub(super) positions: usize,
    /// In positions tried.
    pub(super) work: usize,
}

#[rustfmt::skip]
impl Grade {
    pub const EASY: Self = Self::WEEK[0];
    pub const MEDIUM: Self = Self::WEEK[2];
    pub const HARD: Self = Self::WEEK[5];
    /// From Monday. Sunday is large and gentle.
    pub const WEEK: [Self; 7] = [
        Self { par: span(12, 17), overruling: span(5, 7), ground: 11, room: Size::new(6, 5), cliffs: Size::new(7, 5), positions: 1500, work: 450_000 },
        Self { par: span(15, 21), overruling: span(6, 9), ground: 12, room: Size::new(6, 5), cliffs: Size::new(7, 6), positions: 2000, work: 650_000 },
        Self { par: span(18, 25), overruling: span(7, 11), ground: 14, room: Size::new(6, 5), cliffs: Size::new(8, 6), positions: 2500, work: 900_000 },
        Self { par: span(21, 28), overruling: span(8, 13), ground: 15, room: Size::new(7, 5), cliffs: Size::new(8, 6), positions: 3000, work: 1_200_000 },
        Self { par: span(24, 33), overruling: span(9, 16), ground: 16, room: Size::new(7, 5), cliffs: Size::new(8, 7), positions: 3500, work: 1_500_000 },
        Self { par: span(28, 40), overruling: span(10, 22), ground: 17, room: Size::new(7, 6), cliffs: Size::new(9, 7), positions: 4000, work: 2_000_000 },
        Self { par: span(28, 40), overruling: span(5, 9), ground: 26, room: Size::new(9, 7), cliffs: Size::new(12, 7), positions: 6000, work: 1_200_000 },
    ];
}

impl Grade {
    /// Whether a puzzle may be given out under this grade.
    pub(super) fn admits(&self, measures: &Measures) -> bool {
        measures.has_an_idea()
            && measures.routes <= MOST_ROUTES
            && measures.overruling >= self.overruling.least
            && self.par.miss(measures.par) <= self.par.least / PAR_MISS_ONE_IN
            && measures.ground >= self.ground * LEAST_GROUND_PERCENT / 100
    }

    /// What a person must see, less what makes a puzzle long, loose or fiddly. Length earns
    /// nothing, and each merit has a cap, or the search would give one trick many times over.
    pub(super) fn score(&self, measures: &Measures) -> i32 {
        // Each number is a weight in points, or a cap.
        let merit = 10 * measures.overruling.min(self.overruling.most)
            + 6 * measures.traps.min(5)
            + 9 * measures.push_runs.min(4)
            + 5 * measures.falls.min(2)
            + 4 * measures.ground.min(self.ground);
        let faults = 50 * measures.unused_pieces + 30 * u32::from(measures.is_cleared_by_greed);
        let misfit =
            7 * self.par.miss(measures.par) + 6 * self.overruling.miss(measures.overruling);
        let tedium = measures.par
            + 3 * measures.forced
            + 3 * measures.long_walk_moves
            + 4 * measures.retraced;
        let tenths_of_positions = (10 * measures.positions / self.positions) as u32;
        let looseness =
            4 * measures.routes.ilog2() + 2 * measures.idle_floor + 2 * tenths_of_positions;
        merit.cast_signed() - (faults + misfit + tedium + looseness).cast_signed()
    }
}
