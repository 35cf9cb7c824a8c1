//! Tags that say whose each snake is.

use crate::game::{Game, Heading};
use crate::gfx::{Canvas, Rect};
use crate::view::board::shifted;
use crate::view::livery::Livery;
use crate::view::{BoardView, Ui, icons};

/// Puts each label as near its snake's head as it can lie without hiding anything.
pub fn paint(canvas: &mut Canvas, room: Rect, view: &BoardView, game: &Game, labels: &[String]) {
    if labels.is_empty() {
        return;
    }
    let ui = Ui::new(view.theme, canvas.bounds(), false);
    let unit = ui.unit;
    let pen = ui.pen(view.theme.text);
    let bodies = game.snakes().iter().flat_map(|snake| snake.tiles());
    let things: Vec<_> = bodies
        .chain(game.items().iter().map(|item| item.tile))
        .map(|tile| view.rect(tile))
        .collect();
    let mut placed: Vec<Rect> = Vec::new();
    for (number, (snake, label)) in game.snakes().iter().zip(labels).enumerate() {
        if label.is_empty() {
            continue;
        }
        let head = view.rect(snake.head());
        let tag = head.centred((pen.width(label) + 20 * unit).min(room.width), 15 * unit);
        let bounds = Rect::new(room.x, room.y, room.width - tag.width, room.height - tag.height)
            .inset(unit, unit);
        let mut place = tag;
        let mut least_cost = i32::MAX;
        for further in 0..4 {
            // Clear of the arrows that point the head out.
            let gap = 9 * view.stroke().max(2) + further * (tag.height + 2 * unit);
            for side in [Heading::Up, Heading::Down, Heading::Right, Heading::Left] {
                let extent = if side.dx() == 0 { tag.height } else { tag.width };
                let corner =
                    bounds.nearest(shifted(tag, side, (extent + head.width) / 2 + gap).corner());
                let tried = Rect { x: corner.x, y: corner.y, ..tag };
                let margin = tried.inset(-unit, -unit);
                let hides =
                    |all: &[Rect]| all.iter().filter(|it| it.overlaps(margin)).count() as i32;
                // Hiding another label is worst, and then hiding the head.
                let cost =
                    100 * hides(&placed) + 20 * hides(&[head]) + 3 * hides(&things) + 2 * further;
                if cost < least_cost {
                    least_cost = cost;
                    place = tried;
                }
            }
        }
        placed.push(place);
        let livery = Livery::of(view.theme, number);
        ui.panel(canvas, place, view.theme.ink(livery.ramp));
        place = place.inset(3 * unit, 3 * unit);
        icons::swatch(canvas, place.cut_left(9 * unit), livery);
        pen.centre(canvas, place, label);
    }
}
