//! Playing a level again whenever its maker saves it.

use super::Play;
use crate::level::LevelSource;
use crate::play::{Match, MatchPlan};
use crate::text::t;
use crate::ui::{Context, Refresh, Watch, short_error};

pub(super) fn watch(plan: &MatchPlan, cx: &Context) -> Watch {
    Watch::on(plan.origin.source().map(LevelSource::watched).unwrap_or_default(), cx)
}

impl Play {
    /// A save that cannot be played leaves the game as it is.
    pub(super) fn reload_if_saved(&mut self, cx: &mut Context) -> Refresh {
        if !self.level_files.sees_change(cx) {
            return Refresh::Unchanged;
        }
        let (plan, seed) = (&self.game_match.plan, self.game_match.game().seed());
        self.level_files = watch(plan, cx);
        let reloaded = plan.reloaded(cx.platform()).map_err(short_error);
        match reloaded.and_then(|plan| Match::new(plan, cx.flags.seed, seed)) {
            Ok(reloaded) => {
                reloaded.plan.doubts().take(1).for_each(|doubt| cx.show_problem(doubt));
                self.reload_problem = None;
                self.start(cx, |game_match, _, _| {
                    *game_match = reloaded;
                    Ok(())
                });
                Refresh::Restarted
            }
            Err(reason) => {
                self.reload_problem = Some(t!("play.keeping-level", reason = reason));
                Refresh::Repaint
            }
        }
    }
}
