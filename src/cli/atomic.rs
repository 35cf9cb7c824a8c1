//! Writing a file so that a crash or a full disk leaves the old one whole.

use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::failure::Failure;
use super::signals::Unfinished;

/// How an unfinished file's name begins.
pub const TEMPORARY_PREFIX: &str = ".snake-saving-";
const RETRY_PAUSES_MS: [u64; 7] = [2, 5, 10, 25, 60, 150, 300];

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write_with(path, |file| file.write_all(bytes))
}

pub fn write_with(
    path: &Path,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    replace(path, content).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::OutputClosed,
        _ => Failure::io(path, &error),
    })
}

/// Finds out, without touching `path`, what would keep it from being written.
pub fn check_writable(path: &Path) -> Result<(), Failure> {
    let check = || {
        if !is_stream(path) {
            replaceable(path)?;
            tempfile::tempfile_in(folder_of(&destination(path)?))?;
        }
        Ok(())
    };
    check().map_err(|error| Failure::io(path, &error))
}

/// A pipe, a device or redirected output, which renaming a file over it would destroy.
pub fn is_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|name| path.starts_with(name))
        || fs::metadata(path).is_ok_and(|existing| !existing.is_file() && !existing.is_dir())
}

/// The file that writing to `path` makes or replaces: links are followed, even to nothing.
pub fn destination(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let folder = fs::canonicalize(folder_of(path))?;
            match fs::read_link(path) {
                Ok(target) => destination(&folder.join(target)),
                Err(_) => Ok(folder.join(path.file_name().ok_or(error)?)),
            }
        }
        result => result,
    }
}

/// Renames a file, even if another program has it open for a moment.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry_while(is_held_open, || fs::rename(from, to))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

/// The permissions of the file that would be replaced, if there is one.
fn replaceable(path: &Path) -> io::Result<Option<Permissions>> {
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    match fs::metadata(path).map(|existing| existing.permissions()) {
        Ok(permissions) if permissions.readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        permissions => Ok(permissions.ok()),
    }
}

fn replace(path: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File| {
        let mut writer = BufWriter::new(file);
        content(&mut writer)?;
        writer.flush()
    };
    if is_stream(path) {
        return fill(&File::options().append(true).open(path)?);
    }
    let (permissions, path) = (replaceable(path)?, destination(path)?);
    let create = |name: &Path| File::options().write(true).create_new(true).open(name);
    let (_unfinished, temporary) = Unfinished::create(|| {
        tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder_of(&path), create)
    })?;
    if let Some(permissions) = permissions {
        temporary.as_file().set_permissions(permissions)?;
    }
    fill(temporary.as_file())?;
    temporary.as_file().sync_all()?;
    let mut temporary = temporary.into_temp_path();
    rename(&temporary, &path)?;
    temporary.disable_cleanup(true);
    Ok(())
}

/// Windows does not replace a file while a virus scanner, a backup or a viewer is reading it.
fn is_held_open(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

fn retry_while(
    is_passing: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for pause in RETRY_PAUSES_MS {
        match attempt() {
            Err(error) if is_passing(&error) => std::thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores");
        write(&path, b"old").unwrap();
        let failure = write_with(&path, |file| {
            file.write_all(&[0; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(failure.unwrap_err().to_string().contains("the disk is full"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through_even_if_it_dangles() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("target", &link).unwrap();
        for content in [b"first", b"again"] {
            write(&link, content).unwrap();
            assert!(link.is_symlink());
            assert_eq!(fs::read(folder.path().join("target")).unwrap(), content);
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
        write(&path, b"old").unwrap();
        let reader = File::options().read(true).share_mode(SHARE_READ_ONLY).open(&path).unwrap();
        write_with(&path, |file| {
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
