//! A meal swaps head and tail.

use std::time::Duration;

use super::{Effect, RuleOverrides, Twist, TwistContext};
use crate::game::{Aim, Body, Event, Heading};

pub static TWIST: Twist =
    Twist { id: "flip", overrides: RuleOverrides::USUAL, effect: || Box::new(Flip) };

/// Time to find the other end.
const PAUSE: Duration = Duration::from_millis(350);

#[derive(Clone, Debug, Hash)]
struct Flip;

impl Effect for Flip {
    fn act(&mut self, cx: &mut TwistContext, _: &[Aim]) {
        let mut seats: Vec<_> = cx.world.events.eaters().map(|it| cx.world.seat_of(it)).collect();
        seats.dedup();
        for seat in seats {
            let came_by = cx.world.snakes[seat].body.back().map(|tail| tail.heading.opposite());
            for snake in cx.world.seatmates(seat) {
                turn_round(&mut cx.world.snakes[snake].body);
            }
            // It leaves the way the tail came, unless something has got there since.
            let ahead = cx.world.snakes[seat].heading();
            let mut ways = came_by.into_iter().chain([ahead]).chain(Heading::ALL);
            cx.world.snakes[seat].course = ways.find(|&way| cx.world.arrival(seat, way).is_some());
            cx.world.note(Event::TurnsDropped { snake: seat });
            if cx.world.is_player(seat) {
                cx.world.pause = cx.world.pause.max(PAUSE);
                cx.signal(cx.world.snakes[seat].head());
            }
        }
    }
}

/// Each tile is then entered against the heading by which it was left.
fn turn_round(body: &mut Body) {
    let mut left_by = body[0].heading;
    for segment in body.iter_mut() {
        let entered_by = segment.heading;
        segment.heading = left_by.opposite();
        left_by = entered_by;
    }
    body.make_contiguous().reverse();
}
