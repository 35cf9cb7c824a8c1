//! Each food has a poison elsewhere, which moves when the food is eaten.

use std::collections::HashSet;

use super::{Effect, RuleOverrides, Twist, TwistContext};
use crate::game::{ItemKind, World};

pub static TWIST: Twist = Twist {
    id: "poison",
    overrides: RuleOverrides { is_random: true, ..RuleOverrides::USUAL },
    effect: || Box::new(Poison),
};

#[derive(Clone, Debug, Hash)]
struct Poison;

impl Effect for Poison {
    fn appear(&mut self, cx: &mut TwistContext) {
        if !cx.world.should_retry_placing() {
            return;
        }
        let mut poisoned: HashSet<_> =
            cx.world.items_of(ItemKind::Poison).map(|it| it.group).collect();
        let foods: Vec<_> =
            cx.world.items.iter().filter(|it| it.group.is_some()).copied().collect();
        for food in foods {
            if poisoned.contains(&food.group) {
                continue;
            }
            // It is never the only way past, nor in the way of another.
            let is_alone = |world: &World, tile| {
                let mut ring = world.ring(tile).into_iter().flatten();
                ring.all(|other| world.kind_at(other) != Some(ItemKind::Poison))
            };
            let suits =
                |world: &World, tile| is_alone(world, tile) && world.is_fair_for_obstacle(tile);
            let Some(tile) = cx.pick_tile(suits) else { return };
            cx.world.place(food.companion(ItemKind::Poison, tile));
            cx.signal(tile);
            poisoned.insert(food.group);
        }
    }
}
