//! Joins the separate loops of a cover into as few as it can.

use super::cover::Cover;
use crate::game::{Heading, Rng};

/// Which loop each tile is on.
#[derive(Clone)]
pub(super) struct Loops {
    first_loop: Vec<Option<u32>>,
    /// A disjoint-set forest over the loops as they were first numbered.
    joined_to: Vec<u32>,
    lengths: Vec<usize>,
}

impl Loops {
    pub fn of(cover: &Cover) -> Self {
        let mut first_loop = vec![None; cover.graph.cells()];
        let mut lengths = Vec::new();
        for start in 0..cover.graph.cells() {
            if first_loop[start].is_none() && cover.links.degree(start) == 2 {
                let mut length = 0;
                for cell in cover.links.follow(cover.graph, start) {
                    first_loop[cell] = Some(lengths.len() as u32);
                    length += 1;
                }
                lengths.push(length);
            }
        }
        Self { first_loop, joined_to: (0..lengths.len() as u32).collect(), lengths }
    }

    pub fn number(&mut self, cell: usize) -> Option<usize> {
        let mut number = self.first_loop[cell]? as usize;
        while self.joined_to[number] as usize != number {
            self.joined_to[number] = self.joined_to[self.joined_to[number] as usize];
            number = self.joined_to[number] as usize;
        }
        Some(number)
    }

    /// The length of the loop through `cell`, which is 0 if there is none.
    pub fn length(&mut self, cell: usize) -> usize {
        self.number(cell).map_or(0, |number| self.lengths[number])
    }

    /// Wherever two loops run side by side, swaps those two links for the two across them.
    pub fn join_neighbours(&mut self, cover: &mut Cover) {
        let mut apart = self.lengths.len();
        loop {
            let before = apart;
            for cell in 0..cover.graph.cells() {
                for along in [Heading::Right, Heading::Down] {
                    if apart > 1 && self.join_square(cover, cell, along).is_some() {
                        apart -= 1;
                    }
                }
            }
            if apart == before {
                return;
            }
        }
    }

    fn join_square(&mut self, cover: &mut Cover, cell: usize, along: Heading) -> Option<()> {
        let across = if along == Heading::Right { Heading::Down } else { Heading::Right };
        let Cover { graph, links, open, .. } = cover;
        let removable = |from| links.has(from, along) && open.has(from, along);
        let beside = graph.step(cell, across).filter(|&to| removable(cell) && removable(to))?;
        let one = self.number(cell)?;
        let other = self.number(beside)?;
        let ahead = graph.step(cell, along)?;
        let is_square = graph.step(ahead, across) == graph.step(beside, along);
        if one == other || !is_square || !open.has(cell, across) || !open.has(ahead, across) {
            return None;
        }
        links.set(graph, cell, along, false);
        links.set(graph, beside, along, false);
        links.set(graph, cell, across, true);
        links.set(graph, ahead, across, true);
        self.joined_to[other] = one as u32;
        self.lengths[one] += self.lengths[other];
        Some(())
    }

    /// Forces a random link out of each loop but the one through `main`, breaking the links in
    /// its way. Closing the cover again then often joins the loop to another.
    pub fn shake_strays(&mut self, cover: &mut Cover, main: usize, rng: &mut Rng) {
        let main = self.number(main);
        let mut ways_out = vec![Vec::new(); self.lengths.len()];
        for &cell in cover.region.cells() {
            let Some(stray) = self.number(cell).filter(|&own| Some(own) != main) else { continue };
            for heading in cover.open.at(cell) {
                if cover.graph.step(cell, heading).and_then(|to| self.number(to)) != Some(stray) {
                    ways_out[stray].push((cell, heading));
                }
            }
        }
        for ways in ways_out {
            if let Some((cell, heading)) = rng.pick(&ways) {
                force_link(cover, cell, heading, rng);
            }
        }
    }
}

pub(super) fn force_link(cover: &mut Cover, cell: usize, heading: Heading, rng: &mut Rng) {
    let Cover { graph, links, open, .. } = cover;
    let Some(other) = graph.step(cell, heading) else { return };
    if links.has(cell, heading) {
        return;
    }
    for end in [cell, other] {
        if links.degree(end) == 2 {
            let removable: Vec<_> = links.at(end).within(open.at(end)).collect();
            let Some(broken) = rng.pick(&removable) else { return };
            links.set(graph, end, broken, false);
        }
    }
    links.set(graph, cell, heading, true);
    open.set(graph, cell, heading, false);
}
