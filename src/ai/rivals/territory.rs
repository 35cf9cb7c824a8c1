//! Which cells a snake can reach before any other.

use crate::ai::grid::Occupancy;

#[derive(Clone, Debug)]
pub struct Territory {
    is_own: Vec<bool>,
    /// How many cells each side reaches first.
    pub own: usize,
    pub others: usize,
}

impl Territory {
    pub fn new(cells: usize) -> Self {
        Self { is_own: vec![false; cells], own: 0, others: 0 }
    }

    /// Shares out the `most` nearest cells after a move to `cell`. The other `heads` win ties.
    pub fn share(&mut self, occupancy: &mut Occupancy, cell: usize, heads: &[usize], most: usize) {
        self.own = 0;
        self.others = 0;
        occupancy.flood.clear();
        for &head in heads {
            occupancy.flood.reach(head, 0);
            self.is_own[head] = false;
        }
        while self.own + self.others < most {
            // Joining the queue behind the others' first moves is what loses this snake the ties.
            if self.others == heads.len() && !occupancy.flood.has_reached(cell) {
                occupancy.flood.reach(cell, 1);
                self.is_own[cell] = true;
            }
            let known = occupancy.flood.reached().len();
            let Some(from) = occupancy.spread(|_, _| true) else { return };
            for &next in &occupancy.flood.reached()[known..] {
                self.is_own[next] = self.is_own[from];
            }
            if self.is_own[from] {
                self.own += 1;
            } else {
                self.others += 1;
            }
        }
    }
}
