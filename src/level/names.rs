//! What a file's name says, and the order in which names are listed.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

/// Numbers go by their value, so `2` is before `03` and `10`. Letter case and spaces do not count.
pub fn natural_order(one: &str, other: &str) -> Ordering {
    name_parts(one).cmp(&name_parts(other))
}

/// A character of a name, or a whole number. The fields are in the order that they are compared.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NamePart {
    /// Every number is `0`, which gives it a digit's place among the other characters.
    character: char,
    /// Without leading zeros, a longer number is a greater one.
    digit_count: usize,
    digits: String,
}

pub(super) fn name_parts(name: &str) -> Vec<NamePart> {
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let mut parts = Vec::new();
    for run in characters.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let digits: String = run.iter().skip_while(|&&digit| digit == '0').collect();
            parts.push(NamePart { character: '0', digit_count: digits.len(), digits });
        } else if !run[0].is_whitespace() {
            parts.push(NamePart { character: run[0], digit_count: 0, digits: String::new() });
        }
    }
    parts
}

pub(super) fn stem(path: &Path) -> String {
    without_added_txt(path).file_stem().unwrap_or_default().to_string_lossy().into()
}

pub(super) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Notepad adds `.txt` to a new file's name, and Explorer then hides it.
pub(super) fn without_added_txt(path: &Path) -> PathBuf {
    let bare = path.with_extension("");
    if has_extension(path, "txt") && has_extension(&bare, "toml") { bare } else { path.into() }
}

pub fn is_toml_name(path: &Path) -> bool {
    has_extension(&without_added_txt(path), "toml")
}

pub(super) fn folded_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_by_value_however_they_are_written() {
        let huge = "9".repeat(50);
        let names =
            ["-", "0", "1", "1-2", "1-10", "2", "03", "010", "11", &huge, "a 2", "A10", "b"];
        for pair in names.windows(2) {
            assert_eq!(natural_order(pair[0], pair[1]), Ordering::Less, "{pair:?}");
        }
    }
}
