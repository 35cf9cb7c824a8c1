//! Best scores, recent games and progress, and which replays they keep alive.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::platform::Date;
use crate::play::{DailyKind, FULL_SPEED, GameSpec};
use crate::text::{Text, t};

const RUNS_A_TABLE: usize = 5;
const RECENT_RUNS: usize = 20;
/// Beyond this many, the oldest best runs keep their scores but lose their replays.
const BEST_REPLAYS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// What was played, as command-line arguments.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub game: Vec<String>,
    /// What its level was called, unless that is built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Format 1 had only these English words for what was played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    pub score: u32,
    pub length: u32,
    pub moves: u64,
    pub date: Date,
    /// The same for runs with the same level, rules and seed.
    pub challenge: String,
    /// The key of its table, whether or not it is good enough to be in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<String>,
    /// The speed assist, in percent.
    #[serde(default = "full_speed", skip_serializing_if = "is_full_speed")]
    pub pace: u8,
    /// One player's own work, with no rewind or autopilot.
    pub ranked: bool,
    pub replay: Option<String>,
}

fn full_speed() -> u8 {
    FULL_SPEED
}

fn is_full_speed(pace: &u8) -> bool {
    *pace == FULL_SPEED
}

impl Run {
    pub fn title(&self) -> Text {
        let spec = GameSpec::from_arguments(&self.game).unwrap_or_default();
        let label = self
            .label
            .as_ref()
            .map_or_else(|| spec.label(self.name.as_ref().map(Text::from)), Text::from);
        let assist = (self.pace < FULL_SPEED).then(|| t!("assist.at", percent = self.pace));
        Text::list([label].into_iter().chain(assist))
    }

    /// Of equal scores, the quicker is the better.
    fn merit(&self) -> (u32, Reverse<u64>) {
        (self.score, Reverse(self.moves))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

/// Where a run competes.
pub enum Placing {
    Table(String),
    Daily(DailyKind),
    Nowhere,
}

/// Every list is newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub tables: Vec<Table>,
    /// The best run of each day's challenge.
    pub daily: Vec<Run>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub daily_mix: Vec<Run>,
    pub recent: Vec<Run>,
    /// The best clear of each level, by its identity.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub progress: BTreeMap<String, Clear>,
    /// The ids of the stages that were cleared under format 1.
    pub cleared: BTreeSet<String>,
    /// As command-line arguments, which every later release reads.
    pub last_setup: Vec<String>,
}

impl Records {
    /// Returns whether the run is a new best.
    pub fn add(&mut self, run: &Run, placing: &Placing) -> bool {
        let is_best = run.score > 0
            && self.best(placing, run.date).is_none_or(|best| run.merit() > best.merit());
        self.recent.insert(0, run.clone());
        self.recent.truncate(RECENT_RUNS);
        match placing {
            Placing::Table(key) if run.score > 0 => {
                let known = self.tables.iter().position(|table| table.key == *key);
                let mut runs = known.map_or(Vec::new(), |index| self.tables.remove(index).runs);
                runs.push(run.clone());
                runs.sort_by_key(|run| Reverse(run.merit()));
                runs.truncate(RUNS_A_TABLE);
                self.tables.insert(0, Table { key: key.clone(), runs });
            }
            Placing::Daily(kind) if is_best => {
                let runs = match kind {
                    DailyKind::Challenge => &mut self.daily,
                    DailyKind::Mix => &mut self.daily_mix,
                };
                runs.retain(|other| other.date != run.date);
                runs.push(run.clone());
                runs.sort_by_key(|run| Reverse(run.date));
            }
            Placing::Nowhere => return false,
            _ => {}
        }
        self.forget_oldest_replays();
        is_best
    }

    /// A clear with less of the speed assist is the better, and then one in fewer moves.
    pub fn add_clear(&mut self, level: String, clear: Clear) {
        let best = self.progress.entry(level).or_insert(clear);
        *best = std::cmp::min_by_key(*best, clear, |it| {
            (Reverse(it.pace), it.moves, Reverse(it.score))
        });
    }

    /// Takes in whatever `other` has and this lacks.
    pub fn absorb(&mut self, other: &Self) {
        let mut recent: Vec<_> = other
            .recent
            .iter()
            .filter(|run| !self.recent.contains(run))
            .chain(&self.recent)
            .cloned()
            .collect();
        let tabled = other.tables.iter().flat_map(|table| {
            table.runs.iter().map(|run| (run, Placing::Table(table.key.clone())))
        });
        let daily = |kind| other.dailies(kind).iter().map(move |run| (run, Placing::Daily(kind)));
        let placed = tabled.chain(DailyKind::ALL.into_iter().flat_map(daily));
        let missing: Vec<_> =
            placed.filter(|(run, _)| self.runs().all(|known| known != *run)).collect();
        for (run, placing) in missing {
            self.add(run, &placing);
        }
        recent.truncate(RECENT_RUNS);
        self.recent = recent;
        self.cleared.extend(other.cleared.iter().cloned());
        other.progress.iter().for_each(|(level, &clear)| self.add_clear(level.clone(), clear));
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

    pub fn best(&self, placing: &Placing, date: Date) -> Option<&Run> {
        match placing {
            Placing::Table(key) => self.table(key).first(),
            Placing::Daily(kind) => self.dailies(*kind).iter().find(|run| run.date == date),
            Placing::Nowhere => None,
        }
    }

    /// The best ranked run that can be played back as a ghost. It must belong to the same
    /// table, since a challenge leaves out the rivals' strength and the speed assist.
    pub fn ghost(&self, challenge: &str, table: &str) -> Option<&Run> {
        let fits = |run: &&Run| run.ranked && run.challenge == challenge && run.replay.is_some();
        let others = self.runs().filter(|run| run.table.as_deref() == Some(table));
        let older_dailies = self.daily.iter().filter(|run| run.table.is_none());
        self.table(table)
            .iter()
            .chain(others)
            .chain(older_dailies)
            .filter(fits)
            .max_by_key(|run| run.merit())
    }

    /// Days in a row with a daily score, up to today or, while today is still open, yesterday.
    pub fn streak(&self, today: Date) -> usize {
        let played =
            |date: &Date| self.daily.iter().chain(&self.daily_mix).any(|run| run.date == *date);
        let last = if played(&today) { today } else { today.previous() };
        std::iter::successors(Some(last), |date| Some(date.previous())).take_while(played).count()
    }

    pub fn replays(&self) -> BTreeSet<String> {
        self.runs().filter_map(|run| run.replay.clone()).collect()
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.tables
            .iter()
            .flat_map(|table| &table.runs)
            .chain(&self.daily)
            .chain(&self.daily_mix)
            .chain(&self.recent)
    }

    /// Runners-up lose their replays before any first place does.
    fn forget_oldest_replays(&mut self) {
        let places = self.tables.iter_mut().flat_map(|table| table.runs.iter_mut().enumerate());
        let mut kept: Vec<_> = places
            .chain(self.daily.iter_mut().chain(&mut self.daily_mix).map(|run| (0, run)))
            .collect();
        kept.sort_by_key(|(place, run)| (*place > 0, Reverse(run.date)));
        kept.into_iter().skip(BEST_REPLAYS).for_each(|(_, run)| run.replay = None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: u64) -> Date {
        Date::at(number * 86_400)
    }

    fn run(score: u32, on: u64) -> Run {
        Run {
            game: Vec::new(),
            name: None,
            label: None,
            table: Some("t".into()),
            pace: FULL_SPEED,
            score,
            length: score + 1,
            moves: 50,
            date: day(on),
            challenge: "c".into(),
            ranked: true,
            replay: Some(format!("{on}-{score}")),
        }
    }

    #[test]
    fn a_table_keeps_its_five_best_and_knows_a_new_one() {
        let (mut records, table) = (Records::default(), Placing::Table("t".into()));
        let bests = [0, 3, 3, 1, 7, 2, 5].map(|score| records.add(&run(score, 1), &table));
        assert_eq!(bests, [false, true, false, false, true, false, false]);
        assert_eq!(
            records.tables[0].runs.iter().map(|run| run.score).collect::<Vec<_>>(),
            [7, 5, 3, 3, 2]
        );
    }

    #[test]
    fn an_unranked_run_is_neither_a_best_nor_a_ghost() {
        let mut records = Records::default();
        records.add(&run(2, 1), &Placing::Table("t".into()));
        assert!(!records.add(&Run { ranked: false, ..run(99, 1) }, &Placing::Nowhere));
        assert_eq!(
            (records.ghost("c", "t").unwrap().score, records.ghost("other", "t")),
            (2, None)
        );
        assert_eq!(records.ghost("c", "harder rivals"), None);
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let mut records = Records::default();
        [5, 7, 8, 8, 9]
            .into_iter()
            .for_each(|on| _ = records.add(&run(1, on), &Placing::Daily(DailyKind::Challenge)));
        assert_eq!([9, 10, 11].map(|today| records.streak(day(today))), [3, 3, 0]);
    }

    #[test]
    fn replays_are_bounded_but_scores_are_not() {
        let mut records = Records::default();
        (0..600).for_each(|on| _ = records.add(&run(1, on), &Placing::Table(on.to_string())));
        assert_eq!((records.tables.len(), records.replays().len()), (600, BEST_REPLAYS));
        assert!(records.replays().contains("599-1") && !records.replays().contains("99-1"));
    }
}
