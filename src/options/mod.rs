//! Every option of a game, in one table.
//!
//! The table drives the flags and their help, Custom game, a level's file, the share line, the
//! labels of scores, and replays. [`Options`] holds those that someone chose, and comes to a
//! [`Config`], which has a value for all.

mod chosen;
mod config;
mod row;
mod table;
#[cfg(test)]
mod tests;
mod values;

pub use chosen::Options;
pub use config::{Config, ReadOptions};
pub use row::{OptionId, Row, Scope};
pub use table::OPTIONS;
