//! What the game asks of a platform.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::date::Date;

/// Bytes under keys, and a few facts about the world.
///
/// A key is spelt as a path, but need not be a file. A folder is there if a key begins with it.
pub trait Platform: Send + Sync {
    /// At most one byte more than `limit`, so that the caller can tell if there was more.
    fn read(&self, key: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// All or nothing: after an error or a crash, the old bytes are still there.
    fn write(&self, key: &Path, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, key: &Path) -> io::Result<()>;

    /// The keys and folders directly inside `folder`, sorted.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// `None` if nothing is there.
    fn stamp(&self, key: &Path) -> Option<Stamp>;

    /// Locks `key` against other running copies, until the result is dropped or this copy ends.
    /// The error is `WouldBlock` if another copy does not let go of it soon.
    fn lock(&self, key: &Path) -> io::Result<Box<dyn Lock>>;

    fn is_locked(&self, key: &Path) -> bool;

    /// In the player's own time zone.
    fn today(&self) -> Date;

    /// A different number each time.
    fn seed(&self) -> u64;

    /// The player's locales, such as `zh-CN`, with the most wanted first.
    fn languages(&self) -> Vec<String>;

    /// Puts `text` on the clipboard.
    fn copy(&self, _text: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// The text on the clipboard. A browser cannot say, and calls `App::paste` when it is told.
    fn pasted(&self) -> Option<String> {
        None
    }

    /// Whatever is at `to` is replaced.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        if from == to {
            return Ok(());
        }
        self.write(to, &self.read(from, u64::MAX)?)?;
        self.remove(from)
    }

    /// The one path of a folder, where there are several ways to reach it.
    fn real_folder(&self, folder: &Path) -> PathBuf {
        folder.into()
    }

    /// Does `work` beside the frame. A platform without threads just does it now.
    fn in_background(&self, work: Work, _wait: Wait) {
        work();
    }

    /// The time since some start, where a slice of long work should be cut by the clock, since
    /// the machine may be a slow phone. Elsewhere a slice is a fixed amount of work.
    fn frame_clock(&self) -> Option<Duration> {
        None
    }

    /// `None` where the player can reach the store's folders, and so needs no other way.
    fn transfers(&self) -> Option<&dyn Transfers> {
        None
    }
}

/// How files and links come and go where the store is out of the player's reach.
pub trait Transfers {
    /// Where anyone can open the game, so that a code can go after a `#` as a link.
    fn address(&self) -> Option<String>;

    /// What is written in this folder is handed to the player, and not kept.
    fn downloads_folder(&self) -> PathBuf;

    /// Asks the player for files, which the platform then opens.
    fn pick_files(&self);

    /// A web page that is the whole game, and opens on this cartridge.
    fn page_with_pack(&self, title: &str, file_name: &str, cartridge: &[u8]) -> Vec<u8>;
}

impl dyn Platform + '_ {
    /// See [`Transfers::address`].
    pub fn address(&self) -> Option<String> {
        self.transfers()?.address()
    }

    /// `None` if nothing is there.
    pub fn kind(&self, key: &Path) -> Option<PathKind> {
        self.stamp(key).map(|stamp| stamp.kind)
    }

    /// What a folder is called, even if its path is `.`.
    pub fn folder_name(&self, folder: &Path) -> String {
        let named = if folder.file_name().is_some() { folder } else { &self.real_folder(folder) };
        named.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// Whether they are one entry of one folder. A link is not the same as what it leads to.
    pub fn is_same(&self, one: &Path, other: &Path) -> bool {
        let folder = |path: &Path| path.parent().map(|folder| self.real_folder(folder));
        one.file_name() == other.file_name() && folder(one) == folder(other)
    }
}

/// What is under a key. It differs whenever the key has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub kind: PathKind,
    pub bytes: u64,
    /// Since a moment of the platform's choice, so only the order means anything.
    pub modified: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    File,
    Folder,
}

/// Dropping it lets go of the key.
pub trait Lock: Send {}

pub type Work = Box<dyn FnOnce() + Send>;

/// Whether a frame waits for work that it starts in the background.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    Never,
    /// The result is shown, so quick work should be done in time for this frame.
    Briefly,
}
