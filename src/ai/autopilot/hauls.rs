//! How many moves it takes to push a crate on to a target. Bodies move on, so they are ignored.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use crate::ai::cycle::Graph;
use crate::game::{Heading, ItemKind, World};

/// Moves between two pushes of different headings: round the crate's corner, or by a longer way.
const ROUND_THE_CORNER: u32 = 2;
const LONG_WAY_ROUND: u32 = 10;
/// Hauls that are longer than a crate's best by more than this are not worth knowing.
const SPARE_MOVES: u32 = 12;
const MOST_PUSHES: usize = 4000;
const VISITS_A_PUSH: u64 = 12;

/// The first push of a haul.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    /// Where the head must be.
    pub from: usize,
    pub heading: Heading,
    /// From there to the end of the haul.
    pub moves: u32,
}

/// Works back from the `targets`, and returns every push that starts one of the `crates` off.
pub fn first_pushes(
    graph: &Graph,
    world: &World,
    crates: &[usize],
    targets: &[usize],
    visits: &mut u64,
) -> Vec<Push> {
    let kind =
        |cell| world.item_at(graph.tile(cell)).filter(|it| it.timer.is_none()).map(|it| it.kind);
    let holds_crate = |cell: &usize| crates.contains(cell) || kind(*cell).is_none();
    let holds_head =
        |cell: &usize| crates.contains(cell) || !kind(*cell).is_some_and(ItemKind::is_solid);
    let back = |cell, heading: Heading| graph.step(cell, heading.opposite());
    // Where a crate lands, and the heading that takes it there.
    let landings = targets.iter().flat_map(|&cell| (0..4).map(move |way| Reverse((1, cell, way))));
    let mut pending: BinaryHeap<_> = landings.collect();
    let mut known = BTreeSet::new();
    let (mut pushes, mut unreached, mut longest) = (Vec::new(), crates.to_vec(), u32::MAX);
    while let Some(Reverse((moves, landing, way))) = pending.pop() {
        if moves > longest || known.len() > MOST_PUSHES {
            break;
        }
        let heading = Heading::ALL[way];
        let Some(cell) = back(landing, heading).filter(holds_crate) else { continue };
        let Some(from) = back(cell, heading).filter(holds_head) else { continue };
        if !known.insert((cell, way)) {
            continue;
        }
        if crates.contains(&cell) {
            pushes.push(Push { from, heading, moves });
            unreached.retain(|&other| other != cell);
            if unreached.is_empty() {
                longest = longest.min(moves + SPARE_MOVES);
            }
        }
        for (way, before) in Heading::ALL.into_iter().enumerate() {
            let corner = back(from, before).filter(holds_head);
            let between = match corner {
                _ if before == heading => 0,
                Some(_) if before != heading.opposite() => ROUND_THE_CORNER,
                _ => LONG_WAY_ROUND,
            };
            pending.push(Reverse((moves + between + 1, cell, way)));
        }
    }
    *visits += VISITS_A_PUSH * known.len() as u64;
    pushes
}
