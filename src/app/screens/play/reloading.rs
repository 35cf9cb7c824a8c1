//! Playing a level again whenever its maker saves it.

use crate::level::LevelSource;
use crate::play::{Match, MatchPlan};
use crate::text::Text;
use crate::ui::{Context, Watch, short_error};

pub fn watch(plan: &MatchPlan, cx: &Context) -> Watch {
    Watch::on(plan.origin.source().map(LevelSource::watched).unwrap_or_default(), cx)
}

/// A new match on the level as it now is, with the same seed.
pub fn reload(old: &Match, cx: &mut Context) -> Result<Match, Text> {
    let plan = old.plan.reloaded(cx.platform()).map_err(short_error)?;
    let reloaded = Match::new(plan, cx.flags.seed, old.game().seed())?;
    cx.show_first_doubt(&reloaded.plan);
    Ok(reloaded)
}
