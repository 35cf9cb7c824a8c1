//! `settings.toml`, which people edit: read forgivingly, and changed only where a value changes.
//!
//! This knows the file's form. Which settings there are is up to the caller.

mod edit;
mod read;

pub use edit::{edit, render};
pub use read::read;

use toml_edit::TomlError;

use crate::text::{Text, t};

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
pub struct Entry {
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

/// Mends what TOML refuses, but people write and mean well: `TRUE`, and non-breaking spaces.
/// Comments and line numbers stay as they are.
fn tidy(text: &str) -> String {
    let tidy_line = |line: &str| {
        let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        let code = code.replace('\u{a0}', " ");
        match code.split_once('=').map(|(name, value)| (name, value.to_ascii_lowercase())) {
            Some((name, value)) if !value.contains(['"', '\'']) => {
                format!("{name}={value}{comment}")
            }
            _ => code + comment,
        }
    };
    text.split_inclusive('\n').map(tidy_line).collect()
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
        let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        Self::Typo { line, cause }
    }
}
