//! Reads as much of the file as can be understood, and finds the first line that cannot.

use std::ops::Range;

use toml_edit::{Document, TableLike, TomlError};

use super::{KEYS, Problem, Typo, VERSION, Value, syntax_typo};
use crate::formats::toml_text::{key_offset, plain, split_comment, tidy};
use crate::text::{Text, t};

/// Hands each name and value to `apply`, in order. Of a newer file it hands on nothing.
pub fn read(
    text: &str,
    mut apply: impl FnMut(&str, &Value) -> Result<(), Text>,
) -> Result<(), Problem> {
    let text = tidy(text).to_ascii_lowercase();
    let mut found = Findings::default();
    if let Err(error) = found.parse(&text, 0..text.len()) {
        found.salvage(&text);
        // Each part may be right by itself, as when a setting is given twice.
        if found.typos.is_empty() {
            found.typos.push(syntax_typo(&error));
        }
    }
    let Findings { mut values, mut typos } = found;
    values.sort_by_key(|value| value.offset);
    let is_newer =
        |found: &FoundValue| matches!(found.value, Value::Number(version) if version > VERSION);
    if values.iter().any(|found| found.name == "version" && is_newer(found)) {
        return Err(Problem::Newer);
    }
    for FoundValue { offset, name, value } in values {
        let applied = match (name.as_str(), &value) {
            ("version", Value::Number(_)) => Ok(()),
            ("version", _) => {
                Err(t!("settings_file.must_be", name = name, values = Text::verbatim(VERSION)))
            }
            _ => apply(&name, &value),
        };
        if let Err(cause) = applied {
            typos.push(Typo { offset, cause });
        }
    }
    let first = typos.into_iter().min_by_key(|typo| typo.offset);
    first.map_or(Ok(()), |typo| Err(Problem::at(&text, typo)))
}

struct FoundValue {
    offset: usize,
    name: String,
    value: Value,
}

#[derive(Default)]
struct Findings {
    values: Vec<FoundValue>,
    typos: Vec<Typo>,
}

impl Findings {
    fn parse(&mut self, text: &str, part: Range<usize>) -> Result<(), TomlError> {
        self.collect(Document::parse(&text[part.clone()])?.as_table(), part.start);
        Ok(())
    }

    fn collect(&mut self, table: &dyn TableLike, start: usize) {
        for (name, item) in table.iter() {
            match item.as_table_like() {
                Some(keys) if plain(name) == KEYS => self.collect(keys, start),
                _ => self.values.push(FoundValue {
                    offset: start + key_offset(table, name),
                    name: plain(name).replace('-', "_"),
                    value: item.as_value().map_or(Value::Other, value_of),
                }),
            }
        }
    }

    /// Parses each statement by itself. A parser that is given the whole text stops at a typo,
    /// and after an unclosed bracket it blames whichever line it gave up on.
    fn salvage(&mut self, text: &str) {
        let begins_statement =
            |line: &&str| split_comment(line).0.contains('=') || line.trim_start().starts_with('[');
        let mut lines = text.split_inclusive('\n').peekable();
        let mut end = 0;
        while let Some(first) = lines.next() {
            let start = end;
            end += first.len();
            if self.parse(text, start..end).is_ok() {
                continue;
            }
            while let Some(line) = lines.next_if(|line| !begins_statement(line)) {
                end += line.len();
            }
            let statement = text[start..end].trim_end();
            if let Err(error) = self.parse(text, start..start + statement.len()) {
                let Typo { offset, cause } = syntax_typo(&error);
                let is_closed = statement.lines().any(|line| split_comment(line).0.contains(']'));
                let offset = if is_closed { start + offset } else { start };
                self.typos.push(Typo { offset, cause });
            }
        }
    }
}

fn value_of(value: &toml_edit::Value) -> Value {
    match value {
        toml_edit::Value::Boolean(switch) => Value::Switch(*switch.value()),
        toml_edit::Value::Integer(number) => Value::Number(*number.value()),
        toml_edit::Value::String(word) => Value::Word(word.value().trim().into()),
        toml_edit::Value::Array(values) => Value::List(values.iter().map(value_of).collect()),
        _ => Value::Other,
    }
}
