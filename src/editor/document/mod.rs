//! The level being edited, its files, and the pack that it may go into. Nothing here paints.

mod backup;
mod evidence;
mod files;
mod pack;
mod review;
mod saving;
mod state;
mod wording;

pub use files::{Listing, file_name, level_called};
pub use pack::{PackField, PackFolder};
pub use review::{Review, warning_title};
pub use state::Document;
pub use wording::Wording;
