//! The moves that can be tried on a copy of the game, and the effort that they count for.

use crate::ai::grid::Graph;
use crate::game::{Aim, Heading, World, one_turn};

const VISITS_A_STEP: u64 = 60;
const VISITS_AN_ITEM: u64 = 2;
const CELLS_COPIED_A_VISIT: u64 = 3;

/// What it costs to try the moves from one position and make one of them.
pub fn step_visits(world: &World) -> u64 {
    VISITS_A_STEP + VISITS_AN_ITEM * world.items().len() as u64
}

pub fn copy_visits(graph: &Graph) -> u64 {
    graph.cells() as u64 / CELLS_COPIED_A_VISIT
}

/// The moves that get the snake anywhere.
pub fn moves(world: &World) -> impl Iterator<Item = Aim> {
    let goes_on =
        |&heading: &Heading| world.outcome().is_none() && world.snakes()[0].can_face(heading);
    let aims = Heading::ALL.into_iter().filter(goes_on).map(|way| world.plan(&one_turn(0, way))[0]);
    aims.filter(|aim| aim.arrival().is_some())
}
