//! Which tiles a snake can reach before any other.

use super::traffic::{Flood, Traffic};
use crate::ai::cycle::Graph;

/// The tiles that each side reaches first.
pub struct Shares {
    pub own: usize,
    pub others: usize,
}

#[derive(Clone, Debug)]
pub struct Territory {
    flood: Flood,
    is_own: Vec<bool>,
    visits: u64,
}

impl Territory {
    pub fn new(graph: &Graph) -> Self {
        Self { flood: Flood::new(graph), is_own: vec![false; graph.cells()], visits: 0 }
    }

    pub fn visits(&self) -> u64 {
        self.visits
    }

    /// Shares out the nearest `tiles` tiles after a move to `cell`. The other `heads` win ties.
    pub fn share(
        &mut self,
        graph: &Graph,
        traffic: &Traffic,
        cell: usize,
        heads: &[usize],
        tiles: usize,
    ) -> Shares {
        self.flood.restart();
        for &head in heads {
            self.flood.reach(head, 0);
            self.is_own[head] = false;
        }
        if heads.is_empty() {
            self.flood.reach(cell, 1);
            self.is_own[cell] = true;
        }
        let mut shares = Shares { own: 0, others: 0 };
        let mut claimed = Vec::new();
        while shares.own + shares.others < tiles {
            let claim = |next, moves| {
                let is_clear = traffic.clears(next) <= moves;
                claimed.extend(is_clear.then_some(next));
                is_clear
            };
            let Some(from) = self.flood.spread(graph, claim) else { break };
            let is_own = self.is_own[from];
            claimed.drain(..).for_each(|next| self.is_own[next] = is_own);
            *(if is_own { &mut shares.own } else { &mut shares.others }) += 1;
            // Joining the queue behind the others' first moves is what loses this snake the ties.
            if shares.others == heads.len() && self.flood.distance(cell).is_none() {
                self.flood.reach(cell, 1);
                self.is_own[cell] = true;
            }
        }
        self.visits += self.flood.reached() as u64;
        shares
    }
}
