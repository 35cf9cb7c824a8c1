//! Pictures to levels and back, random terrain, and diagnosis.

mod builtin;
mod diagnose;
mod picture;
mod terrain;
mod warning;

pub use builtin::{Builtin, CAMPAIGN, builtins};
pub use diagnose::diagnose;
pub use picture::{
    FoundGrid, Legend, LegendEntry, LegendError, MAX_FILE_BYTES, Meaning, ReadError, ReadOptions,
    Reading, Rgb, read, write,
};
pub use terrain::terrain;
pub use warning::{Warning, WarningCode};
