//! A head may cross a body on every other tile.

use super::{Effect, FoodRequirement, RuleOverrides, Twist, TwistContext};
use crate::game::Aim;

pub static TWIST: Twist = Twist {
    id: "holes",
    overrides: RuleOverrides {
        food_requirement: FoodRequirement::Indifferent,
        crossing: Some(|tile| (tile.x + tile.y) % 2 == 1),
        gives_no_shortcut: true,
        keeps_routes: true,
        ..RuleOverrides::USUAL
    },
    effect: || Box::new(Holes),
};

#[derive(Clone, Debug, Hash)]
struct Holes;

impl Effect for Holes {
    fn act(&mut self, cx: &mut TwistContext, aims: &[Aim]) {
        for tile in aims.iter().filter_map(Aim::arrival) {
            if cx.world.cells[tile].layers > 1 {
                cx.signal(tile);
            }
        }
    }
}
