//! Which music goes with a game.

use crate::audio::Track;
use crate::game::{Mode, Twists};
use crate::play::{Match, Origin};
use crate::ui::Soundtrack;
use crate::view::Scenery;

pub fn of(game_match: &Match, scenery: Scenery) -> Soundtrack {
    let plan = &game_match.plan;
    let is_classic = matches!(plan.origin, Origin::Mode)
        && plan.config.mode == Mode::Classic
        && plan.config.rules.twists == Twists::NONE;
    if is_classic {
        Soundtrack::Silence
    } else if scenery.is_side_view() {
        Soundtrack::Track(Track(Scenery::CLIFFS.name()))
    } else if game_match.is_puzzle() {
        Soundtrack::Track(Track::PUZZLE)
    } else if scenery == Scenery::OWN {
        Soundtrack::Track(Track(Scenery::default().name()))
    } else {
        Soundtrack::Track(Track(scenery.name()))
    }
}
