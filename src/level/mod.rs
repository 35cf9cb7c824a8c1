//! Pictures to levels and back, random terrain, and diagnosis.

mod builtin;
mod diagnose;
mod read;
mod terrain;
mod warning;
mod write;

pub use builtin::{Builtin, CAMPAIGN, builtins};
pub use diagnose::diagnose;
pub use read::{MAX_FILE_BYTES, ReadOptions, Reading, read};
pub use terrain::terrain;
pub use warning::Warning;
pub use write::write;
