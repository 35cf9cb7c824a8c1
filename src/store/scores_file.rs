//! Reads `scores.json` an entry at a time, so that a damaged entry costs only itself.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::json::JsonFile;
use super::records::{Records, Table};
use super::saves::SaveLog;
use crate::formats::scores_v2;

#[derive(Default, Serialize)]
pub struct ScoresFile {
    #[serde(flatten)]
    pub records: Records,
    /// Those whose own files could not be written, by name, in base64.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub held_replays: BTreeMap<String, String>,
    pub saves: SaveLog,
    /// How many entries were left out.
    #[serde(skip)]
    pub damaged: usize,
}

impl JsonFile for ScoresFile {
    const NAME: &str = "scores.json";
    const VERSION: u32 = 3;

    fn read(version: u32, text: &str) -> serde_json::Result<Self> {
        let mut json = Value::Object(serde_json::from_str(text)?);
        if version <= scores_v2::LAST_VERSION {
            scores_v2::upgrade(&mut json);
        }
        let mut file = Self::default();
        file.held_replays = file.or_default(json["held_replays"].take());
        file.saves = file.or_default(json["saves"].take());
        file.records = Records {
            tables: file.tables(json["tables"].take()),
            daily: file.list(json["daily"].take()),
            daily_mix: file.list(json["daily_mix"].take()),
            daily_puzzles: file.map(json["daily_puzzles"].take()),
            streak_days: file.list(json["streak_days"].take()).into_iter().collect(),
            progress: file.map(json["progress"].take()),
            recent: file.list(json["recent"].take()),
            packs: file.list(json["packs"].take()),
            attempts: file.or_default(json["attempts"].take()),
            cleared: file.list(json["cleared"].take()).into_iter().collect(),
            last_setup: file.or_default(json["last_setup"].take()),
        };
        Ok(file)
    }
}

impl ScoresFile {
    fn tables(&mut self, json: Value) -> Vec<Table> {
        let mut tables = Vec::new();
        for table in self.or_default::<Vec<Value>>(json) {
            let Value::Object(mut table) = table else {
                self.damaged += 1;
                continue;
            };
            let runs = self.list(table.remove("runs").unwrap_or_default());
            let key = self.entry(table.remove("key").unwrap_or_default());
            if let Some(key) = key {
                tables.push(Table { key, runs });
            }
        }
        tables.retain(|table| !table.runs.is_empty());
        tables
    }

    fn list<T: DeserializeOwned>(&mut self, json: Value) -> Vec<T> {
        let entries: Vec<Value> = self.or_default(json);
        entries.into_iter().filter_map(|entry| self.entry(entry)).collect()
    }

    fn map<K: DeserializeOwned + Ord, V: DeserializeOwned>(
        &mut self,
        json: Value,
    ) -> BTreeMap<K, V> {
        let mut map = BTreeMap::new();
        for (key, value) in self.or_default::<Map<_, _>>(json) {
            if let (Some(key), Some(value)) = (self.entry(key.into()), self.entry(value)) {
                map.insert(key, value);
            }
        }
        map
    }

    /// For a part that may be left out.
    fn or_default<T: DeserializeOwned + Default>(&mut self, json: Value) -> T {
        if json.is_null() { T::default() } else { self.entry(json).unwrap_or_default() }
    }

    fn entry<T: DeserializeOwned>(&mut self, json: Value) -> Option<T> {
        let entry = serde_json::from_value(json).ok();
        if entry.is_none() {
            self.damaged += 1;
        }
        entry
    }
}
