//! The game's calls, answered by a browser.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use super::host::{self, NOTHING};
use crate::platform::{Date, Lock, Memory, PathKind, Platform, Stamp, Transfers};
use crate::text::t;

/// Keys in this folder are in `localStorage`.
pub const STORED: &str = "data";
/// What is written in this folder is downloaded.
const DOWNLOADS: &str = "Downloads";

#[derive(Clone, Default)]
pub struct Browser {
    /// Has every other key, such as a dropped file's, until the page is closed.
    memory: Memory,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Refusal {
    Full,
    Forbidden,
}

#[derive(Deserialize)]
struct StoredStamp {
    bytes: u64,
    milliseconds: u64,
}

/// The stored keys in `folder`, at any depth.
fn keys_in(folder: &Path) -> Vec<PathBuf> {
    host::ask("keys", [format!("{}/", plain(folder).display())])
}

/// One spelling for each key, with no doubled or closing slash.
fn plain(key: &Path) -> PathBuf {
    key.components().collect()
}

fn file_stamp(key: &Path) -> Option<Stamp> {
    let StoredStamp { bytes, milliseconds } = host::ask::<Option<_>>("stamp", [plain(key)])?;
    Some(Stamp { kind: PathKind::File, bytes, modified: Duration::from_millis(milliseconds) })
}

impl Platform for Browser {
    fn read(&self, key: &Path, limit: u64) -> io::Result<Vec<u8>> {
        if !key.starts_with(STORED) {
            return self.memory.read(key, limit);
        }
        if self.stamp(key).ok_or(ErrorKind::NotFound)?.kind == PathKind::Folder {
            return Err(ErrorKind::IsADirectory.into());
        }
        let mut bytes = host::exchange("read", [plain(key)], &[]);
        bytes.truncate(limit.saturating_add(1).try_into().unwrap_or(usize::MAX));
        Ok(bytes)
    }

    fn write(&self, key: &Path, bytes: &[u8]) -> io::Result<()> {
        if let Ok(name) = key.strip_prefix(DOWNLOADS) {
            host::exchange("download", [name], bytes);
            return Ok(());
        }
        if !key.starts_with(STORED) {
            return self.memory.write(key, bytes);
        }
        match host::ask_with("write", [plain(key)], bytes) {
            None => Ok(()),
            Some(Refusal::Full) => Err(io::Error::new(ErrorKind::StorageFull, t!("page.full"))),
            Some(Refusal::Forbidden) => {
                Err(io::Error::new(ErrorKind::PermissionDenied, t!("page.forbidden")))
            }
        }
    }

    fn remove(&self, key: &Path) -> io::Result<()> {
        if !key.starts_with(STORED) {
            return self.memory.remove(key);
        }
        file_stamp(key).ok_or(ErrorKind::NotFound)?;
        host::tell("remove", [plain(key)]);
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        if !folder.starts_with(STORED) {
            return self.memory.list(folder);
        }
        let mut entries = BTreeSet::new();
        for key in keys_in(folder) {
            entries
                .extend(key.ancestors().find(|it| it.parent() == Some(folder)).map(Path::to_owned));
        }
        if entries.is_empty() {
            Err(ErrorKind::NotFound.into())
        } else {
            Ok(Vec::from_iter(entries))
        }
    }

    fn stamp(&self, key: &Path) -> Option<Stamp> {
        if !key.starts_with(STORED) {
            return self.memory.stamp(key);
        }
        file_stamp(key).or_else(|| {
            // Like a real folder's, its stamp changes when a file comes or goes.
            let inside = keys_in(key);
            let modified = inside.iter().filter_map(|key| Some(file_stamp(key)?.modified)).max()?;
            Some(Stamp { kind: PathKind::Folder, bytes: inside.len() as u64, modified })
        })
    }

    fn lock(&self, key: &Path) -> io::Result<Box<dyn Lock>> {
        if self.is_locked(key) {
            return Err(ErrorKind::WouldBlock.into());
        }
        host::tell("lock", [key]);
        Ok(Box::new(Lease(key.into())))
    }

    fn is_locked(&self, key: &Path) -> bool {
        host::ask("isLocked", [key])
    }

    fn today(&self) -> Date {
        Date::at(host::ask("localSeconds", NOTHING))
    }

    fn seed(&self) -> u64 {
        let [high, low]: [u64; 2] = host::ask("randomWords", NOTHING);
        high << 32 | low
    }

    fn languages(&self) -> Vec<String> {
        host::ask("languages", NOTHING)
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        host::tell("copy", [text]);
        Ok(())
    }

    fn pasted(&self) -> Option<String> {
        host::tell("askForPaste", NOTHING);
        None
    }

    fn frame_clock(&self) -> Option<Duration> {
        Some(now())
    }

    fn transfers(&self) -> Option<&dyn Transfers> {
        Some(self)
    }
}

/// Since the page was opened.
pub fn now() -> Duration {
    Duration::from_micros(host::ask("microseconds", NOTHING))
}

impl Transfers for Browser {
    fn address(&self) -> Option<String> {
        host::ask("address", NOTHING)
    }

    fn downloads_folder(&self) -> PathBuf {
        DOWNLOADS.into()
    }

    fn pick_files(&self) {
        host::tell("pickFiles", NOTHING);
    }

    fn page_with_pack(&self, title: &str, file_name: &str, cartridge: &[u8]) -> Vec<u8> {
        host::exchange("pageWithPack", [title, file_name], cartridge)
    }
}

struct Lease(PathBuf);

impl Lock for Lease {}

impl Drop for Lease {
    fn drop(&mut self) {
        host::tell("unlock", [&self.0]);
    }
}
