//! Small pictures away from the board: a snake's badge, a brush, the window's icon.

use super::art::{DotScale, Drawing, Figure};
use super::livery::Livery;
use super::snake::{self, Pose};
use super::{BoardView, Theme, Ui};
use crate::game::{Body, Grid, Heading, ItemKind, Segment, Size, Tile, TileKind, Twist};
use crate::gfx::{Canvas, Point, Rect, Sprite};

/// A square of a snake's skin.
pub(super) fn swatch(canvas: &mut Canvas, square: Rect, livery: Livery) {
    let dot_scale = DotScale { dots: square.width.min(9), scale: (square.width / 9).max(1) };
    let dots = dot_scale.dots as f32;
    let sprite = dot_scale.sprite(|x, y| {
        let marked =
            livery.pattern.covers((x as f32 + 0.5) / dots, ((y as f32 + 0.5) / dots - 0.5).abs());
        Some(if marked { livery.mark() } else { livery.ramp.base })
    });
    canvas.blit(&sprite, square.corner());
    canvas.outline(square, 1, livery.ramp.outline);
}

/// A twist's icon, at the largest whole multiple of its 15 dots that fits in `square`.
pub fn twist(canvas: &mut Canvas, theme: &Theme, square: Rect, twist: &Twist) {
    // The flat theme has no shades to draw with.
    let theme = if theme.flat { Theme::DEFAULT } else { theme };
    let sprite = Sprite::cached((theme.name, square.width, twist.id), || {
        let icon = Drawing::named(&format!("twist.{}", twist.id));
        icon.sprite(theme, icon.ramp(theme).unwrap_or(theme.snakes[0]), square.width)
    });
    canvas.blit_centred(&sprite, square);
}

/// A ticked box in the bottom right corner of `card`.
pub fn tick(canvas: &mut Canvas, ui: &Ui, mut card: Rect) {
    let unit = ui.unit;
    let corner = card.cut_bottom(7 * unit).cut_right(7 * unit);
    canvas.fill(corner, ui.theme.accent);
    for (x, y) in (1..=5).zip([3, 4, 3, 2, 1]) {
        let stroke = Rect::new(corner.x + x * unit, corner.y + y * unit, unit, 2 * unit);
        canvas.fill(stroke, ui.theme.backdrop);
    }
}

pub(super) fn figure(canvas: &mut Canvas, theme: &'static Theme, square: Rect, figure: Figure) {
    let view = BoardView::exact(theme, square.corner(), Size::new(1, 1), square.width);
    view.paint_figure(canvas, view.area, figure);
}

/// One tile with `kind` on it, filling `square`.
pub fn kind(canvas: &mut Canvas, theme: &'static Theme, square: Rect, kind: TileKind) {
    let view = BoardView::exact(theme, square.corner(), Size::new(1, 1), square.width);
    let kinds = Grid::filled(view.size, kind);
    view.paint_level(canvas, &kinds, 0);
    view.paint_markers(canvas, &kinds);
    if kind == TileKind::Floor {
        canvas.blit(&eraser(&view), square.corner());
    }
}

/// Bare floor would look like an empty button.
fn eraser(view: &BoardView) -> Sprite {
    let theme = view.theme;
    let dots = view.dot_scale.dots;
    view.dot_scale.sprite(|x, y| {
        let along = x - y;
        let across = x + y + 1 - dots;
        let inside = along.abs() <= dots / 2 && across.abs() <= dots / 4;
        inside.then_some(if along < -dots / 8 { theme.text } else { theme.dim })
    })
}

/// The snakes at rest of a drawing in `assets/art/boards.txt`.
pub(super) fn drawn_snakes(canvas: &mut Canvas, view: &BoardView, name: &str) {
    for row in &Drawing::named(name).rows {
        if let Some((seat, body)) = read_snake(row, view.size) {
            snake::paint(canvas, view, &Pose::at_rest(&body, Livery::of(view.theme, seat)));
        }
    }
}

/// Reads a seat, the x and y of a tail, and a route of heading letters.
pub(super) fn read_snake(row: &str, size: Size) -> Option<(usize, Body)> {
    let mut words = row.split(' ');
    let seat = words.next()?.parse().ok()?;
    let mut tile = Tile::new(words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let mut body = Body::new();
    for letter in words.next()?.chars() {
        let heading = Heading::from_letter(letter)?;
        if body.is_empty() {
            body.push_front(Segment { tile, heading });
        }
        tile = size.beside(tile, heading)?;
        body.push_front(Segment { tile, heading });
    }
    Some((seat, body))
}

/// The game's icon, `side` pixels square.
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only X11 takes an icon"))]
pub fn application(side: i32) -> Canvas {
    let theme = Theme::DEFAULT;
    let mut canvas = Canvas::new(Rect::sized(side, side));
    canvas.fill(canvas.bounds(), theme.floor[0]);
    let tile = side * 15 / 48;
    let size = Size::new(3, 3);
    let margin = (side - 3 * tile) / 2;
    let view = BoardView::exact(theme, Point::new(margin, margin), size, tile);
    drawn_snakes(&mut canvas, &view, "icon.snakes");
    view.paint_figure(&mut canvas, view.rect(Tile::new(2, 0)), Figure::FOOD);
    canvas
}

/// A little of everything, to show off the theme.
pub fn sampler(canvas: &mut Canvas, ui: &Ui, room: Rect) {
    let Ok(kinds) = Grid::from_rows(&Drawing::named("sampler").rows) else { return };
    let view = BoardView::fit(ui, room, kinds.size());
    view.paint_level(canvas, &kinds, 0);
    view.paint_markers(canvas, &kinds);
    view.paint_figure(canvas, view.rect(Tile::new(12, 6)), Figure::Item(ItemKind::Star));
    drawn_snakes(canvas, &view, "sampler.snakes");
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_desktop_icon_is_the_windows_icon() {
        let file = image::load_from_memory(include_bytes!("../../assets/desktop/pixel-snake.png"));
        let painted = super::application(48);
        let painted =
            painted.pixels().iter().flat_map(|&pixel| crate::gfx::Colour(pixel).channels());
        assert!(file.unwrap().to_rgb8().into_raw() == Vec::from_iter(painted));
    }
}
