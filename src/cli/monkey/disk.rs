//! A player's folder, and the other programs and the midnights that change it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::game::Rng;
use crate::platform::{Date, Memory, PathKind, Platform};

/// Files of the repository, and where the player has them.
const FILES: &[(&str, &str)] = &[
    ("tests/fixtures/data-1.2/scores.json", "scores.json"),
    ("tests/fixtures/data-1.2/replays", "replays"),
    ("tests/fixtures/gravity-v1/well.toml", "levels/well.toml"),
    ("tests/fixtures/packs-v1/caves", "levels/caves"),
    ("tests/fixtures/packs-v2/knots.png", "levels/my-knots.png"),
    ("tests/fixtures/pictures/cloister.png", "levels/cloister.png"),
    ("docs/examples/temple-garden.png", "levels/temple-garden.png"),
    ("docs/examples/temple-garden.toml", "levels/temple-garden.toml"),
];
/// 1 February 2027.
const FIRST_DAY: u64 = 1_801_440_000;

pub fn key(name: &str) -> PathBuf {
    Path::new(Memory::FOLDER).join(name)
}

pub struct Disk {
    pub memory: Memory,
    /// What each damaged file held before.
    originals: Vec<(PathBuf, Vec<u8>)>,
}

impl Disk {
    pub fn new() -> Self {
        let disk = Self { memory: Memory::default(), originals: Vec::new() };
        for (from, to) in FILES {
            disk.copy_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(from), key(to));
        }
        disk.memory.set_today(Date::at(FIRST_DAY));
        disk
    }

    fn copy_in(&self, from: &Path, to: PathBuf) {
        if from.is_file() {
            return self.memory.insert(to, fs::read(from).unwrap());
        }
        for entry in fs::read_dir(from).unwrap() {
            let entry = entry.unwrap();
            self.copy_in(&entry.path(), to.join(entry.file_name()));
        }
    }

    fn files_in(&self, folder: &Path) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for entry in self.memory.list(folder).unwrap_or_default() {
            if self.memory.stamp(&entry).is_some_and(|stamp| stamp.kind == PathKind::Folder) {
                files.extend(self.files_in(&entry));
            } else {
                files.push(entry);
            }
        }
        files
    }

    pub fn change(&mut self, rng: &mut Rng) {
        match rng.below(8) {
            0 => {
                let days = rng.pick(&[1, 1, -1, 30, -400]).unwrap();
                self.memory.set_today(self.memory.today().plus_days(days));
            }
            1 | 2 => {
                for (file, bytes) in self.originals.drain(..).rev() {
                    self.memory.insert(file, bytes);
                }
            }
            _ => self.damage_a_file(rng),
        }
    }

    fn damage_a_file(&mut self, rng: &mut Rng) {
        let files = self.files_in(Memory::FOLDER.as_ref());
        let files: Vec<_> = files.iter().collect();
        let Some(file) = rng.pick(&files) else { return };
        let mut bytes = self.memory.read(file, u64::MAX).unwrap();
        self.originals.push((file.clone(), bytes.clone()));
        let place = rng.below(bytes.len().max(1) as u32) as usize;
        match rng.below(5) {
            0 => return self.memory.remove(file).unwrap(),
            1 => bytes.truncate(place),
            2 => bytes = self.memory.read(rng.pick(&files).unwrap(), u64::MAX).unwrap(),
            // In a text level, this is often another good level.
            _ if !bytes.is_empty() => bytes[place] = rng.pick(b".#^FC019").unwrap(),
            _ => {}
        }
        self.memory.insert(file.clone(), bytes);
    }
}
