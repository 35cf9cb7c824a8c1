//! TOML as people save it, taken a key at a time, with the line of every fault.

use toml_edit::{Document, Item, TableLike, Value};

use super::{MAX_FILE_BYTES, VERSION};
use crate::formats::toml_text::{ODD_SPACES, line_at, tidy};
use crate::text::{Language, Text, closest, t};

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

/// A key or a word, whatever its letter case and whether it has `-` or `_`.
pub(super) fn plain(word: &str) -> String {
    word.trim().to_lowercase().replace(['_', ' '], "-")
}

pub(super) struct Parsed {
    pub document: Document<String>,
    pub has_crlf: bool,
    /// A comment may be in any encoding, but could not then be written back.
    pub undecodable: Option<FileError>,
}

impl Parsed {
    pub fn of(bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() as u64 > MAX_FILE_BYTES {
            let cause = t!("toml.too-large", most = MAX_FILE_BYTES >> 10);
            return Err(FileError { line: None, cause });
        }
        let (decoded, ..) = encoding_rs::UTF_8.decode(bytes);
        let text = decoded.replace("\r\n", "\n").replace('\r', "\n");
        let text = tidy(&text.replace(ODD_SPACES, " "));
        let fault = |at, cause| FileError { line: Some(line_at(&text, at)), cause };
        let undecodable =
            text.find(['\0', char::REPLACEMENT_CHARACTER]).map(|at| fault(at, t!("toml.not-utf8")));
        let document = Document::parse(text.clone()).map_err(|error| {
            let account = error.message().trim().replace('\n', "; ");
            let at = error.span().map_or(0, |span| span.start);
            let fault = fault(at, t!("toml.not-toml", account = account));
            undecodable.clone().filter(|it| it.line == fault.line).unwrap_or(fault)
        })?;
        Ok(Self { document, has_crlf: decoded.contains("\r\n"), undecodable })
    }

    /// All but the version, which is checked first, as a newer file may have any keys.
    pub fn entries(&self) -> Result<Vec<KeyValue<'_>>, FileError> {
        let mut entries = entries_of(self.document.as_table(), self.document.raw())?;
        for version in entries.extract_if(.., |entry| entry.key == "version") {
            match version.word()?.trim().parse() {
                Ok(VERSION) => {}
                Ok(newer @ VERSION..) => {
                    return Err(version.fault(t!("toml.newer", version = newer.to_string())));
                }
                _ => {
                    return Err(
                        version.bad_value(t!("option.give.one-of", words = VERSION.to_string()))
                    );
                }
            }
        }
        Ok(entries)
    }
}

fn entries_of<'a>(table: &'a dyn TableLike, text: &'a str) -> Result<Vec<KeyValue<'a>>, FileError> {
    let mut seen = std::collections::HashSet::new();
    let entry = |(written, item)| {
        let offset = table.key(written).and_then(|key| key.span()).map_or(0, |span| span.start);
        let entry = KeyValue { key: plain(written), item, text, offset };
        if seen.insert(entry.key.clone()) {
            Ok(entry)
        } else {
            Err(entry.fault(t!("toml.twice", key = shortened(written))))
        }
    };
    table.iter().map(entry).collect()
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
        let word = |value: &Value| match value {
            Value::String(text) => Some(text.value().clone()),
            Value::Integer(number) => Some(number.value().to_string()),
            Value::Float(number) => Some(number.value().to_string()),
            Value::Boolean(flag) => Some(flag.value().to_string()),
            _ => None,
        };
        let words: Option<Vec<_>> = match self.item.as_value() {
            Some(Value::Array(values)) => values.iter().map(word).collect(),
            value => value.and_then(word).map(|word| vec![word]),
        };
        match words.map(|words| words.join(",")) {
            Some(word) if word.contains(char::REPLACEMENT_CHARACTER) => {
                Err(self.fault(t!("toml.not-utf8")))
            }
            word => word.ok_or_else(|| self.bad_value(t!("toml.give-plain"))),
        }
    }

    pub fn table(&self) -> Option<Result<Vec<Self>, FileError>> {
        self.item.as_table_like().map(|table| entries_of(table, self.text))
    }

    /// Words for the player, in one language or several. `None` if they are blank.
    pub fn text(&self, most: usize) -> Result<Option<Text>, FileError> {
        let line = |entry: &Self| {
            let line = entry.word()?.split_whitespace().collect::<Vec<_>>().join(" ");
            if line.chars().count() > most {
                return Err(self.bad_value(t!("toml.give-shorter", most = most)));
            }
            Ok(Some(line).filter(|line| !line.is_empty()))
        };
        let Some(versions) = self.table() else { return Ok(line(self)?.map(Text::from)) };
        let mut translations = Vec::new();
        for version in versions? {
            let language = Language::from_code(&version.key)
                .ok_or_else(|| version.unknown(&Language::codes()))?;
            translations.extend(line(&version)?.map(|line| (language, line)));
        }
        Ok((!translations.is_empty()).then_some(Text::Translated(translations)))
    }
}
