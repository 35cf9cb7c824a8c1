//! Enters games in the records.

use super::saved::{Placing, Run};
use super::session::Session;
use super::{Context, Date, MatchPlan, Origin};
use crate::game::Outcome;
use crate::level::CAMPAIGN;

/// What the records made of a game.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    /// A rewind or the autopilot helped, so the score is not the player's own.
    pub assisted: bool,
    pub ranked: bool,
    pub new_best: bool,
    pub campaign_complete: bool,
}

fn placing(plan: &MatchPlan, today: Date) -> Placing {
    match plan.origin {
        _ if plan.rules.players > 1 => Placing::Nowhere,
        Origin::Trial => Placing::Nowhere,
        // Another day's challenge may be played, but cannot mend a streak.
        Origin::Daily(date) if date != today && date != today.previous() => Placing::Nowhere,
        Origin::Daily(_) => Placing::Daily,
        Origin::Free(_) | Origin::Stage(_) => Placing::Table(plan.table()),
    }
}

fn date(plan: &MatchPlan, cx: &Context) -> Date {
    if let Origin::Daily(date) = plan.origin { date } else { cx.host.today() }
}

pub fn best_score(plan: &MatchPlan, cx: &Context) -> Option<u32> {
    cx.host.records().best(&placing(plan, cx.host.today()), date(plan, cx)).map(|run| run.score)
}

/// Saves the replay, the score and any progress.
pub fn record_run(
    plan: &MatchPlan,
    session: &mut Session,
    assisted: bool,
    cx: &mut Context,
) -> Standing {
    let unranked = Standing { assisted, ..Standing::default() };
    if matches!(plan.origin, Origin::Trial) {
        return unranked;
    }
    let recording = session.recording();
    let (replay, challenge) = (cx.host.save_replay(recording), recording.challenge().to_string());
    if recording.steps() == 0 {
        return unranked;
    }
    let (game, snake) = (session.game(), &session.game().snakes()[0]);
    let placing = if assisted { Placing::Nowhere } else { placing(plan, cx.host.today()) };
    let run = Run {
        label: plan.label(),
        score: snake.score(),
        length: snake.length() as u32,
        moves: game.moves(),
        date: date(plan, cx),
        challenge,
        ranked: !assisted && plan.rules.players == 1,
        replay,
    };
    let cleared = match (&plan.origin, game.outcome()) {
        (Origin::Stage(index), Some(Outcome::GoalReached | Outcome::Filled)) if !assisted => {
            Some(CAMPAIGN[*index].builtin.id)
        }
        _ => None,
    };
    if let (Origin::Free(setup), false) = (&plan.origin, plan.autopilot) {
        cx.setup = setup.clone();
        cx.host.remember_setup(setup);
    }
    let mut new_best = false;
    cx.host.update_records(&mut |records| {
        new_best = records.add(&run, &placing);
        records.cleared.extend(cleared.map(String::from));
    });
    let cleared = &cx.host.records().cleared;
    Standing {
        assisted,
        ranked: !matches!(placing, Placing::Nowhere),
        new_best,
        campaign_complete: CAMPAIGN.iter().all(|stage| cleared.contains(stage.builtin.id)),
    }
}
