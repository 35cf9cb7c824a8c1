//! Enters games in the records.

use super::{old_runs, progress, rewards, updates};
use crate::formats::saved_game::SavedGame;
use crate::game::Medal;
use crate::level::DailyPuzzle;
use crate::platform::Date;
use crate::play::{FULL_SPEED, Match, MatchPlan, Origin, Playback};
use crate::store::{Change, GoalResult, Mark, Placing, Records, Run};
use crate::ui::Context;

/// What the records made of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub is_new_best: bool,
    /// The best before this game.
    pub best: Option<Mark>,
    /// Which try this was, in a game with a clock.
    pub attempt: Option<u32>,
    /// It counts as clearing its level.
    pub is_clear: bool,
    pub is_first_clear: bool,
}

/// The run to beat, at this pace.
pub fn best_run(game_match: &Match, pace: u8, cx: &mut Context) -> Option<Run> {
    let placing = placing(&game_match.plan, game_match.is_out_of_date, pace);
    if let Placing::Table(key) = &placing
        && game_match.game().goal().is_some()
    {
        old_runs::measure(Some(key), cx);
    }
    cx.store.records().best(&placing).cloned()
}

/// How many tries at a game with a clock have ended, at any pace.
pub fn attempts(plan: &MatchPlan, records: &Records) -> u32 {
    records.attempts.get(&plan.table(FULL_SPEED)).copied().unwrap_or(0)
}

/// The best earlier run of this very game, as far on as this one is.
pub fn ghost(game_match: &Match, pace: u8, cx: &Context) -> Option<Playback> {
    let round = &game_match.live.round;
    let challenge = round.recording().challenge().to_string();
    let run = cx.store.records().ghost(&challenge, &game_match.plan.table(pace))?;
    Playback::at(cx.store.load_replay(run.replay.as_ref()?).ok()?, round.steps())
}

/// Saves the round's replay, its score and any progress.
pub fn record_run(game_match: &Match, cx: &mut Context) -> Standing {
    if !is_a_run(game_match) {
        return Standing::default();
    }
    let best = best_run(game_match, game_match.pace, cx);
    let run = run_of(game_match, cx);
    let placing = placing_of(game_match);
    // A rewind goes on with the attempt that was counted at its crash.
    let is_attempt = game_match.time().is_some() && !game_match.is_helped;
    let records = cx.store.records();
    let is_clear = progress::is_clear(game_match);
    let standing = Standing {
        is_new_best: records.is_new_best(&run, &placing),
        best: best.filter(|best| !best.unfinished).map(|best| best.mark()),
        attempt: is_attempt.then(|| attempts(&game_match.plan, records).saturating_add(1)),
        is_clear,
        is_first_clear: is_clear && !progress::was_cleared(&game_match.plan, records),
    };
    let mut changes = vec![Change::Run(run, placing)];
    if is_attempt {
        changes.push(Change::Attempt(game_match.plan.table(FULL_SPEED)));
    }
    changes.extend(clear_changes(game_match, cx));
    changes.extend(day_changes(game_match, cx.today()));
    apply(changes, &game_match.plan, cx);
    standing
}

/// Counts what a round has earned so far. Its final run will take that place.
pub fn record_unfinished(game_match: &Match, cx: &mut Context) {
    let round = &game_match.live.round;
    if !is_a_run(game_match) || round.is_over() {
        return;
    }
    let mut changes = clear_changes(game_match, cx);
    changes.extend(day_changes(game_match, cx.today()));
    let score = round.game().snakes()[0].score();
    let challenge = round.recording().challenge().to_string();
    let placing = placing_of(game_match);
    if cx.store.records().has_place_for(score, &challenge, &placing) {
        changes.push(Change::Run(Run { unfinished: true, ..run_of(game_match, cx) }, placing));
    }
    apply(changes, &game_match.plan, cx);
}

fn medal_so_far(plan: &MatchPlan, cx: &Context) -> Option<Medal> {
    Some(progress::of_level(plan.origin.source()?, plan.level.as_ref()?, cx)?.medal)
}

/// Changes the records, and tells the player of any look that this earns.
fn apply(changes: Vec<Change>, plan: &MatchPlan, cx: &mut Context) {
    let before = medal_so_far(plan, cx);
    cx.store.change_records(changes);
    if let Origin::Stage { pack, .. } = &plan.origin {
        rewards::announce(pack, before, medal_so_far(plan, cx), cx);
    }
}

/// Whether a left game has a score that the records lack, as it does after a kill.
pub fn is_uncounted(saved: &SavedGame, records: &Records) -> bool {
    let state = &saved.state;
    if state.score == 0 || state.helped {
        return false;
    }
    let placing = placing(&MatchPlan::of_saved(saved), state.out_of_date, state.pace);
    records.has_place_for(state.score, &saved.recording.challenge().to_string(), &placing)
}

/// A puzzle counts only when it is solved.
fn is_a_run(game_match: &Match) -> bool {
    let game = game_match.game();
    let is_unsolved = game_match.is_puzzle() && (game.outcome().is_none() || game.is_lost());
    game_match.live.round.steps() > 0 && !game_match.plan.is_test_play() && !is_unsolved
}

fn placing_of(game_match: &Match) -> Placing {
    if game_match.is_helped {
        return Placing::Nowhere;
    }
    placing(&game_match.plan, game_match.is_out_of_date, game_match.pace)
}

/// Where an unaided game competes.
fn placing(plan: &MatchPlan, is_out_of_date: bool, pace: u8) -> Placing {
    if plan.config.rules.players > 1 || is_out_of_date || plan.daily_puzzle().is_some() {
        return Placing::Nowhere;
    }
    match plan.origin {
        Origin::TestPlay => Placing::Nowhere,
        Origin::Daily(daily) if pace == FULL_SPEED => Placing::Daily(daily.kind, daily.date),
        _ => Placing::Table(plan.table(pace)),
    }
}

/// Saves its replay too.
fn run_of(game_match: &Match, cx: &mut Context) -> Run {
    let Match { plan, live, is_helped, pace, .. } = game_match;
    let snake = &live.game().snakes()[0];
    let recording = live.round.recording();
    let mut goal = GoalResult::of(live.game(), live.round.stopwatch());
    if let Some(goal) = &mut goal {
        goal.medal = progress::medal_of(game_match);
    }
    Run {
        setup: Some(cx.stored_setup(plan)),
        label: None,
        score: snake.score(),
        length: snake.length() as u32,
        moves: live.game().moves(),
        date: plan.daily().map_or(cx.today(), |daily| daily.date),
        challenge: recording.challenge().to_string(),
        table: Some(plan.table(*pace)),
        pace: *pace,
        ranked: !is_helped && plan.config.rules.players == 1,
        unfinished: false,
        replay: Some(cx.store.save_replay(&recording)),
        goal,
    }
}

/// What a daily adds to the calendar and the streak, beyond its run.
fn day_changes(game_match: &Match, today: Date) -> Vec<Change> {
    let Match { plan, is_out_of_date, is_helped, pace, .. } = game_match;
    let mut changes = Vec::new();
    if let Some(daily) = plan.daily() {
        let has_scored = game_match.game().snakes()[0].score() > 0;
        if *pace < FULL_SPEED && has_scored && !is_helped && !is_out_of_date {
            changes.push(Change::StreakDay(daily.date));
        }
    }
    // A day that has yet to come stays open, so that there is something to come back for.
    if let Some(day) = plan.daily_puzzle().map(DailyPuzzle::date)
        && let Some(solved) = progress::solved(game_match)
        && day <= today
    {
        changes.push(Change::Solved(day, solved));
        // Midnight may pass during a puzzle, but one cannot be left open to mend a streak later.
        if day == today || (day == today.previous() && !is_out_of_date) {
            changes.push(Change::StreakDay(day));
        }
    }
    changes
}

fn clear_changes(game_match: &Match, cx: &Context) -> Vec<Change> {
    let plan = &game_match.plan;
    let Some(id) = plan.level_id() else { return Vec::new() };
    let Some(mut clear) = progress::clear_of(game_match) else { return Vec::new() };
    if plan.origin.source().is_some_and(|source| source.builtin_id().is_some()) {
        clear.kept = progress::medal_of(game_match).max(medal_so_far(plan, cx));
    }
    let par = plan.level.as_ref().and_then(|level| level.par);
    let mut changes = vec![Change::Clear { level: id, par, clear }];
    if let (Origin::Stage { pack, number }, Some(level)) = (&plan.origin, &plan.level) {
        changes.extend(updates::after_clear(pack, number - 1, level, clear.medal(level), cx));
    }
    changes
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::game::{Heading, Map};
    use crate::level::{self, LevelSource};
    use crate::options::Options;
    use crate::platform::Memory;

    /// `a.png` is a puzzle with a par of 4, whose food is two tiles right of the start.
    fn context() -> Context {
        let memory = Memory::default();
        memory.insert("a.png".into(), level::write(&Map::from_text("1.*. .... .... ....")));
        memory.insert(
            "a.toml".into(),
            "speed = 'step'\nedges = 'solid'\npar = 4\nlegend = { '#ff0000' = 'food' }".into(),
        );
        Context::in_memory(memory)
    }

    fn played(options: &str, letters: &str, cx: &Context) -> Match {
        let origin = Origin::Level(LevelSource::file("a.png".as_ref(), cx.platform()));
        let plan = MatchPlan::load(origin, &Options::from_line(options), cx.platform()).unwrap();
        let mut game_match = Match::new(plan, None, 1).unwrap();
        for heading in letters.chars().filter_map(Heading::from_letter) {
            game_match.live.round.steer(0, heading);
            game_match.advance(Duration::ZERO, FULL_SPEED);
        }
        game_match
    }

    fn result(Match { plan, .. }: &Match, cx: &Context) -> Option<(Medal, u64)> {
        let result = progress::of_level(plan.origin.source()?, plan.level.as_ref()?, cx)?;
        Some((result.medal, result.best?.moves))
    }

    #[test]
    fn a_quicker_clear_betters_the_medal_and_a_slower_one_leaves_it() {
        let mut cx = context();
        let first = Standing {
            is_new_best: true,
            is_clear: true,
            is_first_clear: true,
            ..Standing::default()
        };
        let after =
            |moves| Standing { best: Some(Mark::Moves(moves)), is_first_clear: false, ..first };
        for (letters, standing, medal) in [
            ("DDDRRUUU", first, (Medal::Bronze, 8)),
            ("DDRRUU", after(8), (Medal::Silver, 6)),
            ("DRRU", after(6), (Medal::Gold, 4)),
            ("DDRRUU", Standing { is_new_best: false, ..after(4) }, (Medal::Gold, 4)),
        ] {
            let game_match = played("", letters, &cx);
            assert_eq!(record_run(&game_match, &mut cx), standing, "{letters}");
            assert_eq!(result(&game_match, &cx), Some(medal), "{letters}");
        }
        let runs = &cx.store.records().tables[0].runs;
        assert_eq!(runs.iter().map(|run| run.moves).collect::<Vec<_>>(), [4, 6, 6, 8]);
    }

    #[test]
    fn a_hinted_clear_is_at_most_silver_and_takes_no_medal_away() {
        let mut cx = context();
        for (letters, gave_move, best) in [
            ("DDDRRUUU", false, (Medal::Bronze, 8)),
            ("RR", true, (Medal::Silver, 2)),
            ("DDDRRUUU", false, (Medal::Silver, 2)),
            ("DRRU", false, (Medal::Gold, 4)),
            ("RR", true, (Medal::Gold, 4)),
        ] {
            let mut game_match = played("", letters, &cx);
            game_match.hints.gave_move = gave_move;
            record_run(&game_match, &mut cx);
            assert_eq!(result(&game_match, &cx), Some(best), "{letters}");
        }
        assert_eq!(cx.store.records().tables[0].runs[0].medal(), Some(Medal::Gold));
    }

    #[test]
    fn a_gold_won_under_a_kinder_par_stays_but_is_not_won_so_any_more() {
        let pack = level::Pack::builtin("tour").unwrap().clone().into();
        let origin = Origin::Stage { pack, number: 15 };
        let plan = MatchPlan::load(origin, &Options::default(), &Memory::default()).unwrap();
        let clear = |moves, kept| Change::Clear {
            level: plan.level_id().unwrap(),
            par: Some(215),
            clear: crate::store::Clear { moves, score: 24, pace: 100, hinted: false, kept },
        };
        let silver = Some(Medal::Silver);
        let gold = Some(Medal::Gold);
        for (clears, medal) in [
            (vec![clear(260, None)], gold),
            (vec![clear(260, silver)], silver),
            (vec![clear(260, gold), clear(250, silver)], gold),
        ] {
            let mut cx = context();
            cx.store.change_records(clears);
            assert_eq!(medal_so_far(&plan, &cx), medal);
        }
    }

    #[test]
    fn help_earns_nothing_and_other_rules_earn_a_score_but_no_clear() {
        let mut cx = context();
        let mut helped = played("", "RR", &cx);
        helped.is_helped = true;
        assert_eq!(record_run(&helped, &mut cx), Standing::default());
        assert_eq!(cx.store.records().tables, []);
        let changed = record_run(&played("edges=wrap", "RR", &cx), &mut cx);
        assert_eq!(changed, Standing { is_new_best: true, ..Standing::default() });
        assert_eq!(cx.store.records().progress.len(), 0);
        let ranked: Vec<_> = cx.store.records().recent.iter().map(|run| run.ranked).collect();
        assert_eq!(ranked, [true, false]);
    }

    #[test]
    fn a_puzzle_that_is_lost_or_unfinished_is_no_run() {
        let mut cx = context();
        for letters in ["R", "U"] {
            assert_eq!(record_run(&played("", letters, &cx), &mut cx), Standing::default());
        }
        assert_eq!(*cx.store.records(), Records::default());
    }
}
