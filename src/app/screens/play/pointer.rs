//! Playing with clicks or taps.

use super::bar;
use crate::app::screens::layout;
use crate::game::Heading;
use crate::gfx::Point;
use crate::input::Action;
use crate::play::Match;
use crate::ui::Context;
use crate::view::hud::restart_button;

/// A button's action, a pause for the score line, or else a turn towards the click.
pub fn action_at(point: Point, game_match: &Match, cx: &Context) -> Option<Action> {
    let live = &game_match.live;
    if let Some(button) = bar::button_at(cx, game_match, point) {
        return Some(button.action());
    }
    if game_match.time().is_some() && restart_button(&cx.ui()).contains(point) {
        return Some(Action::Restart);
    }
    if cx.ui().hud().contains(point) {
        return Some(Action::Pause);
    }
    let view = layout::view(cx, &live.scene());
    // A swipe that fell short is a tap, and must not turn the snake towards the thumb.
    let takes_tap = if live.round.is_stepwise() {
        view.area.contains(point)
    } else {
        live.round.waiting_for().is_some()
    };
    if cx.is_touch && !takes_tap {
        return None;
    }
    let snake = &live.game().snakes()[0];
    let head = view.rect(snake.head()).centre();
    let reach = |way: &Heading| (point.x - head.x) * way.dx() + (point.y - head.y) * way.dy();
    // A snake that is moving can only be meant to turn.
    let is_pointless = |way: Heading| {
        live.until_next_move().is_some() && way.dx().abs() == snake.heading().dx().abs()
    };
    let ways = Heading::ALL.into_iter().filter(|&way| snake.can_face(way) && !is_pointless(way));
    let heading = ways.max_by_key(reach).filter(|way| reach(way) > 0)?;
    Some(Action::Steer { player: 0, heading })
}
