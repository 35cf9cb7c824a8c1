//! The catalogues in `assets/text`: a folder for each language, of `id = words` lines.
//!
//! `{name}` stands for a value. Where the value `n` is 1, a line for `id.one` is preferred. With
//! touch or a pad, so is `id.touch` or `id.pad`, and then `id.no-keys`. Those may have no words.

use std::collections::HashMap;
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};

use super::device::Device;

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text");
/// One for each folder, read when it is first needed.
static CATALOGUES: [OnceLock<HashMap<&str, &str>>; FOLDERS.entries().len()] =
    [const { OnceLock::new() }; _];

pub const SINGULAR: &str = ".one";

pub fn codes() -> impl Iterator<Item = &'static str> {
    FOLDERS.dirs().filter_map(|folder| folder.path().to_str())
}

/// Each id with its words.
pub fn lines(code: &str) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    let files = FOLDERS.get_dir(code).into_iter().flat_map(Dir::files);
    let lines = files.filter_map(|file| file.contents_utf8()).flat_map(str::lines);
    let rows = lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" ="));
    rows.map(|(id, words)| (id, words.strip_prefix(' ').unwrap_or(words)))
}

pub fn find(code: &str, id: &str) -> Option<&'static str> {
    let place = codes().position(|other| other == code)?;
    CATALOGUES[place].get_or_init(|| lines(code).collect()).get(id).copied()
}

pub fn pattern(code: &str, id: &str, device: Device, is_singular: bool) -> Option<&'static str> {
    for suffix in device.suffixes() {
        if let Some(reworded) = find(code, &format!("{id}{suffix}")) {
            return Some(reworded);
        }
    }
    if is_singular && let Some(singular) = find(code, &format!("{id}{SINGULAR}")) {
        return Some(singular);
    }
    find(code, id)
}

/// One pass, so that braces in a value stay as they are.
pub fn fill(mut pattern: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let mut filled = String::new();
    while let Some((before, rest)) = pattern.split_once('{') {
        filled += before;
        if let Some((name, after)) = rest.split_once('}')
            && let Some(value) = value(name)
        {
            filled += &value;
            pattern = after;
        } else {
            filled.push('{');
            pattern = rest;
        }
    }
    filled + pattern
}
