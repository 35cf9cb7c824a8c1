//! How large a window to open.

use super::ui::{DEFAULT_WINDOW, TILE, hud_height};
use crate::game::Size;
use crate::gfx::Rect;

/// Assumed where the screen's size is unknown.
const MODEST_SCREEN: Rect = Rect::sized(1280, 720);
/// What a desktop needs for its panels and the window's frame.
const DESKTOP: Rect = Rect::sized(32, 80);
/// A small board's tiles grow to fill the window, but the window grows no larger than this for them.
const ROOMY: Rect = Rect::sized(960, 640);

/// The window for `board`, or for the menus, on a `screen` that has `scale` pixels to an ordinary
/// one. It has the board's shape as far as the menus and the screen allow.
pub fn opening_window(board: Option<Size>, screen: Option<Rect>, scale: i32) -> Rect {
    let scaled = |size: Rect, scale: i32| Rect::sized(size.width * scale, size.height * scale);
    let screen = screen.unwrap_or(scaled(MODEST_SCREEN, scale.max(1)));
    let spare = |scale: i32| {
        Rect::sized(screen.width - DESKTOP.width * scale, screen.height - DESKTOP.height * scale)
    };
    let holds =
        |outer: Rect, inner: Rect| inner.width <= outer.width && inner.height <= outer.height;
    let fits = |&scale: &i32| holds(spare(scale), scaled(DEFAULT_WINDOW, scale));
    let scale = (1..=scale).rev().find(fits).unwrap_or(1);
    let most = Rect::sized(spare(scale).width.max(1), spare(scale).height.max(1));
    let least = scaled(DEFAULT_WINDOW, scale).intersect(most);
    let Some(board) = board else { return least };

    let columns = i32::from(board.width);
    let rows = i32::from(board.height);
    let window = |tile: i32| {
        let bare = Rect::sized(columns * tile, rows * tile).union(least);
        // The strip grows with the window, which grows with the strip. Twice round settles it.
        let with = |hud: i32| Rect::sized(bare.width, rows * tile + hud).union(least);
        with(hud_height(with(hud_height(bare))))
    };
    // Whole multiples of the art's 15 dots look best.
    let filling = (ROOMY.width / columns).min((ROOMY.height - hud_height(DEFAULT_WINDOW)) / rows);
    let wanted = (filling - filling % (TILE / 2)).max(TILE) * scale;
    let fitting =
        (super::camera::SMALLEST_TILE..=wanted).rev().map(window).find(|&it| holds(most, it));
    fitting.unwrap_or_else(|| window(wanted).intersect(most))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::{BoardView, Theme, Ui};

    /// The window's width and height, and the side of a tile.
    fn opened(board: (u16, u16), screen: (i32, i32), scale: i32) -> (i32, i32, i32) {
        let board = Size::new(board.0, board.1);
        let screen = Rect::sized(screen.0, screen.1);
        let window = opening_window(Some(board), Some(screen), scale);
        let ui = Ui::new(Theme::DEFAULT, window, false);
        (window.width, window.height, BoardView::fit(&ui, ui.field(), board).tile_side())
    }

    #[test]
    fn classic_has_tiles_of_30_pixels_or_a_whole_multiple() {
        assert_eq!(opened((20, 20), (1920, 1080), 1), (600, 640, 30));
        assert_eq!(opened((20, 20), (3840, 2160), 2), (1200, 1280, 60));
        assert_eq!(opened((20, 20), (1920, 1080), 2), (600, 640, 30));
        assert_eq!(opening_window(None, None, 1), DEFAULT_WINDOW);
    }

    #[test]
    fn a_small_board_fills_its_window_and_a_large_one_the_screen() {
        assert_eq!(opened((15, 10), (1920, 1080), 1), (900, 640, 60));
        assert_eq!(opened((43, 43), (1920, 1080), 1), (903, 963, 21));
        assert_eq!(opened((256, 256), (1920, 1080), 1), (1888, 1000, 3));
        assert_eq!(opened((20, 20), (1024, 600), 1), (600, 520, 25));
    }
}
