//! Cut vertices, by Tarjan's method: the cells without which the floor would fall apart.

use super::Graph;

/// Connected cells in the order of a depth-first walk, so that each subtree is a run of them.
pub struct DepthFirstTree {
    visits: Vec<Visit>,
}

/// Visits refer to each other by their places in the walk.
#[derive(Clone, Copy)]
struct Visit {
    cell: usize,
    parent: usize,
    subtree_size: usize,
    /// The earliest visit that the subtree touches. If none is before `parent`, that cuts it off.
    earliest: usize,
}

impl DepthFirstTree {
    pub fn new(graph: &Graph, root: usize, may_enter: impl Fn(usize) -> bool) -> Self {
        let mut places = vec![None; graph.cells()];
        let mut visits = Vec::new();
        let mut stack = vec![(root, 0)];
        while let Some((cell, parent)) = stack.pop() {
            if places[cell].is_some() {
                continue;
            }
            let place = visits.len();
            let earliest = graph.neighbours(cell).filter_map(|next| places[next]).min();
            places[cell] = Some(place);
            visits.push(Visit { cell, parent, subtree_size: 1, earliest: earliest.unwrap_or(0) });
            for next in graph.neighbours(cell).filter(|&next| may_enter(next)) {
                stack.push((next, place));
            }
        }
        for place in (1..visits.len()).rev() {
            let child = visits[place];
            let parent = &mut visits[child.parent];
            parent.subtree_size += child.subtree_size;
            parent.earliest = parent.earliest.min(child.earliest);
        }
        Self { visits }
    }

    /// A cell that is on the larger side of every cut.
    pub fn centre(&self) -> usize {
        let deepest = self.visits.iter().rfind(|visit| visit.subtree_size * 2 > self.visits.len());
        deepest.unwrap_or(&self.visits[0]).cell
    }

    /// A cell without which the rest is in three parts or more.
    pub fn three_way_cut(&self) -> Option<usize> {
        // Every cell but the root has the part that the walk came from.
        let mut parts = vec![1; self.visits.len()];
        parts[0] = 0;
        for visit in self.visits[1..].iter().filter(|visit| visit.earliest >= visit.parent) {
            parts[visit.parent] += 1;
        }
        parts.iter().position(|&count| count >= 3).map(|place| self.visits[place].cell)
    }

    /// The cells of each part that one cell cuts off from the root, if its size `is_wanted`.
    pub fn cut_off_cells(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut cells = Vec::new();
        let mut place = 1;
        while let Some(visit) = self.visits.get(place) {
            if visit.earliest >= visit.parent && is_wanted(visit.subtree_size) {
                let subtree = &self.visits[place..place + visit.subtree_size];
                cells.extend(subtree.iter().map(|visit| visit.cell));
                place += visit.subtree_size;
            } else {
                place += 1;
            }
        }
        cells
    }
}
