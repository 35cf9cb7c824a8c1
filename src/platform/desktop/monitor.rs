//! The monitor that the window opens on, and the size to open at.

use crate::game::Size;
use crate::gfx::Rect;
use crate::view::opening_window;

pub const ORDINARY_DPI: u32 = 96;
/// A monitor with a multiple of this many lines is dense, whatever the desktop says.
const ORDINARY_LINES: i32 = 1080;
/// A window that was left smaller than this would be hard to find again.
const SMALLEST_SIDE: i32 = 200;

#[derive(Clone, Copy, Debug)]
pub struct Monitor {
    /// In pixels.
    pub area: Rect,
    /// The desktop's own scale.
    pub dpi: u32,
}

impl Monitor {
    /// Whole, since pixel art must be.
    fn scale(self) -> i32 {
        let by_lines = self.area.width.min(self.area.height) / ORDINARY_LINES;
        let by_dpi = self.dpi.saturating_add(ORDINARY_DPI / 2) / ORDINARY_DPI;
        by_lines.max(by_dpi as i32)
    }
}

/// The size that the player left, as far as it fits, or else one that suits the board.
pub fn opening_size(remembered: Option<Rect>, board: Option<Size>, on: Option<Monitor>) -> Rect {
    let screen = on.map(|monitor| Rect::sized(monitor.area.width, monitor.area.height));
    match remembered.filter(|size| size.width.min(size.height) >= SMALLEST_SIDE) {
        Some(size) => size.intersect(screen.unwrap_or(size)),
        None => opening_window(board, screen, on.map_or(1, Monitor::scale)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn classic(remembered: Option<Rect>, width: i32, height: i32, dpi: u32) -> [i32; 2] {
        let monitor = Monitor { area: Rect::new(1280, 0, width, height), dpi };
        let size = opening_size(remembered, Some(Size::new(20, 20)), Some(monitor));
        [size.width, size.height]
    }

    #[test]
    fn a_dense_monitor_gets_a_whole_multiple() {
        assert_eq!(classic(None, 1920, 1080, 96), [600, 640]);
        assert_eq!(classic(None, 1920, 1080, 144), [600, 640], "twice would not fit");
        assert_eq!(classic(None, 2560, 1440, 120), [600, 640]);
        assert_eq!(classic(None, 2560, 1600, 192), [1200, 1280]);
        assert_eq!(classic(None, 3840, 2160, 96), [1200, 1280]);
        assert_eq!(classic(None, 3840, 2160, 288), [1800, 1920]);
    }

    #[test]
    fn a_remembered_size_is_kept_within_reason() {
        let left = |width, height| classic(Some(Rect::sized(width, height)), 1920, 1080, 96);
        assert_eq!(
            [left(800, 500), left(3000, 900), left(1, 1)],
            [[800, 500], [1920, 900], [600, 640]]
        );
    }
}
