//! Releases 1.1 and 1.0 kept only a run's score. Its replay says how it did against its goal.

use crate::play::Playback;
use crate::setup::LevelRef;
use crate::store::{Change, GoalResult, Run};
use crate::ui::Context;

/// Gives the runs of the table with this key, or of every table, the results that they lack.
pub fn measure(key: Option<&str>, cx: &mut Context) {
    let mut changes = Vec::new();
    for table in &cx.store.records().tables {
        if key.is_some_and(|key| key != table.key) {
            continue;
        }
        for run in &table.runs {
            if run.goal.is_none()
                && may_have_goal(run)
                && let Some(replay) = &run.replay
                && let Some(result) = replayed(run, replay, &table.key, cx)
            {
                changes.push(Change::Measured { replay: replay.clone(), result });
            }
        }
    }
    if !changes.is_empty() {
        cx.store.change_records(changes);
    }
}

/// Saves reading the replays of most games that have none.
fn may_have_goal(run: &Run) -> bool {
    let Some(setup) = &run.setup else { return true };
    let is_level = matches!(setup.level, LevelRef::Level(_) | LevelRef::Stage { .. });
    is_level || setup.options.rules().goal.is_some()
}

fn replayed(run: &Run, replay: &str, key: &str, cx: &Context) -> Option<GoalResult> {
    let mut playback = Playback::new(cx.store.load_replay(replay).ok()?).ok()?;
    playback.game().goal()?;
    playback.verify().ok()?;
    let mut result = GoalResult::of(playback.game(), playback.stopwatch())?;
    if result.reached
        && let Some(setup) = &run.setup
        && let Ok(origin) = cx.store.finder().origin(setup)
        && let Ok(plan) = cx.load(origin, &setup.options)
        && plan.is_as_made()
        && plan.table(run.pace) == key
        && !playback.game().is_contest()
    {
        result.medal = plan.level.map(|level| level.medal(run.moves));
    }
    Some(result)
}
