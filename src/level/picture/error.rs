//! Why a file is not a level, and what to do about it.

use std::fmt;

use crate::game::{MapError, Size};
use crate::text::{Text, t};

pub const MAX_FILE_BYTES: u64 = 64 << 20;
pub const MAX_SIDE: u32 = 8192;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    Empty,
    FileTooLarge,
    /// A picture in the named format.
    OtherFormat(&'static str),
    NotAPicture,
    CutShort,
    TooMuchMetadata,
    /// With the decoder's account of the damage.
    Damaged(String),
    PictureTooLarge {
        width: u32,
        height: u32,
    },
    /// `--cell` leaves too few tiles or too many.
    BadCell {
        cell: u32,
        size: Size,
    },
    /// The picture is drawn on a grid with too many tiles.
    TooFine(Size),
    Unplayable(MapError),
}

impl ReadError {
    pub fn text(&self) -> Text {
        match self {
            Self::Empty => t!("picture.empty"),
            Self::FileTooLarge => t!("picture.file-too-large", most = MAX_FILE_BYTES >> 20),
            Self::OtherFormat(format) => t!("picture.other-format", format = *format),
            Self::NotAPicture => t!("picture.not-a-picture"),
            Self::CutShort => t!("picture.cut-short"),
            Self::TooMuchMetadata => t!("picture.metadata"),
            Self::Damaged(how) => t!("picture.damaged", how = how),
            &Self::PictureTooLarge { width, height } => {
                t!("picture.too-large", width = width, height = height, most = MAX_SIDE)
            }
            Self::BadCell { cell, size } => {
                t!("picture.bad-cell", cell = *cell, size = size.to_string())
            }
            Self::TooFine(size) => t!("picture.too-fine", size = size.to_string()),
            Self::Unplayable(MapError::NoFloor) => t!("picture.no-floor"),
            Self::Unplayable(error) => Text::verbatim(error),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl std::error::Error for ReadError {}

impl From<MapError> for ReadError {
    fn from(error: MapError) -> Self {
        Self::Unplayable(error)
    }
}

impl From<png::DecodingError> for ReadError {
    fn from(error: png::DecodingError) -> Self {
        match error {
            // Reading from memory fails only by running out.
            png::DecodingError::IoError(_) => Self::CutShort,
            png::DecodingError::LimitsExceeded => Self::TooMuchMetadata,
            other => {
                let account = other.to_string().replace(char::is_control, " ");
                Self::Damaged(account.trim_end_matches('.').to_owned())
            }
        }
    }
}
