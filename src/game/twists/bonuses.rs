//! Now and then a bonus appears for a while: golden food, a shorter body or a slower game.

use super::{Effect, RuleOverrides, Twist, TwistContext};
use crate::game::{Item, ItemKind};

pub static TWIST: Twist = Twist {
    id: "bonuses",
    overrides: RuleOverrides { is_random: true, keeps_routes: true, ..RuleOverrides::USUAL },
    effect: || Box::new(Bonuses::default()),
};

const KINDS: [ItemKind; 3] = [ItemKind::Golden, ItemKind::Shrink, ItemKind::Slow];
/// Moves from one to the next.
const MIN_GAP: u32 = 40;
const MAX_GAP: u32 = 80;
/// A bonus lasts this many moves, and two for each step that it is away.
const SPARE_MOVES: u32 = 16;
/// It appears within this many steps of a head, where it can.
const NEAR: u32 = 24;
const SLOW_MOVES: u32 = 40;

#[derive(Clone, Debug, Default, Hash)]
struct Bonuses {
    moves_waited: u32,
    /// Each kind comes once before any comes again.
    still_to_come: Vec<ItemKind>,
}

impl Effect for Bonuses {
    fn take(&mut self, cx: &mut TwistContext, snake: usize, item: &Item) {
        match item.kind {
            ItemKind::Slow => cx.world.slow_for = SLOW_MOVES,
            ItemKind::Shrink => {
                for snake in cx.world.seatmates(snake) {
                    cx.world.shorten(snake, cx.world.snakes[snake].length() / 2);
                }
            }
            _ => {}
        }
    }

    fn appear(&mut self, cx: &mut TwistContext) {
        if cx.world.was_move_void() {
            return;
        }
        if cx.world.moves > 0 {
            self.moves_waited += 1;
        }
        // Drawn a move at a time, so that the next one's move is never known beforehand.
        let chances_left = (MAX_GAP + 1).saturating_sub(self.moves_waited).max(1);
        if self.moves_waited < MIN_GAP || cx.rng.below(chances_left) > 0 {
            return;
        }
        let near =
            cx.pick_tile(|world, tile| world.steps_to(tile).is_some_and(|steps| steps <= NEAR));
        let Some(tile) = near.or_else(|| cx.pick_tile(|_, _| true)) else { return };
        if self.still_to_come.is_empty() {
            self.still_to_come = KINDS.into();
        }
        let kind =
            self.still_to_come.remove(cx.rng.below(self.still_to_come.len() as u32) as usize);
        let lifetime = SPARE_MOVES + 2 * cx.world.steps_to(tile).unwrap_or(NEAR);
        cx.world.place(Item::new(kind, tile).lasting(lifetime));
        cx.signal(tile);
        self.moves_waited = 0;
    }
}
