//! Puts frames in the window, on a screen of any depth.

use std::ptr;

use x11_dl::xlib;

use super::display::Display;
use crate::gfx::{Frames, Rect};
use crate::text::Text;

const OPAQUE: u32 = 0xff00_0000;

/// The window's bits a pixel. Both kinds have eight for each colour, as our frames do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Screen = 24,
    /// On a 16-bit or 30-bit screen. The server converts such a window to the screen's depth.
    WithAlpha = 32,
}

impl Depth {
    pub fn for_screen(display: &Display) -> Result<Self, Text> {
        // SAFETY: the display is open, and Xlib only writes the description of the visual.
        let (depth, has_alpha_visual) = unsafe {
            let screen = (display.xlib.XDefaultScreen)(display.raw);
            let mut visual = std::mem::zeroed();
            let find = display.xlib.XMatchVisualInfo;
            let found = find(display.raw, screen, 32, xlib::TrueColor, &raw mut visual);
            ((display.xlib.XDefaultDepth)(display.raw, screen), found != 0)
        };
        if depth == Self::Screen as i32 {
            Ok(Self::Screen)
        } else if has_alpha_visual {
            Ok(Self::WithAlpha)
        } else {
            Err(Text::verbatim(format_args!(
                "cannot open a window: the screen has {depth} bits a pixel. Set it to 24, or turn on the X server's Composite extension"
            )))
        }
    }
}

pub struct Surface {
    window: xlib::Window,
    depth: Depth,
    /// The server frees it with the connection.
    context: xlib::GC,
}

impl Surface {
    pub fn new(display: &Display, window: xlib::Window, depth: Depth) -> Self {
        // SAFETY: the display and window are open, and no values are given.
        let context = unsafe { (display.xlib.XCreateGC)(display.raw, window, 0, ptr::null_mut()) };
        Self { window, depth, context }
    }

    /// Copies these areas of the latest frame to the same places in the window.
    pub fn put(&self, display: &Display, frames: &Frames, areas: &[Rect]) {
        frames.paint(areas, |strip, pixels| {
            if self.depth == Depth::WithAlpha {
                let opaque: Vec<u32> = pixels.iter().map(|pixel| pixel | OPAQUE).collect();
                self.put_strip(display, strip, &opaque);
            } else {
                self.put_strip(display, strip, pixels);
            }
        });
    }

    fn put_strip(&self, display: &Display, strip: Rect, pixels: &[u32]) {
        let Rect { x, y, .. } = strip;
        let width = strip.width as u32;
        let height = strip.height as u32;
        let order = if cfg!(target_endian = "little") { xlib::LSBFirst } else { xlib::MSBFirst };
        // SAFETY: the image describes the strip's pixels, which Xlib only reads.
        unsafe {
            let mut image = xlib::XImage {
                width: strip.width,
                height: strip.height,
                format: xlib::ZPixmap,
                byte_order: order,
                bits_per_pixel: 32,
                bitmap_unit: 32,
                bitmap_pad: 32,
                depth: self.depth as i32,
                data: pixels.as_ptr().cast_mut().cast(),
                ..std::mem::zeroed()
            };
            let image = &raw mut image;
            (display.xlib.XInitImage)(image);
            let put = display.xlib.XPutImage;
            put(display.raw, self.window, self.context, image, 0, 0, x, y, width, height);
        }
    }
}
