//! A quick look at whether the longest search has any hope of finishing.
//!
//! Where a clear takes more moves than its estimate, the search must try every way of wasting the
//! difference. On open floor those multiply with each move, and a few moves put them past any bound.

use super::shape::{PuzzleShape, Spot};
use crate::game::Heading;

/// Floor with this many tiles that are open on every side has too many positions to try them all.
const OPEN_SPOTS: usize = 100;
/// How many moves the foods that an estimate leaves out must add to the shortest network of paths.
const HOPELESS_DETOUR: u32 = 8;
/// Each costs a flood.
const MOST_PICKUPS: usize = 48;

/// `followed` is how many pickups the largest estimate follows.
pub fn is_hopeless(shape: &PuzzleShape, head: Spot, followed: usize) -> bool {
    if shape.spare_foods > 0 || shape.pickups.len() + shape.other_pickups.len() <= followed {
        return false;
    }
    let reached = shape.flood([head]);
    let is_open = |&spot: &usize| {
        let mut sides = Heading::ALL.into_iter().map(|way| shape.step(spot as Spot, way));
        reached.distance(spot).is_some() && sides.all(|side| side.is_some())
    };
    if (0..shape.spots()).filter(is_open).count() < OPEN_SPOTS {
        return false;
    }
    let pickups = shape.pickups.iter().chain(&shape.other_pickups).take(MOST_PICKUPS);
    let spots: Vec<_> = pickups.map(|pickup| pickup.spot).collect();
    network_length(shape, head, &spots)
        >= network_length(shape, head, &spots[..followed]) + HOPELESS_DETOUR
}

/// Of a minimum spanning tree, by Prim's method. What cannot be reached is left out.
fn network_length(shape: &PuzzleShape, head: Spot, spots: &[Spot]) -> u32 {
    let mut joined = vec![head];
    let mut length = 0;
    loop {
        let flood = shape.flood(joined.iter().copied());
        let others = spots.iter().filter(|spot| !joined.contains(spot));
        let nearest = others.filter_map(|&spot| Some((flood.distance(spot.into())?, spot))).min();
        let Some((distance, spot)) = nearest else { return length };
        length += distance;
        joined.push(spot);
    }
}
