//! A puzzle's hints, in steps: its idea, then back to where it can be won, then the next move.
//! They are worked out a little in each frame.

use std::collections::VecDeque;

use crate::ai::solver::{Solution, Solver};
use crate::game::{Game, Heading};
use crate::platform::Platform;
use crate::play::{Match, Playback};

/// A few milliseconds' worth.
const WORK_A_FRAME: usize = 2000;

/// What is on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    Idea,
    /// A daily puzzle has no idea in words. Its first hint is this, and so costs nothing either.
    OnTrack {
        moves_left: usize,
    },
    Thinking,
    WentBack {
        moves: u32,
    },
    Move {
        heading: Heading,
        moves_left: usize,
    },
    /// Not even from the start.
    Impossible,
    GaveUp,
}

impl Hint {
    /// Whether asking again gives a stronger one.
    pub fn leads_on(self) -> bool {
        matches!(self, Self::Idea | Self::OnTrack { .. } | Self::WentBack { .. })
    }
}

#[derive(Default)]
pub struct Hints {
    shown: Option<Hint>,
    search: Option<Search>,
    /// A solution from the present position, while one is known.
    route: VecDeque<Heading>,
}

/// Finds the last position that can be won. Every one before that can be too, so it bisects.
struct Search {
    solver: Box<Solver>,
    /// The step that the solver is working from.
    step: u32,
    /// The latest that is known.
    winnable: Option<Winnable>,
    /// The earliest step known to have none.
    lost: u32,
}

/// A step of the round from which it can be won, and how.
struct Winnable {
    step: u32,
    route: Vec<Heading>,
}

impl Hints {
    pub fn shown(&self) -> Option<Hint> {
        self.shown
    }

    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    /// Goes on to the next step. [`Self::think`] finishes it.
    pub fn ask(&mut self, game_match: &mut Match) {
        if self.shown.is_some_and(|hint| !hint.leads_on()) {
            return;
        }
        let has_idea = game_match.plan.level.as_ref().is_some_and(|level| level.idea.is_some());
        if has_idea && !game_match.hints.idea {
            game_match.hints.idea = true;
            self.give(Hint::Idea, game_match);
        } else if self.route.is_empty() {
            let step = game_match.live.round.steps();
            self.search_from(game_match.game(), step, None, step + 1);
        } else {
            self.give_move(game_match);
        }
    }

    /// It takes moves back, if that is the hint.
    pub fn think(&mut self, game_match: &mut Match, platform: &dyn Platform) {
        let Some(mut search) = self.search.take() else { return };
        match platform.slice(WORK_A_FRAME, |work| search.solver.advance(work)) {
            None => {
                self.search = Some(search);
                return;
            }
            Some(Solution::GaveUp) => {
                self.shown = Some(Hint::GaveUp);
                return;
            }
            Some(Solution::Impossible) => search.lost = search.step,
            Some(Solution::Cleared { route, .. }) => {
                search.winnable = Some(Winnable { step: search.step, route })
            }
        }
        let first_unknown = search.winnable.as_ref().map_or(0, |winnable| winnable.step + 1);
        if first_unknown >= search.lost {
            return self.conclude(search.winnable, game_match);
        }
        let step = first_unknown.midpoint(search.lost);
        match Playback::at(game_match.live.round.recording(), step) {
            Some(earlier) => self.search_from(earlier.game(), step, search.winnable, search.lost),
            None => self.shown = Some(Hint::GaveUp),
        }
    }

    /// A player who follows the solution gets its next move with no wait.
    pub fn note_move(&mut self, heading: Option<Heading>) {
        self.shown = None;
        self.search = None;
        if self.route.pop_front() != heading {
            self.route.clear();
        }
    }

    fn search_from(&mut self, game: &Game, step: u32, winnable: Option<Winnable>, lost: u32) {
        let solver = Solver::new(game).map(Box::new);
        self.search = solver.map(|solver| Search { solver, step, winnable, lost });
        self.shown = Some(if self.is_thinking() { Hint::Thinking } else { Hint::GaveUp });
    }

    fn conclude(&mut self, winnable: Option<Winnable>, game_match: &mut Match) {
        let Some(Winnable { step, route }) = winnable else {
            self.shown = Some(Hint::Impossible);
            return;
        };
        self.route = route.into();
        let moves = game_match.live.round.steps() - step;
        if moves > 0 {
            game_match.undo_to(step);
            self.give(Hint::WentBack { moves }, game_match);
        } else if game_match.hints.is_none() && game_match.plan.daily_puzzle().is_some() {
            self.give(Hint::OnTrack { moves_left: self.route.len() }, game_match);
        } else {
            self.give_move(game_match);
        }
    }

    fn give_move(&mut self, game_match: &mut Match) {
        let Some(&heading) = self.route.front() else {
            self.shown = None;
            return;
        };
        game_match.hints.gave_move = true;
        self.give(Hint::Move { heading, moves_left: self.route.len() }, game_match);
    }

    fn give(&mut self, hint: Hint, game_match: &mut Match) {
        game_match.hints.count = game_match.hints.count.saturating_add(1);
        self.shown = Some(hint);
    }
}
