//! Only the floor near a head or a food is lit, and more of it just after a meal.

use super::{FoodRequirement, TwistContext, Effect, Lamp, RuleOverrides, Twist};
use crate::game::{Item, ItemKind, Note, Tune, Wave, World};
use crate::text::Phrase;

pub static TWIST: Twist = Twist {
    id: "dark",
    name: Phrase::new("Dark", "黑夜"),
    line: Phrase::new("You see only what is near. A meal lights up more.", "只能看见近处，吃到食物会照得更远。"),
    icon: "
        .....oooo......
        ...oollo.......
        ..olllo.....c..
        .ollbo.....ccc.
        .olbbo......c..
        olbbbo.........
        olbbbo.........
        olbbbo...c.....
        olbbbbo........
        obbbbbbo.....oo
        .obbbbbbooooodo
        .odbbbbbbbbbdo.
        ..oddbbbbbddo..
        ...ooddddddo...
        .....oooooo....",
    icon_colours: Some(ItemKind::Golden),
    tune: Tune::new(Wave::Triangle, 16, &[Note::slide(220, 880, 260)]),
    overrides: RuleOverrides { food_requirement: FoodRequirement::Indifferent, lamps: Some(lamps), gives_no_shortcut: true, keeps_routes: true, ..RuleOverrides::USUAL },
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
        is_lit.then(|| Lamp { tile: snake.head(), from: neck.map(|it| it.tile), reach: HEAD_REACH + flare })
    });
    // What leads to food shines as food does.
    let shines = |item: &&Item| !matches!(item.kind, ItemKind::Poison | ItemKind::Stone | ItemKind::Door);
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
