//! The desktop's [`Platform`]: a key is a file.

use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, SystemTime};

use super::atomic;
use super::clipboard::Clipboard;
use super::local_day;
use crate::platform::{Date, Lock, Memory, PathKind, Platform, Stamp, Wait, Work};
use crate::text::t;

const LOCK_TRIES: u32 = 400;
const LOCK_PAUSE: Duration = Duration::from_millis(5);
/// Most thumbnails take less than this, and so never flicker in.
const BRIEF_WAIT: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct Desktop {
    is_scripted: bool,
    pretended_day: Option<Date>,
    clipboard: Clipboard,
    /// So that a script leaves the player's clipboard alone.
    script_clipboard: Memory,
}

impl Desktop {
    /// A script's frames must be the same on any machine, whatever its language and speed.
    pub fn for_script(pretended_day: Option<Date>) -> Self {
        Self { is_scripted: true, pretended_day, ..Self::default() }
    }
}

impl Platform for Desktop {
    fn read(&self, key: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let metadata = fs::metadata(key)?;
        if metadata.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        if !metadata.is_file() {
            // Opening a pipe can wait for ever.
            return Err(io::Error::other(t!("file.is_stream")));
        }
        let mut bytes = Vec::with_capacity(metadata.len().min(limit) as usize + 1);
        File::open(key)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, key: &Path, bytes: &[u8]) -> io::Result<()> {
        let folder = atomic::folder_of(key);
        fs::create_dir_all(folder)?;
        atomic::remove_leftovers(folder);
        atomic::write(key, |file| file.write_all(bytes))
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        fs::remove_file(key)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        // The dot makes an empty path mean the working folder.
        let entries = fs::read_dir(Path::new(".").join(folder))?;
        let mut keys: Vec<_> = entries.flatten().map(|it| folder.join(it.file_name())).collect();
        keys.sort();
        Ok(keys)
    }

    fn stamp(&self, key: &Path) -> Option<Stamp> {
        // A link to nothing counts, so that reading it says what is wrong.
        let metadata = fs::metadata(key).or_else(|_| fs::symlink_metadata(key)).ok()?;
        Some(Stamp {
            kind: if metadata.is_dir() { PathKind::Folder } else { PathKind::File },
            bytes: metadata.len(),
            modified: metadata.modified().map(since_1970).unwrap_or_default(),
        })
    }

    fn lock(&self, key: &Path) -> io::Result<Box<dyn Lock>> {
        fs::create_dir_all(atomic::folder_of(key))?;
        let Ok(file) = File::options().append(true).read(true).create(true).open(key) else {
            return Ok(Box::new(NoLock));
        };
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
                Err(TryLockError::Error(_)) => return Ok(Box::new(NoLock)),
            }
        }
        Err(io::ErrorKind::WouldBlock.into())
    }

    fn is_locked(&self, key: &Path) -> bool {
        let Ok(file) = File::open(key) else { return false };
        // It is shared, so that two who only ask do not take each other for the holder.
        matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock))
    }

    fn today(&self) -> Date {
        self.pretended_day.unwrap_or_else(|| local_day::at(since_1970(SystemTime::now()).as_secs()))
    }

    fn seed(&self) -> u64 {
        // The standard hasher's keys come from the operating system.
        RandomState::new().hash_one(SystemTime::now())
    }

    fn languages(&self) -> Vec<String> {
        if self.is_scripted { Vec::new() } else { sys_locale::get_locales().collect() }
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        if self.is_scripted { self.script_clipboard.copy(text) } else { self.clipboard.copy(text) }
    }

    fn pasted(&self) -> Option<String> {
        if self.is_scripted { self.script_clipboard.pasted() } else { self.clipboard.text() }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        atomic::rename(from, to)
    }

    fn real_folder(&self, folder: &Path) -> PathBuf {
        atomic::real_folder(folder)
    }

    fn in_background(&self, work: Work, wait: Wait) {
        // The work is handed over only once there is a thread, so that it is never lost.
        let (hand_over, handed) = mpsc::channel::<Work>();
        let (report_done, done) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            if let Ok(work) = handed.recv() {
                work();
            }
            _ = report_done.send(());
        });
        if thread.is_err() {
            return work();
        }
        _ = hand_over.send(work);
        match wait {
            Wait::Never => {}
            Wait::Briefly if self.is_scripted => _ = done.recv(),
            Wait::Briefly => _ = done.recv_timeout(BRIEF_WAIT),
        }
    }
}

/// The system lets go of a file's lock when the process ends, however it ends.
impl Lock for File {}

/// Where locks do not work at all, saving goes ahead without one.
struct NoLock;

impl Lock for NoLock {}

fn since_1970(time: SystemTime) -> Duration {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}
