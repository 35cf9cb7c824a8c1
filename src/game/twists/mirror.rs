//! A second snake is the first, turned half way round the board's centre.

use super::{Effect, FoodRequirement, RuleOverrides, Twist, TwistContext};
use crate::game::{Aim, Item, Segment, Size, Tile, World};

pub static TWIST: Twist = Twist {
    id: "mirror",
    overrides: RuleOverrides {
        food_requirement: FoodRequirement::Indifferent,
        double: Some(double),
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
