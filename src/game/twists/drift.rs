//! Every second move each food steps diagonally, and bounces off whatever is not free.

use std::collections::BTreeMap;

use super::{Effect, RuleOverrides, Twist, TwistContext};
use crate::game::{Item, ItemKind, Tile, World};

pub static TWIST: Twist = Twist {
    id: "drift",
    overrides: RuleOverrides { is_random: true, ..RuleOverrides::USUAL },
    effect: || Box::new(Drift::default()),
};

/// The steps along x and y of the food on each tile, which is given as its x and y.
#[derive(Clone, Debug, Default, Hash)]
struct Drift(BTreeMap<[u16; 2], [i32; 2]>);

impl Effect for Drift {
    fn appear(&mut self, cx: &mut TwistContext) {
        let courses = std::mem::take(&mut self.0);
        for index in 0..cx.world.items.len() {
            let Item { kind: ItemKind::Food, is_new: false, tile, .. } = cx.world.items[index]
            else {
                continue;
            };
            let known = courses.get(&[tile.x, tile.y]).copied();
            if cx.world.moves % 2 == 1 || cx.world.was_move_void() {
                self.0.extend(known.map(|course| ([tile.x, tile.y], course)));
                continue;
            }
            let course = known.unwrap_or_else(|| [0; 2].map(|_| 2 * cx.rng.below(2) as i32 - 1));
            let Some((to, bounced)) = next_step(cx.world, tile, course) else { continue };
            cx.world.slide_nth(index, to);
            self.0.insert([to.x, to.y], bounced);
            if known.is_some_and(|course| course != bounced) {
                cx.signal(tile);
            }
        }
    }
}

/// Straight on if it can, or else turned back along whichever axis is blocked.
fn next_step(world: &World, from: Tile, [dx, dy]: [i32; 2]) -> Option<(Tile, [i32; 2])> {
    let at = |dx, dy| world.board().size().tile_at(i32::from(from.x) + dx, i32::from(from.y) + dy);
    let is_free = |dx, dy| at(dx, dy).is_some_and(|tile| world.is_free(tile));
    let is_open = |dx, dy| at(dx, dy).is_some_and(|tile| world.is_open(tile));
    let (along_x, along_y, back) = ([dx, -dy], [-dx, dy], [-dx, -dy]);
    let bounces = match (is_free(dx, 0), is_free(0, dy)) {
        (true, false) => [along_x, back, along_y],
        (false, true) => [along_y, back, along_x],
        _ => [back, along_x, along_y],
    };
    [[dx, dy]].into_iter().chain(bounces).find_map(|[dx, dy]| {
        // It does not slip between two corners, where no snake could follow.
        let can_pass = is_free(dx, dy) && (is_open(dx, 0) || is_open(0, dy));
        Some((at(dx, dy).filter(|&to| can_pass && world.is_roomy(to))?, [dx, dy]))
    })
}
