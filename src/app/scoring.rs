//! Enters games in the records.

use super::saved::{Placing, Run};
use super::session::Session;
use super::{Contest, Context, Date, Occasion};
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

fn placing(contest: &Contest, today: Date) -> Placing {
    match contest.occasion {
        _ if contest.rules.players > 1 => Placing::Nowhere,
        Occasion::Trial => Placing::Nowhere,
        // Another day's challenge may be played, but cannot mend a streak.
        Occasion::Daily(date) if date != today && date != today.previous() => Placing::Nowhere,
        Occasion::Daily(_) => Placing::Daily,
        Occasion::Free(_) | Occasion::Stage(_) => Placing::Table(contest.table()),
    }
}

fn date(contest: &Contest, cx: &Context) -> Date {
    if let Occasion::Daily(date) = contest.occasion { date } else { cx.host.today() }
}

pub fn best_score(contest: &Contest, cx: &Context) -> Option<u32> {
    cx.host
        .records()
        .best(&placing(contest, cx.host.today()), date(contest, cx))
        .map(|run| run.score)
}

/// Saves the replay, the score and any progress.
pub fn file_away(
    contest: &Contest,
    session: &mut Session,
    assisted: bool,
    cx: &mut Context,
) -> Standing {
    let unranked = Standing { assisted, ..Standing::default() };
    if matches!(contest.occasion, Occasion::Trial) {
        return unranked;
    }
    let recording = session.recording();
    let (replay, challenge) = (cx.host.save_replay(recording), recording.challenge().to_string());
    if recording.steps() == 0 {
        return unranked;
    }
    let (game, snake) = (session.game(), &session.game().snakes()[0]);
    let placing = if assisted { Placing::Nowhere } else { placing(contest, cx.host.today()) };
    let run = Run {
        label: contest.label(),
        score: snake.score(),
        length: snake.length() as u32,
        moves: game.moves(),
        date: date(contest, cx),
        challenge,
        ranked: !assisted && contest.rules.players == 1,
        replay,
    };
    let cleared = match (&contest.occasion, game.outcome()) {
        (Occasion::Stage(index), Some(Outcome::TargetReached | Outcome::Filled)) if !assisted => {
            Some(CAMPAIGN[*index].builtin.id)
        }
        _ => None,
    };
    if let (Occasion::Free(setup), false) = (&contest.occasion, contest.autopilot) {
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
