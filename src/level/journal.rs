//! Saves a level's picture and its `.toml` as one change, though only a single file can be
//! replaced atomically.
//!
//! The old `.toml` is copied to a hidden journal, the new one is written, and then the picture.
//! The journal names the state in between, and a reader that finds that state takes the `.toml`
//! from the journal. So the level is the old one until the picture is written, and then the new.

use std::path::{Path, PathBuf};

use super::file;
use super::folder::read_toml;
use super::load::LoadError;
use super::names::has_extension;
use super::picture;
use crate::game::Fingerprint;
use crate::platform::Platform;

/// A journal's first line is this and a fingerprint. The old `.toml` follows.
const HEADING: &str = "# Pixel Snake journal 1: ";

/// A picture and its `.toml`, either of which may be absent.
pub struct LevelPair<'a> {
    pub picture: &'a Path,
    pub toml: &'a Path,
    pub platform: &'a dyn Platform,
}

impl LevelPair<'_> {
    /// The `.toml` that goes with the picture. It is empty if there is none.
    pub fn read_toml(&self) -> Result<Vec<u8>, LoadError> {
        let on_disk = read_toml(self.toml, self.platform)?;
        Ok(self.interrupted_toml(&on_disk).unwrap_or(on_disk))
    }

    /// Whether the `.toml` on disk is from a save that stopped before its picture.
    pub fn is_half_saved(&self) -> bool {
        read_toml(self.toml, self.platform).is_ok_and(|toml| self.interrupted_toml(&toml).is_some())
    }

    /// Writes both or neither. No `png` keeps the picture, and an empty `toml` removes the file.
    pub fn write(&self, png: Option<&[u8]>, toml: &[u8]) -> Result<(), LoadError> {
        self.roll_back()?;
        let Some(png) = png.filter(|png| *png != self.read_png()) else {
            return self.write_toml(toml);
        };
        let old_toml = read_toml(self.toml, self.platform)?;
        if old_toml == toml {
            return self.write_file(self.picture, png);
        }
        self.write_file(&self.journal(), &[self.heading(toml).as_bytes(), &old_toml].concat())?;
        let written = self.write_toml(toml).and_then(|()| self.write_file(self.picture, png));
        // If the picture was written this only removes the journal. If it fails, readers cope.
        _ = self.roll_back();
        written
    }

    /// Undoes a save that stopped half way, and removes the journal of any save.
    fn roll_back(&self) -> Result<(), LoadError> {
        if let Some(old) = self.interrupted_toml(&read_toml(self.toml, self.platform)?) {
            self.write_toml(&old)?;
        }
        self.remove_file(&self.journal())
    }

    /// The `.toml` from before a save, if that save stopped half way and nothing has changed since.
    fn interrupted_toml(&self, on_disk: &[u8]) -> Option<Vec<u8>> {
        let journal = self.journal();
        self.platform.kind(&journal)?;
        let journal = self.platform.read(&journal, 2 * file::MAX_FILE_BYTES).ok()?;
        journal.strip_prefix(self.heading(on_disk).as_bytes()).map(Vec::from)
    }

    /// Names the picture as it now is, with `toml` beside it.
    fn heading(&self, toml: &[u8]) -> String {
        let fingerprint = Fingerprint::EMPTY.bytes(self.read_png()).bytes(toml.iter().copied());
        format!("{HEADING}{fingerprint}\n")
    }

    fn journal(&self) -> PathBuf {
        let stem = self.picture.file_stem().unwrap_or_default().to_string_lossy();
        self.picture.with_file_name(format!(".{stem}.saving"))
    }

    /// The picture that a save writes. One in another format gets a PNG beside it, and is still
    /// the level, with the old `.toml`, until that is there.
    fn read_png(&self) -> Vec<u8> {
        let mut path = self.picture.to_owned();
        if picture::is_picture_name(&path) && !has_extension(&path, "png") {
            path.set_extension("png");
        }
        self.platform.read(&path, picture::MAX_FILE_BYTES).unwrap_or_default()
    }

    fn write_toml(&self, toml: &[u8]) -> Result<(), LoadError> {
        if read_toml(self.toml, self.platform)? == toml {
            Ok(())
        } else if toml.is_empty() {
            self.remove_file(self.toml)
        } else {
            self.write_file(self.toml, toml)
        }
    }

    fn write_file(&self, path: &Path, bytes: &[u8]) -> Result<(), LoadError> {
        self.platform.write(path, bytes).map_err(|error| self.failure(path, error))
    }

    fn remove_file(&self, path: &Path) -> Result<(), LoadError> {
        if self.platform.kind(path).is_none() {
            return Ok(());
        }
        self.platform.remove(path).map_err(|error| self.failure(path, error))
    }

    /// A maker knows nothing of the journal, so its failures are put down to the picture.
    fn failure(&self, path: &Path, error: std::io::Error) -> LoadError {
        LoadError::new(if path == self.toml { path } else { self.picture }, error)
    }
}

#[cfg(test)]
mod tests {
    use std::io;
    use std::ops::Range;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::game::Map;
    use crate::level::LevelSource;
    use crate::options::Options;
    use crate::platform::{Date, Lock, Memory, Stamp};

    /// Counts its writes and removals, and refuses those whose numbers are in `refused`.
    struct Failing {
        memory: Memory,
        count: AtomicUsize,
        refused: Range<usize>,
    }

    impl Failing {
        fn next_change(&self) -> io::Result<()> {
            if self.refused.contains(&self.count.fetch_add(1, Ordering::Relaxed)) {
                return Err(io::ErrorKind::StorageFull.into());
            }
            Ok(())
        }
    }

    impl Platform for Failing {
        fn write(&self, key: &Path, bytes: &[u8]) -> io::Result<()> {
            self.next_change()?;
            self.memory.write(key, bytes)
        }
        fn remove(&self, key: &Path) -> io::Result<()> {
            self.next_change()?;
            self.memory.remove(key)
        }
        fn read(&self, key: &Path, limit: u64) -> io::Result<Vec<u8>> {
            self.memory.read(key, limit)
        }
        fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
            self.memory.list(folder)
        }
        fn stamp(&self, key: &Path) -> Option<Stamp> {
            self.memory.stamp(key)
        }
        fn lock(&self, key: &Path) -> io::Result<Box<dyn Lock>> {
            self.memory.lock(key)
        }
        fn is_locked(&self, key: &Path) -> bool {
            self.memory.is_locked(key)
        }
        fn today(&self) -> Date {
            self.memory.today()
        }
        fn seed(&self) -> u64 {
            self.memory.seed()
        }
        fn languages(&self) -> Vec<String> {
            Vec::new()
        }
    }

    /// What is saved, and the top row and the name that a reader should then find.
    struct Version {
        rows: &'static str,
        toml: &'static str,
        reads_as: &'static str,
    }

    const VERSIONS: [Version; 4] = [
        Version { rows: "..## #### #### ####", toml: "invert = true", reads_as: "##.. a" },
        Version { rows: "#... .... .... ....", toml: "", reads_as: "#... a" },
        Version { rows: "###. .... .... ....", toml: "name = 'New'", reads_as: "###. New" },
        Version { rows: "###. .... .... ....", toml: "name = 'Old'", reads_as: "###. Old" },
    ];

    fn save(version: &Version, memory: &Memory, refused: Range<usize>) -> bool {
        let platform = &Failing { memory: memory.clone(), count: 0.into(), refused };
        let pair = LevelPair { picture: "p/a.png".as_ref(), toml: "p/a.toml".as_ref(), platform };
        let png = picture::write(&Map::from_text(version.rows));
        pair.write(Some(&png), version.toml.as_bytes()).is_ok()
    }

    fn read(memory: &Memory) -> String {
        let source = LevelSource::file("p/a.png".as_ref(), memory);
        let level = source.load(&Options::default(), memory).unwrap();
        format!("{} {}", level.map.kinds().rows()[0], level.name)
    }

    #[test]
    fn a_save_that_fails_or_is_killed_at_any_step_leaves_the_old_level_or_the_new() {
        // One step fails, or else it and all that follow, as in a kill.
        let failures = (0..7).flat_map(|step| [step..step + 1, step..usize::MAX]);
        let mut saves = Vec::new();
        for version in &VERSIONS {
            saves.extend(failures.clone().map(|refused| (version, refused)));
        }
        // The second save starts from whatever the first left behind.
        for first in &saves {
            for second in saves.iter().step_by(9) {
                let memory = Memory::default();
                let mut current = &VERSIONS[0];
                assert!(save(current, &memory, 0..0));
                for (version, refused) in [first, second] {
                    if save(version, &memory, refused.clone()) {
                        current = version;
                    }
                    assert_eq!(read(&memory), current.reads_as, "{:?}, {:?}", first.1, second.1);
                }
            }
        }
    }

    #[test]
    fn a_save_that_ends_leaves_only_the_levels_own_files() {
        for refused in [0..0, 0..1, 1..2, 2..3] {
            let memory = Memory::default();
            save(&VERSIONS[0], &memory, 0..0);
            assert_eq!(save(&VERSIONS[2], &memory, refused.clone()), refused.is_empty());
            assert_eq!(
                memory.list("p".as_ref()).unwrap(),
                ["p/a.png", "p/a.toml"].map(PathBuf::from)
            );
        }
    }

    #[test]
    fn a_picture_in_another_format_keeps_its_file_until_the_png_is_there() {
        for (refused, name) in [(2, "Old"), (3, "New")] {
            let memory = Memory::default();
            // The format goes by the content.
            let picture = picture::write(&Map::from_text(VERSIONS[0].rows));
            memory.insert("p/a.bmp".into(), picture);
            memory.insert("p/a.toml".into(), "name = 'Old'".into());
            save(&VERSIONS[2], &memory, refused..usize::MAX);
            let source = LevelSource::file("p/a.bmp".as_ref(), &memory);
            assert_eq!(source.load(&Options::default(), &memory).unwrap().name.to_string(), name);
        }
    }

    #[test]
    fn a_file_that_the_maker_changes_after_a_kill_outranks_the_journal() {
        let memory = Memory::default();
        save(&VERSIONS[3], &memory, 0..0);
        save(&VERSIONS[0], &memory, 2..usize::MAX);
        assert_eq!(read(&memory), "###. Old");
        memory.insert("p/a.toml".into(), "name = 'Mine'".into());
        assert_eq!(read(&memory), "###. Mine");
    }
}
