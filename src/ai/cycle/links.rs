//! A set of moves between neighbouring tiles, each held at both of its ends.

use crate::ai::grid::Graph;
use crate::game::Heading;

#[derive(Clone, Debug)]
pub struct Links {
    /// A bit for each heading.
    masks: Vec<u8>,
}

impl Links {
    pub fn none(graph: &Graph) -> Self {
        Self { masks: vec![0; graph.cells()] }
    }

    /// These links with the moves round a cycle, in place of any others at its cells.
    pub fn with_cycle(mut self, graph: &Graph, cycle: &[usize]) -> Self {
        for &cell in cycle {
            self.cut(graph, cell);
        }
        for (&from, &to) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
            if let Some(heading) = graph.heading(from, to) {
                self.set(graph, from, heading, true);
            }
        }
        self
    }

    pub fn has(&self, cell: usize, heading: Heading) -> bool {
        self.masks[cell] & bit(heading) != 0
    }

    pub fn degree(&self, cell: usize) -> u8 {
        // Quicker than `count_ones`, where the processor may lack an instruction for that.
        [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4][usize::from(self.masks[cell] & 15)]
    }

    pub fn at(&self, cell: usize) -> Headings {
        Headings(self.masks[cell])
    }

    /// Does nothing where there is no such move.
    pub fn set(&mut self, graph: &Graph, cell: usize, heading: Heading, linked: bool) {
        let Some(other) = graph.step(cell, heading) else { return };
        if linked {
            self.masks[cell] |= bit(heading);
            self.masks[other] |= bit(heading.opposite());
        } else {
            self.masks[cell] &= !bit(heading);
            self.masks[other] &= !bit(heading.opposite());
        }
    }

    /// Drops every link at a cell.
    pub fn cut(&mut self, graph: &Graph, cell: usize) {
        for heading in self.at(cell) {
            self.set(graph, cell, heading, false);
        }
    }

    /// Drops every link that `allowed` lacks.
    pub fn keep_within(&mut self, allowed: &Self) {
        for (mask, allowed) in self.masks.iter_mut().zip(&allowed.masks) {
            *mask &= allowed;
        }
    }

    /// The cells met by following links from `start` until they end or come back to it.
    pub fn follow(&self, graph: &Graph, start: usize) -> impl Iterator<Item = usize> {
        let first = self.at(start).next().map(|heading| (start, heading));
        let onward = move |&(cell, heading): &(usize, Heading)| {
            let next = graph.step(cell, heading).filter(|&next| next != start)?;
            Some((next, self.at(next).find(|&way| way != heading.opposite())?))
        };
        std::iter::successors(first, onward).map(|(cell, _)| cell)
    }
}

fn bit(heading: Heading) -> u8 {
    1 << heading as u8
}

/// A set of headings, which yields them in order.
#[derive(Clone, Debug)]
pub struct Headings(u8);

impl Headings {
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for Headings {
    type Item = Heading;

    fn next(&mut self) -> Option<Heading> {
        let heading = *Heading::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(heading)
    }
}
