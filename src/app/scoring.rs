//! Enters games in the records.

use super::progress;
use crate::formats::replay::Recording;
use crate::level::Level;
use crate::platform::Date;
use crate::play::{FULL_SPEED, Match, MatchPlan, Origin, Playback};
use crate::store::{Clear, Placing, Run};
use crate::ui::Context;

/// What the records made of a game.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub is_new_best: bool,
    /// The best score before this game.
    pub best: Option<u32>,
    /// It counts as clearing its level.
    pub is_clear: bool,
    pub is_first_clear: bool,
}

fn placing(Match { plan, is_out_of_date, .. }: &Match, pace: u8) -> Placing {
    match plan.origin {
        _ if plan.config.rules.players > 1 || *is_out_of_date => Placing::Nowhere,
        Origin::Trial => Placing::Nowhere,
        Origin::Daily(daily) if pace == FULL_SPEED => Placing::Daily(daily.kind),
        _ => Placing::Table(plan.table(pace)),
    }
}

fn date(plan: &MatchPlan, cx: &Context) -> Date {
    if let Origin::Daily(daily) = plan.origin { daily.date } else { cx.today() }
}

pub fn best_score(game_match: &Match, pace: u8, cx: &Context) -> Option<u32> {
    let best = cx.store.records().best(&placing(game_match, pace), date(&game_match.plan, cx));
    best.map(|run| run.score)
}

/// The best earlier run of this very game.
pub fn ghost(plan: &MatchPlan, recording: &Recording, pace: u8, cx: &Context) -> Option<Playback> {
    let run = cx.store.records().ghost(&recording.challenge().to_string(), &plan.table(pace))?;
    Playback::new(cx.store.load_replay(run.replay.as_ref()?).ok()?).ok()
}

/// Saves the round's replay, its score and any progress. A puzzle counts only when it is solved.
pub fn record_run(game_match: &Match, cx: &mut Context) -> Standing {
    let Match { plan, live, is_helped, pace, .. } = game_match;
    let (game, recording) = (live.game(), live.round.recording());
    let is_unsolved = game_match.is_puzzle() && (game.outcome().is_none() || game.is_lost());
    if matches!(plan.origin, Origin::Trial) || recording.steps() == 0 || is_unsolved {
        return Standing::default();
    }
    let placing = if *is_helped { Placing::Nowhere } else { placing(game_match, *pace) };
    let (snake, spec) = (&game.snakes()[0], cx.store.as_stored(&plan.spec()));
    let run = Run {
        game: spec.arguments(),
        name: plan.name().filter(|_| spec.builtin().is_none()).map(|name| cx.ui().say(name)),
        label: None,
        score: snake.score(),
        length: snake.length() as u32,
        moves: game.moves(),
        date: date(plan, cx),
        challenge: recording.challenge().to_string(),
        table: Some(plan.table(*pace)),
        pace: *pace,
        ranked: !is_helped && plan.config.rules.players == 1,
        replay: cx.store.save_replay(&recording),
    };
    let is_clear = progress::is_clear(game_match);
    let mut standing = Standing {
        best: best_score(game_match, *pace, cx),
        is_clear,
        is_first_clear: is_clear
            && plan
                .origin
                .source()
                .zip(plan.level.as_ref())
                .is_some_and(|(source, level)| progress::of_level(source, level, cx).is_none()),
        is_new_best: false,
    };
    let cleared = plan.level.as_ref().filter(|_| is_clear).map(Level::identity);
    cx.store.update_records(&mut |records| {
        standing.is_new_best = records.add(&run, &placing);
        if let Some(level) = cleared {
            records.add_clear(
                level.to_string(),
                Clear { moves: run.moves, score: run.score, pace: run.pace },
            );
        }
    });
    standing
}
