//! The title: the word SNAKE, spelled by snakes.

use super::art::{DotScale, Figure};
use super::{BoardView, Theme, Ui, icons};
use crate::game::{Size, Tile};
use crate::gfx::{Canvas, Rect};

const SIZE: Size = Size::new(20, 5);
const TILE_DOTS: i32 = 13;

/// The bar of the A.
const APPLE: Tile = Tile::new(10, 2);

pub fn paint(canvas: &mut Canvas, ui: &Ui, mut area: Rect) {
    // The flat theme has no art, and keeps its snake's colour for the snake.
    let theme = if ui.theme.flat { Theme::DEFAULT } else { ui.theme };
    ui.pen(ui.theme.text).large().centre(canvas, area.cut_top(20 * ui.unit), "P  I  X  E  L");
    let tile = area.width / i32::from(SIZE.width);
    let dot_scale = if tile < TILE_DOTS * ui.unit {
        DotScale::within(tile)
    } else {
        DotScale { dots: TILE_DOTS, scale: ui.unit }
    };
    let view = BoardView { theme, ..BoardView::centred(ui, area, SIZE, dot_scale) };
    icons::drawn_snakes(canvas, &view, "logo.snakes");
    view.paint_figure(canvas, view.rect(APPLE), Figure::FOOD);
}
