//! A level, a challenge or a replay as one word. `docs/formats.md` lays it out.
//!
//! [`word`] turns bytes into the word and finds it again in a message, and [`content`] gives those
//! bytes their meaning.

mod content;
mod deflate;
mod error;
mod steering;
#[cfg(test)]
mod tests;
mod word;

pub use error::CodeError;

use super::replay::{Recording, TURNS_A_BYTE};
use crate::options::Options;
use crate::setup::Daily;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Code {
    Level(CodedLevel),
    Challenge(Challenge),
    Replay(Recording),
}

/// The file of a text level. So a new kind of tile, or a new key, needs nothing here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodedLevel(pub String);

/// A setup with its seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub board: CodedBoard,
    pub options: Options,
    pub seed: u64,
    /// The sender's game on it, to be raced.
    pub run: Option<Recording>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodedBoard {
    Mode,
    Daily(Daily),
    Level(CodedLevel),
}

impl Code {
    pub fn to_word(&self) -> Result<String, CodeError> {
        let turn_bytes = match self {
            Self::Replay(run) | Self::Challenge(Challenge { run: Some(run), .. }) => {
                run.turns.count() / TURNS_A_BYTE
            }
            _ => 0,
        };
        word::write(&content::write(self), turn_bytes)
    }

    /// The first code in `text`, which may be a link or a whole message.
    pub fn find_in(text: &str) -> Result<Self, CodeError> {
        content::read(&word::read(text)?)
    }

    pub fn into_level(self) -> Result<CodedLevel, CodeError> {
        match self {
            Self::Level(level)
            | Self::Challenge(Challenge { board: CodedBoard::Level(level), .. }) => Ok(level),
            _ => Err(CodeError::NoLevel),
        }
    }

    pub fn into_replay(self) -> Result<Recording, CodeError> {
        match self {
            Self::Replay(run) | Self::Challenge(Challenge { run: Some(run), .. }) => Ok(run),
            _ => Err(CodeError::NoReplay),
        }
    }
}
