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
        // A finger's buttons are larger, and their icons grow with them.
        let scale = if ui.is_touch() { (ui.finger - 2 * ui.unit) / TILE_DOTS } else { 0 };
        let scale = scale.max(ui.unit);
        let square = |dots: i32| area.centred(dots * scale, dots * scale);
        match self {
            Self::Tile(kind) => view::icons::kind(canvas, ui.theme, square(TILE_DOTS), kind),
            Self::Named(name) => {
                let sprite = Sprite::cached((name, scale, ink.0, second.0), || {
                    let drawing = view::Drawing::named(&format!("editor-{name}"));
                    Sprite::from_dots(DOTS, scale, |x, y| match drawing.dot(x, y)? {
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
