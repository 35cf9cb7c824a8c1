//! A number of moves that no clear can beat, which is what steers the search.
//!
//! It is the exact answer to an easier puzzle: a head with no body, and only some of the crates,
//! foods and keys. That is small enough to answer for every position at once, backwards from the
//! end. It never decides whether a move is legal, and leaving things out can only lower it.
//! With gravity that head is held up anywhere, and may drop any number of rows for no move.

use std::collections::VecDeque;
use std::hint::black_box;
use std::ops::Range;

use super::shape::{CrateSpots, MAX_CRATES, PuzzleShape, Spot};
use crate::game::{Heading, ItemKind, World};

/// Tables for heads that need mind no crate come first, then one for each layout of the crates.
const DOORS_OPEN: usize = 0;
const DOORS_NEVER_OPEN: usize = 1;
const FIRST_LAYOUT: usize = 2;
/// How many sets of crates are looked up, where there are more crates than a layout has.
const MAX_CRATE_SETS: usize = 8;
const FETCHED_AT_ONCE: usize = 32;
/// Half a cache line. On a small board, an entry's neighbours lie within this of it.
const ENTRIES_NEAR: u32 = 16;
/// A crate costs about as many moves as this many foods.
const PICKUPS_A_CRATE: usize = 3;
/// Beyond every [`Spot`].
const NO_CRATE: u32 = u32::MAX;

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

        let best = choices.max_by_key(|detail| PICKUPS_A_CRATE * detail.crates + detail.pickups);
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
    /// One more than the moves to go, by table, pickups left and head; 0 if there is no way.
    /// There are too many entries for a `Flood`, which would take six times the memory.
    moves: Vec<u16>,
    /// The sets of pickups left whose ends are yet to be queued.
    unseeded: Range<usize>,
    queue: VecDeque<u32>,
    /// The crates that were last looked up, which most moves leave alone, and their tables.
    crates: Vec<Option<u16>>,
    crate_tables: Vec<Option<usize>>,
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
        Self {
            detail,
            layouts,
            opening,
            keys,
            moves,
            unseeded: 0..1 << detail.pickups,
            queue: VecDeque::new(),
            crates: vec![None; shape.crates],
            crate_tables: Vec::new(),
        }
    }

    /// Fills in about `entries` more, and says whether that was the last.
    pub fn fill(&mut self, shape: &PuzzleShape, mut entries: usize) -> bool {
        while let Some(left) = self.unseeded.next() {
            let before = self.queue.len();
            self.seed(shape, left);
            entries = entries.saturating_sub(self.queue.len() - before);
            if entries == 0 {
                return false;
            }
        }
        for done in 0..entries {
            if done % FETCHED_AT_ONCE == 0 {
                self.fetch_entries();
            }
            let Some(index) = self.queue.pop_front() else { break };
            self.step_back(shape, index as usize);
        }
        if self.queue.is_empty() {
            // The search needs its memory.
            self.queue = VecDeque::new();
        }
        self.queue.is_empty()
    }

    /// Reaches the ends, if the level can be cleared with these pickups `left`.
    fn seed(&mut self, shape: &PuzzleShape, left: usize) {
        if (left & !self.keys).count_ones() as usize > shape.spare_foods {
            return;
        }
        for &head in &shape.ends {
            self.reach(shape, DOORS_OPEN, head, left, 1);
            if shape.has_doors {
                self.reach(shape, DOORS_NEVER_OPEN, head, left, 1);
            }
        }
    }

    /// Waiting for memory is most of the work. Reads that decide nothing can all wait at once.
    fn fetch_entries(&self) {
        let mut fetched = 0;
        for &index in self.queue.iter().take(FETCHED_AT_ONCE) {
            for near in [index.saturating_sub(ENTRIES_NEAR), index + ENTRIES_NEAR] {
                fetched ^= self.moves.get(near as usize).map_or(0, |&moves| moves);
            }
        }
        black_box(fetched);
    }

    /// Reaches all that is one move before the entry at `index`.
    fn step_back(&mut self, shape: &PuzzleShape, index: usize) {
        let row = index / shape.spots();
        let head = (index % shape.spots()) as Spot;
        let table = row >> self.detail.pickups;
        let left = row % (1 << self.detail.pickups);
        let moves = self.moves[index].saturating_add(1);
        let taken = shape.pickup_at(head).filter(|&bit| bit < self.detail.pickups);
        let layout = table.checked_sub(FIRST_LAYOUT).map(|place| self.layouts[place]);
        let mut crates = [NO_CRATE; MAX_CRATES];
        if let Some(layout) = &layout {
            for (spot, &place) in crates.iter_mut().zip(&layout[..self.detail.crates]) {
                *spot = shape.crate_spots[usize::from(place)].into();
            }
        }
        for heading in Heading::ALL {
            let Some(from) = shape.step(head, heading.opposite()) else { continue };
            if table != DOORS_OPEN && shape.is_door(from) {
                continue;
            }
            let is_blocked = crates.contains(&from.into());
            if !is_blocked {
                self.reach_before(shape, table, from, left, taken, moves);
            }
            // The move may have been a push. Round a small loop, the crate may end at `from`.
            if let Some(beyond) = shape.step(head, heading)
                && crates.contains(&beyond.into())
                && (!is_blocked || beyond == from)
                && let Some(place) = shape.crate_place(head)
                && let Some(mut before) = layout
                && let Some(pushed) = crates.iter().position(|&spot| spot == u32::from(beyond))
            {
                before[pushed] = place;
                let table = FIRST_LAYOUT + rank(&mut before[..self.detail.crates]);
                self.reach_before(shape, table, from, left, taken, moves);
            }
        }
    }

    /// With and without the pickup that the move from `head` may have `taken`.
    #[inline(always)]
    fn reach_before(
        &mut self,
        shape: &PuzzleShape,
        table: usize,
        head: Spot,
        left: usize,
        taken: Option<usize>,
        moves: u16,
    ) {
        self.reach(shape, table, head, left, moves);
        if let Some(bit) = taken {
            self.reach(shape, table, head, left | (1 << bit), moves);
        }
    }

    #[inline(always)]
    fn reach(&mut self, shape: &PuzzleShape, table: usize, head: Spot, left: usize, moves: u16) {
        let index = self.index(shape, table, head, left);
        if self.moves[index] != 0 {
            return;
        }
        self.moves[index] = moves;
        self.queue.push_back(index as u32);
        if shape.has_gravity || (table == DOORS_OPEN && shape.has_doors) {
            self.reach_for_no_move(shape, table, head, left, moves);
        }
    }

    /// Reaches what leads here by a fall, or by the doors' opening.
    #[inline(never)]
    fn reach_for_no_move(
        &mut self,
        shape: &PuzzleShape,
        table: usize,
        head: Spot,
        left: usize,
        moves: u16,
    ) {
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
        ((table << self.detail.pickups) + left) * shape.spots() + usize::from(head)
    }

    /// `None` if the level can no longer be cleared.
    pub fn of(&mut self, shape: &PuzzleShape, world: &World) -> Option<u32> {
        let mut left = 0;
        let mut is_shut = false;
        let mut crates = 0;
        for item in world.items() {
            match item.kind {
                ItemKind::Door => is_shut = true,
                ItemKind::Crate if self.detail.crates > 0 => {
                    self.note_crate(crates, shape.crate_place(shape.spot(item.tile)));
                    crates += 1;
                }
                ItemKind::Food | ItemKind::Key => {
                    left |= shape.pickup_at(shape.spot(item.tile)).map_or(0, |bit| 1 << bit);
                }
                _ => {}
            }
        }
        left %= 1 << self.detail.pickups;
        if is_shut && self.crate_tables.is_empty() {
            self.find_crate_tables();
        }
        let head = shape.spot(world.snakes()[0].head());
        let look_up = |table| self.moves[self.index(shape, table, head, left)].checked_sub(1);
        if !is_shut {
            return look_up(DOORS_OPEN).map(u32::from);
        }
        let by_opening =
            self.crate_tables.iter().try_fold(0, |most, &table| Some(most.max(look_up(table?)?)));
        by_opening.into_iter().chain(look_up(DOORS_NEVER_OPEN)).min().map(u32::from)
    }

    fn note_crate(&mut self, number: usize, place: Option<u16>) {
        if self.crates[number] != place {
            self.crates[number] = place;
            self.crate_tables.clear();
        }
    }

    /// Any few of the crates give a bound, so it takes several sets of them. One with a crate
    /// that can no longer help has no table.
    fn find_crate_tables(&mut self) {
        let Self { crates, crate_tables, detail: Detail { crates: kept, .. }, .. } = self;
        let sets =
            if *kept == 0 || *kept == crates.len() { 1 } else { crates.len().min(MAX_CRATE_SETS) };
        let table = |first| {
            let mut layout = CrateSpots::default();
            let from_first = crates[first..].iter().chain(&*crates);
            for (place, at) in layout[..*kept].iter_mut().zip(from_first) {
                *place = (*at)?;
            }
            Some(FIRST_LAYOUT + rank(&mut layout[..*kept]))
        };
        crate_tables.extend((0..sets).map(table));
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
    let mut rank = 0;
    // The counts are constants, so that the compiler does away with dividing.
    for count in 1..=MAX_CRATES {
        rank += places.get(count - 1).map_or(0, |&place| choose(place.into(), count));
    }
    rank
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
