//! Why a file is not a level, and what to do about it.

use std::fmt;

use crate::formats::png_rows::PngError;
use crate::game::{MapError, Size};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(pub(super) Text);

impl ReadError {
    pub(super) fn cut_short() -> Self {
        Self(t!("picture.cut-short"))
    }

    pub(super) fn damaged(how: &str) -> Self {
        Self(t!("picture.damaged", how = how.replace(char::is_control, " ").trim_end_matches('.')))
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

impl From<ReadError> for Text {
    fn from(error: ReadError) -> Self {
        error.0
    }
}

impl From<MapError> for ReadError {
    fn from(error: MapError) -> Self {
        Self(match error {
            MapError::NoFloor => t!("picture.no-floor"),
            other => other.into(),
        })
    }
}

impl From<PngError> for ReadError {
    fn from(error: PngError) -> Self {
        match error {
            PngError::CutShort => Self::cut_short(),
            PngError::TooMuchMetadata => Self(t!("picture.metadata")),
            PngError::BadPalette { bytes } => Self(t!("picture.bad-palette", bytes = bytes)),
            PngError::Damaged { how } => Self::damaged(&how),
        }
    }
}
