//! Games that were left in progress: continuing one, and filing the rest.

use super::scoring;
use crate::play::Match;
use crate::text::{Text, t};
use crate::ui::Context;

/// Player 1's score in the game that would be continued.
pub fn latest_score(cx: &mut Context) -> Option<u32> {
    cx.host.left_games().first().map(|(_, game)| game.state.score)
}

/// Takes the newest that no other running copy takes first.
pub fn take(cx: &mut Context) -> Result<Match, Text> {
    for (slot, saved) in cx.host.left_games() {
        let folder = cx.host.levels_folder();
        match Match::restore(&saved, &folder, cx.host.files()) {
            Some(restored) if cx.host.claim_game(&slot) => return Ok(restored),
            Some(_) => {}
            None => cx.host.set_game_aside(&slot),
        }
    }
    Err(t!("continue.none"))
}

/// Enters them all in the records as finished runs.
pub fn file_all(cx: &mut Context) {
    // A game that cannot be deleted is filed only once.
    for _ in 0..cx.host.left_games().len() {
        let Ok(left) = take(cx) else { return };
        if !left.live.round.is_over() {
            scoring::record_run(&left, cx);
        }
        cx.host.drop_game();
    }
}
