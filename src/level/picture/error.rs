//! Why a file is not a level, and what to do about it.

use std::fmt;

use crate::game::{MapError, Size};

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

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "the file is empty; save the picture again as a PNG"),
            Self::FileTooLarge => write!(
                f,
                "the file is too large; scale the picture down to at most {} MiB",
                MAX_FILE_BYTES >> 20
            ),
            Self::OtherFormat(format) => write!(
                f,
                "this is a {format} picture, not a PNG; open it in a paint program and export it as PNG"
            ),
            Self::NotAPicture => {
                write!(f, "this is not a PNG picture; draw the level and save it as PNG")
            }
            Self::CutShort => write!(f, "the PNG is cut short; save or copy it again"),
            Self::TooMuchMetadata => {
                write!(f, "the PNG's metadata is too large; export it without any")
            }
            Self::Damaged(how) => write!(f, "the PNG is damaged ({how}); save or copy it again"),
            Self::PictureTooLarge { width, height } => write!(
                f,
                "{width}x{height} pixels is too large; scale it down to at most {MAX_SIDE} a side"
            ),
            Self::BadCell { cell, size } => write!(
                f,
                "--cell {cell} makes {size} tiles; choose one that makes at least 4 and at most 256 a side"
            ),
            Self::TooFine(size) => {
                write!(f, "{}, or scale it down with --tiles WxH", MapError::TooLarge(*size))
            }
            Self::Unplayable(error @ MapError::NoFloor) => {
                write!(f, "{error}, or swap wall and floor with --invert")
            }
            Self::Unplayable(error) => error.fmt(f),
        }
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
