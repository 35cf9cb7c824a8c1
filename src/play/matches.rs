//! Rounds of one plan, one after another, and the score between them.

use std::path::Path;
use std::time::Duration;

use super::{FULL_SPEED, GameSpec, LiveRound, MatchPlan, Origin, Round};
use crate::formats::saved_game::{SavedGame, SavedMatch};
use crate::game::{Game, Heading, Mode, MoveEvents, Speed};
use crate::options::{Config, Options};
use crate::platform::Platform;
use crate::text::Text;

const REWIND: Duration = Duration::from_secs(3);

pub struct Match {
    pub plan: MatchPlan,
    pub live: LiveRound,
    /// Rounds won from each seat.
    pub wins: Vec<u8>,
    rounds_played: u64,
    /// From `--seed`: it is kept for every match, and moved on for each round.
    seed: Option<u64>,
    /// A rewind or the autopilot has helped, so the round's score is not the player's own.
    pub is_helped: bool,
    /// The slowest that the round has been played, in percent.
    pub pace: u8,
    /// It was begun too late, or too early, to count as its day's board.
    pub is_out_of_date: bool,
}

impl Match {
    pub fn new(plan: MatchPlan, seed: Option<u64>, fresh_seed: u64) -> Result<Self, Text> {
        let game = plan.game(plan.fixed_seed().or(seed).unwrap_or(fresh_seed))?;
        Ok(Self {
            live: Self::live_round(&plan, game),
            wins: vec![0; plan.config.rules.snakes()],
            rounds_played: 0,
            seed,
            is_helped: plan.autopilot,
            pace: FULL_SPEED,
            is_out_of_date: false,
            plan,
        })
    }

    pub fn game(&self) -> &Game {
        self.live.game()
    }

    pub fn is_decided(&self) -> bool {
        self.wins.iter().any(|&wins| wins >= self.plan.config.wins)
    }

    /// Whether there is anything to come back to.
    pub fn is_under_way(&self) -> bool {
        let round = &self.live.round;
        let is_between_rounds = self.rounds_played > 0 && !self.is_decided();
        is_between_rounds || round.steps() > 0 && !round.is_over()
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
        if !moves.is_empty() && self.game().rules().speed != Speed::Step {
            self.pace = self.pace.min(pace);
        }
        if !moves.is_empty() && self.live.round.is_over() && self.game().is_contest() {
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
        let (game, tempo) = (self.plan.game(seed)?, self.live.tempo());
        if self.is_decided() {
            self.forget_rounds();
        }
        self.live = Self::live_round(&self.plan, game);
        // A stage is cleared by its whole match, so help in one round counts in the later ones.
        if self.rounds_played == 0 || !matches!(self.plan.origin, Origin::Stage { .. }) {
            (self.is_helped, self.pace) = (self.plan.autopilot, FULL_SPEED);
        }
        if self.plan.autopilot {
            self.live.set_speed(tempo, FULL_SPEED);
        }
        Ok(())
    }

    pub fn forget_rounds(&mut self) {
        (self.wins, self.rounds_played) = (vec![0; self.plan.config.rules.snakes()], 0);
    }

    /// Goes back a few seconds, or at step speed one move.
    pub fn rewind(&mut self) {
        let round = &self.live.round;
        let back = if round.is_stepwise() {
            1
        } else {
            REWIND.div_duration_f32(self.game().period()) as u32
        };
        self.live.rewind_to(round.steps().saturating_sub(back));
        if !self.is_puzzle() {
            self.is_helped = true;
        }
    }

    /// `spec` is the plan's, in the form that is stored.
    pub fn save(&self, spec: &GameSpec) -> SavedGame {
        let settled = Options::between(&Config::of(Mode::default()), &self.plan.config);
        let spell = |queue: Vec<Heading>| queue.into_iter().map(Heading::letter).collect();
        let state = SavedMatch {
            arguments: spec.arguments(),
            settled: GameSpec { options: settled, ..GameSpec::default() }.arguments(),
            score: self.game().snakes()[0].score(),
            wins: self.wins.clone(),
            rounds_played: self.rounds_played,
            seed: self.seed,
            helped: self.is_helped,
            pace: self.pace,
            out_of_date: self.is_out_of_date,
            autopilot: self.live.round.is_on_autopilot(),
            queues: self.live.round.queues().map(spell).collect(),
        };
        SavedGame { state, recording: self.live.round.recording() }
    }

    /// The game goes on even if its level has since changed or gone.
    pub fn restore(saved: &SavedGame, levels_folder: &Path, files: &dyn Platform) -> Option<Self> {
        let SavedGame { state, recording } = saved;
        let spec = GameSpec::from_arguments(&state.arguments)?;
        let is_the_same = |plan: &MatchPlan| {
            let game = plan.game(recording.seed);
            game.is_ok_and(|game| {
                *game.board().map() == recording.map && *game.rules() == recording.rules
            })
        };
        let plan = match MatchPlan::open(&spec, levels_folder, files) {
            Ok((plan, _)) if is_the_same(&plan) => plan,
            _ => {
                let settled = GameSpec::from_arguments(&state.settled)?.options;
                MatchPlan::on_map(Origin::Lost(spec), recording.map.clone(), &settled)
            }
        };
        let mut round = Round::resume(recording, plan.config.strength).ok()?;
        for (player, letters) in
            state.queues.iter().enumerate().take(recording.rules.players.into())
        {
            let heading = |letter| Heading::ALL.into_iter().find(|way| way.letter() == letter);
            letters.chars().filter_map(heading).for_each(|heading| round.queue(player, heading));
        }
        if state.autopilot {
            round.set_autopilot(true);
        }
        (state.wins.len() == recording.rules.snakes()).then(|| Self {
            plan,
            live: LiveRound::new(round),
            wins: state.wins.clone(),
            rounds_played: state.rounds_played,
            seed: state.seed,
            is_helped: state.helped,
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
