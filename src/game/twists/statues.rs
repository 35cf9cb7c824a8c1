//! The tiles that a body covers just after a meal turn to stone for a while as it leaves them.

use super::{Effect, RuleOverrides, Twist, TwistContext};
use crate::game::{Aim, Item, ItemKind, Tile};

pub static TWIST: Twist = Twist {
    id: "statues",
    overrides: RuleOverrides { gives_no_shortcut: true, ..RuleOverrides::USUAL },
    effect: || Box::new(Statues::default()),
};

const LIFETIME: u32 = 60;

#[derive(Clone, Debug, Default, Hash)]
struct Statues {
    /// The tiles that will turn to stone, each with the snake that has yet to leave it.
    pending: Vec<(usize, Tile)>,
}

impl Effect for Statues {
    fn act(&mut self, cx: &mut TwistContext, _: &[Aim]) {
        let world = &mut *cx.world;
        let mut first_stone = None;
        self.pending.retain(|&(snake, tile)| {
            // A snake that has lost a life leaves nothing behind.
            if world.snakes[snake].wreck().is_some() {
                return false;
            }
            if world.cells[tile].is_empty() {
                let follows_on = |other| world.kind_at(other) == Some(ItemKind::Stone);
                if !world.board().neighbours(tile).any(follows_on) {
                    first_stone = Some(tile);
                }
                world.place(Item::new(ItemKind::Stone, tile).lasting(LIFETIME));
            }
            world.occupant(tile).is_some()
        });
        let fed: Vec<_> = world.events.eaters().flat_map(|eater| world.seatmates(eater)).collect();
        for snake in fed {
            self.pending
                .retain(|&(other, tile)| other != snake || world.occupant(tile) != Some(snake));
            self.pending.extend(world.snakes[snake].tiles().map(|tile| (snake, tile)));
        }
        if let Some(tile) = first_stone {
            cx.signal(tile);
        }
    }
}
