//! `scores.json` up to version 2, where a setup is command-line words. It is only read.

use serde::Deserialize;
use serde_json::{Value, json};

use super::arguments;

pub const LAST_VERSION: u32 = 2;

/// Rewrites the file in the next version's shape. What is damaged is left for its reader to find.
pub fn upgrade(file: &mut Value) {
    for table in entries(file, "tables") {
        for run in entries(table, "runs") {
            upgrade_run(run);
        }
    }
    for list in ["daily", "daily_mix", "recent"] {
        for run in entries(file, list) {
            upgrade_run(run);
        }
    }
    if let Ok(words) = Vec::<String>::deserialize(&file["last_setup"])
        && let Some(setup) = arguments::read(&words, None)
    {
        file["last_setup"] = json!(setup);
    }
}

/// A run of version 1 has only its `label`, and stays as it is.
fn upgrade_run(run: &mut Value) {
    let Ok(words) = Vec::<String>::deserialize(&run["game"]) else { return };
    let name = run["name"].as_str().map(String::from);
    match arguments::read(&words, name) {
        Some(setup) => run["setup"] = json!(setup),
        None => run["label"] = json!(words.join(" ")),
    }
}

fn entries<'a>(object: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> {
    object.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten()
}
