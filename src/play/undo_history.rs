//! What undo and redo need, beyond the round's own recording.

use crate::formats::replay::Recording;
use crate::game::Turns;

#[derive(Default)]
pub struct UndoHistory {
    /// Those that a restart ended, oldest first.
    pub attempts: Vec<Attempt>,
    /// The last is redone first.
    pub undone: Vec<Undone>,
}

pub struct Attempt {
    pub recording: Recording,
    pub aid: Aid,
}

/// The help that an attempt has had. It comes back with the attempt's moves.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Aid {
    pub is_helped: bool,
    pub was_given_a_move: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Undone {
    Move(Turns),
    /// With the aid of the attempt that it began.
    Restart(Aid),
}

impl UndoHistory {
    /// Any move but the one that was last undone leaves nothing to redo.
    pub fn note_move(&mut self, turns: Option<Turns>) {
        if self.undone.pop() != turns.map(Undone::Move) {
            self.undone.clear();
        }
    }
}
