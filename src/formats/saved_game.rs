//! A game that was left, version 1: a line of JSON about its match, then its round as a replay.

use serde::{Deserialize, Serialize};

use super::replay::{Recording, ReplayError};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedMatch {
    /// What was asked for, as command-line arguments.
    pub arguments: Vec<String>,
    /// All that the options came to, for when the level is no longer there.
    pub settled: Vec<String>,
    /// Player 1's, so that the title can show it without playing the game through.
    pub score: u32,
    pub wins: Vec<u8>,
    pub rounds_played: u64,
    pub seed: Option<u64>,
    pub helped: bool,
    pub pace: u8,
    /// A daily board that was begun on a day when it does not count.
    #[serde(default)]
    pub out_of_date: bool,
    pub autopilot: bool,
    /// Each player's turns that are pressed and not made, as letters.
    pub queues: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub state: SavedMatch,
    pub recording: Recording,
}

#[derive(Serialize, Deserialize)]
struct VersionedGame<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Anything {}

impl SavedGame {
    pub fn to_bytes(&self) -> Vec<u8> {
        let line = serde_json::to_vec(&VersionedGame { version: VERSION, content: &self.state });
        let line = line.expect("a match is plain strings, numbers and lists");
        [line, b"\n".into(), self.recording.to_bytes()].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let end = bytes.iter().position(|&byte| byte == b'\n').ok_or(ReplayError::Damaged)?;
        let (line, damaged) = (&bytes[..end], |_| ReplayError::Damaged);
        if serde_json::from_slice::<VersionedGame<Anything>>(line).map_err(damaged)?.version
            > VERSION
        {
            return Err(ReplayError::Newer);
        }
        let state = serde_json::from_slice(line).map_err(damaged)?;
        Ok(Self { state, recording: Recording::from_bytes(&bytes[end + 1..])? })
    }
}
