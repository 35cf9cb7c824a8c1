//! The title: the word SNAKE, spelled by snakes.

use super::art::{DotScale, Figure};
use super::{BoardView, Theme, Ui, icons};
use crate::game::{Size, Tile};
use crate::gfx::{Canvas, Rect};

const SIZE: Size = Size::new(20, 5);
const TILE_DOTS: i32 = 13;

struct LogoStroke {
    tail: Tile,
    route: &'static str,
}

const STROKES: [LogoStroke; 7] = [
    LogoStroke { tail: Tile::new(0, 4), route: "RRUULLUURR" },
    LogoStroke { tail: Tile::new(4, 4), route: "UUUURDDRDDRUUUU" },
    LogoStroke { tail: Tile::new(9, 4), route: "UUUURRDDDD" },
    LogoStroke { tail: Tile::new(13, 4), route: "UUUU" },
    LogoStroke { tail: Tile::new(15, 4), route: "ULUURU" },
    LogoStroke { tail: Tile::new(19, 4), route: "LLUUUURR" },
    LogoStroke { tail: Tile::new(18, 2), route: "R" },
];
/// The bar of the A.
const APPLE: Tile = Tile::new(10, 2);

pub fn paint(canvas: &mut Canvas, ui: &Ui, mut area: Rect) {
    // The flat theme has no art, and keeps its snake's colour for the snake.
    let theme = if ui.theme.flat { Theme::DEFAULT } else { ui.theme };
    ui.pen(ui.theme.text).large().centre(canvas, area.cut_top(20 * ui.unit), "P  I  X  E  L");
    let grain = DotScale { dots: TILE_DOTS, scale: ui.unit };
    let word = area
        .centred(i32::from(SIZE.width) * grain.pixels(), i32::from(SIZE.height) * grain.pixels());
    let view = BoardView { theme, world: ui.world, area: word, size: SIZE, grain };
    for stroke in STROKES {
        icons::drawn_snake(canvas, &view, 0, stroke.tail, stroke.route);
    }
    view.paint_figure(canvas, view.rect(APPLE), Figure::Apple);
}
