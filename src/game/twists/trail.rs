//! There is no food. Every snake grows on every move, and scores for it.

use super::{Effect, FoodRequirement, RuleOverrides, Twist, TwistContext};
use crate::game::{Aim, World};

pub static TWIST: Twist = Twist {
    id: "trail",
    overrides: RuleOverrides {
        food_requirement: FoodRequirement::RemovesFood,
        aim: Some(grow),
        gives_no_shortcut: true,
        ..RuleOverrides::USUAL
    },
    effect: || Box::new(Trail),
};

const MOVES_A_CHIME: u32 = 10;

fn grow(_: &World, aims: &mut [Aim]) {
    for aim in aims {
        aim.grows = true;
    }
}

#[derive(Clone, Debug, Hash)]
struct Trail;

impl Effect for Trail {
    /// Each move counts as a food, so that a goal is a number of moves.
    fn act(&mut self, cx: &mut TwistContext, aims: &[Aim]) {
        for (seat, aim) in aims.iter().enumerate().take(cx.world.rules().snakes()) {
            let Some(tile) = aim.arrival() else { continue };
            let snake = &mut cx.world.snakes[seat];
            snake.score += 1;
            snake.eaten += 1;
            if seat == 0 && snake.eaten.is_multiple_of(MOVES_A_CHIME) {
                cx.signal(tile);
            }
        }
    }
}
