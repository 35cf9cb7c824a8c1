//! Every second meal raises a stone, for good.

use super::{Effect, RuleOverrides, Twist, TwistContext};
use crate::game::{Item, ItemKind, Snake, World};

pub static TWIST: Twist = Twist {
    id: "walls",
    overrides: RuleOverrides { is_random: true, ..RuleOverrides::USUAL },
    effect: || Box::new(Walls),
};

#[derive(Clone, Debug, Hash)]
struct Walls;

impl Effect for Walls {
    fn appear(&mut self, cx: &mut TwistContext) {
        let meals: u32 = cx.world.snakes.iter().map(Snake::eaten).sum();
        let raised = cx.world.items_of(ItemKind::Stone).filter(|it| it.timer.is_none()).count();
        for _ in raised..meals as usize / 2 {
            // A stone could bar the only way for one of the level's crates.
            if !cx.world.should_retry_placing() || cx.world.needs_crates_pushed() {
                return;
            }
            let suits = |world: &World, tile| {
                world.is_fair_for_obstacle(tile) && !world.is_respawn_tile(tile)
            };
            let Some(tile) = cx.pick_tile(suits) else { return };
            cx.world.place(Item::new(ItemKind::Stone, tile));
            cx.signal(tile);
        }
    }
}
