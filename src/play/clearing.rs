//! What clears a level, and a check that it can be: by search if nothing is left to chance, and
//! else with the autopilot.

use std::fmt;

use super::Round;
use crate::ai::solver::{Solution, Solver};
use crate::formats::replay::Recording;
use crate::game::{Game, Map, Snake, one_turn};
use crate::level::reachable_floor;
use crate::options::Config;

pub const SEEDS: u64 = 8;
/// About this much of [`Round::work`] takes as long as a unit of the solver's.
const ROUND_WORK_A_UNIT: u64 = 4;
/// After a clear, more seeds can only find a shorter one. That is worth a few seconds of work.
const MOST_WORK_FOR_A_SHORTER_CLEAR: u64 = 3_000_000;
/// A level that the search gives up on may be so large that the autopilot would take hours.
const MOST_WORK_AFTER_A_SEARCH: u64 = 10_000_000;

/// A player has won, by the goal or by a full board; or a lone one with no goal covers half the floor.
pub fn is_cleared(game: &Game) -> bool {
    let has_won = game.winner().is_some_and(|seat| game.is_player(seat));
    has_won || has_grown_to(game, length_to_clear(game))
}

/// `None` where only a win will do.
pub fn length_to_clear(game: &Game) -> Option<usize> {
    let is_endless = game.goal().is_none() && !game.is_contest();
    is_endless.then(|| reachable_floor(game.board().map(), game.rules()).div_ceil(2))
}

fn has_grown_to(game: &Game, length: Option<usize>) -> bool {
    length.is_some_and(|length| game.snakes().iter().map(Snake::length).sum::<usize>() >= length)
}

#[derive(Clone, PartialEq)]
pub struct ClearedGame {
    pub moves: u64,
    pub recording: Recording,
}

pub enum Clearing {
    /// The same route clears the level every time.
    Searched {
        clear: ClearedGame,
        is_shortest: bool,
    },
    /// By the level's maker.
    Recorded(ClearedGame),
    Impossible,
    GaveUp {
        positions: usize,
    },
    /// `best` is the shortest of the `clears` in the `games` that the autopilot played.
    Played {
        best: Option<ClearedGame>,
        clears: usize,
        games: u64,
    },
}

impl Clearing {
    pub fn clear(&self) -> Option<&ClearedGame> {
        match self {
            Self::Searched { clear, .. } | Self::Recorded(clear) => Some(clear),
            Self::Played { best, .. } => best.as_ref(),
            Self::Impossible | Self::GaveUp { .. } => None,
        }
    }

    pub fn is_proved(&self) -> bool {
        matches!(self, Self::Searched { is_shortest: true, .. } | Self::Impossible)
    }

    pub fn shortest(&self) -> Option<&ClearedGame> {
        if self.is_proved() { self.clear() } else { None }
    }

    pub fn clears(&self) -> Option<usize> {
        if let Self::Played { clears, .. } = self { Some(*clears) } else { None }
    }

    pub fn games(&self) -> Option<u64> {
        if let Self::Played { games, .. } = self { Some(*games) } else { None }
    }

    pub fn verdict(&self) -> &'static str {
        match self {
            Self::Searched { is_shortest: true, .. } => "shortest",
            Self::Searched { .. } | Self::Played { best: Some(_), .. } => "cleared",
            Self::Played { best: None, .. } => "not-cleared",
            Self::Recorded(_) => "recorded",
            Self::Impossible => "impossible",
            Self::GaveUp { .. } => "gave-up",
        }
    }
}

impl fmt::Display for Clearing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let moves = self.clear().map_or(0, |clear| clear.moves);
        let moves = format!("{moves} move{}", if moves == 1 { "" } else { "s" });
        f.write_str(&match self {
            Self::Searched { is_shortest: true, .. } => format!("cleared in {moves}, the fewest there can be"),
            Self::Searched { .. } => format!("cleared in {moves}, though fewer may do"),
            Self::Recorded(_) => format!("cleared in {moves}, as its replay shows"),
            Self::Impossible => "impossible, whatever the moves".into(),
            Self::GaveUp { positions } => format!(
                "gave up after {positions} positions; try less open floor, or fewer crates and foods"
            ),
            Self::Played { best: None, .. } => format!("the autopilot failed on all {SEEDS} seeds"),
            Self::Played { games: 1, .. } => format!("the autopilot cleared seed 1 in {moves}"),
            Self::Played { clears, games, .. } => {
                format!("the autopilot cleared {clears} of {games} seeds, the best in {moves}")
            }
        })
    }
}

/// How far a [`LevelCheck`] has come.
#[derive(Clone, Copy)]
pub enum CheckProgress {
    Positions(usize),
    /// Of [`SEEDS`].
    Seed(u64),
}

impl fmt::Display for CheckProgress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Positions(positions) => write!(f, "{positions} positions"),
            Self::Seed(seed) => write!(f, "seed {seed} of {SEEDS}"),
        }
    }
}

/// Comes to a [`Clearing`] a slice at a time.
pub struct LevelCheck {
    /// Each seed's game, if it can start.
    starts: Vec<Option<Game>>,
    config: Box<Config>,
    solver: Option<Box<Solver>>,
    /// How many positions the search has tried, if there is or was one.
    positions: Option<usize>,
    /// The autopilot's game on the latest of the `games` seeds, while it lasts.
    round: Option<Box<Round>>,
    length_to_clear: Option<usize>,
    games: u64,
    work: u64,
    most_work_after_a_search: u64,
    clears: Vec<ClearedGame>,
    /// The maker's own clear.
    proof: Option<ClearedGame>,
}

impl LevelCheck {
    pub fn new(map: &Map, config: &Config) -> Self {
        let start = |seed| Game::new(map.clone(), config.rules, seed).ok();
        let starts: Vec<_> = (1..=SEEDS).map(start).collect();
        let first = starts[0].as_ref();
        let position = first.map(Game::position);
        let starts_alike = starts.iter().all(|game| game.as_ref().map(Game::position) == position);
        let solver = if starts_alike { first.and_then(Solver::new) } else { None };
        Self {
            config: Box::new(*config),
            solver: solver.map(|solver| Box::new(solver.thorough())),
            positions: None,
            round: None,
            length_to_clear: starts.iter().flatten().next().and_then(length_to_clear),
            games: 0,
            work: 0,
            most_work_after_a_search: MOST_WORK_AFTER_A_SEARCH,
            clears: Vec::new(),
            proof: None,
            starts,
        }
    }

    /// With a clear to fall back on, unless the search can prove a shortest.
    pub fn with_proof(self, proof: Option<ClearedGame>) -> Self {
        Self { proof, ..self }
    }

    /// How many the search has tried, if there is one.
    pub fn positions(&self) -> Option<usize> {
        self.positions
    }

    /// As [`Solver::advance`].
    pub fn advance(&mut self, work: usize) -> Option<Clearing> {
        if self.starts.iter().all(Option::is_none) {
            return Some(Clearing::Impossible);
        }
        let may_prove = self.solver.as_ref().is_some_and(|it| it.is_proving() && !it.is_hopeless());
        if !may_prove && let Some(proof) = self.proof.take() {
            return Some(Clearing::Recorded(proof));
        }
        let autopilot_has_failed = self.games > 0 && self.round.is_none() && self.clears.is_empty();
        let solver = match &mut self.solver {
            // A long search that can prove nothing waits for the autopilot to fail first.
            Some(solver) if !solver.is_hopeless() || autopilot_has_failed => solver,
            _ => return self.play(work as u64 * ROUND_WORK_A_UNIT),
        };
        let solution = solver.advance(work);
        self.positions = Some(solver.positions());
        self.accept(solution?)
    }

    pub fn progress(&self) -> CheckProgress {
        if self.solver.is_some() || self.positions.is_some() {
            CheckProgress::Positions(self.positions.unwrap_or(0))
        } else {
            CheckProgress::Seed(self.games.max(1))
        }
    }

    fn accept(&mut self, solution: Solution) -> Option<Clearing> {
        self.solver = None;
        match solution {
            Solution::Impossible => Some(Clearing::Impossible),
            // An open room full of food is too much for a search, and easy for the autopilot.
            Solution::GaveUp => None,
            Solution::Cleared { route, is_shortest } => {
                let mut game = self.starts[0].clone()?;
                let mut recording = Recording::new(&game);
                for turns in route.into_iter().map(|heading| one_turn(0, heading)) {
                    game.step(&turns);
                    recording.push(&turns);
                }
                recording.seal(&game);
                let clear = ClearedGame { moves: game.moves(), recording };
                Some(Clearing::Searched { clear, is_shortest })
            }
        }
    }

    fn play(&mut self, work: u64) -> Option<Clearing> {
        let Some(round) = &mut self.round else { return self.begin_next_game() };
        let limit = round.work() + work;
        for _ in 0..work {
            let is_spent = self.positions.is_some() && round.work() > self.most_work_after_a_search;
            if is_spent || round.is_over() || has_grown_to(round.game(), self.length_to_clear) {
                if is_cleared(round.game()) {
                    let moves = round.game().moves();
                    self.clears.push(ClearedGame { moves, recording: round.recording() });
                }
                self.work += round.work();
                self.round = None;
                break;
            } else if round.work() > limit {
                break;
            }
            round.make_move();
        }
        None
    }

    /// Gives the result instead, if no more games are needed.
    fn begin_next_game(&mut self) -> Option<Clearing> {
        // A level that was searched is the same on every seed.
        let seeds = if self.positions.is_some() { 1 } else { SEEDS };
        let wants_shorter =
            self.length_to_clear.is_none() && self.work < MOST_WORK_FOR_A_SHORTER_CLEAR;
        if self.games < seeds && (self.clears.is_empty() || wants_shorter) {
            if let Some(game) = self.starts[self.games as usize].clone() {
                let mut round = Round::new(game, self.config.strength);
                round.set_autopilot(true);
                self.round = Some(Box::new(round));
            }
            self.games += 1;
            return None;
        }
        let clears = self.clears.len();
        let best = self.clears.drain(..).min_by_key(|clear| clear.moves);
        Some(match (self.positions, best) {
            (Some(_), Some(clear)) => Clearing::Searched { clear, is_shortest: false },
            (Some(positions), None) => Clearing::GaveUp { positions },
            (None, best) => Clearing::Played { best, clears, games: self.games },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Edges, Heading, Mode, Rules, Size};

    const SOLID: Rules = Rules { edges: Edges::Solid, ..Mode::Classic.rules() };

    fn check(map: &Map, rules: Rules) -> LevelCheck {
        LevelCheck::new(map, &Config { rules, ..Config::default() })
    }

    fn finish(mut check: LevelCheck) -> Clearing {
        std::iter::repeat_with(|| check.advance(1000)).flatten().next().unwrap()
    }

    fn played_back(recording: &Recording) -> Game {
        let mut game = recording.start().unwrap();
        for step in 0..recording.steps() {
            game.step(&recording.turns(step));
        }
        game
    }

    /// Skips the search, which would take millions of positions to give up.
    fn after_giving_up(text: &str) -> Clearing {
        let mut check = check(&Map::from_text(text), SOLID);
        check.positions = Some(77);
        assert!(check.accept(Solution::GaveUp).is_none());
        finish(check)
    }

    #[test]
    fn the_autopilot_tries_what_the_search_gives_up_on() {
        let room = after_giving_up("1..F.... .F....F. ...F.... F.....F.");
        assert_eq!((room.verdict(), room.is_proved()), ("cleared", false));
        assert_eq!(played_back(&room.clear().unwrap().recording).snakes()[0].eaten(), 6);
        let sealed = after_giving_up("1..#F. ...#.. ...#.. ...#..");
        assert!(matches!(sealed, Clearing::GaveUp { positions: 77 }));
    }

    #[test]
    fn after_a_search_the_autopilots_work_is_bounded_too() {
        let mut check = check(&Map::from_text("1..F.... .F....F. ...F.... F.....F."), SOLID);
        check.positions = Some(77);
        check.solver = None;
        check.most_work_after_a_search = 1;
        assert!(matches!(finish(check), Clearing::GaveUp { positions: 77 }));
    }

    #[test]
    fn with_no_goal_it_stops_at_the_first_game_that_covers_half_the_floor() {
        let clearing = finish(check(&Map::open(Size::new(8, 8)), SOLID));
        assert_eq!((clearing.clears(), clearing.games()), (Some(1), Some(1)));
        assert_eq!(played_back(&clearing.clear().unwrap().recording).snakes()[0].length(), 32);
    }

    #[test]
    fn with_a_goal_it_looks_for_a_shorter_clear_only_while_that_is_cheap() {
        let quick = || check(&Map::open(Size::new(8, 8)), Rules { goal: Some(5), ..SOLID });
        assert_eq!(finish(quick()).clears(), Some(8));
        let slow = LevelCheck { work: MOST_WORK_FOR_A_SHORTER_CLEAR, ..quick() };
        assert_eq!(finish(slow).games(), Some(1));
    }

    #[test]
    fn a_full_board_is_a_clear_even_short_of_the_goal() {
        let rules = Rules { goal: Some(99), twists: "trail".parse().unwrap(), ..SOLID };
        let clearing = finish(check(&Map::open(Size::new(4, 4)), rules));
        assert_eq!(clearing.shortest().unwrap().moves, 15);
        assert!(is_cleared(&played_back(&clearing.clear().unwrap().recording)));
    }

    #[test]
    fn among_rivals_only_a_win_is_a_clear() {
        let rules = Rules { rivals: 1, length: 4, ..SOLID };
        let mut game = Game::new(Map::open(Size::new(4, 4)), rules, 1).unwrap();
        assert!(!is_cleared(&game), "the two cover half the floor");
        while game.outcome().is_none() {
            game.step(&one_turn(0, Heading::Up));
        }
        assert_eq!(is_cleared(&game), game.winner() == Some(0));
    }
}
