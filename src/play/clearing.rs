//! Clears a level by search if nothing is left to chance, and else with the autopilot.

use std::fmt;

use super::Round;
use crate::ai::autopilot::Strength;
use crate::ai::solver::{Solution, Solver};
use crate::formats::replay::Recording;
use crate::game::{Game, Map, Snake, one_turn};
use crate::level::reachable_floor;
use crate::options::Config;

pub const SEEDS: u64 = 8;
/// About this much of [`Round::work`] takes as long as a unit of the solver's.
const ROUND_WORK_A_UNIT: u64 = 4;

pub struct ClearedGame {
    pub moves: u64,
    pub recording: Recording,
}

pub enum Clearing {
    Searched {
        clear: ClearedGame,
        is_shortest: bool,
    },
    Impossible,
    GaveUp {
        positions: usize,
    },
    /// The shortest clear is kept.
    Played {
        best: Option<ClearedGame>,
        clears: usize,
    },
}

impl Clearing {
    pub fn clear(&self) -> Option<&ClearedGame> {
        match self {
            Self::Searched { clear, .. } => Some(clear),
            Self::Played { best, .. } => best.as_ref(),
            Self::Impossible | Self::GaveUp { .. } => None,
        }
    }

    pub fn is_proved(&self) -> bool {
        matches!(self, Self::Searched { is_shortest: true, .. } | Self::Impossible)
    }

    pub fn fewest_moves(&self) -> Option<u64> {
        self.clear().filter(|_| self.is_proved()).map(|clear| clear.moves)
    }

    pub fn clears(&self) -> Option<usize> {
        if let Self::Played { clears, .. } = self { Some(*clears) } else { None }
    }

    pub fn verdict(&self) -> &'static str {
        match self {
            Self::Searched { is_shortest: true, .. } => "shortest",
            Self::Searched { .. } | Self::Played { best: Some(_), .. } => "cleared",
            Self::Played { best: None, .. } => "not-cleared",
            Self::Impossible => "impossible",
            Self::GaveUp { .. } => "gave-up",
        }
    }
}

impl fmt::Display for Clearing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let moves = self.clear().map_or(0, |clear| clear.moves);
        let moves = format!("{moves} move{}", if moves == 1 { "" } else { "s" });
        match self {
            Self::Searched { is_shortest: true, .. } => {
                write!(f, "cleared in {moves}, the fewest there can be")
            }
            Self::Searched { .. } => write!(f, "cleared in {moves}, though fewer may do"),
            Self::Impossible => write!(f, "impossible, whatever the moves"),
            Self::GaveUp { positions } => {
                write!(
                    f,
                    "gave up after {positions} positions; try less open floor, or fewer crates and foods"
                )
            }
            Self::Played { best: None, .. } => {
                write!(f, "the autopilot failed on all {SEEDS} seeds")
            }
            Self::Played { clears, .. } => {
                write!(f, "the autopilot cleared {clears} of {SEEDS} seeds, the best in {moves}")
            }
        }
    }
}

/// Comes to a [`Clearing`] a slice at a time.
pub struct LevelCheck(Approach);

enum Approach {
    Search {
        start: Box<Game>,
        solver: Box<Solver>,
    },
    /// `seed` is the latest that was begun.
    Play {
        map: Map,
        config: Box<Config>,
        seed: u64,
        run: Option<Box<AutopilotRun>>,
        clears: Vec<ClearedGame>,
    },
    CannotStart,
}

/// How far a [`LevelCheck`] has come.
#[derive(Clone, Copy)]
pub enum CheckProgress {
    Positions(usize),
    /// Of [`SEEDS`].
    Seed(u64),
}

impl LevelCheck {
    pub fn new(map: &Map, config: &Config) -> Self {
        let mut games =
            (1..=SEEDS).filter_map(|seed| Game::new(map.clone(), config.rules, seed).ok());
        let Some(first) = games.next() else { return Self(Approach::CannotStart) };
        let starts_alike = |_: &Solver| games.all(|game| game.position() == first.position());
        Self(match Solver::new(&first).filter(starts_alike) {
            Some(solver) => Approach::Search { start: first.into(), solver: solver.into() },
            None => {
                let (map, config) = (map.clone(), Box::new(*config));
                Approach::Play { map, config, seed: 0, run: None, clears: Vec::new() }
            }
        })
    }

    /// As [`Solver::advance`].
    pub fn advance(&mut self, work: usize) -> Option<Clearing> {
        match &mut self.0 {
            Approach::CannotStart => Some(Clearing::Impossible),
            Approach::Search { start, solver } => Some(match solver.advance(work)? {
                Solution::Impossible => Clearing::Impossible,
                Solution::GaveUp => Clearing::GaveUp { positions: solver.positions() },
                Solution::Cleared { route, is_shortest } => {
                    let mut recording = Recording::new(start);
                    for turns in route.into_iter().map(|heading| one_turn(0, heading)) {
                        start.step(&turns);
                        recording.push(&turns);
                    }
                    recording.seal(start);
                    Clearing::Searched {
                        clear: ClearedGame { moves: start.moves(), recording },
                        is_shortest,
                    }
                }
            }),
            Approach::Play { map, config, seed, run, clears } => {
                if let Some(playing) = run {
                    playing.advance(work as u64 * ROUND_WORK_A_UNIT);
                    clears.extend(run.take_if(|run| run.is_over()).and_then(|run| run.clear()));
                } else if *seed < SEEDS {
                    *seed += 1;
                    let game = Game::new(map.clone(), config.rules, *seed).ok();
                    *run = game.map(|game| AutopilotRun::new(game, config.strength).into());
                } else {
                    let count = clears.len();
                    let best = clears.drain(..).min_by_key(|clear| clear.moves);
                    return Some(Clearing::Played { best, clears: count });
                }
                None
            }
        }
    }

    pub fn headway(&self) -> CheckProgress {
        match &self.0 {
            Approach::CannotStart => CheckProgress::Positions(0),
            Approach::Search { solver, .. } => CheckProgress::Positions(solver.positions()),
            Approach::Play { seed, .. } => CheckProgress::Seed(*seed.max(&1)),
        }
    }
}

impl fmt::Display for CheckProgress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Positions(positions) => write!(f, "{positions} positions"),
            Self::Seed(seed) => write!(f, "seed {seed} of {SEEDS}"),
        }
    }
}

/// Snakes that cover this many tiles have cleared a level that has no goal.
pub fn half_the_floor(game: &Game) -> usize {
    reachable_floor(game.board().map(), game.rules()).div_ceil(2)
}

pub fn floor_covered(game: &Game) -> usize {
    game.snakes().iter().map(Snake::length).sum()
}

/// The autopilot's game on one seed.
struct AutopilotRun {
    round: Round,
    /// `None` where there is a goal.
    enough: Option<usize>,
}

impl AutopilotRun {
    fn new(game: Game, strength: Strength) -> Self {
        let enough = game.goal().is_none().then(|| half_the_floor(&game));
        let mut round = Round::new(game, strength);
        round.set_autopilot(true);
        Self { round, enough }
    }

    fn advance(&mut self, work: u64) {
        let limit = self.round.work() + work;
        for _ in 0..work {
            if self.is_over() || self.round.work() > limit {
                break;
            }
            self.round.make_move();
        }
    }

    fn has_enough(&self) -> bool {
        self.enough.is_some_and(|enough| floor_covered(self.round.game()) >= enough)
    }

    fn is_over(&self) -> bool {
        self.round.is_over() || self.has_enough()
    }

    fn clear(&self) -> Option<ClearedGame> {
        let game = self.round.game();
        let is_cleared = match game.outcome() {
            None => self.has_enough(),
            Some(_) => game.winner().is_some_and(|seat| seat < game.rules().players.into()),
        };
        is_cleared.then(|| ClearedGame { moves: game.moves(), recording: self.round.recording() })
    }
}
