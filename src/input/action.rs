//! What the player means, whichever key or device said it. Screens see only this.

use super::{Button, Key};
use crate::game::Heading;
use crate::gfx::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // The player can bind keys to these.
    Steer {
        player: usize,
        heading: Heading,
    },
    Pause,
    Mute,
    Rewind,
    Restart,
    Hint,
    Autopilot,
    Faster,
    Slower,
    ShowPath,
    WholeBoard,
    Fullscreen,

    /// Makes a move again that was undone.
    Redo,
    /// A key or a button is still down, and repeats. Only a game at step speed takes these.
    Held(Held),

    // Menus, and the editor's cursor.
    Move(Heading),
    /// Moves the cursor and draws on the way.
    Trail(Heading),
    PageBack,
    PageOn,
    First,
    Last,
    Confirm,
    Back,
    /// Picks the entry at this place in the screen's choices.
    Choose(usize),

    Type(char),
    Erase,
    /// Erases what is after the caret.
    EraseAhead,
    /// The key that the player wants for a binding.
    Bind(Key),

    Press(Point, Button),
    Point(Point),
    Release,
    /// A finger that went down at `from` is at `to`, and pulls what is there `down` by some pixels.
    Drag {
        from: Point,
        to: Point,
        down: i32,
    },
    /// Notches of the wheel; positive is down.
    Scroll(i32),
    Blur,
}

/// What can be done again and again in a game, by holding its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Steer { player: usize, heading: Heading },
    Undo,
    Redo,
}

impl Action {
    /// What it becomes in a game while its key stays down.
    pub(super) fn held(self) -> Option<Self> {
        Some(Self::Held(match self {
            Self::Steer { player, heading } => Held::Steer { player, heading },
            Self::Rewind => Held::Undo,
            Self::Redo => Held::Redo,
            _ => return None,
        }))
    }
}
