//! What the strip above the board says.

use super::{Play, assist};
use crate::input::Action;
use crate::play::{FULL_SPEED, Match, Origin};
use crate::text::{Text, t};
use crate::ui::Context;
use crate::view::hud::Hud;

pub fn of(play: &Play, cx: &Context) -> Hud {
    let Match { plan, live, wins, .. } = &play.game_match;
    let is_running = live.game().outcome().is_none();
    let urgent = match live.round.waiting_for() {
        Some(player) if plan.config.rules.players > 1 => {
            Some(t!("hud.player-waits", player = player + 1))
        }
        Some(_) => Some(t!("hud.waits")),
        None => (is_running && !play.announcement.is_zero()).then(|| t!("hud.controls-back")),
    };
    Hud {
        urgent: urgent.is_some(),
        status: cx.ui().say(urgent.unwrap_or_else(|| status(play, cx))),
        wins: wins.clone(),
        par: plan.level.as_ref().and_then(|level| level.par),
    }
}

fn status(play: &Play, cx: &Context) -> Text {
    let Match { plan, live, is_helped, .. } = &play.game_match;
    let key = |action| cx.settings.keys.hint(action);
    let best = play.best.map(|best| t!("best", score = best));
    match plan.origin {
        _ if live.round.is_on_autopilot() => {
            t!(
                "hud.autopilot",
                tempo = live.tempo().to_string(),
                slower = key(Action::Slower),
                faster = key(Action::Faster)
            )
        }
        _ if *is_helped => t!("hud.practice"),
        Origin::Trial => t!("hud.trial"),
        _ if assist(cx) < FULL_SPEED && !live.round.is_stepwise() => {
            t!("assist.at", percent = assist(cx))
        }
        Origin::Stage { .. } if live.round.is_stepwise() => Text::EMPTY,
        Origin::Stage { .. } => plan.name().unwrap_or_default(),
        _ if live.game().is_contest() => t!("hud.first-to", n = plan.config.wins),
        _ => best.unwrap_or_default(),
    }
}
