//! What the strip above the board says.

use crate::input::Action;
use crate::play::{FULL_SPEED, Match, Origin};
use crate::text::{Text, t};
use crate::ui::Context;
use crate::view::hud::Hud;

pub fn of(game_match: &Match, best: Option<u32>, controls_are_back: bool, cx: &Context) -> Hud {
    let Match { plan, live, wins, .. } = game_match;
    let is_running = live.game().outcome().is_none();
    let urgent = match live.round.waiting_for() {
        Some(player) if plan.config.rules.players > 1 => {
            Some(t!("hud.player-waits", player = player + 1))
        }
        Some(_) => Some(t!("hud.waits")),
        None if is_running && controls_are_back => Some(t!("hud.controls-back")),
        None => None,
    };
    Hud {
        urgent: urgent.is_some(),
        status: cx.ui().say(urgent.unwrap_or_else(|| status(game_match, best, cx))),
        wins: wins.clone(),
        // At step speed the bar has one.
        has_pause_button: cx.is_touch && !live.round.is_stepwise(),
        par: plan.level.as_ref().and_then(|level| level.par),
    }
}

/// The speed assist, in percent.
pub fn assist(cx: &Context) -> u8 {
    cx.settings.speed_assist.percent() as u8
}

fn status(Match { plan, live, is_helped, .. }: &Match, best: Option<u32>, cx: &Context) -> Text {
    let is_timed = !live.round.is_stepwise();
    if live.round.is_on_autopilot() {
        let slower = cx.settings.keys.hint(Action::Slower);
        let faster = cx.settings.keys.hint(Action::Faster);
        t!("hud.autopilot", tempo = live.tempo().to_string(), slower = slower, faster = faster)
    } else if *is_helped {
        t!("hud.practice")
    } else if matches!(plan.origin, Origin::Trial) {
        t!("hud.trial")
    } else if is_timed && assist(cx) < FULL_SPEED {
        t!("assist.at", percent = assist(cx))
    } else if plan.is_stage() {
        // At step speed the name is below the board.
        if is_timed { plan.name().unwrap_or_default() } else { Text::EMPTY }
    } else if live.game().is_contest() {
        t!("hud.first-to", n = plan.config.wins)
    } else {
        best.map(|best| t!("best", score = best)).unwrap_or_default()
    }
}
