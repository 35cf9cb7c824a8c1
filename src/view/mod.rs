//! Paints games and widgets. Painting reads no clock and changes nothing: what moves is given
//! an explicit phase.

mod art;
mod backdrop;
pub mod board;
mod bump;
mod camera;
pub mod celebration;
mod cues;
mod edges;
mod head;
pub mod hud;
pub mod icons;
mod level;
mod livery;
pub mod logo;
mod looks;
pub mod menu;
mod painting;
pub mod parade;
mod particles;
mod pen;
mod profile;
#[cfg(test)]
mod samples;
pub mod scene;
mod scenery;
mod serpent;
mod settling;
mod skin;
mod sky;
mod snake;
mod surround;
mod theme;
pub mod trophies;
mod ui;
mod window;

pub use art::Drawing;
pub use board::BoardView;
pub use bump::Bump;
pub use camera::Camera;
pub use looks::SnakeLook;
pub use painting::Painting;
pub use scene::{Falling, History, Scene};
pub use scenery::Scenery;
pub use settling::Settling;
pub use theme::{Ramp, Theme};
pub use ui::{DEFAULT_WINDOW, Ui, tile_within};
pub use window::opening_window;
