//! Changes a maker's file: only the values that differ, with every comment kept.

use std::collections::BTreeMap;

use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike, Value};

use super::entry::{Parsed, plain};
use super::{Choices, FileError, LevelFile, PackFile, VERSION};
use crate::level::picture::Rgb;
use crate::text::Text;

/// Keys and values in the order that a new file has them.
type KeyValues = Vec<(String, Value)>;

impl LevelFile {
    /// The text of the file `old`, which is empty if there was none, changed to say this.
    pub fn written_over(&self, old: &[u8]) -> Result<String, FileError> {
        let before = Self::parse(old)?;
        let text = rewrite(old, [&before, self].map(|file| (file.values(), &file.choices)))?;
        Self::parse(text.as_bytes()).map(|_| text)
    }

    fn values(&self) -> KeyValues {
        let par = self.par.map(|par| i64::from(par).into());
        present([("name", text(&self.name)), ("hint", text(&self.hint)), ("par", par)])
    }
}

impl PackFile {
    /// As [`LevelFile::written_over`].
    pub fn written_over(&self, old: &[u8]) -> Result<String, FileError> {
        let before = Self::parse(old)?;
        let text = rewrite(old, [&before, self].map(|file| (file.values(), &file.defaults)))?;
        Self::parse(text.as_bytes()).map(|_| text)
    }

    fn values(&self) -> KeyValues {
        present([
            ("name", text(&self.name)),
            ("author", text(&self.author)),
            ("ending", text(&self.ending)),
            ("map-alone", self.map_alone.then(|| true.into())),
        ])
    }
}

impl Choices {
    fn values(&self) -> KeyValues {
        let options = self.options.pairs().map(|(id, word)| {
            let value = match word.parse::<i64>() {
                Ok(number) => number.into(),
                _ if word.contains(',') => Array::from_iter(word.split(',')).into(),
                _ => word.into(),
            };
            (id, Some(value))
        });
        let allow = self.allow.as_ref().map(|codes| codes.iter().map(|code| code.name()).collect());
        present(options.chain([("allow", allow)]))
    }

    fn colours(&self) -> KeyValues {
        let entries = self.legend.entries().iter();
        entries.map(|entry| (entry.colour.to_string(), entry.meaning.to_string().into())).collect()
    }
}

fn present(values: impl IntoIterator<Item = (&'static str, Option<Value>)>) -> KeyValues {
    values.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).collect()
}

fn text(text: &Option<Text>) -> Option<Value> {
    Some(match text.as_ref()? {
        Text::Translated(versions) => {
            let versions = versions.iter().map(|(language, text)| (language.code(), text.as_str()));
            InlineTable::from_iter(versions).into()
        }
        other => other.to_string().into(),
    })
}

fn plain_colour(key: &str) -> String {
    key.parse().map_or(String::new(), |colour: Rgb| colour.to_string())
}

fn rewrite(old: &[u8], files: [(KeyValues, &Choices); 2]) -> Result<String, FileError> {
    let Parsed { document, has_crlf, undecodable } = Parsed::of(old)?;
    undecodable.map_or(Ok(()), Err)?;
    let mut document: DocumentMut = document.into_mut();
    if old.is_empty() {
        document["version"] = toml_edit::value(VERSION);
    }
    let colours = [files[0].1.colours(), files[1].1.colours()];
    let values = files.map(|(own, choices)| [own, choices.values()].concat());
    let mut comments = update(document.as_table_mut(), values, plain);
    let legend = written_key(document.as_table(), "legend", plain);
    if legend.is_some() || !colours[1].is_empty() {
        let legend = document.entry(legend.as_deref().unwrap_or("legend"));
        if let Some(legend) = legend.or_insert(toml_edit::table()).as_table_like_mut() {
            comments += &update(legend, colours, plain_colour);
        }
    }
    let text = document.to_string() + &comments;
    Ok(if has_crlf { text.replace('\n', "\r\n") } else { text })
}

/// How the maker spelt `key`.
fn written_key(table: &dyn TableLike, key: &str, tidy: fn(&str) -> String) -> Option<String> {
    table.iter().map(|(written, _)| written).find(|written| tidy(written) == key).map(String::from)
}

/// Returns the comments that lost their key and had no later one to go above.
fn update(
    table: &mut dyn TableLike,
    [old, new]: [KeyValues; 2],
    tidy: fn(&str) -> String,
) -> String {
    let mut old: BTreeMap<_, _> = old.into_iter().collect();
    let mut stranded = String::new();
    for (key, mut value) in new {
        if old.remove(&key).is_some_and(|old| old.to_string() == value.to_string()) {
            continue;
        }
        let key = written_key(table, &key, tidy).unwrap_or(key);
        if let Some(Item::Value(written)) = table.get_mut(&key) {
            *value.decor_mut() = written.decor().clone();
            *written = value;
        } else {
            stranded += &remove(table, &key);
            table.insert(&key, value.into());
        }
    }
    for key in old.keys() {
        stranded.extend(written_key(table, key, tidy).map(|key| remove(table, &key)));
    }
    stranded
}

/// The key's comments go above the next key, or else are returned.
fn remove(table: &mut dyn TableLike, key: &str) -> String {
    let comments = comments_of(table, key);
    let mut later = table.iter().skip_while(|(other, _)| *other != key).skip(1);
    let next = later.find(|(_, item)| item.is_value()).map(|(key, _)| key.to_owned());
    drop(later);
    table.remove(key);
    let Some(mut next) = next.and_then(|next| table.key_mut(&next)) else { return comments };
    let above = next.leaf_decor().prefix().and_then(|prefix| prefix.as_str()).unwrap_or("");
    let above = comments + above;
    next.leaf_decor_mut().set_prefix(above);
    String::new()
}

/// Those above, beside and within a key, each on a line of its own.
fn comments_of(table: &dyn TableLike, key: &str) -> String {
    let Some((key, item)) = table.get_key_value(key) else { return String::new() };
    let own = item.as_value().map(Value::decor).or(item.as_table().map(|table| table.decor()));
    let around = [key.leaf_decor()].into_iter().chain(own);
    let around = around.flat_map(|decor| [decor.prefix(), decor.suffix()]).flatten();
    let lines = around.filter_map(|text| text.as_str()).flat_map(str::lines).map(str::trim);
    let within = item.as_table_like().into_iter();
    let within = within.flat_map(|inner| inner.iter().map(move |(key, _)| comments_of(inner, key)));
    lines.filter(|line| !line.is_empty()).map(|line| format!("{line}\n")).chain(within).collect()
}
