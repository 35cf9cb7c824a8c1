//! TOML as people save it, taken a key at a time, with the line of every fault.

use std::collections::HashSet;

use toml_edit::{Document, Item, TableLike, Value};

use super::{MAX_FILE_BYTES, VERSION};
use crate::formats::toml_text::{key_offset, plain, tidy};
use crate::text::{Language, Text, closest, decode, line_at, t};

/// How much of a maker's text a message repeats.
const QUOTED_CHARACTERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    /// From 1; `None` if the whole file is meant.
    pub line: Option<usize>,
    pub cause: Text,
}

/// Names what was probably meant, or else all that could be.
pub(super) fn suggestion(word: &str, known: &[&str]) -> Text {
    match closest(word, known.iter().copied()) {
        Some(meant) => t!("toml.did-you-mean", word = meant),
        None => t!("option.give.one-of", words = known.join(", ")),
    }
}

pub(super) fn shortened(text: &str) -> String {
    let start: String = text.chars().take(QUOTED_CHARACTERS).collect();
    if start.len() < text.len() { start + "..." } else { start }
}

pub(super) struct Parsed {
    pub document: Document<String>,
    /// Levels with a comment in another encoding have always opened, so bytes that are not text
    /// are refused only in a key or a value, or when the file is to be rewritten.
    pub not_text: Option<FileError>,
}

impl Parsed {
    pub fn of(bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() as u64 > MAX_FILE_BYTES {
            let cause = t!("toml.too-large", most = MAX_FILE_BYTES >> 10);
            return Err(FileError { line: None, cause });
        }
        let (text, not_text) = match decode(bytes) {
            Ok(text) => (tidy(&text), None),
            Err(bad) => {
                (tidy(&bad.lossy), Some(FileError { line: Some(bad.line), cause: bad.cause() }))
            }
        };
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Ok(Self { document, not_text }),
            Err(error) => error,
        };
        let line = Some(line_at(&text, error.span().map_or(0, |span| span.start)));
        match not_text {
            Some(not_text) if not_text.line == line => Err(not_text),
            _ => {
                let account = error.message().trim().replace('\n', "; ");
                Err(FileError { line, cause: t!("toml.not-toml", account = account) })
            }
        }
    }

    /// All but the version, which is checked first, as a newer file may have any keys.
    pub fn entries(&self) -> Result<Vec<KeyValue<'_>>, FileError> {
        let mut entries = entries_of(self.document.as_table(), self.document.raw())?;
        for version in entries.extract_if(.., |entry| entry.key == "version") {
            check_version(&version)?;
        }
        Ok(entries)
    }
}

fn check_version(entry: &KeyValue) -> Result<(), FileError> {
    match entry.word()?.trim().parse() {
        Ok(VERSION) => Ok(()),
        Ok(newer @ VERSION..) => Err(entry.fault(t!("toml.newer", version = newer.to_string()))),
        _ => Err(entry.bad_value(t!("option.give.one-of", words = VERSION.to_string()))),
    }
}

fn entries_of<'a>(table: &'a dyn TableLike, text: &'a str) -> Result<Vec<KeyValue<'a>>, FileError> {
    let mut seen = HashSet::new();
    let mut entries = Vec::new();
    for (key, item) in table.iter() {
        let entry = KeyValue { key: plain(key), item, text, offset: key_offset(table, key) };
        if !seen.insert(entry.key.clone()) {
            return Err(entry.fault(t!("toml.twice", key = shortened(key))));
        }
        entries.push(entry);
    }
    Ok(entries)
}

/// One key and its value.
pub(super) struct KeyValue<'a> {
    /// Made [`plain`].
    pub key: String,
    item: &'a Item,
    text: &'a str,
    offset: usize,
}

impl<'a> KeyValue<'a> {
    pub fn fault(&self, cause: Text) -> FileError {
        FileError { line: Some(line_at(self.text, self.offset)), cause }
    }

    pub fn bad_value(&self, remedy: Text) -> FileError {
        self.fault(t!("toml.bad-value", key = shortened(&self.key), remedy = remedy))
    }

    pub fn unknown(&self, known: &[&str]) -> FileError {
        let remedy = suggestion(&self.key, known);
        self.fault(t!("toml.unknown-key", key = shortened(&self.key), remedy = remedy))
    }

    /// The value as a flag would give it: a list is joined with commas.
    pub fn word(&self) -> Result<String, FileError> {
        Ok(self.words()?.join(","))
    }

    /// A lone value is a list of one.
    pub fn words(&self) -> Result<Vec<String>, FileError> {
        let words: Option<Vec<_>> = match self.item.as_value() {
            Some(Value::Array(values)) => values.iter().map(word_of).collect(),
            Some(value) => word_of(value).map(|word| vec![word]),
            None => None,
        };
        let words = words.ok_or_else(|| self.bad_value(t!("toml.give-plain")))?;
        if words.iter().any(|word| word.contains(char::REPLACEMENT_CHARACTER)) {
            return Err(self.fault(t!("file.not_text")));
        }
        Ok(words)
    }

    pub fn table(&self) -> Option<Result<Vec<Self>, FileError>> {
        self.item.as_table_like().map(|table| entries_of(table, self.text))
    }

    /// Words for the player, in one language or several. `None` if they are blank.
    pub fn text(&self, most: usize) -> Result<Option<Text>, FileError> {
        self.translations(most, one_line)
    }

    /// As [`Self::text`], with a line to each paragraph.
    pub fn paragraphs(&self, most: usize) -> Result<Option<Text>, FileError> {
        self.translations(most, line_a_paragraph)
    }

    fn translations(&self, most: usize, tidy: Tidy) -> Result<Option<Text>, FileError> {
        let Some(versions) = self.table() else {
            return Ok(self.tidied(most, tidy)?.map(Text::from));
        };
        let mut translations = Vec::new();
        for version in versions? {
            let language = Language::from_code(&version.key)
                .ok_or_else(|| version.unknown(&Language::codes()))?;
            if let Some(words) = version.tidied(most, tidy)? {
                translations.push((language, words));
            }
        }
        Ok(if translations.is_empty() { None } else { Some(Text::Translated(translations)) })
    }

    fn tidied(&self, most: usize, tidy: Tidy) -> Result<Option<String>, FileError> {
        let words = tidy(&self.word()?);
        if words.chars().count() > most {
            return Err(self.bad_value(t!("toml.give-shorter", most = most)));
        }
        Ok(if words.is_empty() { None } else { Some(words) })
    }
}

type Tidy = fn(&str) -> String;

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A blank line ends a paragraph, and stays between the two.
fn line_a_paragraph(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(one_line).collect();
    let paragraphs = lines.split(String::is_empty).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n\n")
}

fn word_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        Value::Boolean(flag) => Some(flag.value().to_string()),
        _ => None,
    }
}
