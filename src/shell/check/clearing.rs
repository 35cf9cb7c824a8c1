//! `--solve`: clears a level by search if nothing is left to chance, and else with the autopilot.

use std::fmt;

use super::Progress;
use crate::autopilot::{Autopilot, Rival};
use crate::game::{Game, Snake, Turns};
use crate::level::{Level, reachable_floor};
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
fn play(mut game: Game, level: &Level) -> Option<Clear> {
    let (rules, strength) = (*game.rules(), level.options.config().strength);
    let players = usize::from(rules.players);
    let mut pilots: Vec<_> = (0..players).map(|snake| Autopilot::new(&game, snake)).collect();
    let rival = |snake| Rival::new(&game, snake, strength, game.seed());
    let mut rivals: Vec<_> = (players..rules.snakes()).map(rival).collect();
    let enough =
        game.goal().map_or(reachable_floor(&level.map, &rules).div_ceil(2), |_| usize::MAX);
    let mut recording = Recording::new(&game);
    while game.outcome().is_none()
        && game.snakes().iter().map(Snake::length).sum::<usize>() < enough
    {
        let mut turns = Turns::default();
        let headings = pilots.iter_mut().map(|pilot| pilot.choose(&game));
        let headings = headings.chain(rivals.iter_mut().map(|rival| rival.choose(&game)));
        turns.iter_mut().zip(headings).for_each(|(turn, heading)| *turn = Some(heading));
        if pilots.iter().any(Autopilot::is_stuck) {
            return None;
        }
        game.step(&turns);
        recording.push(&turns);
    }
    recording.seal(&game);
    let is_cleared = game.outcome().is_none() || game.winner().is_some_and(|seat| seat < players);
    is_cleared.then(|| Clear { moves: game.moves(), recording })
}
