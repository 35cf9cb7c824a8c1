//! Each food has a poison elsewhere, which moves when the food is eaten.

use std::collections::HashSet;

use super::{TwistContext, Effect, RuleOverrides, Twist};
use crate::game::{ItemKind, Note, Tune, Wave, World};
use crate::text::Phrase;

pub static TWIST: Twist = Twist {
    id: "poison",
    name: Phrase::new("Poison", "毒药"),
    line: Phrase::new("Poison costs 3 points and reverses your keys.", "毒药扣 3 分，还会让方向键反转。"),
    icon: "
        ...............
        ....ooooooo....
        ...olllllbbo...
        ..ollbbbbbbbo..
        .olbbbbbbbbbdo.
        .olooobbbooodo.
        .olooobbbooodo.
        .obooobbbooodo.
        .obbbbbobbbbdo.
        ..obbbooobbdo..
        ...obbbbbbdo...
        ...obobobodo...
        ...obobobodo...
        ....ooooooo....
        ...............",
    icon_colours: Some(ItemKind::Poison),
    tune: Tune::new(Wave::Triangle, 14, &[Note::slide(180, 260, 50), Note::slide(150, 230, 60)]),
    overrides: RuleOverrides { is_random: true, ..RuleOverrides::USUAL },
    effect: || Box::new(Poison),
};

#[derive(Clone, Debug, Hash)]
struct Poison;

impl Effect for Poison {
    fn appear(&mut self, cx: &mut TwistContext) {
        if !cx.world.is_worth_another_look() {
            return;
        }
        let mut poisoned: HashSet<_> = cx.world.items_of(ItemKind::Poison).map(|it| it.serving).collect();
        let foods: Vec<_> = cx.world.items.iter().filter(|it| it.serving.is_some()).copied().collect();
        for food in foods {
            if poisoned.contains(&food.serving) {
                continue;
            }
            // It is never the only way past, nor in the way of another.
            let is_alone = |world: &World, tile| {
                let mut ring = world.ring(tile).into_iter().flatten();
                ring.all(|other| world.kind_at(other) != Some(ItemKind::Poison))
            };
            let suits = |world: &World, tile| is_alone(world, tile) && world.is_fair_for_obstacle(tile);
            let Some(tile) = cx.draw(suits) else { return };
            cx.world.place(food.companion(ItemKind::Poison, tile));
            cx.signal(tile);
            poisoned.insert(food.serving);
        }
    }
}
