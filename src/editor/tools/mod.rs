//! Drawing on a grid of tiles, with no thought of files or windows.

mod brush;
mod drawing;
mod selection;

pub use brush::{Brush, Symmetry, Tool, portal_name};
pub use drawing::Drawing;
pub use selection::{Clip, Selection};
