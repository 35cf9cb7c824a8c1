//! Games that were left in progress: continuing one, and filing the rest.

use super::scoring;
use crate::play::Match;
use crate::text::{Text, t};
use crate::ui::Context;

/// Player 1's score in the game that would be continued.
pub fn latest_score(cx: &mut Context) -> Option<u32> {
    cx.store.left_games().first().map(|(_, game)| game.state.score)
}

/// Takes the newest that no other running copy takes first.
pub fn take(cx: &mut Context) -> Result<Match, Text> {
    for (slot, saved) in cx.store.left_games() {
        let folder = cx.store.levels_folder();
        match Match::restore(&saved, &folder, cx.platform()) {
            Some(restored) if cx.store.claim_game(&slot) => return Ok(restored),
            Some(_) => {}
            None => cx.store.set_game_aside(&slot),
        }
    }
    Err(t!("continue.none"))
}

/// Enters them all in the records as finished runs.
pub fn file_all(cx: &mut Context) {
    // A game that cannot be deleted is filed only once.
    for _ in 0..cx.store.left_games().len() {
        let Ok(left) = take(cx) else { return };
        if !left.live.round.is_over() {
            scoring::record_run(&left, cx);
        }
        cx.store.drop_game();
    }
}
