//! Pictures to levels and back, random terrain, and diagnosis.

mod builtin;
mod diagnose;
mod read;
mod terrain;
mod warning;
mod write;

pub use builtin::{ARENAS, Builtin, CAMPAIGN, Stage, builtins};
pub use diagnose::diagnose;
pub use read::{MAX_FILE_BYTES, ReadError, ReadOptions, Reading, read};
pub use terrain::terrain;
pub use warning::Warning;
pub use write::write;
