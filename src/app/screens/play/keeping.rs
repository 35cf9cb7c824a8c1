//! What outlasts a round: its run in the records, and the match for later.

use std::time::Duration;

use crate::app::left_games;
use crate::app::scoring::{self, Standing};
use crate::play::{Match, MatchPlan, is_cleared};
use crate::store::Change;
use crate::ui::Context;

/// Well within the ten seconds that a kill may lose.
const AUTOSAVE: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Keeper {
    /// The round is in the records as it stands.
    is_recorded: bool,
    /// Its first key will end any game of the same setup that was left.
    is_afresh: bool,
    /// Since the oldest move that is not saved, if there is one.
    unsaved_for: Option<Duration>,
}

impl Keeper {
    /// For a match that is not a continued one.
    pub fn afresh() -> Self {
        Self { is_afresh: true, ..Self::default() }
    }

    /// Only looking at the board ends nothing, so this waits for a key that starts the game.
    pub fn note_key(&mut self, plan: &MatchPlan, cx: &mut Context) {
        if self.is_afresh && is_kept(plan) {
            left_games::file_of(plan, cx);
        }
        self.is_afresh = false;
    }

    pub fn note_move(&mut self) {
        self.unsaved_for.get_or_insert_default();
    }

    pub fn update(&mut self, elapsed: Duration, game_match: &Match, cx: &mut Context) {
        let Some(unsaved_for) = &mut self.unsaved_for else { return };
        *unsaved_for += elapsed;
        if *unsaved_for >= AUTOSAVE {
            self.save(game_match, cx);
        }
    }

    /// For a new round, or one that has been rewound.
    pub fn begin(&mut self, game_match: &Match, cx: &mut Context) {
        self.is_recorded = false;
        self.save(game_match, cx);
    }

    /// Files the round and its replay, once.
    pub fn record(&mut self, game_match: &Match, cx: &mut Context) -> Standing {
        if self.is_recorded {
            return Standing::default();
        }
        self.is_recorded = true;
        note_played(game_match, cx);
        let standing = scoring::record_run(game_match, cx);
        let has_moved = game_match.live.round.steps() > 0;
        if cx.store.has_unsaved_records() && is_kept(&game_match.plan) && has_moved {
            // If the records never get written, the next launch files the round from this.
            let mut saved = game_match.save(cx.stored_setup(&game_match.plan));
            saved.state.ended = true;
            cx.store.keep_game(&saved);
            cx.store.drop_recorded_game();
        }
        standing
    }

    /// Keeps the match for later, or forgets it if there is nothing to come back to.
    pub fn save(&mut self, game_match: &Match, cx: &mut Context) {
        self.unsaved_for = None;
        if !is_kept(&game_match.plan) {
            return;
        }
        if game_match.is_under_way() {
            let saved = game_match.save(cx.stored_setup(&game_match.plan));
            cx.store.keep_game(&saved);
        } else {
            cx.store.drop_game();
        }
    }

    /// Marks the match as helped. What was earned until now stands.
    pub fn note_help(&self, game_match: &mut Match, cx: &mut Context) {
        let has_earned = !game_match.is_helped && game_match.game().snakes()[0].score() > 0;
        if has_earned && !self.is_recorded {
            scoring::record_run(game_match, cx);
        }
        game_match.is_helped = true;
    }

    /// A match that is under way is left to be continued, and any other is filed.
    pub fn leave(&mut self, game_match: &Match, cx: &mut Context) {
        if is_kept(&game_match.plan) && game_match.is_under_way() {
            note_played(game_match, cx);
            self.save(game_match, cx);
            scoring::record_unfinished(game_match, cx);
            cx.store.leave_game();
            left_games::settle(cx);
        } else {
            self.record(game_match, cx);
            self.save(game_match, cx);
        }
    }
}

/// Whether it is the player's own game, and so worth continuing.
pub fn is_kept(plan: &MatchPlan) -> bool {
    !plan.autopilot && !plan.is_test_play()
}

/// Writes what `--record` asks for, and makes a setup of the player's own the one that Play starts.
fn note_played(Match { plan, live, .. }: &Match, cx: &mut Context) {
    if !plan.is_test_play() {
        cx.note_round(&live.round.recording());
    } else if is_cleared(live.game()) {
        cx.test_clear = Some(live.round.recording());
    }
    if live.round.steps() > 0 && plan.is_own_setup() && !plan.autopilot {
        cx.setup = cx.stored_setup(plan);
        if cx.store.records().last_setup != cx.setup {
            cx.store.change_records(vec![Change::LastSetup(cx.setup.clone())]);
        }
    }
}
