//! Helps with a board that does not all show: a small map of it, and a pointer to its food.

use super::Scene;
use crate::game::{Game, Item, ItemKind, Tile};
use crate::gfx::{Canvas, Point, Rect, Sprite};
use crate::view::art::Figure;
use crate::view::{BoardView, Ramp};

/// The map's longer side is at most this part of the room's shorter one.
const SHARE_OF_ROOM: i32 = 4;
/// In 256ths, so that what is under the map still shows.
const STRENGTH: u32 = 216;

/// The map shows walls only if the board is `lit`.
pub fn paint(canvas: &mut Canvas, room: Rect, view: &BoardView, scene: &Scene, lit: bool) {
    let game = scene.game;
    let snake = &scene.game.snakes()[0];
    let head = scene.head_square(view, 0);
    paint_map(canvas, room, view, scene, lit);
    let in_sight = sought(game).any(|item| view.rect(item.tile).overlaps(room));
    let nearest = sought(game).min_by_key(|item| item.tile.distance(snake.head()));
    if let Some(item) = nearest
        && !in_sight
        && game.outcome().is_none()
    {
        let ramp = Figure::Item(item.kind).ramp(view.theme);
        point_to(canvas, room, head, view.rect(item.tile), ramp);
    }
}

/// Food, and what leads to food or to the end.
fn sought(game: &Game) -> impl Iterator<Item = &Item> {
    game.items().iter().filter(|item| match item.kind {
        ItemKind::Food | ItemKind::Key | ItemKind::Crate => true,
        ItemKind::Exit => game.exit_is_open(),
        _ => false,
    })
}

/// In the top right corner, unless `head` is near that.
fn paint_map(canvas: &mut Canvas, room: Rect, view: &BoardView, scene: &Scene, lit: bool) {
    let game = scene.game;
    let head = scene.head_square(view, 0);
    let theme = view.theme;
    let dot = (view.tile_side() / 10).max(1);
    let tiles = i32::from(view.size.width.max(view.size.height));
    let most = (room.width.min(room.height) / SHARE_OF_ROOM).max(1);
    let side = if most >= tiles { most - most % tiles } else { most };
    let along = |tile: u16| i32::from(tile) * side / tiles;
    let mut map = Rect::sized(along(view.size.width).max(1), along(view.size.height).max(1));
    map = map.moved(room.right() - map.width - 4 * dot, room.y + 4 * dot);
    if map.inset(-3 * head.width, -3 * head.width).overlaps(head) {
        map.x = room.x + 4 * dot;
    }
    let spot = |tile: Tile, least: i32| {
        let x = along(tile.x);
        let y = along(tile.y);
        let cell = Rect::new(map.x + x, map.y + y, along(tile.x + 1) - x, along(tile.y + 1) - y);
        cell.centred(cell.width.max(least), cell.height.max(least))
    };

    canvas.faintly(map, STRENGTH, |canvas| {
        canvas.fill(map, theme.backdrop);
        if lit {
            canvas.blit(&walls(view, game, side), map.corner());
        }
    });
    canvas.outline(map.inset(-dot, -dot), dot, theme.dim);
    let shown = room.intersect(view.area);
    let corners = [shown.corner(), Point::new(shown.right() - 1, shown.bottom() - 1)];
    let [first, last] = corners.map(|corner| spot(view.nearest_tile(corner), 1));
    canvas.outline(first.union(last).intersect(map), (dot + 1) / 2, theme.text);
    for (number, snake) in game.snakes().iter().enumerate() {
        let ramp = view.livery(game, game.seat_of(number)).ramp;
        for segment in snake.body() {
            canvas.fill(spot(segment.tile, dot), theme.ink(ramp));
        }
        canvas.fill(spot(snake.head(), 2 * dot), theme.ink(ramp));
    }
    for &Item { tile, kind, .. } in sought(game).chain(game.items_of(ItemKind::Star)) {
        let ramp = Figure::Item(kind).ramp(theme);
        canvas.fill(spot(tile, 3 * dot), ramp.outline);
        canvas.fill(spot(tile, 2 * dot), theme.ink(ramp));
    }
}

fn walls(view: &BoardView, game: &Game, side: i32) -> Sprite {
    let kinds = game.board().map().kinds();
    let colour = view.theme.dim.towards(view.theme.backdrop, 100);
    Sprite::cached((kinds, colour, side), || {
        let tiles = i32::from(view.size.width.max(view.size.height));
        // A dot shows a wall if any of its tiles is one, so that thin walls stay whole.
        let span =
            |at: i32| at * tiles / side..((at + 1) * tiles / side).max(at * tiles / side + 1);
        Sprite::from_dots(side, 1, |x, y| {
            let mut covered =
                span(x).flat_map(|x| span(y).filter_map(move |y| view.size.tile_at(x, y)));
            covered.any(|tile| kinds[tile].is_solid()).then_some(colour)
        })
    })
}

/// An arrow at the edge of `room`, on the line from `head` to a `target` that is out of sight.
fn point_to(canvas: &mut Canvas, room: Rect, head: Rect, target: Rect, ramp: Ramp) {
    const DOTS: i32 = 15;
    let scale = (head.width / 10).max(1);
    let track = room.inset(DOTS * scale / 2 + scale, DOTS * scale / 2 + scale);
    let from = track.nearest(head.centre());
    let to = target.centre();
    let dx = (to.x - from.x) as f32;
    let dy = (to.y - from.y) as f32;
    let edge = track.nearest(to);
    let share = |to_edge: i32, to_target: f32| {
        if to_target == 0.0 { 1.0 } else { to_edge as f32 / to_target }
    };
    let share = share(edge.x - from.x, dx).min(share(edge.y - from.y, dy));
    let centre = from.moved((dx * share) as i32, (dy * share) as i32);
    let length = (dx * dx + dy * dy).sqrt().max(1.0);
    let arrow = Sprite::from_dots(DOTS, scale, |x, y| {
        let x = (x - DOTS / 2) as f32;
        let y = (y - DOTS / 2) as f32;
        let along = (x * dx + y * dy) / length;
        let across = (x * dy - y * dx).abs() / length;
        let point = ((8.0 - along) * 0.6 - across * 0.8).min(along + 1.0);
        let shaft = (2.6 - across).min(along + 7.0).min(3.0 - along);
        match point.max(shaft) {
            ..0.0 => None,
            ..1.0 => Some(ramp.outline),
            _ => Some(ramp.base),
        }
    });
    canvas.blit(&arrow, centre.moved(-arrow.side() / 2, -arrow.side() / 2));
}
