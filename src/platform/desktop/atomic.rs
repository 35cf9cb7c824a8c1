//! Writing a file so that a crash or a full disk leaves the old one whole.

use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::signals::Unfinished;

/// How an unfinished file's name begins.
pub const TEMPORARY_PREFIX: &str = ".snake-saving-";
/// An unfinished file this old was left by a game that was killed.
const LEFTOVER_AGE: Duration = Duration::from_secs(3600);
const RETRY_PAUSES_MS: [u64; 7] = [2, 5, 10, 25, 60, 150, 300];
/// A longer chain of links is taken for a circle.
const MOST_LINKS: usize = 40;

/// Gives `content` a new file to fill, and puts that in the place of `path`.
pub fn write(
    path: &Path,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    FileSystem::REAL.write(path, content)
}

/// The file that writing to `path` makes or replaces: links are followed, even to nothing.
pub fn destination(path: &Path) -> io::Result<PathBuf> {
    FileSystem::REAL.destination(path)
}

pub fn real_folder(folder: &Path) -> PathBuf {
    FileSystem::REAL.real_folder(folder)
}

/// Finds out, without touching `path`, what would keep it from being written.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if !is_stream(path) {
        check_replaceable(path)?;
        // This fails on a name that is too long.
        path.try_exists()?;
        tempfile::tempfile_in(folder_of(&destination(path)?))?;
    }
    Ok(())
}

/// A pipe, a device or redirected output, which renaming a file over it would destroy.
pub fn is_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|name| path.starts_with(name))
        || fs::metadata(path).is_ok_and(|existing| !existing.is_file() && !existing.is_dir())
}

/// Renames a file, even if another program has it open for a moment.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry_while(is_held_open, || fs::rename(from, to))
}

/// Removes the unfinished files that kills have left.
pub fn remove_leftovers(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        if entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX)
            && let Ok(modified) = entry.metadata().and_then(|file| file.modified())
            && modified.elapsed().is_ok_and(|age| age > LEFTOVER_AGE)
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// The calls that a network share or a FAT drive may refuse. A save does without each of them.
struct FileSystem {
    set_permissions: fn(&File, Permissions) -> io::Result<()>,
    sync: fn(&File) -> io::Result<()>,
    canonicalize: fn(&Path) -> io::Result<PathBuf>,
}

impl FileSystem {
    const REAL: Self = Self {
        set_permissions: File::set_permissions,
        sync: File::sync_all,
        canonicalize: Path::canonicalize,
    };

    fn write(
        &self,
        path: &Path,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let fill = |file: &File| {
            let mut writer = BufWriter::new(file);
            content(&mut writer)?;
            writer.flush()
        };
        if is_stream(path) {
            return fill(&File::options().append(true).open(path)?);
        }
        check_replaceable(path)?;
        let path = self.destination(path)?;
        let create = |name: &Path| File::options().write(true).create_new(true).open(name);
        let (_unfinished, temporary) = Unfinished::create(|| {
            tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder_of(&path), create)
        })?;
        if let Ok(old) = fs::metadata(&path) {
            _ = (self.set_permissions)(temporary.as_file(), old.permissions());
        }
        fill(temporary.as_file())?;
        // Any other error here means that the bytes did not reach the disk.
        if let Err(error) = (self.sync)(temporary.as_file())
            && !is_unsupported(&error)
        {
            return Err(error);
        }
        let mut temporary = temporary.into_temp_path();
        rename(&temporary, &path)?;
        temporary.disable_cleanup(true);
        Ok(())
    }

    fn destination(&self, path: &Path) -> io::Result<PathBuf> {
        if let Ok(existing) = (self.canonicalize)(path) {
            return Ok(existing);
        }
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            let folder = self.real_folder(folder_of(&path));
            let Ok(target) = fs::read_link(&path) else {
                return Ok(folder.join(path.file_name().ok_or(io::ErrorKind::NotFound)?));
            };
            path = folder.join(target);
        }
        Err(io::Error::other("its links lead in a circle"))
    }

    fn real_folder(&self, folder: &Path) -> PathBuf {
        // The dot makes an empty path mean the working folder.
        let folder = Path::new(".").join(folder);
        (self.canonicalize)(&folder).or_else(|_| std::path::absolute(&folder)).unwrap_or(folder)
    }
}

fn check_replaceable(path: &Path) -> io::Result<()> {
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    if fs::metadata(path).is_ok_and(|existing| existing.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    Ok(())
}

/// Whether the file system lacks the call, as opposed to having failed at it.
fn is_unsupported(error: &io::Error) -> bool {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    // These have no kind of their own.
    let codes: &[i32] = if cfg!(windows) {
        &[1, 50] // ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED
    } else if cfg!(target_os = "macos") {
        &[25, 45] // ENOTTY, ENOTSUP
    } else {
        &[25, 95, 524] // ENOTTY, ENOTSUP, ENOTSUPP
    };
    matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported)
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// Windows does not replace a file while a virus scanner, a backup or a viewer is reading it.
fn is_held_open(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

fn retry_while(
    is_transient: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for pause in RETRY_PAUSES_MS {
        match attempt() {
            Err(error) if is_transient(&error) => std::thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHARE: FileSystem = FileSystem {
        set_permissions: |_, _| Err(io::ErrorKind::PermissionDenied.into()),
        sync: |_| Err(io::ErrorKind::InvalidInput.into()),
        canonicalize: |_| Err(io::ErrorKind::Unsupported.into()),
    };

    fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
        write(path, |file| file.write_all(bytes))
    }

    #[test]
    fn a_file_system_that_refuses_chmod_fsync_and_canonicalize_saves_again_and_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores");
        for content in [b"first", b"again"] {
            SHARE.write(&path, |file| file.write_all(content)).unwrap();
            assert_eq!(fs::read(&path).unwrap(), content);
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_disk_that_turns_out_full_at_fsync_keeps_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores");
        save(&path, b"old").unwrap();
        let full = FileSystem { sync: |_| Err(io::ErrorKind::StorageFull.into()), ..SHARE };
        let error = full.write(&path, |file| file.write_all(b"new")).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores");
        save(&path, b"old").unwrap();
        let failure = write(&path, |file| {
            file.write_all(&[0; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert_eq!(failure.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through_even_if_it_dangles() {
        for system in [FileSystem::REAL, SHARE] {
            let folder = tempfile::tempdir().unwrap();
            let link = folder.path().join("link");
            std::os::unix::fs::symlink("target", &link).unwrap();
            for content in [b"first", b"again"] {
                system.write(&link, |file| file.write_all(content)).unwrap();
                assert!(link.is_symlink());
                assert_eq!(fs::read(folder.path().join("target")).unwrap(), content);
            }
            let circle = folder.path().join("circle");
            std::os::unix::fs::symlink("circle", &circle).unwrap();
            assert!(system.write(&circle, |_| Ok(())).is_err() && circle.is_symlink());
        }
    }

    #[test]
    fn a_busy_file_is_tried_again_but_not_for_ever() {
        let attempts = |failures: usize, kind: io::ErrorKind| {
            let mut made = 0;
            let result = retry_while(
                |error| error.kind() == io::ErrorKind::ResourceBusy,
                || {
                    made += 1;
                    if made > failures { Ok(()) } else { Err(kind.into()) }
                },
            );
            (result.is_ok(), made)
        };
        assert_eq!(attempts(2, io::ErrorKind::ResourceBusy), (true, 3));
        assert_eq!(attempts(2, io::ErrorKind::StorageFull), (false, 1));
        assert_eq!(attempts(99, io::ErrorKind::ResourceBusy), (false, 8));
    }

    #[cfg(windows)]
    #[test]
    fn a_save_waits_for_a_program_that_is_reading_the_file() {
        use std::os::windows::fs::OpenOptionsExt;
        const SHARE_READ_ONLY: u32 = 1;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores");
        save(&path, b"old").unwrap();
        let reader = File::options().read(true).share_mode(SHARE_READ_ONLY).open(&path).unwrap();
        write(&path, |file| {
            std::thread::spawn(|| {
                std::thread::sleep(Duration::from_millis(50));
                drop(reader);
            });
            file.write_all(b"new")
        })
        .unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }
}
