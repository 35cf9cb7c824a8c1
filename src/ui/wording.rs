//! Short forms for what many screens show.

use std::path::{MAIN_SEPARATOR, Path};

use crate::level::LoadError;
use crate::text::{Text, t};

pub fn on_or_off(on: bool) -> Text {
    if on { t!("on") } else { t!("off") }
}

/// With forward slashes, which every platform accepts, so that frames are the same on all.
pub fn display_path(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// With the file's name in place of its whole path, to fit on screen.
pub fn short_error(mut error: LoadError) -> Text {
    if let Some(name) = error.path.file_name() {
        error.path = name.into();
    }
    error.text()
}
