//! Rounds of one plan, one after another, and the score between them.

use std::sync::Arc;
use std::time::Duration;

use super::clock::FULL_SPEED;
use super::ghost::Ghost;
use super::live::LiveRound;
use super::plan::MatchPlan;
use super::playback::Playback;
use super::round::Round;
use super::stopwatch::Time;
use super::undo_history::UndoHistory;
use crate::formats::code::Code;
use crate::formats::saved_game::{HintsTaken, SavedGame, SavedMatch};
use crate::game::{Game, Heading, MoveEvents, Speed};
use crate::options::{Config, Options};
use crate::setup::Setup;
use crate::text::{Text, t};

const REWIND: Duration = Duration::from_secs(3);

pub struct Match {
    pub plan: MatchPlan,
    pub live: LiveRound,
    /// Rounds won from each seat.
    pub wins: Vec<u8>,
    rounds_played: u64,
    /// From `--seed` or a code: it is kept for every match, and moved on for each round.
    seed: Option<u64>,
    /// A rewind or the autopilot has helped, so the round's score is not the player's own.
    pub is_helped: bool,
    pub hints: HintsTaken,
    pub(super) history: UndoHistory,
    /// The slowest that the round has been played, in percent.
    pub pace: u8,
    /// It was begun too late, or too early, to count as its day's board.
    pub is_out_of_date: bool,
}

impl Match {
    pub fn new(plan: MatchPlan, seed: Option<u64>, fresh_seed: u64) -> Result<Self, Text> {
        let seed = plan.seed.or(seed);
        let game = plan.game(plan.fixed_seed().or(seed).unwrap_or(fresh_seed))?;
        if plan.autopilot && game.rules().twists.has_gravity() {
            return Err(t!("gravity.no-autopilot"));
        }
        Ok(Self {
            live: Self::live_round(&plan, game),
            wins: vec![0; plan.config.rules.snakes()],
            rounds_played: 0,
            seed,
            is_helped: plan.autopilot,
            hints: HintsTaken::default(),
            history: UndoHistory::default(),
            pace: FULL_SPEED,
            is_out_of_date: false,
            plan,
        })
    }

    pub fn game(&self) -> &Game {
        self.live.game()
    }

    /// `None` for a game that has no clock.
    pub fn time(&self) -> Option<Time> {
        self.live.round.stopwatch().time(self.game())
    }

    /// A friend's run, if it is of this very round.
    pub fn ghost(&self) -> Option<&Ghost> {
        let game = self.game();
        self.plan.ghost.as_deref().filter(|Ghost { recording: run, .. }| {
            run.seed == game.seed() && run.rules == *game.rules() && run.map == *game.board().map()
        })
    }

    /// Whether playing again is another game, and not this one's seed once more.
    pub fn draws_new_seeds(&self) -> bool {
        self.seed.is_none() && self.plan.fixed_seed().is_none()
    }

    pub fn is_decided(&self) -> bool {
        self.wins.iter().any(|&wins| wins >= self.plan.config.wins)
    }

    /// Whether there is anything to come back to.
    pub fn is_under_way(&self) -> bool {
        let round = &self.live.round;
        let is_between_rounds = self.rounds_played > 0 && !self.is_decided();
        let has_begun = round.steps() > 0 || !self.hints.is_none();
        is_between_rounds || (has_begun && !round.is_over())
    }

    /// Whether every move can be taken back for nothing, as in a puzzle.
    pub fn is_puzzle(&self) -> bool {
        let game = self.game();
        let has_a_solution = game.goal().is_some() && !game.is_left_to_chance();
        game.rules().speed == Speed::Step && has_a_solution && !game.is_contest()
    }

    /// `pace` is the speed assist. The round's winner is counted on the move that ends it.
    pub fn advance(&mut self, elapsed: Duration, pace: u8) -> Vec<MoveEvents> {
        self.live.set_speed(self.live.tempo(), pace);
        let moves = self.live.advance(elapsed);
        if moves.is_empty() {
            return moves;
        }
        self.history.note_move(self.live.round.last_turns());
        if self.game().rules().speed != Speed::Step {
            self.pace = self.pace.min(pace);
        }
        if self.live.round.is_over() && self.game().is_contest() {
            self.rounds_played += 1;
            if let Some(winner) = self.game().winner() {
                self.wins[winner] += 1;
            }
        }
        moves
    }

    /// Starts the next round, or after the last one a new match.
    pub fn next_round(&mut self, fresh_seed: u64) -> Result<(), Text> {
        let round = if self.is_decided() { 0 } else { self.rounds_played };
        let chosen = self.seed.map(|seed| seed.wrapping_add(round));
        self.start_round(self.plan.fixed_seed().or(chosen).unwrap_or(fresh_seed))
    }

    pub fn start_round(&mut self, seed: u64) -> Result<(), Text> {
        let game = self.plan.game(seed)?;
        let tempo = self.live.tempo();
        if self.is_decided() {
            self.forget_rounds();
        }
        self.live = Self::live_round(&self.plan, game);
        self.hints = HintsTaken::default();
        self.history = UndoHistory::default();
        // A stage is cleared by its whole match, so help in one round counts in the later ones.
        if self.rounds_played == 0 || !self.plan.is_stage() {
            self.is_helped = self.plan.autopilot;
            self.pace = FULL_SPEED;
        }
        if self.plan.autopilot {
            self.live.set_speed(tempo, FULL_SPEED);
        }
        Ok(())
    }

    pub fn forget_rounds(&mut self) {
        self.wins.fill(0);
        self.rounds_played = 0;
    }

    /// Goes back a few seconds, or at step speed one move.
    pub fn rewind(&mut self) {
        if self.live.round.is_stepwise() {
            self.undo();
        } else {
            let back = REWIND.div_duration_f32(self.game().period()) as u32;
            self.live.rewind_to(self.live.round.steps().saturating_sub(back));
        }
        self.sync_ghost();
    }

    /// Puts any friend's run beside this one, as far on as it is.
    pub fn sync_ghost(&mut self) {
        if let Some(ghost) = self.ghost() {
            self.live.ghost = Playback::at(ghost.recording.clone(), self.live.round.steps());
        }
    }

    /// `setup` is the plan's, in the form that is stored.
    pub fn save(&self, setup: Setup) -> SavedGame {
        let spell = |queue: Vec<Heading>| queue.into_iter().map(Heading::letter).collect();
        let state = SavedMatch {
            setup,
            settled: Options::between(&Config::default(), &self.plan.config),
            score: self.game().snakes()[0].score(),
            wins: self.wins.clone(),
            rounds_played: self.rounds_played,
            seed: self.seed,
            helped: self.is_helped,
            hints: self.hints,
            pace: self.pace,
            out_of_date: self.is_out_of_date,
            autopilot: self.live.round.is_on_autopilot(),
            queues: self.live.round.queues().map(spell).collect(),
            rivals: self.live.round.rival_states(),
            ended: false,
            ghost: self.ghost().and_then(|it| Code::Replay(it.recording.clone()).to_word().ok()),
        };
        SavedGame { state, recording: self.live.round.recording() }
    }

    /// A left game, ready to go on. `plan` plays like the one that it was begun with.
    pub fn restore(saved: &SavedGame, mut plan: MatchPlan) -> Option<Self> {
        if plan.ghost.is_none()
            && let Some(code) = &saved.state.ghost
            && let Ok(run) = Code::find_in(code).and_then(Code::into_replay)
        {
            plan.ghost = Ghost::new(run).ok().map(Arc::new);
        }
        let mut round =
            Round::resume(&saved.recording, plan.config.strength, &saved.state.rivals).ok()?;
        let players = saved.recording.rules.players.into();
        for (player, letters) in saved.state.queues.iter().enumerate().take(players) {
            for letter in letters.chars() {
                round.queue(player, Heading::from_letter(letter)?);
            }
        }
        if saved.state.autopilot {
            round.set_autopilot(true);
        }
        Self::of_saved(&saved.state, plan, round)
    }

    /// A left game, only to be scored.
    pub fn replayed(saved: &SavedGame) -> Option<Self> {
        let round = Round::replayed(&saved.recording).ok()?;
        Self::of_saved(&saved.state, MatchPlan::of_saved(saved), round)
    }

    fn of_saved(state: &SavedMatch, plan: MatchPlan, round: Round) -> Option<Self> {
        if state.wins.len() != round.game().rules().snakes() {
            return None;
        }
        Some(Self {
            plan,
            live: LiveRound::new(round),
            wins: state.wins.clone(),
            rounds_played: state.rounds_played,
            seed: state.seed,
            is_helped: state.helped,
            hints: state.hints,
            history: UndoHistory::default(),
            pace: state.pace.clamp(1, FULL_SPEED),
            is_out_of_date: state.out_of_date,
        })
    }

    fn live_round(plan: &MatchPlan, game: Game) -> LiveRound {
        let mut live = LiveRound::new(Round::rewindable(game, plan.config.strength));
        if plan.autopilot {
            live.set_autopilot(true);
        }
        live
    }
}
