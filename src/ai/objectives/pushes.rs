//! How many moves it takes to push a crate on to a target. Bodies move on, so they are ignored.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::{Objective, Unpaired};
use crate::ai::grid::Graph;
use crate::game::{Heading, ItemKind, World};

/// Moves between two pushes of different headings: round the crate's corner, or by a longer way.
const ROUND_THE_CORNER: u32 = 2;
const LONG_WAY_ROUND: u32 = 10;
/// Ways that are longer than a crate's best by more than this are not worth knowing.
const SPARE_MOVES: u32 = 12;
const MOST_PUSHES: usize = 4000;
const VISITS_A_PUSH: u64 = 12;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Push {
    /// Until the crate is on a target, counting this one.
    moves: u32,
    /// The cell that it takes the crate to.
    landing: usize,
    /// Its place in [`Heading::ALL`].
    way: usize,
}

/// Works back from the targets, and returns every push that starts a crate on its way to one.
pub fn first_pushes(
    graph: &Graph,
    world: &World,
    unpaired: &Unpaired,
    visits: &mut u64,
) -> Vec<Objective> {
    let Unpaired { crates, targets } = unpaired;
    let obstacle = |cell: usize| match world.item_at(graph.tile(cell)) {
        Some(item) if item.timer.is_none() && !crates.contains(&cell) => Some(item.kind),
        _ => None,
    };
    let fits_crate = |&cell: &usize| obstacle(cell).is_none();
    let fits_head = |&cell: &usize| !obstacle(cell).is_some_and(ItemKind::is_solid);
    let back = |cell, heading: Heading| graph.step(cell, heading.opposite());

    let mut pending = BinaryHeap::new();
    for &target in targets {
        pending.extend(
            (0..Heading::ALL.len()).map(|way| Reverse(Push { moves: 1, landing: target, way })),
        );
    }
    let mut known = BTreeSet::new();
    let mut pushes = Vec::new();
    let mut unreached = crates.clone();
    let mut longest = u32::MAX;
    while let Some(Reverse(Push { moves, landing, way })) = pending.pop() {
        if moves > longest || known.len() > MOST_PUSHES {
            break;
        }
        let heading = Heading::ALL[way];
        let Some(cell) = back(landing, heading).filter(fits_crate) else { continue };
        let Some(head) = back(cell, heading).filter(fits_head) else { continue };
        if !known.insert((cell, way)) {
            continue;
        }
        if crates.contains(&cell) {
            pushes.push(Objective::push(head, heading, moves));
            unreached.retain(|&other| other != cell);
            if unreached.is_empty() {
                longest = longest.min(moves + SPARE_MOVES);
            }
        }
        for (way, before) in Heading::ALL.into_iter().enumerate() {
            let between = if before == heading {
                0
            } else if before != heading.opposite() && back(head, before).filter(fits_head).is_some()
            {
                ROUND_THE_CORNER
            } else {
                LONG_WAY_ROUND
            };
            pending.push(Reverse(Push { moves: moves + between + 1, landing: cell, way }));
        }
    }
    *visits += VISITS_A_PUSH * known.len() as u64;
    pushes
}
