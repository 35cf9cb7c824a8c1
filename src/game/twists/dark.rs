//! Only the floor near a head or a food is lit, and more of it just after a meal.

use super::{Effect, FoodRequirement, Lamp, RuleOverrides, Twist, TwistContext};
use crate::game::{Item, ItemKind, World};

pub static TWIST: Twist = Twist {
    id: "dark",
    overrides: RuleOverrides {
        food_requirement: FoodRequirement::Indifferent,
        lamps: Some(lamps),
        gives_no_shortcut: true,
        keeps_routes: true,
        ..RuleOverrides::USUAL
    },
    effect: || Box::new(Dark),
};

/// In tenths of a tile.
const HEAD_REACH: u16 = 35;
const FOOD_REACH: u16 = 16;
const MEAL_FLARE: u16 = 40;
/// How much of the flare is lost with each move.
const FADE: u16 = 2;

fn lamps(world: &World) -> Vec<Lamp> {
    let age = world.last_meal.and_then(|meal| u16::try_from(world.moves - meal).ok());
    let flare = age.map_or(0, |age| MEAL_FLARE.saturating_sub(age.saturating_mul(FADE)));
    let mut lamps = Vec::new();
    for (number, snake) in world.snakes.iter().enumerate() {
        // A player's crash stays in sight.
        if snake.is_alive() || world.is_player(number) {
            lamps.push(Lamp {
                tile: snake.head(),
                from: snake.came_from(),
                reach: HEAD_REACH + flare,
            });
        }
    }
    for item in &world.items {
        // What leads to food shines as food does.
        if !matches!(item.kind, ItemKind::Poison | ItemKind::Stone | ItemKind::Door) {
            lamps.push(Lamp { tile: item.tile, from: item.from, reach: FOOD_REACH });
        }
    }
    lamps
}

#[derive(Clone, Debug, Hash)]
struct Dark;

impl Effect for Dark {
    fn take(&mut self, cx: &mut TwistContext, _: usize, item: &Item) {
        if item.kind.is_meal() {
            cx.signal(item.tile);
        }
    }
}
