//! A game that was left: a line of JSON about its match, then its round as a replay.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::arguments;
use super::replay::{Recording, ReplayError};
use crate::ai::rivals::RivalState;
use crate::options::Options;
use crate::setup::Setup;

const VERSION: u64 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedMatch {
    pub setup: Setup,
    /// All that differs from the default mode's, for when the level is no longer there.
    pub settled: Options,
    /// Player 1's, so that the title can show it without playing the game through.
    pub score: u32,
    pub wins: Vec<u8>,
    pub rounds_played: u64,
    pub seed: Option<u64>,
    pub helped: bool,
    #[serde(default, skip_serializing_if = "HintsTaken::is_none")]
    pub hints: HintsTaken,
    pub pace: u8,
    /// A daily board that was begun on a day when it does not count.
    #[serde(default)]
    pub out_of_date: bool,
    pub autopilot: bool,
    /// Each player's turns that are pressed and not made, as letters.
    pub queues: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<RivalState>,
    /// It is not to be continued. It is kept only because its run could not be written.
    #[serde(default)]
    pub ended: bool,
    /// The code of a friend's run that is being raced.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ghost: Option<String>,
}

/// The help that a player has asked for in a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintsTaken {
    /// Of every kind, in all attempts.
    pub count: u32,
    pub idea: bool,
    /// A move was given in this attempt, which therefore cannot earn gold.
    pub gave_move: bool,
}

impl HintsTaken {
    pub fn is_none(&self) -> bool {
        self.count == 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub state: SavedMatch,
    pub recording: Recording,
}

impl SavedGame {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut line = json!(self.state);
        line["version"] = json!(VERSION);
        [format!("{line}\n").into_bytes(), self.recording.to_bytes()].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let end = bytes.iter().position(|&byte| byte == b'\n').ok_or(ReplayError::Damaged)?;
        let line: Value =
            serde_json::from_slice(&bytes[..end]).map_err(|_| ReplayError::Damaged)?;
        let line = match line["version"].as_u64() {
            Some(1) => upgrade_version_1(line).ok_or(ReplayError::Damaged)?,
            Some(VERSION) => line,
            Some(version) if version > VERSION => return Err(ReplayError::Newer),
            _ => return Err(ReplayError::Damaged),
        };
        let state = serde_json::from_value(line).map_err(|_| ReplayError::Damaged)?;
        Ok(Self { state, recording: Recording::from_bytes(&bytes[end + 1..])? })
    }
}

/// It has command-line words in `arguments` and `settled`.
fn upgrade_version_1(mut line: Value) -> Option<Value> {
    let read = |words: &Value| arguments::read(&Vec::<String>::deserialize(words).ok()?, None);
    line["setup"] = json!(read(&line["arguments"])?);
    line["settled"] = json!(read(&line["settled"])?.options);
    Some(line)
}
