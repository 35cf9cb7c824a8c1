//! The guard that every file a command writes must pass before the work starts.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::failure::Failure;
use super::{files, pictures};
use crate::formats::output_label::{self, PictureKind};
use crate::formats::replay;
use crate::level::{LevelSource, Pack, PackSource};
use crate::platform::desktop::{Desktop, atomic};

/// Enough of a file for its signature, and for a GIF's label.
const START_BYTES: u64 = 256;
const TRACE_SIGNATURE: &[u8] = b"{\"rows\":";

#[derive(clap::Args, Clone, Copy, Default)]
pub struct ForceArg {
    /// Let an output replace any file that is not an input
    #[arg(long)]
    force: bool,
}

/// What an output holds. It replaces only an earlier output of its own kind, or an empty file.
#[derive(Clone, Copy)]
pub enum OutputKind<'a> {
    Picture(PictureKind),
    /// It replaces nothing: whatever level is there may have been worked on since.
    Level,
    /// Only a cartridge of the same pack is of its kind.
    Cartridge(&'a Pack),
    Gif,
    Replay,
    Trace,
}

impl OutputKind<'_> {
    /// Whether the file at `path`, which begins with `start`, is an earlier output of this kind.
    fn is_kind_of(self, path: &Path, start: &[u8]) -> bool {
        match self {
            Self::Picture(kind) => pictures::has_label(path, kind),
            Self::Level => false,
            Self::Cartridge(pack) => PackSource::cartridge(path)
                .open(&Desktop::default())
                .is_ok_and(|old| is_same_pack(&old, pack)),
            Self::Gif => start.starts_with(b"GIF8") && output_label::is_in(start),
            Self::Replay => start.starts_with(replay::MAGIC),
            Self::Trace => start.starts_with(TRACE_SIGNATURE),
        }
    }

    /// What is wrong with a file that it may not replace.
    fn objection(self) -> String {
        match self {
            Self::Picture(kind) => format!("this is not labelled as a {} image", kind.name()),
            Self::Level => "this is there already".into(),
            Self::Cartridge(pack) => format!("this is not a cartridge of `{}`", pack.name),
            Self::Gif => "this is not labelled as a GIF of a replay".into(),
            Self::Replay => "this is not a replay".into(),
            Self::Trace => "this is not a trace".into(),
        }
    }
}

/// A pack's levels change from one edition to the next, and it may gain its author's name.
fn is_same_pack(old: &Pack, new: &Pack) -> bool {
    let is_by_another = match (&old.author, &new.author) {
        (Some(old), Some(new)) => old.to_string() != new.to_string(),
        (Some(_), None) => true,
        (None, _) => false,
    };
    old.name.to_string() == new.name.to_string() && !is_by_another
}

/// The files that one command reads and writes, which may be named in any order.
#[derive(Clone)]
pub struct Outputs {
    inputs: FileSet,
    outputs: FileSet,
    is_forced: bool,
}

impl Outputs {
    pub fn new(ForceArg { force }: ForceArg) -> Self {
        Self { inputs: FileSet::default(), outputs: FileSet::default(), is_forced: force }
    }

    pub fn is_forced(&self) -> bool {
        self.is_forced
    }

    /// Keeps every output off `path`.
    pub fn reads(&mut self, path: &Path) -> Result<(), Failure> {
        if self.outputs.contains(path) {
            return Err(replaces_input(path));
        }
        self.inputs.insert(path);
        Ok(())
    }

    pub fn reads_levels(&mut self, levels: &[LevelSource]) -> Result<(), Failure> {
        for path in levels.iter().flat_map(LevelSource::inputs) {
            self.reads(&path)?;
        }
        Ok(())
    }

    /// Checks an output, and keeps every other off it.
    pub fn writes(&mut self, path: &Path, kind: OutputKind) -> Result<(), Failure> {
        self.allows(path, kind)?;
        self.outputs.insert(path);
        Ok(())
    }

    /// Checks an output that may be written again and again, as a script's shots may.
    pub fn allows(&self, path: &Path, kind: OutputKind) -> Result<(), Failure> {
        self.allows_place(path)?;
        if self.is_forced || atomic::is_stream(path) || !path.exists() {
            return Ok(());
        }
        let start =
            files::read_bounded(path, START_BYTES).map_err(|error| Failure::io(path, &error))?;
        if start.is_empty() || kind.is_kind_of(path, &start) {
            return Ok(());
        }
        let remedy = "name another file, or replace it with --force";
        Err(Failure::at(path, format_args!("{}; {remedy}", kind.objection())))
    }

    /// The checks that `--force` does not lift.
    pub fn allows_place(&self, path: &Path) -> Result<(), Failure> {
        atomic::check_writable(path).map_err(|error| Failure::io(path, &error))?;
        if atomic::is_stream(path) {
            return Ok(());
        }
        if self.inputs.contains(path) {
            return Err(replaces_input(path));
        }
        if self.outputs.contains(path) || is_standard_output(path) {
            return Err(Failure::at(path, "two outputs would go to this file; name one for each"));
        }
        Ok(())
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
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

/// Knows a file by any of its names, even before it exists.
#[derive(Clone, Default)]
struct FileSet(BTreeSet<PathBuf>);

impl FileSet {
    fn insert(&mut self, path: &Path) {
        self.0.extend(atomic::destination(path));
    }

    fn contains(&self, path: &Path) -> bool {
        if atomic::destination(path).is_ok_and(|path| self.0.contains(&path)) {
            return true;
        }
        // A hard link has a path of its own.
        let Some(file) = handle(path) else { return false };
        self.0.iter().filter_map(|other| handle(other)).any(|other| other == file)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::OutputKind::*;
    use super::*;

    const SHOT: OutputKind = Picture(PictureKind::Shot);

    fn unforced() -> Outputs {
        Outputs::new(ForceArg::default())
    }

    fn refusal(result: Result<(), Failure>) -> String {
        result.unwrap_err().to_string()
    }

    #[test]
    fn an_input_is_known_by_any_name_and_in_either_order_even_with_force() {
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
            let mut first = Outputs::new(ForceArg { force: true });
            let mut second = first.clone();
            first.reads(&path("level.png")).unwrap();
            assert!(refusal(first.writes(&path(name), SHOT)).contains("is an input"), "{name}");
            second.writes(&path(name), SHOT).unwrap();
            assert!(refusal(second.reads(&path("level.png"))).contains("is an input"), "{name}");
        }
    }

    #[test]
    fn two_outputs_cannot_share_a_new_file_but_a_shot_can_be_taken_twice() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        let mut outputs = unforced();
        outputs.writes(&path("x"), Trace).unwrap();
        assert!(refusal(outputs.writes(&path("./x"), Replay)).contains("two outputs"));
        #[cfg(unix)]
        {
            std::os::unix::fs::symlink("x", path("dangling")).unwrap();
            assert!(refusal(outputs.allows(&path("dangling"), SHOT)).contains("two outputs"));
        }
        for _ in 0..2 {
            outputs.allows(&path("shot.png"), SHOT).unwrap();
        }
    }

    #[test]
    fn only_an_empty_file_or_one_of_the_same_kind_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("old");
        let ours = format!("GIF89a...{}", output_label::gif_comment());
        for (content, allowed) in [("", true), (&ours, true), ("GIF89a", false), ("notes", false)] {
            fs::write(&path, content).unwrap();
            assert_eq!(unforced().writes(&path, Gif).is_ok(), allowed, "{content}");
        }
    }

    #[test]
    fn only_its_own_pack_replaces_a_cartridge_and_nothing_replaces_a_level() {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/packs-v1");
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("old.png");
        let caves = PackSource::folder(&fixtures.join("caves"), &Desktop::default());
        let caves = caves.open(&Desktop::default()).unwrap();
        let mut namesake = caves.clone();
        namesake.author = Some("Another maker".into());
        let kinds =
            [Cartridge(&caves), Cartridge(&namesake), Cartridge(Pack::campaign()), SHOT, Level];
        for (old, is_cartridge) in [("caves.png", true), ("caves/2-cellar.png", false)] {
            let png = fs::read(fixtures.join(old)).unwrap();
            for saved in [with_metadata(&png, 2 << 20), png] {
                fs::write(&path, saved).unwrap();
                let allowed = kinds.map(|kind| unforced().allows(&path, kind).is_ok());
                assert_eq!(allowed, [is_cartridge, false, false, false, false], "{old}");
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
        let check = |name: &str| unforced().writes(&folder.path().join(name), Replay);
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
