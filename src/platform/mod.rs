//! The seam between the game and the machine that it runs on: [`Platform`].
//!
//! Everything above it is portable. `docs/architecture.md` says how to add a platform.

mod date;
#[cfg(not(target_arch = "wasm32"))]
#[allow(unsafe_code, reason = "it calls the system's libraries")]
pub mod desktop;
mod errors;
mod job;
mod memory;
mod seam;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code, reason = "it calls the page's JavaScript")]
#[warn(dead_code, unused_imports)]
mod web;

pub use date::Date;
pub use errors::explain;
pub use job::Job;
pub use memory::Memory;
#[cfg(target_arch = "wasm32")]
use seam::Transfers;
pub use seam::{Lock, PathKind, Platform, Stamp, Wait, Work};
