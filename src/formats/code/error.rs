//! Why a code is refused.

use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    NotACode,
    CutShort,
    Damaged,
    Newer,
    TooLarge,
    NoLevel,
    NoReplay,
}

impl From<CodeError> for Text {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::NotACode => t!("code.none"),
            CodeError::CutShort => t!("code.cut-short"),
            CodeError::Damaged => t!("code.damaged"),
            CodeError::Newer => t!("code.newer"),
            CodeError::TooLarge => t!("code.too-large"),
            CodeError::NoLevel => t!("code.no-level"),
            CodeError::NoReplay => t!("code.no-replay"),
        }
    }
}
