//! The catalogues in `assets/text`: a folder for each language, of `id = words` lines.
//!
//! `{name}` stands for a value. Where the value `n` is 1, a line for `id.one` is preferred.

use std::collections::HashMap;
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};

use super::Language;

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/text");

pub const SINGULAR: &str = ".one";

pub fn lines(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = FOLDERS.get_dir(language.code()).into_iter().flat_map(Dir::files);
    let lines = files.filter_map(|file| file.contents_utf8()).flat_map(str::lines);
    lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "))
}

pub fn pattern(language: Language, id: &'static str, is_singular: bool) -> &'static str {
    static CATALOGUES: [OnceLock<HashMap<&str, &str>>; Language::ALL.len()] =
        [const { OnceLock::new() }; _];
    let catalogue = CATALOGUES[language as usize].get_or_init(|| {
        // Collected first, so that the table is made at its full size.
        HashMap::from_iter(Vec::from_iter(lines(language)))
    });
    let singular = is_singular.then(|| catalogue.get(format!("{id}{SINGULAR}").as_str()));
    singular.flatten().or(catalogue.get(id)).copied().unwrap_or(id)
}

/// One pass, so that braces in a value stay as they are.
pub fn fill(mut pattern: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let mut filled = String::new();
    while let Some((before, rest)) = pattern.split_once('{') {
        filled += before;
        match rest.split_once('}').and_then(|(name, after)| Some((value(name)?, after))) {
            Some((value, after)) => (filled, pattern) = (filled + &value, after),
            None => (filled, pattern) = (filled + "{", rest),
        }
    }
    filled + pattern
}
