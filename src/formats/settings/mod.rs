//! `settings.toml`, which people edit: read forgivingly, and changed only where a value changes.
//!
//! This knows the file's form. Which settings there are is up to the caller.

mod edit;
mod read;

pub use edit::{edit, render};
pub use read::read;

use toml_edit::TomlError;

use crate::text::{Text, line_at, t};

const VERSION: i64 = 1;
/// The one table. Everything else stands above it.
const KEYS: &str = "keys";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Switch(bool),
    Number(i64),
    /// It is read in lower case, without spaces around it.
    Word(String),
    List(Vec<Value>),
    /// Something that no setting takes, such as a date.
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    pub name: &'static str,
    pub value: Value,
    /// It belongs under `[keys]`.
    pub is_binding: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Problem {
    Newer,
    Typo { line: usize, cause: Text },
}

/// A typo before its line is worked out.
struct Typo {
    offset: usize,
    cause: Text,
}

fn syntax_typo(error: &TomlError) -> Typo {
    let cause = t!("settings_file.not_toml", detail = error.message());
    Typo { offset: error.span().map_or(0, |span| span.start), cause }
}

impl Problem {
    fn at(text: &str, Typo { offset, cause }: Typo) -> Self {
        Self::Typo { line: line_at(text, offset), cause }
    }
}
