//! Which levels the player has cleared, and how well.

use crate::game::Medal;
use crate::level::{Level, LevelSource, Pack};
use crate::options::Options;
use crate::play::{Match, MatchPlan, is_cleared};
use crate::store::{Clear, Records, Solved};
use crate::ui::Context;

/// The tour's pars that have been lowered since clears were stored without their medals.
const FORMER_PARS: [(&str, u32); 7] = [
    ("windfall", 90),
    ("molehills", 170),
    ("tall-hedges", 140),
    ("pyramid", 150),
    ("snow-day", 270),
    ("loading-bay", 130),
    ("airlocks", 120),
];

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
        kept: None,
    })
}

/// What the match has earned, if it is a clear of a level.
pub fn medal_of(game_match: &Match) -> Option<Medal> {
    Some(clear_of(game_match)?.medal(game_match.plan.level.as_ref()?))
}

/// A clear, as the calendar keeps it.
pub fn solved(game_match: &Match) -> Option<Solved> {
    let moves = game_match.game().moves();
    Some(Solved { medal: medal_of(game_match)?, moves, hints: game_match.hints.count })
}

/// `None` if it has not been cleared.
pub fn of_level(source: &LevelSource, level: &Level, cx: &Context) -> Option<StageResult> {
    let records = cx.store.records();
    match records.progress.get(&level.identity()) {
        Some(&best) => {
            let kept = best.kept.or_else(|| former_medal(source, level, best));
            let medal = best.medal(level).max(kept.unwrap_or(Medal::Bronze));
            Some(StageResult { medal, best: Some(best) })
        }
        None if has_old_clear(source, records) => {
            Some(StageResult { medal: Medal::Bronze, best: None })
        }
        None => None,
    }
}

/// What a clear earned under the par of its day, if that was kinder.
fn former_medal(source: &LevelSource, level: &Level, clear: Clear) -> Option<Medal> {
    let id = source.builtin_id()?;
    let &(_, par) = FORMER_PARS.iter().find(|&&(stage, _)| stage == id)?;
    Some(clear.medal(&Level { par: Some(par), ..level.clone() }))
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
