//! Every second move each food steps diagonally, and bounces off whatever is not free.

use std::collections::BTreeMap;

use super::{Effect, RuleOverrides, Twist, TwistContext};
use crate::game::{Item, ItemKind, Tile, World};

pub static TWIST: Twist = Twist {
    id: "drift",
    overrides: RuleOverrides { is_random: true, ..RuleOverrides::USUAL },
    effect: || Box::new(Drift::default()),
};

/// A diagonal step: each part is 1 or -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Course {
    dx: i32,
    dy: i32,
}

#[derive(Clone, Debug, Default, Hash)]
struct Drift {
    /// Of the food on each tile, by the tile's index.
    courses: BTreeMap<usize, Course>,
}

impl Effect for Drift {
    fn appear(&mut self, cx: &mut TwistContext) {
        let size = cx.world.board().size();
        let courses = std::mem::take(&mut self.courses);
        for index in 0..cx.world.items.len() {
            let Item { kind: ItemKind::Food, is_new: false, tile, .. } = cx.world.items[index]
            else {
                continue;
            };
            let known = courses.get(&size.index(tile)).copied();
            if cx.world.moves % 2 == 1 || cx.world.was_move_void() {
                self.courses.extend(known.map(|course| (size.index(tile), course)));
                continue;
            }
            let mut either_way = || if cx.rng.below(2) == 0 { -1 } else { 1 };
            let course = known.unwrap_or_else(|| Course { dx: either_way(), dy: either_way() });
            let Some((to, bounced)) = next_step(cx.world, tile, course) else { continue };
            cx.world.slide_nth(index, to);
            self.courses.insert(size.index(to), bounced);
            if known.is_some_and(|course| course != bounced) {
                cx.signal(tile);
            }
        }
    }
}

/// Straight on if it can, or else turned back along whichever axis is blocked.
fn next_step(world: &World, from: Tile, ahead: Course) -> Option<(Tile, Course)> {
    let at = |dx, dy| world.board().size().offset(from, dx, dy);
    let is_free = |dx, dy| at(dx, dy).is_some_and(|tile| world.is_free(tile));
    let is_open = |dx, dy| at(dx, dy).is_some_and(|tile| world.is_open(tile));
    let along_x = Course { dy: -ahead.dy, ..ahead };
    let along_y = Course { dx: -ahead.dx, ..ahead };
    let back = Course { dx: -ahead.dx, dy: -ahead.dy };
    let choices = match (is_free(ahead.dx, 0), is_free(0, ahead.dy)) {
        (true, false) => [ahead, along_x, back, along_y],
        (false, true) => [ahead, along_y, back, along_x],
        _ => [ahead, back, along_x, along_y],
    };
    for course @ Course { dx, dy } in choices {
        let Some(to) = at(dx, dy) else { continue };
        // It does not slip between two corners, where no snake could follow.
        let can_pass = is_open(dx, 0) || is_open(0, dy);
        if can_pass && world.is_free(to) && world.is_roomy(to) {
            return Some((to, course));
        }
    }
    None
}
