//! A small software renderer. It knows nothing of Snake, and is exact: the same calls give the
//! same pixels on every platform.

mod audit;
mod canvas;
mod colour;
pub mod font;
mod frames;
mod geometry;
mod hash;
mod picture;
mod raster;
mod sprite;

pub use audit::TextReport;
pub use canvas::Canvas;
pub use colour::Colour;
pub use frames::Frames;
pub use geometry::{Point, Rect};
pub use picture::{Coverage, Picture, resample};
pub use sprite::Sprite;
