//! A cartridge's files under names that any system takes, none of which is a path.

use std::collections::HashSet;

use sanitise_file_name::{Options, sanitise_with_options};

use super::file::{LevelFile, MAX_NAME, PackFile};
use super::folder::PACK_FILE;
use super::names::natural_order;
use super::order::put_in_order;
use super::picture::extension_for;
use crate::formats::cartridge::Cartridge;
use crate::text::Text;

/// Leaves room for a number and an extension, even where a whole path is short.
const MAX_STEM_BYTES: usize = 120;

pub struct UnpackedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The files for a folder called `folder_name`. Where a name cannot be a
/// file's, it goes into the level's file, so the pack keeps its names and its order.
pub fn unpacked(cartridge: Cartridge, folder_name: &str) -> Vec<UnpackedFile> {
    let Cartridge { name, file: mut toml, levels } = cartridge;
    let mut pack = PackFile::parse(&toml).unwrap_or_default();
    let as_packed = pack.clone();
    let names: Vec<_> = levels.iter().map(|level| level.name.clone()).collect();
    let stems = stems(&names, &pack.order);
    if pack.name.is_none() && name != folder_name {
        pack.name = as_name(&name);
    }
    if !pack.order.is_empty() && stems != names {
        pack.order = stems.clone();
    }
    if pack != as_packed {
        toml = pack.written_over(&toml).map_or(toml, String::into_bytes);
    }
    let mut files = vec![UnpackedFile { name: PACK_FILE.into(), bytes: toml }];
    for (stem, mut level) in stems.into_iter().zip(levels) {
        if let Ok(file @ LevelFile { name: None, .. }) = LevelFile::parse(&level.file)
            && stem != level.name
        {
            let named = LevelFile { name: as_name(&level.name), ..file }.written_over(&level.file);
            level.file = named.map_or(level.file, String::into_bytes);
        }
        let extension = extension_for(&level.picture);
        files.push(UnpackedFile { name: format!("{stem}.{extension}"), bytes: level.picture });
        files.push(UnpackedFile { name: format!("{stem}.toml"), bytes: level.file });
    }
    // An empty picture or `.toml` stands for none.
    files.retain(|file| !file.bytes.is_empty());
    files
}

fn as_name(text: &str) -> Option<Text> {
    Some(text.chars().take(MAX_NAME).collect::<String>().into())
}

/// Numbered, if they would otherwise clash or sort differently.
fn stems(names: &[String], order: &[String]) -> Vec<String> {
    let stems: Vec<_> = names.iter().map(|name| safe_stem(name)).collect();
    let mut taken = HashSet::from([PACK_FILE.to_owned()]);
    let are_distinct = stems.iter().all(|stem| taken.insert(stem.to_lowercase() + ".toml"));
    let mut as_listed = stems.clone();
    as_listed.sort_by(|one, other| natural_order(one, other).then_with(|| one.cmp(other)));
    put_in_order(&mut as_listed, order, String::clone);
    if are_distinct && as_listed == stems {
        return stems;
    }
    (1..).zip(stems).map(|(number, stem)| format!("{number}-{stem}")).collect()
}

/// Any text as the first part of a file's name.
pub fn safe_stem(text: &str) -> String {
    let options =
        Options { length_limit: MAX_STEM_BYTES, trim_more_punctuation: false, ..Options::DEFAULT };
    let stem = sanitise_with_options(text, &options);
    // Windows knows a device by what comes before the first dot, not the last.
    match stem.split_once('.') {
        Some((first, rest)) => format!("{}.{rest}", sanitise_with_options(first, &options)),
        None => stem,
    }
}
