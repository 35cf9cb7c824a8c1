//! The guard that every file a command writes must pass before the work starts.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::atomic;
use super::failure::Failure;
use super::store::Disk;
use crate::level::{LevelSource, is_cartridge};

const LONGEST_SIGNATURE: u64 = 8;

/// What an output holds. It may replace only a file of the same kind, or an empty one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputKind {
    /// Any PNG but a cartridge.
    Png,
    Cartridge,
    Gif,
    Replay,
    Trace,
}

impl OutputKind {
    /// Of the file at `path`, which begins with `start`.
    fn of(path: &Path, start: &[u8]) -> Option<Self> {
        let signatures: [(Self, &[u8]); _] = [
            (Self::Png, b"\x89PNG"),
            (Self::Gif, b"GIF8"),
            (Self::Replay, b"SNAKEREP"),
            (Self::Trace, b"{\"rows\":"),
        ];
        let (kind, _) = signatures.into_iter().find(|(_, first)| start.starts_with(first))?;
        Some(if kind == Self::Png && is_cartridge(path, &Disk::Real) {
            Self::Cartridge
        } else {
            kind
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Cartridge => "cartridge",
            Self::Gif => "GIF",
            Self::Replay => "replay",
            Self::Trace => "trace",
        }
    }
}

/// The files that one command reads and writes, which may be named in any order.
#[derive(Clone, Default)]
pub struct Outputs {
    inputs: FileSet,
    outputs: FileSet,
}

impl Outputs {
    /// Keeps every output off `path`.
    pub fn reads(&mut self, path: &Path) -> Result<(), Failure> {
        if self.outputs.contains(path) {
            return Err(replaces_input(path));
        }
        self.inputs.insert(path);
        Ok(())
    }

    pub fn reads_levels(&mut self, levels: &[LevelSource]) -> Result<(), Failure> {
        levels.iter().flat_map(LevelSource::inputs).try_for_each(|path| self.reads(&path))
    }

    /// Checks an output, and keeps every other off it.
    pub fn writes(&mut self, path: &Path, kind: OutputKind) -> Result<(), Failure> {
        self.allows(path, kind)?;
        self.outputs.insert(path);
        Ok(())
    }

    /// Checks an output that may be written again and again, as a script's shots may.
    pub fn allows(&self, path: &Path, kind: OutputKind) -> Result<(), Failure> {
        atomic::check_writable(path)?;
        if atomic::is_stream(path) {
            return Ok(());
        }
        if self.inputs.contains(path) {
            return Err(replaces_input(path));
        }
        if self.outputs.contains(path) || is_standard_output(path) {
            return Err(Failure::at(path, "two outputs would go to this file; name one for each"));
        }
        let (name, mut start) = (kind.name(), Vec::new());
        if path.exists() {
            File::open(path)
                .and_then(|file| file.take(LONGEST_SIGNATURE).read_to_end(&mut start))
                .map_err(|error| Failure::io(path, &error))?;
        }
        let clash = match OutputKind::of(path, &start) {
            found if start.is_empty() || found == Some(kind) => return Ok(()),
            Some(OutputKind::Cartridge) => {
                format!("a cartridge, and would be overwritten by a {name}")
            }
            _ => format!("not a {name}, and would be overwritten by one"),
        };
        Err(Failure::at(path, format_args!("this is {clash}; remove it, or name another file")))
    }
}

fn replaces_input(path: &Path) -> Failure {
    Failure::at(path, "this is an input, and would be overwritten; name another output file")
}

fn is_standard_output(path: &Path) -> bool {
    handle(path).is_some_and(|file| Handle::stdout().is_ok_and(|stdout| stdout == file))
}

/// Only of a plain file, since opening a pipe can wait for ever.
fn handle(path: &Path) -> Option<Handle> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Handle::from_path(path).ok()
}

/// Knows a file by any of its names, even before it exists.
#[derive(Clone, Default)]
struct FileSet(BTreeSet<PathBuf>);

impl FileSet {
    fn insert(&mut self, path: &Path) {
        self.0.extend(atomic::destination(path));
    }

    fn contains(&self, path: &Path) -> bool {
        let is_listed =
            |file: Handle| self.0.iter().any(|other| handle(other).as_ref() == Some(&file));
        atomic::destination(path).is_ok_and(|path| self.0.contains(&path))
            || handle(path).is_some_and(is_listed)
    }
}

#[cfg(test)]
mod tests {
    use super::OutputKind::*;
    use super::*;

    fn refusal(result: Result<(), Failure>) -> String {
        result.unwrap_err().to_string()
    }

    #[test]
    fn an_input_is_known_by_any_name_and_in_either_order() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        fs::write(path("level.png"), b"\x89PNG...").unwrap();
        fs::create_dir(path("sub")).unwrap();
        fs::hard_link(path("level.png"), path("hard.png")).unwrap();
        let mut names = vec!["level.png", "sub/../level.png", "hard.png"];
        #[cfg(unix)]
        std::os::unix::fs::symlink("level.png", path("soft.png")).unwrap();
        names.extend(cfg!(unix).then_some("soft.png"));
        for name in names {
            let (mut first, mut second) = (Outputs::default(), Outputs::default());
            first.reads(&path("level.png")).unwrap();
            assert!(refusal(first.writes(&path(name), Png)).contains("is an input"), "{name}");
            second.writes(&path(name), Png).unwrap();
            assert!(refusal(second.reads(&path("level.png"))).contains("is an input"), "{name}");
        }
    }

    #[test]
    fn two_outputs_cannot_share_a_new_file_but_a_shot_can_be_taken_twice() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        let mut outputs = Outputs::default();
        outputs.writes(&path("x"), Trace).unwrap();
        assert!(refusal(outputs.writes(&path("./x"), Replay)).contains("two outputs"));
        #[cfg(unix)]
        {
            std::os::unix::fs::symlink("x", path("dangling")).unwrap();
            assert!(refusal(outputs.allows(&path("dangling"), Png)).contains("two outputs"));
        }
        (0..2).for_each(|_| outputs.allows(&path("shot.png"), Png).unwrap());
    }

    #[test]
    fn only_an_empty_file_or_one_of_the_same_kind_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("old");
        for (content, allowed) in [("", true), ("GIF89a", true), ("GIF", false), ("notes", false)] {
            fs::write(&path, content).unwrap();
            assert_eq!(Outputs::default().writes(&path, Gif).is_ok(), allowed, "{content}");
        }
    }

    #[test]
    fn a_cartridge_and_a_level_do_not_replace_each_other() {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/packs-v1");
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("old.png");
        for (old, own) in [("caves.png", Cartridge), ("caves/2-cellar.png", Png)] {
            let png = fs::read(fixtures.join(old)).unwrap();
            for saved in [with_metadata(&png, 2 << 20), png] {
                fs::write(&path, saved).unwrap();
                for kind in [Png, Cartridge] {
                    let is_allowed = Outputs::default().allows(&path, kind).is_ok();
                    assert_eq!(is_allowed, kind == own, "{old}");
                }
            }
        }
    }

    /// As a paint program may save it, with `bytes` of its own between the header and the pixels.
    fn with_metadata(png: &[u8], bytes: u32) -> Vec<u8> {
        let (header, rest) = png.split_at(33);
        let chunk = [b"prVt", &vec![0; bytes as usize][..]].concat();
        let checksum = crc32fast::hash(&chunk).to_be_bytes();
        [header, &bytes.to_be_bytes(), &chunk, &checksum, rest].concat()
    }

    #[test]
    fn what_cannot_be_written_is_refused_and_nothing_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let check = |name: &str| Outputs::default().writes(&folder.path().join(name), Replay);
        assert!(refusal(check("missing/run")).contains("no such file or folder"));
        assert!(refusal(check("missing/")).contains("this is a folder"));
        assert!(refusal(check(".")).contains("this is a folder"));
        // Wine reports a name that is too long as merely missing, until it is written.
        #[cfg(unix)]
        assert!(check(&"n".repeat(300)).is_err());
        check("run").unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
