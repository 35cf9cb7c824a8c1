//! From what a device did to what the player meant: an [`Input`] goes through a [`Keymap`] and the
//! player's [`Bindings`], and comes out as an [`Action`].

mod action;
mod bindings;
mod event;
mod key;
mod keymap;
mod pad;
mod seats;
mod touch;

pub use action::{Action, Held};
pub use bindings::{BINDINGS, Bindings};
pub use event::{Button, Input, Keystroke, Touch};
pub use key::Key;
pub use keymap::{Choice, Keymap, Shortcut};
pub use pad::{PadButton, PadEvent, PadPress, Pads};
pub use seats::Seats;
pub use touch::Gestures;
