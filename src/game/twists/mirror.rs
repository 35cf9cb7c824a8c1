//! A second snake is the first, turned half way round the board's centre.

use super::{Effect, FoodRequirement, RuleOverrides, Twist, TwistContext};
use crate::game::{Aim, Board, Body, Item, Rules, Segment, Size, Tile, World, start};

pub static TWIST: Twist = Twist {
    id: "mirror",
    overrides: RuleOverrides {
        food_requirement: FoodRequirement::Indifferent,
        double: Some(double),
        start: Some(start),
        aim: Some(aim),
        ..RuleOverrides::USUAL
    },
    effect: || Box::new(Mirror),
};

fn turned(size: Size, tile: Tile) -> Tile {
    size.mirror_x(size.mirror_y(tile))
}

fn double(size: Size, Segment { tile, heading }: Segment) -> Segment {
    Segment { tile: turned(size, tile), heading: heading.opposite() }
}

/// Keeps off the tiles where the double could not lie and then, if the two still meet, off half
/// of the board.
fn start(board: &Board, rules: &Rules, seed: u64) -> Option<Vec<Body>> {
    let size = board.size();
    // The two would meet head on in the middle of a side that has a middle tile.
    let may_use_middle = size.width.is_multiple_of(2) && size.height.is_multiple_of(2);
    let lay_off = |is_shut: &dyn Fn(Tile) -> bool| {
        let bodies = start::lay_all(board, rules, seed, may_use_middle, is_shut)?;
        if start::fit(board, rules, &bodies) { Some(bodies) } else { None }
    };
    let blocks_double = |tile| {
        let double = turned(size, tile);
        double == tile || !board.is_floor(double) || start::has_item(board, double)
    };
    let is_in_lower_half = |tile| size.index(tile) > size.index(turned(size, tile));
    let starts_low = start::marker(board, 0).is_some_and(is_in_lower_half);
    let is_in_other_half = |tile| is_in_lower_half(tile) != starts_low;
    lay_off(&blocks_double)
        .or_else(|| lay_off(&|tile| blocks_double(tile) || is_in_other_half(tile)))
}

/// A snake that jumps, as through a portal, takes the other along, whatever lies ahead of that.
/// If both do, the first leads.
fn aim(world: &World, aims: &mut [Aim]) {
    let board = world.board();
    let jumps = |&number: &usize| {
        let aim = aims[number];
        aim.tile.is_some() && aim.tile != board.adjacent(world.snakes[number].head(), aim.heading)
    };
    if let Some(jumper) = (0..aims.len()).find(jumps) {
        let to = aims[jumper].tile.map(|tile| turned(board.size(), tile));
        let other = &mut aims[1 - jumper];
        other.tile = to.filter(|&tile| board.is_floor(tile));
        other.via = None;
    }
}

#[derive(Clone, Debug, Hash)]
struct Mirror;

impl Effect for Mirror {
    fn take(&mut self, cx: &mut TwistContext, snake: usize, item: &Item) {
        if cx.world.snakes[snake].leader().is_some() {
            cx.signal(item.tile);
        }
    }
}
