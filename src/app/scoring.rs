//! Enters games in the records.

use super::Context;
use super::saved::{Clear, Placing, Run};
use crate::game::{Game, Outcome, Regions};
use crate::level::{Level, LevelSource, Pack};
use crate::options::Options;
use crate::play::{Date, FULL_SPEED, Match, MatchPlan, Origin};
use crate::replay::{Playback, Recording};

/// What the records made of a game.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub is_ranked: bool,
    pub is_new_best: bool,
    /// The best score before this game.
    pub best: Option<u32>,
    /// It counts as clearing its level.
    pub is_clear: bool,
    pub is_first_clear: bool,
}

fn placing(plan: &MatchPlan, pace: u8, today: Date) -> Placing {
    match plan.origin {
        _ if plan.config.rules.players > 1 => Placing::Nowhere,
        Origin::Trial => Placing::Nowhere,
        // Another day's challenge may be played, but cannot mend a streak.
        Origin::Daily(daily) if ![today, today.previous()].contains(&daily.date) => {
            Placing::Nowhere
        }
        Origin::Daily(daily) if pace == FULL_SPEED => Placing::Daily(daily.kind),
        _ => Placing::Table(plan.table(pace)),
    }
}

fn date(plan: &MatchPlan, cx: &Context) -> Date {
    if let Origin::Daily(daily) = plan.origin { daily.date } else { cx.host.today() }
}

pub fn best_score(plan: &MatchPlan, pace: u8, cx: &Context) -> Option<u32> {
    let best = cx.host.records().best(&placing(plan, pace, cx.host.today()), date(plan, cx));
    best.map(|run| run.score)
}

/// The best earlier run of this very game.
pub fn ghost(plan: &MatchPlan, recording: &Recording, pace: u8, cx: &Context) -> Option<Playback> {
    let run = cx.host.records().ghost(&recording.challenge().to_string(), &plan.table(pace))?;
    Playback::new(cx.host.load_replay(run.replay.as_ref()?).ok()?).ok()
}

/// Saves the round's replay, its score and any progress.
pub fn record_run(game_match: &Match, cx: &mut Context) -> Standing {
    let Match { plan, live, is_helped, pace, .. } = game_match;
    let (game, recording) = (live.game(), live.round.recording());
    if matches!(plan.origin, Origin::Trial) || recording.steps() == 0 {
        return Standing::default();
    }
    let placing = if *is_helped { Placing::Nowhere } else { placing(plan, *pace, cx.host.today()) };
    let (snake, spec) = (&game.snakes()[0], cx.host.as_stored(&plan.spec()));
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
        replay: cx.host.save_replay(&recording),
    };
    let is_final = !game.is_contest() || game_match.is_decided();
    let is_clear = !is_helped && plan.is_as_made() && is_final && clears_its_level(game);
    let mut standing = Standing {
        is_ranked: !matches!(placing, Placing::Nowhere),
        best: best_score(plan, *pace, cx),
        is_clear,
        is_first_clear: is_clear
            && plan
                .origin
                .source()
                .zip(plan.level.as_ref())
                .is_some_and(|(source, level)| progress(source, level, cx).is_none()),
        is_new_best: false,
    };
    let cleared = plan.level.as_ref().filter(|_| is_clear).map(Level::identity);
    cx.host.update_records(&mut |records| {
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

/// Makes a setup of the player's own the one that Play starts.
pub fn remember_setup(plan: &MatchPlan, cx: &mut Context) {
    if matches!(plan.origin, Origin::Mode | Origin::Level(_)) && !plan.autopilot {
        let mut setup = plan.spec();
        setup.options = setup.options.filtered(|row| cx.flags.look.get(row.id).is_none());
        let arguments = cx.host.as_stored(&setup).arguments();
        cx.setup = setup;
        if cx.host.records().last_setup != arguments {
            cx.host.update_records(&mut |records| records.last_setup.clone_from(&arguments));
        }
    }
}

/// A player won; or, where there is nothing to win but a full board, filled half of it.
fn clears_its_level(game: &Game) -> bool {
    let (snake, rules) = (&game.snakes()[0], game.rules());
    let is_half_full = || {
        let regions = Regions::of(game.board());
        regions
            .region_of(snake.head())
            .is_some_and(|home| snake.length() * 2 >= regions.regions()[home].len())
    };
    match game.outcome() {
        _ if game.is_contest() => game.winner().is_some_and(|winner| winner < rules.players.into()),
        Some(Outcome::GoalReached | Outcome::Filled) => true,
        _ => game.goal().is_none() && is_half_full(),
    }
}

/// The best clear of a level. One from before clears were measured has no figures.
pub fn progress(source: &LevelSource, level: &Level, cx: &Context) -> Option<Option<Clear>> {
    let records = cx.host.records();
    let measured = records.progress.get(&level.identity().to_string()).copied();
    let is_cleared = source.builtin_id().is_some_and(|id| records.cleared.contains(id));
    (measured.is_some() || is_cleared).then_some(measured)
}

/// Each level with its best clear, if every one of them is cleared.
pub fn completed(pack: &Pack, cx: &Context) -> Option<Vec<(Level, Option<Clear>)>> {
    let cleared = |source: &LevelSource| {
        let level = source.load(&Options::default(), cx.host.files()).ok()?;
        progress(source, &level, cx).map(|best| (level, best))
    };
    pack.levels.iter().map(cleared).collect()
}
