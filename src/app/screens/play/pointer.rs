//! Playing with clicks or taps.

use super::bar;
use super::card::CardState;
use crate::app::screens::layout;
use crate::game::{Game, Heading};
use crate::gfx::Point;
use crate::input::Action;
use crate::play::{LiveRound, Match};
use crate::ui::Context;
use crate::view::BoardView;
use crate::view::hud::restart_button;

/// A button's action, a pause for the score line, or else a turn towards the click.
pub fn action_at(
    point: Point,
    game_match: &Match,
    card: CardState,
    cx: &Context,
) -> Option<Action> {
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
    let view = layout::view(cx, &live.scene(), card.board_room(game_match, cx));
    let heading = if live.round.is_stepwise() {
        let is_in_reach = !cx.is_touch || layout::room(&cx.ui(), live.game()).contains(point);
        if !is_in_reach {
            return None;
        }
        // The click says where to go, so it is not reversed as a key is.
        live.round.through_controls(0, step_towards(point, live.game(), &view)?)
    } else {
        // A swipe that fell short is a tap, and must not turn the snake towards the thumb.
        if cx.is_touch && live.round.waiting_for().is_none() {
            return None;
        }
        turn_towards(point, live, &view)?
    };
    Some(Action::Steer { player: 0, heading })
}

/// How far `point` is from the middle of the head, along `way`.
fn reach(point: Point, way: Heading, game: &Game, view: &BoardView) -> i32 {
    let head = view.rect(game.snakes()[0].head()).centre();
    (point.x - head.x) * way.dx() + (point.y - head.y) * way.dy()
}

/// Onto the tile that is clicked, if that is next to the head, even across an edge.
fn step_towards(point: Point, game: &Game, view: &BoardView) -> Option<Heading> {
    let snake = &game.snakes()[0];
    for way in Heading::ALL {
        let next = game.board().adjacent(snake.head(), way);
        if next.is_some_and(|tile| view.rect(tile).contains(point)) {
            return Some(way);
        }
    }
    let reach = |way: &Heading| reach(point, *way, game, view);
    let is_off_line = |way: &Heading| snake.can_face(*way) && reach(way) > view.tile_side() / 2;
    let open = Heading::ALL.into_iter().filter(is_off_line).max_by_key(reach);
    open.or(Heading::ALL.into_iter().filter(|way| reach(way) > 0).max_by_key(reach))
}

fn turn_towards(point: Point, live: &LiveRound, view: &BoardView) -> Option<Heading> {
    let snake = &live.game().snakes()[0];
    let reach = |way: &Heading| reach(point, *way, live.game(), view);
    // A snake that is moving can only be meant to turn.
    let is_pointless = |way: Heading| {
        live.until_next_move().is_some() && way.dx().abs() == snake.heading().dx().abs()
    };
    let ways = Heading::ALL.into_iter().filter(|&way| snake.can_face(way) && !is_pointless(way));
    ways.filter(|way| reach(way) > 0).max_by_key(reach)
}
