//! A quick look at whether the longest search has any hope of finishing.
//!
//! Where a clear takes more moves than its estimate, the search must try every way of wasting the
//! difference. On open floor those multiply with each move, and a few moves put them past any bound.

use super::shape::{PuzzleShape, Spot};
use crate::game::Heading;

/// Floor with this many tiles that are open on every side has too many positions to try them all.
const OPEN_SPOTS: usize = 100;
/// With a few foods left out of its estimate the search may still finish, so this leaves a margin.
const LEFT_OUT: usize = 12;
/// What those add to the shortest network of paths. Foods in a row add nothing, and are no trouble.
const DETOUR: u32 = 2;
/// Each costs a flood.
const MOST_PICKUPS: usize = 48;

/// `followed` is how many pickups the largest estimate follows.
pub fn is_hopeless(shape: &PuzzleShape, head: Spot, followed: usize) -> bool {
    if shape.spare_foods > 0
        || shape.pickups.len() + shape.other_pickups.len() < followed + LEFT_OUT
    {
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
    network_length(shape, head, &spots) >= network_length(shape, head, &spots[..followed]) + DETOUR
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Edges, Game, Grid, Map, Mode, Rng, Rules, Size, Tile, TileKind};

    fn looks_hopeless(side: u16, foods: impl IntoIterator<Item = Tile>) -> bool {
        let mut kinds = Grid::filled(Size::new(side, side), TileKind::Floor);
        for tile in foods {
            kinds[tile] = TileKind::PlacedFood;
        }
        kinds[Tile::new(0, 0)] = TileKind::Start1;
        let rules = Rules { edges: Edges::Solid, length: 1, ..Mode::Classic.rules() };
        let shape = PuzzleShape::of(&Game::new(Map::new(kinds).unwrap(), rules, 1).unwrap());
        is_hopeless(&shape, 0, 16)
    }

    fn scattered(count: usize, side: u16) -> Vec<Tile> {
        let size = Size::new(side, side);
        let mut rng = Rng::new(1);
        (0..count).map(|_| size.tile(rng.below(size.area() as u32) as usize)).collect()
    }

    #[test]
    fn only_much_scattered_food_on_wide_floor_is_hopeless() {
        assert!(looks_hopeless(18, scattered(40, 18)));
        assert!(!looks_hopeless(18, scattered(24, 18)));
        assert!(!looks_hopeless(8, scattered(40, 8)));
        let along_two_sides = (1..18).flat_map(|at| [Tile::new(at, 0), Tile::new(17, at)]);
        assert!(!looks_hopeless(18, along_two_sides));
    }
}
