//! What a move and a copy cost, in about a nanosecond each, so that a search can bound its time
//! and still end alike on every machine.

use crate::game::{Event, Fall, Faller, MoveEvents, World};

const A_MOVE: u64 = 250;
const AN_ITEM: u64 = 24;
const A_SEGMENT: u64 = 3;
/// For each row that a crate or a segment falls.
const A_FALLING_TILE: u64 = 12;
const A_SURVEYED_TILE: u64 = 50;

impl World {
    /// What `clone_from` takes for the bare board. A puzzle does not copy that.
    pub fn work_to_copy_board(&self) -> u64 {
        if self.needs_ground() { self.board().size().area() as u64 } else { 0 }
    }

    /// Of the move that led here, with the copying and comparing of snakes and items that goes
    /// with it in a search.
    pub fn work_of_move(&self, events: &MoveEvents) -> u64 {
        let length = self.snakes[0].length() as u64;
        let mut work = A_MOVE + AN_ITEM * self.items.len() as u64 + A_SEGMENT * length;
        let mut has_changed_floor = false;
        for event in events.iter() {
            match *event {
                Event::Fell(Fall { faller, rows, .. }) => {
                    let tiles = if faller == Faller::Snake { length } else { 1 };
                    work += A_FALLING_TILE * tiles * u64::from(rows);
                }
                Event::Gone { .. } | Event::Twist { .. } => has_changed_floor = true,
                _ => {}
            }
        }
        if has_changed_floor {
            work += A_SURVEYED_TILE * self.work_to_copy_board();
        }
        work
    }
}
