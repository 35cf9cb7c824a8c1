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
    let heads = world.snakes.iter().enumerate().filter_map(|(number, snake)| {
        let neck = snake.body.get(1).copied().or(snake.vacated).filter(|_| snake.has_moved);
        // A player's crash stays in sight.
        let is_lit = snake.is_alive() || world.seat_of(number) < world.rules().players.into();
        is_lit.then(|| Lamp {
            tile: snake.head(),
            from: neck.map(|it| it.tile),
            reach: HEAD_REACH + flare,
        })
    });
    // What leads to food shines as food does.
    let shines =
        |item: &&Item| !matches!(item.kind, ItemKind::Poison | ItemKind::Stone | ItemKind::Door);
    let lamp = |item: &Item| Lamp { tile: item.tile, from: item.from, reach: FOOD_REACH };
    heads.chain(world.items.iter().filter(shines).map(lamp)).collect()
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
