//! `--solve`: clears a level by search if nothing is left to chance, and else with the autopilot.

use std::fmt;

use super::Progress;
use crate::game::{Game, Snake};
use crate::level::{Level, reachable_floor};
use crate::play::Round;
use crate::replay::Recording;
use crate::solver::{Solution, Solver, turn};

const SEEDS: u64 = 8;
/// The solver's work between two looks at the progress line.
const SLICE: usize = 20_000;

pub struct Clear {
    pub moves: u64,
    pub recording: Recording,
}

pub enum Clearing {
    Searched {
        clear: Clear,
        is_shortest: bool,
    },
    Impossible,
    GaveUp {
        positions: usize,
    },
    /// The shortest clear is kept.
    Played {
        best: Option<Clear>,
        clears: usize,
    },
}

impl Clearing {
    pub fn of(level: &Level, progress: &Progress) -> Self {
        let config = level.options.config();
        let games =
            (1..=SEEDS).filter_map(|seed| Game::new(level.map.clone(), config.rules, seed).ok());
        let games: Vec<_> = games.collect();
        let Some(first) = games.first() else { return Self::Impossible };
        let starts_alike = games.iter().all(|game| game.position() == first.position());
        if let Some(solver) = Solver::new(first).filter(|_| starts_alike) {
            return Self::search(first.clone(), solver, progress);
        }
        let mut clears = Vec::new();
        for game in games {
            progress.say(format_args!("seed {} of {SEEDS}", game.seed()));
            clears.extend(play(game, level));
        }
        Self::Played { clears: clears.len(), best: clears.into_iter().min_by_key(|it| it.moves) }
    }

    fn search(mut game: Game, mut solver: Solver, progress: &Progress) -> Self {
        loop {
            match solver.advance(SLICE) {
                None => progress.say(format_args!("{} positions", solver.positions())),
                Some(Solution::Impossible) => return Self::Impossible,
                Some(Solution::GaveUp) => return Self::GaveUp { positions: solver.positions() },
                Some(Solution::Cleared { route, is_shortest }) => {
                    let mut recording = Recording::new(&game);
                    for turns in route.into_iter().map(turn) {
                        game.step(&turns);
                        recording.push(&turns);
                    }
                    recording.seal(&game);
                    return Self::Searched {
                        clear: Clear { moves: game.moves(), recording },
                        is_shortest,
                    };
                }
            }
        }
    }

    pub fn clear(&self) -> Option<&Clear> {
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

/// With no goal, snakes that cover half the floor have cleared it.
fn play(game: Game, level: &Level) -> Option<Clear> {
    let rules = *game.rules();
    let enough =
        game.goal().map_or(reachable_floor(&level.map, &rules).div_ceil(2), |_| usize::MAX);
    let has_enough = |game: &Game| game.snakes().iter().map(Snake::length).sum::<usize>() >= enough;
    let mut round = Round::new(game, level.options.config().strength);
    round.set_autopilot(true);
    while !round.is_over() && !has_enough(round.game()) {
        round.make_move();
    }
    let game = round.game();
    let is_cleared = match game.outcome() {
        None => has_enough(game),
        Some(_) => game.winner().is_some_and(|seat| seat < rules.players.into()),
    };
    is_cleared.then(|| Clear { moves: game.moves(), recording: round.recording() })
}
