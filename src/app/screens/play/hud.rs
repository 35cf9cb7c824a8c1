//! What the strip above the board says.

use crate::app::scoring;
use crate::game::{Game, Medal};
use crate::input::Action;
use crate::play::{FULL_SPEED, Match, Time, seconds};
use crate::store::Run;
use crate::text::{Text, t};
use crate::ui::Context;
use crate::view::hud::{Hud, Tone};

/// In tenths of a second.
const SPLIT_SHOWN_FOR: i32 = 25;

/// What the records held when the round began.
#[derive(Default)]
pub struct PastRuns {
    best: Option<Run>,
    attempts: u32,
}

impl PastRuns {
    pub fn of(game_match: &Match, pace: u8, cx: &mut Context) -> Self {
        Self {
            best: scoring::best_run(game_match, pace, cx),
            attempts: scoring::attempts(&game_match.plan, cx.store.records()),
        }
    }

    /// How far behind the best run the split is that has just been taken, in tenths of a second.
    fn fresh_split(&self, game_match: &Match) -> Option<i32> {
        let splits = game_match.live.round.stopwatch().splits();
        let split = *splits.last()?;
        let best = *self.best.as_ref()?.goal.as_ref()?.splits.get(splits.len() - 1)?;
        let is_fresh = game_match.time()?.tenths_behind(split) < SPLIT_SHOWN_FOR;
        (is_fresh && !game_match.is_helped).then(|| split.tenths_behind(best))
    }
}

pub fn of(game_match: &Match, past_runs: &PastRuns, controls_are_back: bool, cx: &Context) -> Hud {
    let Match { plan, live, wins, .. } = game_match;
    let is_running = live.game().outcome().is_none();
    let (status, tone) = match (live.round.waiting_for(), past_runs.fresh_split(game_match)) {
        (Some(player), _) if plan.config.rules.players > 1 => {
            (t!("hud.player-waits", player = player + 1), Tone::Bright)
        }
        (Some(_), _) => (t!("hud.waits"), Tone::Bright),
        _ if is_running && controls_are_back => (t!("hud.controls-back"), Tone::Bright),
        (None, Some(behind)) if is_running => split(behind),
        _ => (status(game_match, past_runs, cx), Tone::Quiet),
    };
    let (status, tone) = match hunger(live.game()) {
        Some(warning) if is_running => (warning, Tone::Warning),
        _ => (status, tone),
    };
    let trial = if plan.is_time_trial() { plan.level.as_ref() } else { None };
    let time = game_match.time();
    Hud {
        status: cx.ui().say(status),
        tone,
        wins: wins.clone(),
        has_pause_button: cx.is_touch,
        has_restart_button: cx.is_touch && time.is_some(),
        par: plan.level.as_ref().and_then(|level| level.par),
        time: time.map(Text::from),
        gold_time: trial.and_then(|level| Time::for_medal(Medal::Gold, level)).map(Text::from),
    }
}

/// Counts down the moves of the player who is nearest to starving.
fn hunger(game: &Game) -> Option<Text> {
    let players = game.players();
    let living = (0..players.len()).filter(|&player| players[player].is_alive());
    let left = |player| Some((game.moves_before_starving(player)?, player));
    let (moves, player) = living.filter_map(left).min()?;
    let size = game.board().size();
    // It comes in time to cross the board.
    if moves > u64::from(size.width + size.height) {
        None
    } else if players.len() > 1 {
        Some(t!("hud.player-hungry", player = player + 1, n = moves + 1))
    } else {
        Some(t!("hud.hungry", n = moves + 1))
    }
}

fn split(tenths_behind: i32) -> (Text, Tone) {
    let sign = if tenths_behind < 0 { '-' } else { '+' };
    let words = t!("hud.split", difference = format!("{sign}{}", seconds(tenths_behind)));
    (words, if tenths_behind > 0 { Tone::Warning } else { Tone::Bright })
}

fn status(game_match: &Match, past_runs: &PastRuns, cx: &Context) -> Text {
    let Match { plan, live, is_helped, .. } = game_match;
    let is_timed = !live.round.is_stepwise();
    if live.round.is_on_autopilot() {
        let slower = cx.settings.keys.hint(Action::Slower);
        let faster = cx.settings.keys.hint(Action::Faster);
        t!("hud.autopilot", tempo = live.tempo().to_string(), slower = slower, faster = faster)
    } else if *is_helped {
        t!("hud.practice")
    } else if plan.is_test_play() {
        t!("hud.test-play")
    } else if game_match.hints.gave_move {
        t!("hud.hinted")
    } else if game_match.is_out_of_date && !is_timed {
        t!("hud.other-day")
    } else if is_timed && cx.pace() < FULL_SPEED {
        t!("assist.at", percent = cx.pace())
    } else if game_match.time().is_some() {
        t!("over.attempt", n = past_runs.attempts.saturating_add(1))
    } else if plan.is_stage() {
        // At step speed the name is below the board.
        if is_timed { plan.name().unwrap_or_default() } else { Text::EMPTY }
    } else if live.game().is_contest() {
        t!("hud.first-to", n = plan.config.wins)
    } else {
        past_runs.best.as_ref().map(|best| t!("best", score = best.mark())).unwrap_or_default()
    }
}
