//! Marks on the board that tell the player something: arrows, timers, scores and crashes.

use super::board::{shifted, side_strip};
use super::{BoardView, Ramp};
use crate::game::{Crash, Heading, Tile, Timer};
use crate::gfx::{Canvas, Colour, Point, Rect, font};

const PIPS: u32 = 16;

/// Arrows `gap` dots from a `head`, which point each way that it can go.
pub fn point_out(canvas: &mut Canvas, view: &BoardView, head: Rect, facing: Heading, gap: i32) {
    let dot = view.stroke().max(2);
    for heading in Heading::ALL.into_iter().filter(|&side| side != facing.opposite()) {
        for row in 0..3 {
            let away = head.width / 2 + (gap + row) * dot;
            let along = dot;
            let across = (5 - 2 * row) * dot;
            let bar = if heading.dx() == 0 {
                head.centred(across, along)
            } else {
                head.centred(along, across)
            };
            canvas.fill(shifted(bar, heading, away), view.theme.cue);
        }
    }
}

/// A ring of pips round an item, which go out clockwise as its time runs down.
pub fn timer(canvas: &mut Canvas, view: &BoardView, square: Rect, timer: Timer, ramp: Ramp) {
    let lit = (timer.left * PIPS).div_ceil(timer.total.max(1)).min(PIPS);
    let colour = if lit <= PIPS / 4 { view.theme.cue } else { view.theme.ink(ramp) };
    for number in PIPS - lit..PIPS {
        canvas.fill(pip(view, square, number), colour);
    }
}

/// One of the places round `square`, counted clockwise from the middle of the top side.
fn pip(view: &BoardView, square: Rect, number: u32) -> Rect {
    let dot = view.stroke().max(2);
    let ring = square.inset(-dot, -dot);
    let side = (number + 2) % PIPS / 4;
    let step = ((number + 2) % 4) as i32;
    let span = ring.width - dot;
    let along = span * step / 4;
    let (x, y) = match side {
        0 => (along, 0),
        1 => (span, along),
        2 => (span - along, span),
        _ => (0, span - along),
    };
    Rect::new(ring.x + x, ring.y + y, dot, dot)
}

/// Four comets that circle `square` with `tick`.
pub fn orbit(canvas: &mut Canvas, view: &BoardView, square: Rect, colour: Colour, tick: u64) {
    for number in (0..PIPS).step_by(4).map(|first| first + (tick % 4) as u32 + 1) {
        canvas.fill(pip(view, square, number).union(pip(view, square, number + 1)), colour);
    }
}

/// Sparks that fly out from a tile as `age` goes from 0 to 1.
pub fn burst(canvas: &mut Canvas, view: &BoardView, tile: Tile, colour: Colour, age: f32) {
    let reach = 0.85 - 0.5 * (1.0 - age) * (1.0 - age);
    let side = view.stroke() * if age < 0.55 { 2 } else { 1 };
    let spark = view.rect(tile).centred(side, side);
    let straight = view.dots_in(reach);
    let slant = view.dots_in(reach * 0.7);
    for way in Heading::ALL {
        canvas.fill(shifted(spark, way, straight), colour);
        canvas.fill(shifted(shifted(spark, way, slant), way.clockwise(), slant), colour);
    }
}

/// A band across the `side` of a tile, into which a body vanishes.
pub fn collar(canvas: &mut Canvas, view: &BoardView, tile: Tile, side: Heading) {
    let dot = view.stroke();
    let ramp = view.theme.portals[0];
    let band = side_strip(view.rect(tile), side, 3 * dot);
    canvas.fill(band, view.theme.ink(ramp));
    canvas.fill(band.inset(dot, dot), ramp.light);
}

/// The points for a food, which drift off to one `side` of its tile as `age` goes from 0 to 1.
pub fn score_pop(
    canvas: &mut Canvas,
    view: &BoardView,
    tile: Tile,
    side: Heading,
    points: i32,
    age: f32,
) {
    let text = format!("{points:+}");
    let scale = view.stroke().max(2);
    let label = view.rect(tile).centred(font::width(&text, scale), font::HEIGHT * scale);
    let extent = if side.dx() == 0 { label.height } else { label.width };
    let drift = 2 + (6.0 * (1.0 - (1.0 - age) * (1.0 - age))) as i32;
    let label = shifted(label, side, (view.tile_side() + extent) / 2 + drift * scale);
    let corner = Point::new(label.x.min(view.area.right() - label.width).max(view.area.x), label.y);
    let colour = if points < 0 && !view.theme.flat { view.theme.alert } else { view.theme.cue };
    for side in Heading::ALL {
        let halo = corner.moved(side.dx() * scale, side.dy() * scale);
        font::draw(canvas, &text, halo, scale, view.colours().floor[0]);
    }
    font::draw(canvas, &text, corner, scale, colour);
}

/// What a crash is marked on: the tile that was hit, or a strip of the edge.
pub fn crash_area(view: &BoardView, head: Tile, crash: Crash) -> Rect {
    match crash.tile {
        Some(tile) => view.rect(tile),
        None => side_strip(view.rect(head), crash.heading, (view.tile_side() / 5).max(2)),
    }
}

/// For plain squares: a bar along the side that met something, ringed if the tiles are tiny.
pub fn crash_mark(canvas: &mut Canvas, view: &BoardView, head: Tile, crash: Crash) {
    let theme = view.theme;
    let dot = view.stroke();
    let area = crash_area(view, head, crash);
    if !view.dot_scale.is_detailed() {
        canvas.outline(area.inset(-6 * dot, -6 * dot), dot, theme.cue);
        canvas.outline(area.inset(-5 * dot, -5 * dot), dot, theme.alert);
        return canvas.fill(area, theme.alert);
    }
    let bar = crash_area(view, head, Crash { tile: None, ..crash });
    canvas.fill(bar, theme.alert);
    canvas.outline(bar, dot.min(bar.width.min(bar.height) / 3), theme.cue);
}

/// A dot on each tile that the autopilot means to visit.
pub fn path(canvas: &mut Canvas, view: &BoardView, tiles: &[Tile]) {
    let side = (view.tile_side() / 5).max(1);
    for &tile in tiles {
        canvas.tint(view.rect(tile).centred(side, side), view.theme.cue, 170);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Size;
    use crate::view::Theme;

    #[test]
    fn the_arrow_above_a_head_points_up() {
        let view = BoardView::exact(Theme::DEFAULT, Point::default(), Size::new(5, 5), 30);
        let head = view.rect(Tile::new(2, 2));
        let mut canvas = Canvas::new(view.area);
        point_out(&mut canvas, &view, head, Heading::Right, 2);
        let rows = canvas.pixels().chunks(150).take(head.y as usize);
        let drawn = rows.map(|row| row.iter().filter(|&&pixel| pixel != row[0]).count());
        let widths: Vec<_> = drawn.filter(|&width| width > 0).collect();
        assert_eq!(widths, [2, 2, 6, 6, 10, 10]);
    }
}
