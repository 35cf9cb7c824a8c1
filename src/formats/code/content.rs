//! What a code holds, as sections.
//!
//! The checksum has held by now, so an option or a section that is not known comes from
//! a later release.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::error::CodeError::{self, Damaged, Newer};
use super::steering::{to_absolute, to_relative};
use super::{Challenge, Code, CodedBoard, CodedLevel};
use crate::formats::replay::{Recording, ReplayError};
use crate::formats::sections::{SectionError, push_section, read_sections};
use crate::options::Options;
use crate::setup::Daily;

const SETUP: u8 = b'S';
const LEVEL: u8 = b'L';
const REPLAY: u8 = b'R';

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetupSection {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<Daily>,
    #[serde(default, skip_serializing_if = "Options::is_empty")]
    options: Options,
    seed: u64,
}

pub(super) fn write(code: &Code) -> Vec<u8> {
    let mut bytes = Vec::new();
    let (level, run) = match code {
        Code::Level(level) => (Some(level), None),
        Code::Replay(run) => (None, Some(run)),
        Code::Challenge(Challenge { board, options, seed, run }) => {
            let (daily, level) = match board {
                CodedBoard::Mode => (None, None),
                CodedBoard::Daily(daily) => (Some(*daily), None),
                CodedBoard::Level(level) => (None, Some(level)),
            };
            let setup = SetupSection { daily, options: options.clone(), seed: *seed };
            push_section(&mut bytes, SETUP, json!(setup).to_string().as_bytes());
            (level, run.as_ref())
        }
    };
    if let Some(CodedLevel(text)) = level {
        push_section(&mut bytes, LEVEL, text.as_bytes());
    }
    if let Some(run) = run {
        push_section(&mut bytes, REPLAY, &to_relative(run).to_bytes());
    }
    bytes
}

pub(super) fn read(bytes: &[u8]) -> Result<Code, CodeError> {
    let [setup, text, replay] = match read_sections(bytes, [SETUP, LEVEL, REPLAY]) {
        Ok(sections) => sections,
        Err(SectionError::Unknown) => return Err(Newer),
        Err(SectionError::CutShort) => return Err(Damaged),
    };
    let run = match Recording::from_bytes(replay) {
        Ok(run) => Some(to_absolute(run)),
        Err(ReplayError::Empty) => None,
        Err(ReplayError::Newer) => return Err(Newer),
        Err(_) => return Err(Damaged),
    };
    let text = str::from_utf8(text).map_err(|_| Damaged)?;
    let level = if text.is_empty() { None } else { Some(CodedLevel(text.into())) };
    if setup.is_empty() {
        return level.map(Code::Level).or(run.map(Code::Replay)).ok_or(Damaged);
    }
    let SetupSection { daily, options, seed } = serde_json::from_slice(setup)
        .map_err(|error| if error.is_data() { Newer } else { Damaged })?;
    let board = match (daily, level) {
        (None, None) => CodedBoard::Mode,
        (Some(daily), None) => CodedBoard::Daily(daily),
        (None, Some(level)) => CodedBoard::Level(level),
        (Some(_), Some(_)) => return Err(Damaged),
    };
    Ok(Code::Challenge(Challenge { board, options, seed, run }))
}
