//! Foods come in pairs. A head that eats one ends the move on the other.

use super::{Effect, RuleOverrides, Twist, TwistContext};
use crate::game::{Aim, Item, ItemKind, Tile, TileKind, World};

pub static TWIST: Twist = Twist {
    id: "warp",
    overrides: RuleOverrides { aim: Some(aim), ..RuleOverrides::USUAL },
    effect: || Box::new(Warp),
};

/// A pair that is nearer than this would hardly move the snake.
const LEAST_JUMP: u32 = 4;

fn aim(world: &World, aims: &mut [Aim]) {
    for number in 0..aims.len() {
        let entered = aims[number].tile.and_then(|tile| world.item_at(tile));
        let food = entered.filter(|item| item.kind == ItemKind::Food);
        let Some(exit) = food.and_then(|food| world.partner(food)).map(|other| other.tile) else {
            continue;
        };
        // Two heads that take both ends at once stay where they are.
        if aims.iter().all(|other| other.via.or(other.tile) != Some(exit)) {
            let aim = &mut aims[number];
            aim.via = aim.tile;
            aim.tile = Some(exit);
        }
    }
}

#[derive(Clone, Debug, Hash)]
struct Warp;

impl Effect for Warp {
    fn act(&mut self, cx: &mut TwistContext, aims: &[Aim]) {
        for tile in aims.iter().filter(|aim| aim.via.is_some()).filter_map(Aim::arrival) {
            cx.signal(tile);
            // The snake may have left a room of its own for good.
            if cx.world.is_contest() {
                cx.world.survey_again();
            }
        }
    }

    /// Both ends lie in the open where they can, so that no heading comes out facing a wall.
    fn wrap(&mut self, cx: &mut TwistContext, mut food: Item) -> bool {
        let is_marked = cx.world.board().map().kinds()[food.tile] == TileKind::Food;
        if food.was.is_none()
            && !is_marked
            && !cx.world.is_in_the_open(food.tile)
            && let Some(tile) = cx.pick_tile(World::is_in_the_open)
        {
            cx.world.lift(food.tile);
            food.tile = tile;
            cx.world.place(food);
        }
        // A dead end would trap whoever came out in it.
        if cx.world.is_roomy(food.tile) {
            let is_apart = |tile: Tile| tile.distance(food.tile) >= LEAST_JUMP;
            let best = cx.pick_tile(|world, tile| is_apart(tile) && world.is_in_the_open(tile));
            if let Some(tile) = best.or_else(|| cx.pick_tile(|_, _| true)) {
                cx.world.place(food.companion(ItemKind::Food, tile));
            }
        }
        true
    }
}
