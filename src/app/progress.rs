//! Which levels the player has cleared, and how well.

use crate::game::Medal;
use crate::level::{Level, LevelSource, Pack};
use crate::options::Options;
use crate::play::{Match, MatchPlan, is_cleared};
use crate::store::{Clear, Records};
use crate::ui::Context;

#[derive(Clone, Copy)]
pub struct StageResult {
    pub medal: Medal,
    /// `None` for a clear from a release that did not measure them.
    pub best: Option<Clear>,
}

/// A player won unaided; or, where there is nothing to win but a full board, filled half of it.
pub fn is_clear(game_match: &Match) -> bool {
    let game = game_match.game();
    let is_unaided = !game_match.is_helped && game_match.plan.is_as_made();
    is_unaided && is_cleared(game) && (!game.is_contest() || game_match.is_decided())
}

/// How the match stands, if that is a clear.
pub fn clear_of(game_match: &Match) -> Option<Clear> {
    let game = game_match.game();
    is_clear(game_match).then(|| Clear {
        moves: game.moves(),
        score: game.snakes()[0].score(),
        pace: game_match.pace,
        hinted: game_match.hints.gave_move,
    })
}

/// What the match has earned, if it is a clear of a level.
pub fn medal_of(game_match: &Match) -> Option<Medal> {
    Some(clear_of(game_match)?.medal(game_match.plan.level.as_ref()?))
}

/// `None` if it has not been cleared.
pub fn of_level(source: &LevelSource, level: &Level, cx: &Context) -> Option<StageResult> {
    let records = cx.store.records();
    match records.progress.get(&level.identity()) {
        Some(&best) => Some(StageResult { medal: best.medal(level), best: Some(best) }),
        None if has_old_clear(source, records) => {
            Some(StageResult { medal: Medal::Bronze, best: None })
        }
        None => None,
    }
}

pub fn was_cleared(plan: &MatchPlan, records: &Records) -> bool {
    plan.level_id().is_some_and(|id| records.progress.contains_key(&id))
        || plan.origin.source().is_some_and(|source| has_old_clear(source, records))
}

/// Release 1.0 stored only the ids of the built-in stages that were cleared.
fn has_old_clear(source: &LevelSource, records: &Records) -> bool {
    source.builtin_id().is_some_and(|id| records.cleared.contains(id))
}

/// Each level with its result, if every one of them is cleared.
pub fn completed(pack: &Pack, cx: &Context) -> Option<Vec<(Level, StageResult)>> {
    let cleared = |source: &LevelSource| {
        let level = source.load(&Options::default(), cx.platform()).ok()?;
        of_level(source, &level, cx).map(|result| (level, result))
    };
    pack.levels.iter().map(cleared).collect()
}
