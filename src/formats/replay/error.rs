//! Why a replay, or a game that holds one, is refused.

use std::fmt;

use crate::formats::sections::SectionError;
use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    Empty,
    NotAReplay,
    TooLarge,
    Newer,
    Damaged,
    EndsDifferently,
}

impl From<ReplayError> for Text {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::Empty => t!("replay.empty"),
            ReplayError::NotAReplay => t!("replay.foreign"),
            ReplayError::TooLarge => t!("replay.too-large"),
            ReplayError::Newer => t!("replay.newer"),
            ReplayError::Damaged => t!("replay.damaged"),
            ReplayError::EndsDifferently => t!("replay.altered"),
        }
    }
}

impl From<SectionError> for ReplayError {
    fn from(error: SectionError) -> Self {
        match error {
            SectionError::CutShort => Self::Damaged,
            SectionError::Unknown => Self::Newer,
        }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Text::from(*self).fmt(f)
    }
}

impl std::error::Error for ReplayError {}
