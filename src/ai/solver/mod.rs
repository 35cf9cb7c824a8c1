//! Finds the fewest moves that clear a game with nothing left to chance.
//!
//! [`search`] steps the game's own rules, steered by an [`estimate`]. A small puzzle should not
//! wait for a large estimate, so the solver makes several [`ATTEMPTS`], each with a better one.
//! It counts work and not time, so its answer is the same on every machine with these bounds.

mod estimate;
mod outlook;
mod search;
mod seen;
mod shape;
#[cfg(test)]
mod tests;

use estimate::{Detail, Estimate};
use search::{Search, SearchProgress};
use shape::PuzzleShape;

use crate::game::{Game, Heading};

/// A page never gets its memory back, and a phone has little.
const IS_A_PAGE: bool = cfg!(target_arch = "wasm32");
/// For the positions. With the largest estimate, it keeps the whole program within 160 MiB, or 64
/// in a page.
const MEMORY: usize = if IS_A_PAGE { 28 << 20 } else { 88 << 20 };
/// Under gravity the estimate is weak, and a proof may have to try nearly every position.
const TO_PROVE_WITH_GRAVITY: Budget =
    Budget { bytes: if IS_A_PAGE { 44 << 20 } else { 400 << 20 }, work: 30_000_000 };
const MAX_ENTRIES: usize = if IS_A_PAGE { 8 << 20 } else { 24 << 20 };
/// The estimate cannot tell what holds the snake up, so a larger one would not repay its time.
const MAX_ENTRIES_WITH_GRAVITY: usize = 1 << 21;
/// A unit of work is about a microsecond. It fills in this many entries, or does this much of a
/// search, which in a small puzzle is one position.
const ENTRIES_A_UNIT: usize = 32;
const SEARCH_WORK_A_UNIT: u64 = 1000;

#[derive(Clone, Copy)]
struct Budget {
    bytes: usize,
    work: u64,
}

#[derive(Clone, Copy)]
struct Attempt {
    entries: usize,
    /// Fewer, if there is no room for them.
    positions: usize,
    /// This ends it first where moves are dear: with many items, a long snake or long falls.
    work: u64,
    /// Above 1 the estimate counts for more than the moves made, which is quick but proves nothing.
    weight: u32,
}

const ATTEMPTS: [Attempt; 4] = [
    Attempt { entries: 1 << 15, positions: 40_000, work: 200_000, weight: 1 },
    Attempt { entries: 1 << 21, positions: 400_000, work: 1_500_000, weight: 1 },
    Attempt { entries: MAX_ENTRIES, positions: seen::MOST_MOVES, work: 10_000_000, weight: 1 },
    Attempt { entries: MAX_ENTRIES, positions: 3_000_000, work: 7_000_000, weight: 4 },
];

/// This attempt and the next take nine tenths of the time.
const FIRST_LONG_ATTEMPT: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// True headings, whether or not the controls are reversed.
    Cleared {
        route: Vec<Heading>,
        is_shortest: bool,
    },
    Impossible,
    /// It reached its bound first.
    GaveUp,
}

pub struct Solver {
    start: Game,
    shape: PuzzleShape,
    /// The estimate is never too high under these rules.
    trusts_estimate: bool,
    /// For the long attempt at a proof.
    to_prove: Budget,
    attempt: usize,
    estimate: Estimate,
    search: Search,
    earlier_positions: usize,
    is_hopeless: bool,
}

impl Solver {
    /// From any position. `None` if there is chance, a second snake to steer, or nothing to clear.
    pub fn new(game: &Game) -> Option<Self> {
        if game.is_left_to_chance() || game.is_contest() || game.goal().is_none() {
            return None;
        }
        let shape = PuzzleShape::of(game);
        // A lost life is a way back to the start.
        let trusts_estimate = !game.can_spend_a_life()
            && game.rules().twists.iter().all(|twist| twist.gives_no_shortcut());
        Some(Self {
            start: game.clone(),
            trusts_estimate,
            to_prove: Budget { bytes: MEMORY, work: ATTEMPTS[FIRST_LONG_ATTEMPT].work },
            attempt: 0,
            estimate: Estimate::new(&shape, Detail::within(ATTEMPTS[0].entries, &shape)),
            search: Search::new(game),
            earlier_positions: 0,
            is_hopeless: false,
            shape,
        })
    }

    /// For checking a level, where a proof is worth more memory and time than a hint may take.
    pub fn thorough(mut self) -> Self {
        if self.shape.has_gravity {
            self.to_prove = TO_PROVE_WITH_GRAVITY;
        }
        self
    }

    /// Does that much more `work`, of which a thousand takes a few milliseconds. `None` until
    /// there is an answer, after which it must not be asked again.
    pub fn advance(&mut self, work: usize) -> Option<Solution> {
        if self.start.outcome().is_some() && self.start.winner().is_none() {
            return Some(Solution::Impossible);
        }
        if !self.estimate.fill(&self.shape, work.saturating_mul(ENTRIES_A_UNIT)) {
            return None;
        }
        let Attempt { positions, weight, .. } = ATTEMPTS[self.attempt];
        let budget = self.budget();
        let has_room = |search: &Search| {
            search.positions() < positions
                && search.bytes() < budget.bytes
                && search.work() < budget.work * SEARCH_WORK_A_UNIT
        };
        let mut to_go = |game: &Game| {
            if self.trusts_estimate {
                Some(self.estimate.of(&self.shape, game)? * weight)
            } else if weight == 1 {
                Some(0)
            } else {
                Some(self.estimate.of(&self.shape, game).unwrap_or(u16::MAX.into()) * weight)
            }
        };
        let end_of_slice = self.search.work() + work as u64 * SEARCH_WORK_A_UNIT;
        while self.search.work() < end_of_slice {
            match self.search.advance(&mut to_go) {
                SearchProgress::Cleared(route) => {
                    return Some(Solution::Cleared { route, is_shortest: weight == 1 });
                }
                SearchProgress::Exhausted => return Some(Solution::Impossible),
                SearchProgress::Going if has_room(&self.search) => {}
                SearchProgress::Going => return self.try_harder(),
            }
        }
        None
    }

    /// How many it has found so far.
    pub fn positions(&self) -> usize {
        self.earlier_positions + self.search.positions()
    }

    /// Whether a clear that it found now would be a shortest.
    pub fn is_proving(&self) -> bool {
        ATTEMPTS[self.attempt].weight == 1
    }

    /// The quick attempts have failed, and by a quick look the long ones will too. It goes on with
    /// them if it is asked to.
    pub fn is_hopeless(&self) -> bool {
        self.is_hopeless
    }

    fn budget(&self) -> Budget {
        if self.attempt == FIRST_LONG_ATTEMPT {
            self.to_prove
        } else {
            Budget { bytes: MEMORY, work: ATTEMPTS[self.attempt].work }
        }
    }

    /// Moves on to the next attempt, and keeps whatever that has in common with this one.
    fn try_harder(&mut self) -> Option<Solution> {
        let Some(next) = ATTEMPTS.get(self.attempt + 1) else { return Some(Solution::GaveUp) };
        let has_gravity = self.shape.has_gravity;
        let most = if has_gravity { MAX_ENTRIES_WITH_GRAVITY } else { MAX_ENTRIES };
        let detail = Detail::within(next.entries.min(most), &self.shape);
        let is_better = detail != self.estimate.detail && (self.trusts_estimate || next.weight > 1);
        if is_better || next.weight > 1 {
            self.earlier_positions = self.positions();
            self.search = Search::new(&self.start);
        }
        if is_better {
            self.estimate = Estimate::new(&self.shape, detail);
        }
        self.attempt += 1;
        // With gravity, most open floor is sky that the snake cannot reach.
        if self.attempt == FIRST_LONG_ATTEMPT && !has_gravity {
            let head = self.shape.spot(self.start.snakes()[0].head());
            self.is_hopeless = outlook::is_hopeless(&self.shape, head, detail.pickups);
        }
        None
    }
}
