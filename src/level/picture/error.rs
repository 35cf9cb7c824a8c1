//! Why a file is not a level, and what to do about it.

use std::fmt;

use crate::game::{MapError, Size};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(pub(super) Text);

impl ReadError {
    pub fn text(&self) -> Text {
        self.0.clone()
    }

    /// The picture is drawn on a grid with too many tiles.
    pub(super) fn too_fine(size: Size) -> Self {
        Self(t!("picture.too-fine", size = size.to_string()))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for ReadError {}

impl From<MapError> for ReadError {
    fn from(error: MapError) -> Self {
        Self(match error {
            MapError::NoFloor => t!("picture.no-floor"),
            MapError::TooSmall(size) => t!("picture.too-small", size = size.to_string()),
            other => Text::verbatim(other),
        })
    }
}

impl From<png::DecodingError> for ReadError {
    fn from(error: png::DecodingError) -> Self {
        let how = error.to_string().replace(char::is_control, " ");
        Self(match error {
            // Reading from memory fails only by running out.
            png::DecodingError::IoError(_) => t!("picture.cut-short"),
            png::DecodingError::LimitsExceeded => t!("picture.metadata"),
            _ => t!("picture.damaged", how = how.trim_end_matches('.')),
        })
    }
}
