//! Layout units, and the pages and panels that every screen is made of.

use super::pen::Pen;
use super::{Scenery, SnakeLook, Theme};
use crate::game::Size;
use crate::gfx::{Canvas, Colour, Rect, font};
use crate::text::{Device, Language, Text};

pub const DEFAULT_WINDOW: Rect = Rect::sized(600, 640);
pub const TILE: i32 = 30;

// Screens are laid out in units, and need this many of them.
const PAGE_WIDTH: i32 = 288;
const PAGE_HEIGHT: i32 = 280;
const TALLEST_PAGE: i32 = 316;
const HUD_HEIGHT: i32 = 20;
/// A phone's letters are larger, so it makes do with fewer units, and has more when sideways.
const PHONE_SIDE: i32 = 180;
const SIDEWAYS_PAGE_WIDTH: i32 = 460;
const LEAST_FINGER: i32 = 22;

/// In CSS pixels: the least that a finger can be sure to hit.
const FINGER: i32 = 44;

/// The usual tile, or the largest smaller one that keeps the board within `pixels` each way.
pub fn tile_within(pixels: i32, board: Size) -> i32 {
    (pixels / i32::from(board.width.max(board.height))).min(TILE)
}

fn unit(window: Rect) -> i32 {
    (window.width / PAGE_WIDTH).min(window.height / PAGE_HEIGHT).max(1)
}

pub fn hud_height(window: Rect) -> i32 {
    HUD_HEIGHT * unit(window)
}

/// How things look in a window of one size.
#[derive(Clone, Copy, Debug)]
pub struct Ui {
    pub theme: &'static Theme,
    pub window: Rect,
    /// Pixels in a layout unit, which is also a dot of ordinary text.
    pub unit: i32,
    /// The least height in pixels of anything that can be pressed. It is 0 for a mouse.
    pub finger: i32,
    pub reduced_motion: bool,
    pub language: Language,
    pub device: Device,
    pub scenery: Scenery,
    pub snake_look: SnakeLook,
}

impl Ui {
    pub fn new(theme: &'static Theme, window: Rect, reduced_motion: bool) -> Self {
        let unit = unit(window);
        Self {
            theme,
            window,
            unit,
            finger: 0,
            reduced_motion,
            language: Language::default(),
            device: Device::default(),
            scenery: Scenery::default(),
            snake_look: SnakeLook::default(),
        }
    }

    /// Laid out for a finger, on a screen with `ratio` pixels in 100 CSS pixels.
    pub fn for_touch(self, ratio: u16) -> Self {
        let ratio = i32::from(ratio.max(1));
        // Five thirds of a CSS pixel, rounded, makes letters as large as a web page's.
        let readable = (ratio * 5 + 150) / 300;
        let most = self.window.width.min(self.window.height) / PHONE_SIDE;
        let unit = readable.min(most).max(self.unit);
        // On a large screen, what is pressed grows with the letters on it.
        let finger = ((FINGER * ratio + 99) / 100).max(LEAST_FINGER * unit);
        Self { unit, finger, ..self }
    }

    /// Whether a crash, a win or a medal is acted out. The flat theme stays as plain as it began.
    pub fn has_motion(&self) -> bool {
        !self.reduced_motion && !self.theme.flat
    }

    pub fn is_touch(&self) -> bool {
        self.finger > 0
    }

    /// Whether it is a touch screen where parts go one above another. A phone's keyboard can
    /// leave it square, which still counts.
    pub fn is_upright(&self) -> bool {
        self.is_touch() && self.window.height * 4 > self.window.width * 3
    }

    pub fn is_sideways(&self) -> bool {
        self.is_touch() && !self.is_upright()
    }

    /// The pixels for something to press: this many units, or more if a finger needs them.
    pub fn target(&self, units: i32) -> i32 {
        (units * self.unit).max(self.finger)
    }

    /// Side margins of this many units, which a touch screen has no room for.
    pub fn margins(&self, area: Rect, units: i32) -> Rect {
        if self.is_touch() { area } else { area.inset(units * self.unit, 0) }
    }

    /// The middle of the window, for a panel that is `width` units wide if there is room.
    pub fn dialog(&self, width: i32, height: i32) -> Rect {
        let most = if self.is_touch() { self.page().width } else { i32::MAX };
        self.window.centred((width * self.unit).min(most), height)
    }

    pub fn in_scenery(self, scenery: Scenery) -> Self {
        Self { scenery, ..self }
    }

    pub fn say(&self, text: impl Into<Text>) -> String {
        text.into().say_for(self.language, self.device)
    }

    pub fn hud(&self) -> Rect {
        // Upright, the status has a line of its own.
        let status = if self.is_upright() { HUD_HEIGHT * self.unit } else { 0 };
        Rect { height: self.target(HUD_HEIGHT) + status, ..self.window }
    }

    /// Everything below the HUD.
    pub fn field(&self) -> Rect {
        let mut field = self.window;
        field.cut_top(self.hud().height);
        field
    }

    /// The middle of the window, which a menu screen fills.
    pub fn page(&self) -> Rect {
        if self.is_touch() {
            let widest = if self.is_upright() { PAGE_WIDTH } else { SIDEWAYS_PAGE_WIDTH };
            let width = self.window.width.min(widest * self.unit) - 8 * self.unit;
            return self.window.centred(width, self.window.height);
        }
        self.window
            .centred((PAGE_WIDTH - 8) * self.unit, self.window.height.min(TALLEST_PAGE * self.unit))
    }

    /// The top of the page.
    pub fn heading(&self) -> Rect {
        self.page().cut_top(self.target(if self.is_sideways() { 24 } else { 30 }))
    }

    /// The page between its heading and its footer.
    pub fn body(&self) -> Rect {
        let mut body = self.page();
        body.cut_top(self.heading().height);
        body.cut_bottom(18 * self.unit);
        body
    }

    /// Clears the window, and paints a page's heading and the hint at its foot.
    pub fn frame(&self, canvas: &mut Canvas, heading: &str, hint: &str) {
        canvas.fill(self.window, self.theme.backdrop);
        let beside_back_button = self.heading().inset(self.finger, 0);
        self.pen(self.theme.accent).large().centre(canvas, beside_back_button, heading);
        self.pen(self.theme.dim).centre(canvas, self.page().cut_bottom(18 * self.unit), hint);
    }

    pub fn pen(&self, colour: Colour) -> Pen {
        Pen::new(self.theme, colour, self.unit, self.is_touch())
    }

    /// A filled box with its corners nipped off.
    pub fn plate(&self, canvas: &mut Canvas, area: Rect, colour: Colour) {
        canvas.fill(area.inset(self.unit, 0), colour);
        canvas.fill(area.inset(0, self.unit), colour);
    }

    pub fn panel(&self, canvas: &mut Canvas, area: Rect, border: Colour) {
        self.plate(canvas, area.inset(-self.unit, -self.unit), self.theme.backdrop);
        self.plate(canvas, area, border);
        self.plate(canvas, area.inset(self.unit, self.unit), self.theme.backdrop);
    }

    /// Fades whatever is already painted there.
    pub fn veil(&self, canvas: &mut Canvas, area: Rect) {
        canvas.tint(area, self.theme.backdrop, 150);
    }

    /// A message across the foot of the window.
    pub fn notice(&self, canvas: &mut Canvas, message: &str, border: Colour) {
        let mut area = self.window;
        self.paint_notice(canvas, area.cut_bottom(self.notice_height(message)), message, border);
    }

    /// The same, across the top.
    pub fn high_notice(&self, canvas: &mut Canvas, message: &str, border: Colour) {
        let mut area = self.window;
        self.paint_notice(canvas, area.cut_top(self.notice_height(message)), message, border);
    }

    fn notice_height(&self, message: &str) -> i32 {
        let unit = self.unit;
        let lines = font::wrap(message, unit, self.window.width - 16 * unit).len().min(6) as i32;
        lines * self.pen(self.theme.text).line_height() + 8 * unit
    }

    fn paint_notice(&self, canvas: &mut Canvas, strip: Rect, message: &str, border: Colour) {
        let unit = self.unit;
        let strip = strip.inset(2 * unit, unit);
        self.panel(canvas, strip, border);
        self.pen(self.theme.text).paragraph(canvas, strip.inset(6 * unit, 3 * unit), message);
    }
}
