//! The system's clipboard.

use std::io;
use std::sync::{Mutex, PoisonError};

/// It is opened when first used, and then kept, since on X11 the copier serves each paste.
#[derive(Default)]
pub struct Clipboard(Mutex<Option<arboard::Clipboard>>);

impl Clipboard {
    pub fn copy(&self, text: &str) -> io::Result<()> {
        self.with(|clipboard| clipboard.set_text(text)).map_err(io::Error::other)
    }

    pub fn text(&self) -> Option<String> {
        self.with(arboard::Clipboard::get_text).ok()
    }

    fn with<T>(
        &self,
        work: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
    ) -> Result<T, arboard::Error> {
        let mut opened = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match &mut *opened {
            Some(clipboard) => work(clipboard),
            None => work(opened.insert(arboard::Clipboard::new()?)),
        }
    }
}
