//! Games that release 1.0 played. Each must start, go, end and be filed as it did then.
//! The files in `fixtures/v1/corpus` are never made again.

use std::fs;

use crate::common::{Sandbox, tests_folder};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Released {
    setup: String,
    /// For each player, the direction pressed before each move.
    keys: Vec<String>,
    start: Value,
    ending: Value,
    /// The key of its table of scores, and of its ghost.
    table: Option<String>,
    challenge: Option<String>,
    /// The format 1 file, in Base64.
    replay: String,
}

impl Released {
    /// Rivals may learn to turn better, so only the replay pins how their games go.
    fn has_rivals(&self) -> bool {
        self.start["snakes"].as_array().unwrap().len() > self.keys.len()
    }

    fn script(&self) -> String {
        let names = [["Right", "Down", "Left", "Up"], ["D", "S", "A", "W"]];
        let mut script = String::from("state;");
        for step in 0..if self.has_rivals() { 1 } else { self.keys[0].len() } {
            for (keys, names) in self.keys.iter().zip(names) {
                script += &format!("key {};", names["RDLU".find(&keys[step..=step]).unwrap()]);
            }
            script += "step 1;";
        }
        script + if self.has_rivals() { "step 300; state; wait 2000" } else { "state; wait 2000" }
    }

    fn check(&self) {
        let (sandbox, setup) = (Sandbox::new(), &self.setup);
        fs::write(sandbox.path("old.replay"), BASE64_STANDARD.decode(&self.replay).unwrap())
            .unwrap();
        let replayed = &sandbox.json("replay old.replay --verify", "")[0];
        assert!(holds(replayed, &self.ending), "{setup}: the replay ends in {replayed}");

        let states = sandbox.script(setup, &self.script());
        assert!(holds(&states[0], &self.start), "{setup}: it starts as {}", states[0]);
        if !self.has_rivals() {
            assert!(holds(&states[1], &self.ending), "{setup}: it ends in {}", states[1]);
        }
        if let Some(table) = &self.table {
            assert_eq!(self.filed_run(&sandbox)["table"], **table, "{setup}");
        }
        if let Some(challenge) = &self.challenge {
            assert_eq!(self.filed_run(&sandbox)["challenge"], **challenge, "{setup}");
        }
    }

    /// A game that is still going on is filed when its setup is begun afresh.
    fn filed_run(&self, sandbox: &Sandbox) -> Value {
        if !sandbox.path("data/scores.json").exists() || sandbox.records()["recent"][0].is_null() {
            sandbox.script(&self.setup, "key Right");
        }
        sandbox.records()["recent"][0].clone()
    }
}

/// Whether `state` says all that `released` did. It may say more.
fn holds(state: &Value, released: &Value) -> bool {
    match (state, released) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(name, value)| holds(&state[name], value))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => state == released,
    }
}

fn check(name: &str) {
    let path = tests_folder().join(format!("fixtures/v1/corpus/{name}.jsonl"));
    let games = fs::read_to_string(path).unwrap();
    assert!(games.lines().count() > 10);
    games.lines().for_each(|line| serde_json::from_str::<Released>(line).unwrap().check());
}

#[test]
fn every_mode_plays_as_released() {
    check("modes");
}

#[test]
fn every_level_and_stage_plays_as_released() {
    check("levels");
}

#[test]
fn contests_play_as_released() {
    check("contests");
}

/// A challenge's key is a hash of every tile, so this pins the boards too.
#[test]
fn daily_boards_are_as_released() {
    check("daily");
}
