//! The ways that a match comes on screen: afresh or as it was left, and with what page over it.

use std::sync::Arc;
use std::time::Duration;

use super::card::CardState;
use super::keeping::{Keeper, is_kept};
use super::stepping::Stepping;
use super::{Play, hud, reloading};
use crate::app::screens::readings::Readings;
use crate::app::screens::story::Story;
use crate::app::{cartridges, left_games};
use crate::audio::MealStreak;
use crate::input::Seats;
use crate::options::{Config, Options, Scope};
use crate::play::{Match, MatchPlan, Origin};
use crate::text::Text;
use crate::ui::{Context, Transition};
use crate::view::Painting;

impl Play {
    /// Begins afresh, as a command line does.
    pub fn new(plan: MatchPlan, cx: &mut Context) -> Result<Self, Text> {
        let game_match = Match::new(plan, cx.flags.seed, cx.fresh_seed())?;
        cx.seats = Seats::default();
        Ok(Self::of(game_match, Keeper::afresh(), cx))
    }

    /// Opens where this setup's game was left, as the menus do, or else afresh.
    pub fn open(plan: MatchPlan, cx: &mut Context) -> Result<Transition, Text> {
        let left = if is_kept(&plan) { left_games::take_of(&plan, cx) } else { None };
        let Some(left) = left else { return Ok(Self::new(plan, cx)?.opened(cx)) };
        let play = Self::resuming(left, cx)?;
        // At step speed nothing moves until a key is pressed, so there is no need to pause.
        let is_stepwise = play.game_match.live.round.is_stepwise();
        let pause = if is_stepwise { Transition::Stay } else { play.pause(cx) };
        Ok(Transition::push(play).then(pause))
    }

    /// With the choice of readings over it, if its picture is in doubt, or else with any story.
    pub fn opened(self, cx: &Context) -> Transition {
        let asks = cx.flags.is_interactive && Readings::are_in_doubt(&self.game_match.plan);
        let page = if asks { self.readings(cx) } else { self.story() };
        Transition::push(self).then(page)
    }

    fn story(&self) -> Transition {
        let is_dark = self.game_match.game().lamps().is_some();
        let story = Story::of(&self.game_match.plan, self.painting.clone(), is_dark);
        story.map_or(Transition::Stay, Transition::list)
    }

    pub(super) fn readings(&self, cx: &Context) -> Transition {
        Readings::of(&self.game_match.plan, cx).map_or(Transition::Stay, Transition::list)
    }

    /// The newest game that was left, and the pause menu to put over it.
    pub fn continued(cx: &mut Context) -> Result<Transition, Text> {
        let play = Self::resuming(left_games::take_newest(cx)?, cx)?;
        let pause = play.pause(cx);
        Ok(Transition::push(play).then(pause))
    }

    fn resuming(mut left: Match, cx: &mut Context) -> Result<Self, Text> {
        if left.live.round.is_over() {
            left.next_round(cx.fresh_seed())?;
        }
        Ok(Self::of(left, Keeper::default(), cx))
    }

    pub(super) fn of(game_match: Match, keeper: Keeper, cx: &mut Context) -> Self {
        let look = Options::between(&Config::default(), &game_match.plan.config);
        cx.level_look = look.filtered(|row| row.scope == Scope::Look);
        if let Origin::Stage { pack, .. } = &game_match.plan.origin {
            cartridges::keep(pack, cx);
        }
        let mut play = Self {
            painting: painting_of(&game_match.plan, cx),
            level_files: reloading::watch(&game_match.plan, cx),
            game_match,
            keeper,
            past_runs: hud::PastRuns::default(),
            card: CardState::Gone(None),
            announcement: Duration::ZERO,
            stepping: Stepping::new(),
            falls: None,
            meals: MealStreak::default(),
            shows_path: true,
            reload_problem: None,
        };
        play.begin_round(cx);
        play.offer_card();
        play
    }
}

/// Reads the level's picture, if that is what the level or a flag says to play on.
fn painting_of(plan: &MatchPlan, cx: &Context) -> Option<Arc<Painting>> {
    if !cx.ui().scenery.is_own() {
        return None;
    }
    let level = plan.level.as_ref()?;
    match plan.origin.source() {
        Some(source) => source.painting(level, Painting::MOST_PIXELS, cx.platform()),
        None => level.painting.clone(),
    }
}
