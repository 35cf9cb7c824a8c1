//! Games that were left in progress. Each setup keeps its own, until it is continued or filed.

use super::scoring;
use crate::formats::saved_game::SavedGame;
use crate::play::{Match, MatchPlan};
use crate::store::SlotId;
use crate::text::{Text, t};
use crate::ui::Context;

/// Beyond this many, the oldest is filed. Puzzles are not counted, and never filed for their age.
const MOST_GAMES: usize = 20;

/// Player 1's score in the game that would be continued.
pub fn latest_score(cx: &mut Context) -> Option<u32> {
    waiting(cx).first().map(|(_, game)| game.state.score)
}

/// Takes the newest that no other running copy takes first.
pub fn take_newest(cx: &mut Context) -> Result<Match, Text> {
    for (slot, saved) in waiting(cx) {
        if let Some(taken) = take(&slot, &saved, plan_of(&saved, cx), cx) {
            return Ok(taken);
        }
    }
    Err(t!("continue.none"))
}

/// Takes the newest game of this plan's setup, if one was left.
pub fn take_of(plan: &MatchPlan, cx: &mut Context) -> Option<Match> {
    left_of(plan, cx).iter().find_map(|(slot, saved)| take(slot, saved, plan.clone(), cx))
}

/// Ends the games of this plan's setup, which is being begun afresh.
pub fn file_of(plan: &MatchPlan, cx: &mut Context) {
    for (slot, saved) in left_of(plan, cx) {
        file(&slot, &saved, cx);
    }
}

/// Counts the scores that a kill left uncounted, and files the games that are ended or too old.
/// This copy must have no game of its own in progress.
pub fn settle(cx: &mut Context) {
    let games = cx.store.left_games();
    let may_be_too_many = games.len() > MOST_GAMES;
    let mut counted = 0;
    for (slot, saved) in games {
        let is_puzzle = || Match::replayed(&saved).is_some_and(|left| left.is_puzzle());
        let mut is_too_old = false;
        if may_be_too_many && !saved.state.ended && !is_puzzle() {
            counted += 1;
            is_too_old = counted > MOST_GAMES;
        }
        if saved.state.ended || is_too_old {
            // While the records cannot be written, filing more would achieve nothing.
            if !cx.store.has_unsaved_records() {
                file(&slot, &saved, cx);
            }
        } else if scoring::is_uncounted(&saved, cx.store.records())
            && let Some(left) = Match::replayed(&saved)
        {
            scoring::record_unfinished(&left, cx);
        }
    }
}

/// Those that can be continued, newest first.
fn waiting(cx: &mut Context) -> Vec<(SlotId, SavedGame)> {
    let mut games = cx.store.left_games();
    games.retain(|(_, saved)| !saved.state.ended);
    games
}

fn left_of(plan: &MatchPlan, cx: &mut Context) -> Vec<(SlotId, SavedGame)> {
    let mut games = waiting(cx);
    games.retain(|(_, saved)| MatchPlan::of_saved(saved).plays_like(plan));
    // A friend's challenge neither continues nor ends a game on another seed.
    if plan.seed.is_some() {
        games.retain(|(_, saved)| saved.state.seed == plan.seed);
    }
    games
}

/// With its level as it now is, if that can be found. If not, the game's own copy will do.
fn plan_of(saved: &SavedGame, cx: &Context) -> MatchPlan {
    let own = MatchPlan::of_saved(saved);
    let found = own.level_id().and_then(|id| cx.store.finder().same_level(&saved.state.setup, &id));
    found.unwrap_or(own)
}

fn take(slot: &SlotId, saved: &SavedGame, plan: MatchPlan, cx: &mut Context) -> Option<Match> {
    let Some(restored) = Match::restore(saved, plan) else {
        cx.store.set_game_aside(slot);
        return None;
    };
    cx.store.claim_game(slot).then_some(restored)
}

/// Enters it in the records as a finished run.
fn file(slot: &SlotId, saved: &SavedGame, cx: &mut Context) {
    let Some(left) = Match::replayed(saved) else { return cx.store.set_game_aside(slot) };
    if !cx.store.claim_game(slot) {
        return;
    }
    // A match that was left between rounds has its last round in the records already.
    if saved.state.ended || !left.live.round.is_over() {
        scoring::record_run(&left, cx);
    }
    cx.store.drop_recorded_game();
}
