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
    pub is_helped: bool,
    pub was_given_a_move: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Undone {
    Move(Turns),
    Restart,
}

impl UndoHistory {
    pub fn note_move(&mut self, turns: Option<Turns>) {
        self.note(turns.map(Undone::Move));
    }

    pub fn note_restart(&mut self, ended: Attempt) {
        self.note(Some(Undone::Restart));
        self.attempts.push(ended);
    }

    /// Anything but what was last undone leaves nothing to redo.
    fn note(&mut self, done: Option<Undone>) {
        if self.undone.pop() != done {
            self.undone.clear();
        }
    }
}
