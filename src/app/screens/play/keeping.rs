//! What outlasts a round: its run in the records, and the match for Continue.

use super::Play;
use crate::app::scoring::{self, Standing};
use crate::play::{Match, MatchPlan, Origin};
use crate::ui::Context;

impl Play {
    /// Files the round and its replay, once.
    pub(super) fn record(&mut self, cx: &mut Context) -> Standing {
        if std::mem::replace(&mut self.is_recorded, true) {
            return Standing::default();
        }
        self.note_played(cx);

        scoring::record_run(&self.game_match, cx)
    }

    pub(super) fn note_played(&self, cx: &mut Context) {
        let Match { plan, live, .. } = &self.game_match;
        if !matches!(plan.origin, Origin::Trial) {
            cx.note_round(&live.round.recording());
        }
        if live.round.steps() > 0 {
            remember_setup(plan, cx);
        }
    }

    /// Keeps the match for Continue, or forgets it if there is nothing to come back to.
    pub(super) fn save(&mut self, cx: &mut Context) {
        self.unsaved_for = None;
        match is_kept(&self.game_match.plan) {
            true if self.game_match.is_under_way() => {
                let spec = cx.store.as_stored(&self.game_match.plan.spec());
                cx.store.keep_game(&self.game_match.save(&spec));
            }
            true => cx.store.drop_game(),
            false => {}
        }
    }

    /// What was earned before any help stands.
    pub(super) fn bank_score(&mut self, cx: &mut Context) {
        let is_earned =
            !self.game_match.is_helped && self.game_match.game().snakes()[0].score() > 0;
        if is_earned && !self.is_recorded {
            scoring::record_run(&self.game_match, cx);
        }
        self.game_match.is_helped = true;
    }
}

/// Whether it is the player's own game, and so worth continuing.
pub(super) fn is_kept(plan: &MatchPlan) -> bool {
    !plan.autopilot && !matches!(plan.origin, Origin::Trial)
}

/// Makes a setup of the player's own the one that Play starts.
fn remember_setup(plan: &MatchPlan, cx: &mut Context) {
    if plan.is_own_setup() && !plan.autopilot {
        cx.setup = plan.spec();
        let arguments = cx.store.as_stored(&cx.setup).arguments();
        if cx.store.records().last_setup != arguments {
            cx.store.update_records(&mut |records| records.last_setup.clone_from(&arguments));
        }
    }
}
