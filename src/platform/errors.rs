//! A platform's errors in the player's words.

use std::io;

use crate::text::{Text, t};

/// The cause of a platform's error and its remedy, but not the key.
pub fn explain(error: &io::Error) -> Text {
    use io::ErrorKind::*;
    let own_words = error.get_ref().and_then(|inner| inner.downcast_ref::<Text>());
    if let (StorageFull | PermissionDenied, Some(words)) = (error.kind(), own_words) {
        return words.clone();
    }
    match error.kind() {
        NotFound => t!("file.not_found"),
        PermissionDenied | ReadOnlyFilesystem => t!("file.denied"),
        IsADirectory => t!("file.is_folder"),
        NotADirectory | AlreadyExists => t!("file.not_folder"),
        StorageFull | QuotaExceeded | FileTooLarge => t!("file.disk_full"),
        _ => match own_words {
            Some(own_words) => t!("file.other", error = own_words),
            None => t!("file.other", error = Text::verbatim(error)),
        },
    }
}

impl From<io::Error> for Text {
    fn from(error: io::Error) -> Self {
        explain(&error)
    }
}
