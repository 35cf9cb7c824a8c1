//! Makes puzzles, and proves their pars.
//!
//! Gravity and growth cannot be run backwards, so it goes forwards: change a tile of a [`draft`],
//! search its whole [`graph`], take its [`measures`], score those for the [`grade`], and keep the
//! better. It counts work and not time, so a seed gives the same puzzle on every machine, however
//! the work is sliced.

mod clutter;
mod draft;
mod grade;
mod graph;
mod measures;
mod puzzle;
mod recipe;
mod sketch;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub mod year;

use std::cmp::Reverse;
use std::collections::HashMap;

use draft::Draft;
pub use grade::Grade;
use graph::PositionGraph;
use measures::Measures;
pub use puzzle::Puzzle;
use recipe::Recipe;

use crate::game::{Fingerprint, Game, Rng};

/// So many sketches are improved side by side, and the worse half is dropped at each stage.
const SKETCHES: usize = 12;
const STAGES: usize = 7;
/// Setting up a draft costs about as much as trying this many positions.
const WORK_A_DRAFT: usize = 12;
/// A change may lose this many points at first, and none by the end, to get off small hills.
const FIRST_LEEWAY: usize = 20;
/// A change is hardly ever worth its search if it goes beyond one of these.
const MOST_NEW_CLUTTER: u32 = 14;
const MOST_LOST_MOVES: u32 = 4;
const MOST_NEW_POSITIONS: usize = 700;
/// If nothing has an idea in it by this much of the work, in hundredths, little ever will.
const GIVE_UP_PERCENT: usize = 35;

#[derive(Clone)]
struct Scored {
    draft: Draft,
    puzzle: Puzzle,
    measures: Measures,
    clutter: u32,
    score: i32,
}

/// A draft whose graph is being searched.
struct Trial {
    draft: Draft,
    clutter: u32,
    start: Game,
    graph: PositionGraph,
    purpose: Purpose,
    /// The search is given up if it finds a shorter clear, or more positions.
    least_par: u32,
    most_positions: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// It joins the climbers if it can be cleared.
    Sketch,
    /// It takes the place of a climber if it scores as much as the bar.
    Climb { climber: usize, bar: i32 },
    /// It is the best with a piece less, and is kept if the par is the same.
    Strip,
    /// It is the best with tidier walls, and is kept if it scores no less.
    Smooth,
}

pub struct Generator {
    grade: Grade,
    recipe: Recipe,
    rng: Rng,
    /// The work done since it last began afresh.
    spent: usize,
    climbers: Vec<Scored>,
    /// Of every map that has been tried. One that was given up has the lowest there is.
    scores: HashMap<Fingerprint, i32>,
    best: Option<Scored>,
    /// What is still to be tried on the best, once the climb is over. The last is next.
    tidying: Option<Vec<(Draft, Purpose)>>,
    trial: Option<Trial>,
}

impl Generator {
    pub fn new(grade: Grade, has_gravity: bool, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            grade,
            recipe: Recipe::of_seed(seed, has_gravity, &mut rng),
            rng,
            spent: 0,
            climbers: Vec::new(),
            scores: HashMap::new(),
            best: None,
            tidying: None,
            trial: None,
        }
    }

    /// Tries about `work` more positions. `None` until the puzzle is made.
    pub fn advance(&mut self, work: usize) -> Option<Puzzle> {
        let mut done = 0;
        while done < work {
            let cost = if self.trial.is_some() { 1 } else { WORK_A_DRAFT };
            done += cost;
            self.spent += cost;
            if let Some(trial) = &mut self.trial {
                let is_too_short = trial.graph.par().is_some_and(|par| par < trial.least_par);
                if is_too_short || trial.graph.nodes.len() > trial.most_positions {
                    self.trial = None;
                } else if !trial.graph.grow() {
                    self.judge();
                }
            } else if self.spent < self.grade.work {
                self.climb();
            } else if let Some(puzzle) = self.tidy() {
                return Some(puzzle);
            }
        }
        None
    }

    /// How far it has got. It goes back if the work gave nothing good enough.
    pub fn percent(&self) -> usize {
        (self.spent / (self.grade.work / 100)).min(99)
    }

    /// The best so far, which may not yet meet the grade.
    pub fn best(&self) -> Option<&Puzzle> {
        self.best.as_ref().map(|best| &best.puzzle)
    }

    fn climb(&mut self) {
        if self.percent() >= GIVE_UP_PERCENT
            && !self.climbers.iter().any(|it| it.measures.has_an_idea())
        {
            return self.begin_afresh();
        }
        let stage = self.percent() * STAGES / 100;
        let wanted = (SKETCHES >> stage).max(1);
        if self.climbers.len() > wanted {
            self.climbers.sort_by_key(|climber| Reverse(climber.score));
            self.climbers.truncate(wanted);
        }
        let climber = self.rng.below(wanted as u32) as usize;
        let (draft, purpose) = if let Some(old) = self.climbers.get(climber) {
            let leeway = FIRST_LEEWAY * (100 - self.percent()) / 100;
            let bar = old.score - self.rng.between(0, leeway as u32).cast_signed();
            (old.draft.changed(&mut self.rng), Purpose::Climb { climber, bar })
        } else {
            let site = if self.recipe.has_gravity { self.grade.cliffs } else { self.grade.room };
            (sketch::sketch(self.recipe, site, &mut self.rng), Purpose::Sketch)
        };
        self.trial = draft.and_then(|draft| self.trial_of(draft, purpose));
    }

    /// Tries each piece's removal and each smoother wall, until none is kept.
    fn tidy(&mut self) -> Option<Puzzle> {
        let Some(best) = self.best.as_ref().filter(|best| self.grade.admits(&best.measures)) else {
            self.begin_afresh();
            return None;
        };
        let untried = self.tidying.get_or_insert_with(|| {
            let smoothed = best.draft.retouched().into_iter().map(|it| (it, Purpose::Smooth));
            let stripped = best.draft.stripped().into_iter().map(|it| (it, Purpose::Strip));
            smoothed.chain(stripped).collect()
        });
        let Some((draft, purpose)) = untried.pop() else { return Some(best.puzzle.clone()) };
        self.trial = self.trial_of(draft, purpose);
        None
    }

    /// Some recipes seldom suit a grade, so it does not hold to one.
    fn begin_afresh(&mut self) {
        *self = Self::new(self.grade, self.recipe.has_gravity, self.rng.word());
    }

    /// `None` if the draft is not worth a search.
    fn trial_of(&mut self, draft: Draft, purpose: Purpose) -> Option<Trial> {
        let map = draft.map()?;
        let clutter = clutter::clutter(&map, &self.recipe);
        let mut least_par = 0;
        let mut most_positions = self.grade.positions;
        match purpose {
            Purpose::Climb { climber, bar } => {
                let old = &self.climbers[climber];
                let is_known = self.scores.get(&map.fingerprint()).is_some_and(|&it| it < bar);
                if is_known || clutter > old.clutter + MOST_NEW_CLUTTER || map == old.puzzle.map {
                    return None;
                }
                least_par =
                    old.puzzle.par.min(self.grade.par.least).saturating_sub(MOST_LOST_MOVES);
                most_positions = most_positions.min(old.measures.positions + MOST_NEW_POSITIONS);
            }
            Purpose::Smooth if clutter >= self.best.as_ref()?.clutter => return None,
            // Otherwise one wall might be built and stripped again for ever.
            Purpose::Smooth if self.scores.contains_key(&map.fingerprint()) => return None,
            Purpose::Strip if map == self.best()?.map => return None,
            Purpose::Sketch | Purpose::Smooth | Purpose::Strip => {}
        }
        self.scores.insert(map.fingerprint(), i32::MIN);
        let rules = puzzle::rules_for(&map, self.recipe.twists());
        let start = Game::new(map, rules, 0).ok()?;
        let graph = PositionGraph::new(&start);
        Some(Trial { draft, clutter, start, graph, purpose, least_par, most_positions })
    }

    fn judge(&mut self) {
        let Some(Trial { draft, clutter, start, graph, purpose, .. }) = self.trial.take() else {
            return;
        };
        let Some(measures) = Measures::of(&graph, &start) else { return };
        let score = self.grade.score(&measures) - clutter.cast_signed();
        let map = start.board().map().clone();
        self.scores.insert(map.fingerprint(), score);
        let puzzle = Puzzle { map, twists: self.recipe.twists(), par: measures.par };
        let new = Scored { draft, puzzle, measures, clutter, score };
        if self.is_best(&new, purpose) {
            self.best = Some(new.clone());
            self.tidying = None;
        }
        match purpose {
            Purpose::Sketch => self.climbers.push(new),
            Purpose::Climb { climber, bar } if score >= bar => self.climbers[climber] = new,
            _ => {}
        }
    }

    fn is_best(&self, new: &Scored, purpose: Purpose) -> bool {
        let Some(best) = &self.best else { return true };
        let rank = |it: &Scored| (self.grade.admits(&it.measures), it.score);
        if purpose == Purpose::Strip && new.puzzle.par == best.puzzle.par {
            self.grade.admits(&new.measures)
        } else {
            rank(new) >= rank(best)
        }
    }
}
