//! Best scores, recent games and progress, and which replays they keep alive.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::days::{KeptDays, Solved};
use super::packs::PackRecord;
use super::run::{GoalResult, Run};
use crate::game::Medal;
use crate::level::Level;
use crate::platform::Date;
use crate::setup::{DailyKind, LevelId, Setup};

const RUNS_A_TABLE: usize = 5;
const RECENT_RUNS: usize = 20;
/// Beyond this many, some best runs keep their scores but lose their replays.
const BEST_REPLAYS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Table {
    pub key: String,
    /// Best first.
    pub runs: Vec<Run>,
}

/// A game that cleared a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clear {
    pub moves: u64,
    pub score: u32,
    pub pace: u8,
    /// One of its moves came from a hint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hinted: bool,
    /// The best medal so far in a built-in level, which a later release's par cannot take away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept: Option<Medal>,
}

impl Clear {
    pub fn medal(self, level: &Level) -> Medal {
        let best_allowed = if self.hinted { Medal::Silver } else { Medal::Gold };
        level.medal(self.moves).min(best_allowed)
    }

    /// One with less of the speed assist is the better, then a gold one, then one in fewer moves.
    fn merit(self, par: Option<u32>) -> impl Ord {
        let is_gold = !self.hinted && par.is_some_and(|par| self.moves <= par.into());
        (self.pace, is_gold, Reverse(self.moves), !self.hinted, self.score)
    }
}

/// Where a run competes.
#[derive(Clone)]
pub enum Placing {
    Table(String),
    Daily(DailyKind, Date),
    Nowhere,
}

/// Something to enter in the records.
#[derive(Clone)]
pub enum Change {
    Run(Run, Placing),
    /// One more try at the game whose table, at full speed, has this key.
    Attempt(String),
    /// The result of an earlier release's run, which has this replay.
    Measured {
        replay: String,
        result: GoalResult,
    },
    Clear {
        level: LevelId,
        par: Option<u32>,
        clear: Clear,
    },
    Solved(Date, Solved),
    /// The day counts for the streak, though it may have no ranked daily run.
    StreakDay(Date),
    Pack(PackRecord),
    LastSetup(Setup),
}

/// Every list is newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Records {
    pub tables: Vec<Table>,
    /// The best run of each day's challenge.
    pub daily: Vec<Run>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub daily_mix: Vec<Run>,
    /// The best solution of each day's puzzle.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub daily_puzzles: BTreeMap<Date, Solved>,
    /// Those that were kept by the puzzle, or by a board with the speed assist.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub streak_days: BTreeSet<Date>,
    pub recent: Vec<Run>,
    /// The best clear of each level.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub progress: BTreeMap<LevelId, Clear>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub packs: Vec<PackRecord>,
    /// How often each game with a clock has been tried, by its table at full speed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub attempts: BTreeMap<String, u32>,
    /// The ids of the stages that were cleared under format 1.
    pub cleared: BTreeSet<String>,
    pub last_setup: Setup,
}

impl Records {
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Run(run, placing) => self.add(run, &placing),
            Change::Attempt(key) => {
                let attempts = self.attempts.entry(key).or_default();
                *attempts = attempts.saturating_add(1);
            }
            Change::Measured { replay, result } => self.give_result(&replay, &result),
            Change::Clear { level, par, clear } => {
                let best = self.progress.entry(level).or_insert(clear);
                let kept = best.kept.max(clear.kept);
                if clear.merit(par) > best.merit(par) {
                    *best = clear;
                }
                best.kept = kept;
            }
            Change::Solved(day, solved) => {
                let best = self.daily_puzzles.entry(day).or_insert(solved);
                if solved.is_better_than(*best) {
                    *best = solved;
                }
            }
            Change::StreakDay(day) => _ = self.streak_days.insert(day),
            Change::Pack(pack) => match pack.index_in(&self.packs) {
                Some(place) => self.packs[place] = pack.merged_with(&self.packs[place]),
                None => self.packs.insert(0, pack),
            },
            Change::LastSetup(setup) => self.last_setup = setup,
        }
    }

    /// What is remembered of the same pack.
    pub fn pack(&self, pack: &PackRecord) -> Option<&PackRecord> {
        pack.index_in(&self.packs).map(|place| &self.packs[place])
    }

    /// Best first.
    pub fn table(&self, key: &str) -> &[Run] {
        self.tables.iter().find(|table| table.key == key).map_or(&[], |table| &table.runs)
    }

    pub fn dailies(&self, kind: DailyKind) -> &[Run] {
        match kind {
            DailyKind::Challenge => &self.daily,
            DailyKind::Mix => &self.daily_mix,
        }
    }

    pub fn best(&self, placing: &Placing) -> Option<&Run> {
        match placing {
            Placing::Table(key) => self.table(key).first(),
            Placing::Daily(kind, date) => self.dailies(*kind).iter().find(|run| run.date == *date),
            Placing::Nowhere => None,
        }
    }

    /// Ask before it is added.
    pub fn is_new_best(&self, run: &Run, placing: &Placing) -> bool {
        if !run.counts() || matches!(placing, Placing::Nowhere) {
            return false;
        }
        match self.best(placing) {
            None => true,
            Some(best) if run.continues(best) => run.score >= best.score,
            Some(best) => run.merit() > best.merit(),
        }
    }

    /// Whether a score in this challenge has earned a place that it does not have yet.
    pub fn has_place_for(&self, score: u32, challenge: &str, placing: &Placing) -> bool {
        let to_beat = match placing {
            Placing::Nowhere => return false,
            Placing::Daily(..) => self.best(placing),
            Placing::Table(key) => {
                let runs = self.table(key);
                if runs.iter().any(|run| run.challenge == challenge && run.score == score) {
                    return false;
                }
                runs.get(RUNS_A_TABLE - 1)
            }
        };
        to_beat.map_or(score > 0, |run| score > run.score && !run.has_reached_goal())
    }

    /// The best ranked run that can be played back as a ghost. It must belong to the same
    /// table, since a challenge leaves out the rivals' strength and the speed assist.
    pub fn ghost(&self, challenge: &str, table: &str) -> Option<&Run> {
        let others = self.runs().filter(|run| run.table.as_deref() == Some(table));
        let older_dailies = self.daily.iter().filter(|run| run.table.is_none());
        let runs = self.table(table).iter().chain(others).chain(older_dailies);
        runs.filter(|run| run.ranked && !run.unfinished && run.replay.is_some())
            .filter(|run| run.challenge == challenge)
            .max_by_key(|run| run.merit())
    }

    pub fn kept_days(&self) -> KeptDays {
        let ranked = self.daily.iter().chain(&self.daily_mix).map(|run| run.date);
        KeptDays(ranked.chain(self.streak_days.iter().copied()).collect())
    }

    pub fn streak(&self, today: Date) -> usize {
        self.kept_days().streak(today)
    }

    pub fn replays(&self) -> BTreeSet<String> {
        self.runs().filter_map(|run| run.replay.clone()).collect()
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        let in_tables = self.tables.iter().flat_map(|table| &table.runs);
        in_tables.chain(&self.daily).chain(&self.daily_mix).chain(&self.recent)
    }

    fn add(&mut self, run: Run, placing: &Placing) {
        if !run.unfinished {
            self.recent.insert(0, run.clone());
            self.recent.truncate(RECENT_RUNS);
        }
        match placing {
            Placing::Table(key) if run.counts() => self.add_to_table(run, key),
            Placing::Daily(kind, _) if self.is_new_best(&run, placing) => {
                self.add_daily(run, *kind)
            }
            _ => return,
        }
        self.forget_spare_replays();
    }

    fn add_to_table(&mut self, run: Run, key: &str) {
        let mut table = match self.tables.iter().position(|table| table.key == key) {
            Some(index) => self.tables.remove(index),
            None => Table { key: key.into(), runs: Vec::new() },
        };
        table.runs.retain(|earlier| !run.continues(earlier));
        table.runs.push(run);
        table.runs.sort_by_key(|run| Reverse(run.merit()));
        table.runs.truncate(RUNS_A_TABLE);
        self.tables.insert(0, table);
    }

    fn give_result(&mut self, replay: &str, result: &GoalResult) {
        let in_tables = self.tables.iter_mut().flat_map(|table| &mut table.runs);
        for run in in_tables.chain(&mut self.recent) {
            if run.goal.is_none() && run.replay.as_deref() == Some(replay) {
                run.goal = Some(result.clone());
            }
        }
        for table in &mut self.tables {
            table.runs.sort_by_key(|run| Reverse(run.merit()));
        }
    }

    fn add_daily(&mut self, run: Run, kind: DailyKind) {
        let runs = match kind {
            DailyKind::Challenge => &mut self.daily,
            DailyKind::Mix => &mut self.daily_mix,
        };
        runs.retain(|other| other.date != run.date);
        runs.push(run);
        runs.sort_by_key(|run| Reverse(run.date));
    }

    fn forget_spare_replays(&mut self) {
        let mut runs = Vec::new();
        for table in &mut self.tables {
            for (place, run) in table.runs.iter_mut().enumerate() {
                runs.push((if place == 0 { Claim::BestOfATable } else { Claim::RunnerUp }, run));
            }
        }
        for days in [&mut self.daily, &mut self.daily_mix] {
            let best = days.iter().map(Run::merit).max();
            for run in days {
                let is_best = Some(run.merit()) == best;
                runs.push((if is_best { Claim::BestOfAllDays } else { Claim::BestOfADay }, run));
            }
        }
        runs.retain(|(_, run)| run.replay.is_some());
        runs.sort_by_key(|(claim, run)| (*claim, Reverse(run.date)));
        for (_, run) in runs.into_iter().skip(BEST_REPLAYS) {
            run.replay = None;
        }
    }
}

/// A run's claim to keep its replay, the strongest first. Of equal claims, the newer wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    BestOfATable,
    BestOfAllDays,
    BestOfADay,
    RunnerUp,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: u64) -> Date {
        Date::at(number * 86_400)
    }

    fn run(score: u32, on: u64) -> Run {
        Run { date: day(on), replay: Some(format!("{on}-{score}")), ..Run::sample(score) }
    }

    fn table() -> Placing {
        Placing::Table("t".into())
    }

    /// Returns whether it is a new best.
    fn add(records: &mut Records, run: Run, placing: Placing) -> bool {
        let is_best = records.is_new_best(&run, &placing);
        records.apply(Change::Run(run, placing));
        is_best
    }

    fn scores(records: &Records) -> Vec<u32> {
        records.table("t").iter().map(|run| run.score).collect()
    }

    #[test]
    fn a_table_keeps_its_five_best_and_knows_a_new_one() {
        let mut records = Records::default();
        let bests = [0, 3, 3, 1, 7, 2, 5].map(|score| add(&mut records, run(score, 1), table()));
        assert_eq!(bests, [false, true, false, false, true, false, false]);
        assert_eq!(scores(&records), [7, 5, 3, 3, 2]);
        assert_eq!([2, 3].map(|score| records.has_place_for(score, "x", &table())), [false, true]);
    }

    #[test]
    fn a_goal_is_ranked_by_time_and_a_miss_by_how_near_it_came() {
        let raced = |score, eaten, millis| {
            let time = Some(crate::play::Time(millis));
            let splits = Vec::new();
            let goal =
                GoalResult { eaten, needed: 6, reached: eaten == 6, time, splits, medal: None };
            Run { goal: Some(goal), ..run(score, 1) }
        };
        let mut records = Records::default();
        let runs = [raced(12, 2, 900), raced(3, 3, 800), raced(16, 6, 9000), raced(6, 6, 7000)];
        assert_eq!(runs.map(|run| add(&mut records, run, table())), [true; 4]);
        assert!(!add(&mut records, raced(21, 6, 8000), table()));
        assert_eq!(scores(&records), [6, 21, 16, 3, 12]);
    }

    #[test]
    fn a_left_games_score_gives_way_to_its_final_one() {
        let mut records = Records::default();
        add(&mut records, run(2, 1), table());
        add(&mut records, Run { unfinished: true, ..run(4, 1) }, table());
        assert_eq!((scores(&records), records.recent.len()), (vec![4, 2], 1));
        assert!(!records.has_place_for(4, "c", &table()));
        assert_eq!(records.ghost("c", "t").unwrap().score, 2);
        assert!(add(&mut records, Run { moves: 99, ..run(4, 2) }, table()));
        assert_eq!((scores(&records), records.table("t")[0].moves), (vec![4, 2], 99));
    }

    #[test]
    fn an_unranked_run_is_neither_a_best_nor_a_ghost() {
        let mut records = Records::default();
        add(&mut records, run(2, 1), table());
        assert!(!add(&mut records, Run { ranked: false, ..run(99, 1) }, Placing::Nowhere));
        assert_eq!(records.ghost("c", "t").unwrap().score, 2);
        assert_eq!(records.ghost("other", "t"), None);
        assert_eq!(records.ghost("c", "harder rivals"), None);
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let mut records = Records::default();
        for on in [5, 7, 8, 8, 9] {
            add(&mut records, run(1, on), Placing::Daily(DailyKind::Challenge, day(on)));
        }
        assert_eq!([9, 10, 11].map(|today| records.streak(day(today))), [3, 3, 0]);
    }

    #[test]
    fn replays_are_bounded_but_scores_are_not() {
        let mut records = Records::default();
        for on in 0..600 {
            add(&mut records, run(1, on), Placing::Table(on.to_string()));
        }
        assert_eq!((records.tables.len(), records.replays().len()), (600, BEST_REPLAYS));
        assert!(records.replays().contains("599-1") && !records.replays().contains("99-1"));
    }

    #[test]
    fn the_best_of_a_table_and_of_all_days_outlive_any_number_of_dailies() {
        let mut records = Records::default();
        add(&mut records, run(90, 0), table());
        for on in 1..=600 {
            let score = if on == 1 { 80 } else { 1 };
            add(&mut records, run(score, on), Placing::Daily(DailyKind::Mix, day(on)));
        }
        let is_kept = ["0-90", "1-80", "2-1", "600-1"].map(|name| records.replays().contains(name));
        assert_eq!(is_kept, [true, true, false, true]);
    }
}
