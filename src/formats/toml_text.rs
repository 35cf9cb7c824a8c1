//! TOML as people type it, for the settings, levels and packs alike. Reading forgives letter case
//! and odd spaces, and a change keeps every comment.

use toml_edit::{Item, TableLike, Value};

/// Web pages and Chinese input give these.
const ODD_SPACES: [char; 2] = ['\u{a0}', '\u{3000}'];

/// Mends what TOML refuses, but people write and mean well: `TRUE`, and spaces that only look
/// like ordinary ones. Comments and line numbers stay as they are.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::new();
    for line in text.split_inclusive('\n') {
        let (code, comment) = split_comment(line);
        let code = code.replace(ODD_SPACES, " ");
        match code.split_once('=') {
            Some((key, value)) if matches!(plain(value).as_str(), "true" | "false") => {
                tidied += &format!("{key}={}", value.to_ascii_lowercase());
            }
            _ => tidied += &code,
        }
        tidied += comment;
    }
    tidied
}

/// A line's code and its comment. A `#` in quotes, as a colour has, is code.
pub fn split_comment(line: &str) -> (&str, &str) {
    let mut open_quote = None;
    for (offset, character) in line.char_indices() {
        match (open_quote, character) {
            (None, '#') => return line.split_at(offset),
            (None, '"' | '\'') => open_quote = Some(character),
            (Some(quote), _) if quote == character => open_quote = None,
            _ => {}
        }
    }
    (line, "")
}

/// A key or a word, whatever its letter case and whether it has `-`, `_` or spaces.
pub fn plain(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-")
}

/// How the file spells the key that is meant.
pub fn find_key(table: &dyn TableLike, is_meant: impl Fn(&str) -> bool) -> Option<String> {
    table.iter().map(|(key, _)| key).find(|key| is_meant(key)).map(String::from)
}

/// Where `key` begins in the text that `table` was parsed from.
pub fn key_offset(table: &dyn TableLike, key: &str) -> usize {
    table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start)
}

/// Keeps the spaces and the comment beside the old value.
pub fn replace_value(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// The key's comments go above the next key. If there is none, they are returned.
pub fn remove_key(table: &mut dyn TableLike, key: &str) -> String {
    let comments = comments_of(table, key);
    let next = key_after(table, key);
    table.remove(key);
    let Some(mut next) = next.and_then(|next| table.key_mut(&next)) else { return comments };
    let above_next = next.leaf_decor().prefix().and_then(|prefix| prefix.as_str());
    let together = comments + above_next.unwrap_or("");
    next.leaf_decor_mut().set_prefix(together);
    String::new()
}

/// The next key that has a value, and not a table of its own.
fn key_after(table: &dyn TableLike, key: &str) -> Option<String> {
    let mut later = table.iter().skip_while(|(other, _)| *other != key).skip(1);
    later.find(|(_, item)| item.is_value()).map(|(next, _)| next.into())
}

/// Those above, beside and within a key, each on a line of its own.
fn comments_of(table: &dyn TableLike, key: &str) -> String {
    let mut comments = String::new();
    let Some((key, item)) = table.get_key_value(key) else { return comments };
    let mut surroundings = vec![key.leaf_decor()];
    match item {
        Item::Value(value) => surroundings.push(value.decor()),
        Item::Table(table) => surroundings.push(table.decor()),
        _ => {}
    }
    for decor in surroundings {
        for side in [decor.prefix(), decor.suffix()] {
            let text = side.and_then(|side| side.as_str()).unwrap_or("");
            for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
                comments += &format!("{line}\n");
            }
        }
    }
    if let Some(inner) = item.as_table_like() {
        for (key, _) in inner.iter() {
            comments += &comments_of(inner, key);
        }
    }
    comments
}

/// `text` with CRLF, if the file that it replaces has that.
pub fn with_line_endings_of(old_file: &[u8], text: String) -> String {
    let has_crlf = old_file.windows(2).any(|pair| pair == b"\r\n");
    if has_crlf { text.replace('\n', "\r\n") } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_mended_and_comments_are_left_alone() {
        let typed = "'#fc0'\u{3000}= 'key' # it's\u{a0}gold\nInvert =\u{a0}TRUE # = TRUE\n";
        assert_eq!(tidy(typed), "'#fc0' = 'key' # it's\u{a0}gold\nInvert = true # = TRUE\n");
    }
}
