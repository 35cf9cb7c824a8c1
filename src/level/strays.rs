//! What a maker put in a folder that the game passes over, and the level it was likely meant for.

use std::cmp::Ordering;
use std::path::Path;

use super::folder::Folder;
use super::journal::LevelPair;
use super::names::{has_extension, is_toml_name, natural_order, stem};
use super::order::{unknown_names, without_extension};
use super::source::LevelSource;
use super::warning::{Warning, WarningCode};
use crate::platform::Platform;
use crate::text::{Text, closest, t};

/// What paint programs and cameras save, and the game does not read.
const OTHER_PICTURES: [&str; 15] = [
    "ase", "aseprite", "avif", "heic", "ico", "jxl", "kra", "pdn", "psd", "qoi", "svg", "tga",
    "tif", "tiff", "xcf",
];

pub struct Stray {
    /// Its likely owner's place among the levels.
    pub owner: Option<usize>,
    pub warning: Warning,
}

/// `levels` are of one folder: all of it if `is_whole_pack`. Hidden files and the game's own
/// outputs are meant to be passed over, so they are not strays.
pub fn strays(levels: &[LevelSource], is_whole_pack: bool, files: &dyn Platform) -> Vec<Stray> {
    let Some(path) = levels.first().and_then(|level| level.path()?.parent()) else {
        return Vec::new();
    };
    let folder = Folder::or_empty(path, files);
    let stems = levels.iter().map(LevelSource::file_stem).collect();
    let search = StraySearch { folder: &folder, levels, stems, files };
    let mut strays: Vec<_> = folder.entries().iter().filter_map(|it| search.file(it)).collect();
    if is_whole_pack {
        let order = levels[0].pack_file(files).unwrap_or_default().order;
        let unknown = unknown_names(&order, &search.stems);
        strays.extend(unknown.into_iter().map(|name| search.name_in_order(name)));
    } else {
        strays.retain(|stray| stray.owner.is_some());
    }
    strays
}

struct StraySearch<'a> {
    folder: &'a Folder,
    levels: &'a [LevelSource],
    stems: Vec<String>,
    files: &'a dyn Platform,
}

impl StraySearch<'_> {
    fn file(&self, path: &Path) -> Option<Stray> {
        let file = name_of(path);
        if is_toml_name(path) {
            let is_read = path == self.folder.pack_file()
                || self.folder.picture_of(path, self.files).is_some()
                || self.folder.role(path, self.files).is_some();
            let picture = &path.with_extension("png");
            let pair = LevelPair { picture, toml: path, platform: self.files };
            return if is_read || pair.is_half_saved() { None } else { Some(self.toml(path)) };
        }
        if let Some(png) = self.folder.replacement(path, self.files) {
            let owner = self.stems.iter().position(|other| *other == stem(png));
            return Some(stray(owner, t!("stray.replaced", file = file, owner = name_of(png))));
        }
        // Beside a level of its name, it is what the level was exported from.
        let is_unread = OTHER_PICTURES.iter().any(|other| has_extension(path, other))
            && !self.stems.iter().any(|other| other.eq_ignore_ascii_case(&stem(path)));
        is_unread.then(|| stray(None, t!("stray.format", file = file)))
    }

    fn toml(&self, path: &Path) -> Stray {
        let file = name_of(path);
        let place = self.likely_owner(&stem(path));
        let (owner, wanted) = match place.map(|place| &self.levels[place]) {
            Some(level) => (name_of(&level.argument()), level.file_path().map(Path::to_owned)),
            None => {
                let is_near = closest(&stem(path), ["pack"]).is_some();
                (t!("stray.the-pack"), is_near.then(|| self.folder.pack_file()))
            }
        };
        let Some(wanted) = wanted else { return stray(place, t!("stray.toml", file = file)) };
        let name = name_of(&wanted);
        if self.files.kind(&wanted).is_some() {
            stray(place, t!("stray.toml.second", file = file, owner = owner, name = name))
        } else {
            stray(place, t!("stray.toml.owned", file = file, owner = owner, name = name))
        }
    }

    fn name_in_order(&self, name: &str) -> Stray {
        let owner = self.likely_owner(name);
        let message = match owner {
            Some(place) => t!("stray.order.owned", name = name, owner = &self.stems[place]),
            None => t!("stray.order", name = name),
        };
        stray(owner, message)
    }

    /// A level whose name differs in its zeros, or else only in its number, or else by a slip.
    fn likely_owner(&self, name: &str) -> Option<usize> {
        let name = without_extension(name).to_lowercase();
        let stems: Vec<_> = self.stems.iter().map(|stem| stem.to_lowercase()).collect();
        let letters = |name: &str| name.replace(|it: char| !it.is_alphabetic(), "");
        let wanted = letters(&name);
        let same = stems.iter().position(|stem| natural_order(stem, &name) == Ordering::Equal);
        let renumbered = || stems.iter().position(|it| !wanted.is_empty() && letters(it) == wanted);
        same.or_else(renumbered).or_else(|| {
            let meant = closest(&name, stems.iter().map(String::as_str))?;
            stems.iter().position(|stem| stem == meant)
        })
    }
}

fn stray(owner: Option<usize>, message: Text) -> Stray {
    Stray { owner, warning: Warning::general(WarningCode::StrayFile, message) }
}

fn name_of(path: &Path) -> Text {
    Text::verbatim(path.file_name().unwrap_or_default().display())
}
