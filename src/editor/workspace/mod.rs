//! Where a level is drawn: the board, the tool bar and the status lines.

mod board;
pub mod buttons;
mod icons;
mod layout;
mod status;
mod toolbar;
mod zoom;

pub use board::Workspace;
pub use icons::Icon;
pub use status::shortened;
