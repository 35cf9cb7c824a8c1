//! A number of moves that no clear can beat, which is what steers the search.
//!
//! It is the exact answer to an easier puzzle: a head with no body, and only some of the crates,
//! foods and keys. That is small enough to answer for every position at once, backwards from the
//! end. It never decides whether a move is legal, and leaving things out can only lower it.
//! With gravity that head is held up anywhere, and may drop any number of rows for no move.

use std::collections::VecDeque;

use super::shape::{CrateSpots, MAX_CRATES, PuzzleShape, Spot};
use crate::game::{Heading, ItemKind, World};

/// Tables for heads that need mind no crate come first, then one for each layout of the crates.
const DOORS_OPEN: usize = 0;
const DOORS_NEVER_OPEN: usize = 1;
const FIRST_LAYOUT: usize = 2;
/// How many sets of crates are looked up, where there are more crates than a layout has.
const MAX_RUNS: usize = 8;

/// How many things the easier puzzle keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detail {
    crates: usize,
    pub pickups: usize,
}

impl Detail {
    /// The most that takes no more than `entries`, or else none.
    pub fn within(entries: usize, shape: &PuzzleShape) -> Self {
        let with_crates = |crates| {
            let tables = tables(shape, crates);
            let pickups = (entries / tables / shape.spots()).checked_ilog2()? as usize;
            Some(Self { crates, pickups: pickups.min(shape.pickups.len()) })
        };
        let choices = (0..=shape.crates.min(MAX_CRATES)).filter_map(with_crates);
        // A crate costs about as many moves as three foods.
        let best = choices.max_by_key(|detail| 3 * detail.crates + detail.pickups);
        best.unwrap_or(Self { crates: 0, pickups: 0 })
    }
}

pub struct Estimate {
    pub detail: Detail,
    /// Where the crates may stand, as places in [`PuzzleShape::crate_spots`], in order of [`rank`].
    layouts: Vec<CrateSpots>,
    /// The tables of the layouts that open the doors.
    opening: Vec<usize>,
    /// The pickups that are keys, a bit each.
    keys: usize,
    /// One more than the moves to go, by table, head and pickups left; 0 if there is no way.
    /// There are too many entries for a `Flood`, which would take six times the memory.
    moves: Vec<u16>,
    queue: VecDeque<u32>,
}

impl Estimate {
    pub fn new(shape: &PuzzleShape, detail: Detail) -> Self {
        let layouts = if shape.has_doors {
            layouts(shape.crate_spots.len(), detail.crates)
        } else {
            Vec::new()
        };
        let opens = |layout: &CrateSpots| {
            let placed = layout[..detail.crates].iter().filter(|&&at| shape.is_target(at));
            placed.count() + shape.crates >= detail.crates + shape.targets
        };
        let opening = (FIRST_LAYOUT..).zip(&layouts).filter(|(_, layout)| opens(layout));
        let opening = opening.map(|(table, _)| table).collect();
        let kept = shape.pickups[..detail.pickups].iter().enumerate();
        let keys = kept.map(|(bit, pickup)| usize::from(pickup.is_key) << bit).sum();
        let moves = vec![0; (tables(shape, detail.crates) * shape.spots()) << detail.pickups];
        let mut estimate = Self { detail, layouts, opening, keys, moves, queue: VecDeque::new() };
        for left in 0..1 << detail.pickups {
            if (left & !keys).count_ones() as usize <= shape.spare_foods {
                for &head in &shape.ends {
                    estimate.reach(shape, DOORS_OPEN, head, left, 1);
                    if shape.has_doors {
                        estimate.reach(shape, DOORS_NEVER_OPEN, head, left, 1);
                    }
                }
            }
        }
        estimate
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.moves[..])
    }

    /// Fills in up to `entries` more, and says whether that was the last.
    pub fn fill(&mut self, shape: &PuzzleShape, entries: usize) -> bool {
        for _ in 0..entries {
            let Some(index) = self.queue.pop_front() else { break };
            self.step_back(shape, index as usize);
        }
        if self.queue.is_empty() {
            // The search needs its memory.
            self.queue = VecDeque::new();
        }
        self.queue.is_empty()
    }

    /// Reaches all that is one move before the entry at `index`.
    fn step_back(&mut self, shape: &PuzzleShape, index: usize) {
        let left = index % (1 << self.detail.pickups);
        let table_and_head = index >> self.detail.pickups;
        let table = table_and_head / shape.spots();
        let head = (table_and_head % shape.spots()) as Spot;
        let moves = self.moves[index].saturating_add(1);
        let taken = shape.pickup_at(head).filter(|&bit| bit < self.detail.pickups);
        let layout = table.checked_sub(FIRST_LAYOUT).map(|place| self.layouts[place]);
        let crates = layout.as_ref().map_or(&[][..], |layout| &layout[..self.detail.crates]);
        let crate_at = |spot| crates.iter().position(|&at| Some(at) == shape.crate_place(spot));
        for heading in Heading::ALL {
            let Some(from) = shape.step(head, heading.opposite()) else { continue };
            if table != DOORS_OPEN && shape.is_door(from) {
                continue;
            }
            let mut reach_in = |table| {
                self.reach(shape, table, from, left, moves);
                if let Some(bit) = taken {
                    self.reach(shape, table, from, left | (1 << bit), moves);
                }
            };
            let blocker = crate_at(from);
            if blocker.is_none() {
                reach_in(table);
            }
            // The move may have been a push. Round a small loop, the crate may end at `from`.
            if let Some(pushed) = shape.step(head, heading).and_then(crate_at)
                && blocker.is_none_or(|blocker| blocker == pushed)
                && let Some(place) = shape.crate_place(head)
                && let Some(mut before) = layout
            {
                before[pushed] = place;
                reach_in(FIRST_LAYOUT + rank(&mut before[..crates.len()]));
            }
        }
    }

    fn reach(&mut self, shape: &PuzzleShape, table: usize, head: Spot, left: usize, moves: u16) {
        let index = self.index(shape, table, head, left);
        if self.moves[index] != 0 {
            return;
        }
        self.moves[index] = moves;
        self.queue.push_back(index as u32);
        if shape.has_gravity
            && let Some(above) = shape.step(head, Heading::Up)
            && (table == DOORS_OPEN || !shape.is_door(above))
        {
            self.reach(shape, table, above, left, moves);
        }
        if table == DOORS_OPEN && left & self.keys == 0 && !shape.is_door(head) {
            for place in 0..self.opening.len() {
                let table = self.opening[place];
                let crates = &self.layouts[table - FIRST_LAYOUT][..self.detail.crates];
                if shape.crate_place(head).is_none_or(|place| !crates.contains(&place)) {
                    self.reach(shape, table, head, left, moves);
                }
            }
        }
    }

    fn index(&self, shape: &PuzzleShape, table: usize, head: Spot, left: usize) -> usize {
        ((table * shape.spots() + usize::from(head)) << self.detail.pickups) + left
    }

    /// `None` if the level can no longer be cleared.
    pub fn of(&self, shape: &PuzzleShape, world: &World) -> Option<u32> {
        let mut left = 0;
        let mut is_shut = false;
        let mut crates = Vec::new();
        for item in world.items() {
            let spot = shape.spot(item.tile);
            match item.kind {
                ItemKind::Door => is_shut = true,
                ItemKind::Crate if self.detail.crates > 0 => crates.push(shape.crate_place(spot)),
                ItemKind::Food | ItemKind::Key => {
                    let bit = shape.pickup_at(spot).filter(|&bit| bit < self.detail.pickups);
                    left |= bit.map_or(0, |bit| 1 << bit);
                }
                _ => {}
            }
        }
        let head = shape.spot(world.snakes()[0].head());
        let look_up = |table| self.moves[self.index(shape, table, head, left)].checked_sub(1);
        if !is_shut {
            return look_up(DOORS_OPEN).map(u32::from);
        }
        // Any few of the crates give a bound, so take the highest of several.
        let kept = self.detail.crates;
        let runs = if kept == 0 || kept == crates.len() { 1 } else { crates.len().min(MAX_RUNS) };
        let by_opening = (0..runs).try_fold(0, |most, first| {
            let mut layout = CrateSpots::default();
            for (place, at) in layout.iter_mut().zip(crates.iter().cycle().skip(first).take(kept)) {
                *place = (*at)?;
            }
            Some(most.max(look_up(FIRST_LAYOUT + rank(&mut layout[..kept]))?))
        });
        by_opening.into_iter().chain(look_up(DOORS_NEVER_OPEN)).min().map(u32::from)
    }
}

fn tables(shape: &PuzzleShape, crates: usize) -> usize {
    if shape.has_doors { FIRST_LAYOUT + choose(shape.crate_spots.len(), crates) } else { 1 }
}

/// The binomial coefficient. One too large to count is only ever refused, whatever it comes to.
fn choose(from: usize, count: usize) -> usize {
    let mut ways: usize = 1;
    for taken in 0..count {
        ways = ways.saturating_mul(from.saturating_sub(taken)) / (taken + 1);
    }
    ways
}

/// Numbers the sets of one size from 0, with no gaps.
fn rank(places: &mut [u16]) -> usize {
    places.sort_unstable();
    (1..).zip(places).map(|(count, place)| choose(usize::from(*place), count)).sum()
}

/// Every set of `count` of the `places`, in order of [`rank`].
fn layouts(places: usize, count: usize) -> Vec<CrateSpots> {
    let Some(last) = count.checked_sub(1) else { return vec![CrateSpots::default()] };
    let lesser = layouts(places, last);
    let mut layouts = Vec::new();
    for place in 0..places {
        for mut layout in lesser[..choose(place, last)].iter().copied() {
            layout[last] = place as u16;
            layouts.push(layout);
        }
    }
    layouts
}
