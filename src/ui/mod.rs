//! What screens are made of, in the game and in the editor.

mod confirm;
mod context;
pub mod gallery;
mod levels;
mod list;
mod list_screen;
mod menu;
mod notice;
mod previews;
mod rules_layout;
mod screen;
mod watch;
mod wording;

pub use confirm::{Confirm, Question};
pub use context::{Context, Flags};
pub use levels::Levels;
pub use list::{Entry, List};
pub use list_screen::ListScreen;
pub use menu::{Card, Menu, Pick, cycle};
pub use previews::Previews;
pub use rules_layout::RulesLayout;
pub use screen::{Next, Refresh, Reply, Screen, Soundtrack, Transition};
pub use watch::Watch;
pub use wording::{display_path, on_or_off, short_error};
