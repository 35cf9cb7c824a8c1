//! Changes a maker's file: only the values that differ, with every comment kept.

use toml_edit::{Array, InlineTable, Item, TableLike, Value};

use super::entry::Parsed;
use super::{Choices, FileError, LevelFile, PackFile, VERSION};
use crate::formats::toml_text::{find_key, plain, remove_key, replace_value, with_line_endings_of};
use crate::game::Heading;
use crate::level::picture::Rgb;
use crate::text::Text;

impl LevelFile {
    /// The text of the file `old`, which is empty if there was none, changed to say this.
    pub fn written_over(&self, old: &[u8]) -> Result<String, FileError> {
        rewrite(old, self.content(), |file| Ok(Self::parse(file)?.content()))
    }

    fn content(&self) -> Content {
        let mut content = Content::default();
        content.add_text("name", &self.name);
        content.add_text("hint", &self.hint);
        content.add_text("idea", &self.idea);
        content.add_text("story", &self.story);
        if let Some(par) = self.par {
            content.add("par", i64::from(par));
        }
        content.add_choices(&self.choices);
        if !self.body.is_empty() {
            content.add("body", Heading::letters(&self.body));
        }
        if let Some(map) = &self.rows {
            let block = format!("\"\"\"\n{}\n\"\"\"", map.kinds().rows().join("\n"));
            content.add("rows", block.parse::<Value>().expect("no symbol needs an escape"));
        }
        content
    }
}

impl PackFile {
    /// As [`LevelFile::written_over`].
    pub fn written_over(&self, old: &[u8]) -> Result<String, FileError> {
        rewrite(old, self.content(), |file| Ok(Self::parse(file)?.content()))
    }

    fn content(&self) -> Content {
        let mut content = Content::default();
        content.add_text("name", &self.name);
        content.add_text("author", &self.author);
        content.add_text("ending", &self.ending);
        if self.map_alone {
            content.add("map-alone", true);
        }
        if self.opens_all {
            content.add("open", "all");
        }
        if !self.order.is_empty() {
            content.add("order", Array::from_iter(&self.order));
        }
        content.add_choices(&self.defaults);
        content
    }
}

/// What a file says, in the order that a new file has it.
#[derive(Default)]
struct Content {
    values: Vec<Line>,
    legend: Vec<Line>,
}

struct Line {
    key: String,
    value: Value,
}

impl Content {
    fn add(&mut self, key: &str, value: impl Into<Value>) {
        self.values.push(Line { key: key.into(), value: value.into() });
    }

    fn add_text(&mut self, key: &str, text: &Option<Text>) {
        match text {
            Some(Text::Translated(versions)) => {
                let versions = versions.iter().map(|(language, text)| (language.code(), text));
                self.add(key, InlineTable::from_iter(versions));
            }
            Some(text) => self.add(key, text.to_string()),
            None => {}
        }
    }

    fn add_choices(&mut self, choices: &Choices) {
        for (id, word) in choices.options.pairs() {
            if let Ok(number) = word.parse::<i64>() {
                self.add(id, number);
            } else if word.contains(',') {
                self.add(id, Array::from_iter(word.split(',')));
            } else {
                self.add(id, word);
            }
        }
        if let Some(codes) = &choices.allow {
            self.add("allow", Array::from_iter(codes.iter().map(|code| code.name())));
        }
        for entry in choices.legend.entries() {
            let value = entry.meaning.to_string().into();
            self.legend.push(Line { key: entry.colour.to_string(), value });
        }
    }
}

/// The result is refused unless it can be `read` again.
fn rewrite(
    file: &[u8],
    new: Content,
    read: fn(&[u8]) -> Result<Content, FileError>,
) -> Result<String, FileError> {
    let old = read(file)?;
    let parsed = Parsed::of(file)?;
    if let Some(error) = parsed.not_text {
        return Err(error);
    }
    let mut document = parsed.document.into_mut();
    if file.is_empty() {
        document["version"] = toml_edit::value(VERSION);
    }
    let mut loose_comments = update(document.as_table_mut(), &old.values, &new.values, plain);
    let legend_key = find_key(document.as_table(), |key| plain(key) == "legend");
    if legend_key.is_some() || !new.legend.is_empty() {
        let legend = document.entry(legend_key.as_deref().unwrap_or("legend"));
        if let Some(legend) = legend.or_insert(toml_edit::table()).as_table_like_mut() {
            loose_comments += &update(legend, &old.legend, &new.legend, plain_colour);
        }
    }
    let text = with_line_endings_of(file, document.to_string() + &loose_comments);
    read(text.as_bytes())?;
    Ok(text)
}

fn plain_colour(key: &str) -> String {
    key.parse::<Rgb>().map(|colour| colour.to_string()).unwrap_or_default()
}

/// `plain_key` turns the maker's spelling of a key into the one in `old` and `new`. Returns the
/// comments that lost their key and had no later one to go above.
fn update(
    table: &mut dyn TableLike,
    old: &[Line],
    new: &[Line],
    plain_key: fn(&str) -> String,
) -> String {
    let mut loose_comments = String::new();
    for Line { key, value } in new {
        if old.iter().any(|old| old.key == *key && old.value.to_string() == value.to_string()) {
            continue;
        }
        let key = find_key(table, |written| plain_key(written) == *key).unwrap_or(key.clone());
        if let Some(Item::Value(written)) = table.get_mut(&key) {
            replace_value(written, value.clone());
        } else {
            // It may be there as a table, such as `[name]`.
            loose_comments += &remove_key(table, &key);
            table.insert(&key, value.clone().into());
        }
    }
    for Line { key, .. } in old {
        let is_gone = new.iter().all(|new| new.key != *key);
        if is_gone && let Some(key) = find_key(table, |written| plain_key(written) == *key) {
            loose_comments += &remove_key(table, &key);
        }
    }
    loose_comments
}
