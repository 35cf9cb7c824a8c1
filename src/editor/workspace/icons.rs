//! The buttons' icons. In `assets/art/editor.txt`, `#` is ink and `o` is the second colour.

use crate::game::TileKind;
use crate::gfx::{Canvas, Colour, Rect, Sprite};
use crate::view::{self, Ui};

const DOTS: i32 = 11;
const TILE_DOTS: i32 = 15;

#[derive(Clone, Copy)]
pub enum Icon {
    /// The drawing that is called `editor-` and then this.
    Named(&'static str),
    Tile(TileKind),
}

impl Icon {
    /// In the middle of `area`.
    pub fn paint(self, canvas: &mut Canvas, ui: &Ui, area: Rect, [ink, second]: [Colour; 2]) {
        let square = |dots: i32| area.centred(dots * ui.unit, dots * ui.unit);
        match self {
            Self::Tile(kind) => view::icons::kind(canvas, ui.theme, square(TILE_DOTS), kind),
            Self::Named(name) => {
                let sprite = Sprite::cached((name, ui.unit, ink.0, second.0), || {
                    let drawing = view::Drawing::named(&format!("editor-{name}"));
                    Sprite::from_dots(DOTS, ui.unit, |x, y| match drawing.dot(x, y)? {
                        b'#' => Some(ink),
                        b'o' => Some(second),
                        _ => None,
                    })
                });
                canvas.blit(&sprite, square(DOTS).corner());
            }
        }
    }
}
