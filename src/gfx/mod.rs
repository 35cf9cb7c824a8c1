//! A small software renderer. It knows nothing of Snake, and is exact: the same calls give the
//! same pixels on every platform.

mod canvas;
mod colour;
pub mod font;
mod geometry;
mod sprite;

pub use canvas::Canvas;
pub use colour::Colour;
pub use geometry::{Point, Rect};
pub use sprite::Sprite;
