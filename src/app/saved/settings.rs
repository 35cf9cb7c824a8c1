//! The player's preferences.

use crate::app::Bindings;
use crate::view::Theme;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: &'static Theme,
    pub sound: bool,
    pub reduced_motion: bool,
    pub ghost: bool,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::DEFAULT,
            sound: true,
            reduced_motion: false,
            ghost: true,
            keys: Bindings::default(),
        }
    }
}
