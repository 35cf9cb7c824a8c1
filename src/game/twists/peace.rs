//! A move that would crash is not made. With no way out, the tail shrinks until there is one.

use super::{Effect, RuleOverrides, Twist, TwistContext};
use crate::game::{Aim, Heading};

pub static TWIST: Twist = Twist {
    id: "peace",
    overrides: RuleOverrides {
        judge: Some(judge),
        gives_no_shortcut: true,
        keeps_routes: true,
        ..RuleOverrides::USUAL
    },
    effect: || Box::new(Peace::default()),
};

fn judge(aims: &mut [Aim]) {
    for aim in aims {
        aim.is_held = aim.crash.take().is_some();
    }
}

#[derive(Clone, Debug, Default, Hash)]
struct Peace {
    /// Whether a player was held on the last move. Only the first bump is heard.
    was_held: bool,
}

impl Effect for Peace {
    fn act(&mut self, cx: &mut TwistContext, aims: &[Aim]) {
        let world = &mut *cx.world;
        for seat in (0..world.rules().snakes()).filter(|&seat| aims[seat].is_held) {
            let is_stuck = Heading::ALL.into_iter().all(|way| world.arrival(seat, way).is_none());
            if is_stuck && world.snakes[seat].length() > 1 {
                for snake in world.seatmates(seat) {
                    world.pop_tail(snake);
                }
            }
        }
        let held = (0..world.players().len()).find(|&seat| aims[seat].is_held);
        if let Some(seat) = held
            && !self.was_held
        {
            cx.signal(cx.world.snakes[seat].head());
        }
        self.was_held = held.is_some();
    }
}
