//! Tags that say whose each snake is.

use crate::game::{Game, Heading};
use crate::gfx::{Canvas, Rect};
use crate::view::livery::Livery;
use crate::view::{BoardView, Ui, icons};

/// Puts each label as near its snake's head as it can lie without hiding anything.
pub fn paint(canvas: &mut Canvas, room: Rect, view: &BoardView, game: &Game, labels: &[String]) {
    if labels.is_empty() {
        return;
    }
    let ui = Ui::new(view.theme, canvas.bounds(), false);
    let (unit, pen) = (ui.unit, ui.pen(view.theme.text));
    let bodies = game.snakes().iter().flat_map(|snake| snake.tiles());
    let things: Vec<_> = bodies
        .chain(game.items().iter().map(|item| item.tile))
        .map(|tile| view.rect(tile))
        .collect();
    let mut placed: Vec<Rect> = Vec::new();
    for (number, (snake, label)) in
        game.snakes().iter().zip(labels).enumerate().filter(|(_, (_, it))| !it.is_empty())
    {
        let head = view.rect(snake.head());
        let tag = head.centred((pen.width(label) + 20 * unit).min(room.width), 15 * unit);
        let bounds = Rect::new(room.x, room.y, room.width - tag.width, room.height - tag.height)
            .inset(unit, unit);
        let sides = [Heading::Up, Heading::Down, Heading::Right, Heading::Left];
        let places = (0..4).flat_map(|further| {
            sides.map(|side| {
                // Clear of the arrows that point the head out.
                let gap = 9 * view.stroke().max(2) + further * (tag.height + 2 * unit);
                let moved = tag.moved(
                    side.dx() * ((tag.width + head.width) / 2 + gap),
                    side.dy() * ((tag.height + head.height) / 2 + gap),
                );
                let corner = bounds.nearest(moved.corner());
                (further, Rect { x: corner.x, y: corner.y, ..tag })
            })
        });
        let cost = |(further, place): &(i32, Rect)| {
            let hits = |others: &[Rect]| {
                others.iter().filter(|it| it.overlaps(place.inset(-unit, -unit))).count() as i32
            };
            100 * hits(&placed) + 20 * hits(&[head]) + 3 * hits(&things) + 2 * further
        };
        let (_, mut place) = places.min_by_key(cost).unwrap_or((0, tag));
        placed.push(place);
        let livery = Livery::of(view.theme, number);
        ui.panel(canvas, place, view.theme.ink(livery.ramp));
        place = place.inset(3 * unit, 3 * unit);
        icons::swatch(canvas, place.cut_left(9 * unit), livery);
        pen.centre(canvas, place, label);
    }
}
