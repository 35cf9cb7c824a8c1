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

/// Whether a player was held on the last move too. Only the first bump is heard.
#[derive(Clone, Debug, Default, Hash)]
struct Peace(bool);

impl Effect for Peace {
    fn act(&mut self, cx: &mut TwistContext, aims: &[Aim]) {
        let world = &mut *cx.world;
        for seat in (0..world.rules().snakes()).filter(|&seat| aims[seat].is_held) {
            let is_stuck = Heading::ALL.into_iter().all(|way| world.arrival(seat, way).is_none());
            if is_stuck && world.snakes[seat].length() > 1 {
                world.team(seat).into_iter().for_each(|snake| world.pop_tail(snake));
            }
        }
        let held = (0..world.rules().players.into()).find(|&seat: &usize| aims[seat].is_held);
        let was_held = std::mem::replace(&mut self.0, held.is_some());
        if let Some(seat) = held.filter(|_| !was_held) {
            cx.signal(cx.world.snakes[seat].head());
        }
    }
}
