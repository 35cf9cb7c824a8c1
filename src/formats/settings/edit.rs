//! Writes a new file, or changes values in one and leaves the rest of it alone.

use toml_edit::{DocumentMut, Item, TableLike};

use super::{KEYS, Problem, Setting, VERSION, Value, syntax_typo};
use crate::formats::toml_text::{find_key, plain, replace_value, tidy};

const KEYS_COMMENT: &str =
    "\n# Keys have names such as \"Up\", \"W\", \"Space\", \"NumPad8\" and \"F1\".\n";

pub fn render(entries: &[Setting]) -> String {
    let start = format!("# Pixel Snake reads this file when it starts.\nversion = {VERSION}\n");
    edit(&start, entries).expect("the start is TOML")
}

pub fn edit(text: &str, changes: &[Setting]) -> Result<String, Problem> {
    let text = &tidy(text);
    let mut document: DocumentMut =
        text.parse().map_err(|error| Problem::at(text, syntax_typo(&error)))?;
    // With nothing else in it, a file's comments would end up below what is added.
    let heading = if document.is_empty() {
        document.set_trailing("");
        text.lines().map(|line| format!("{line}\n")).collect()
    } else {
        String::new()
    };
    for Setting { name, value, is_binding } in changes {
        let value = toml(value);
        if replace(document.as_table_mut(), name, &value) {
            continue;
        }
        let table = if *is_binding { keys(&mut document) } else { document.as_table_mut() };
        table.insert(name, Item::Value(value));
    }
    Ok(heading + &document.to_string())
}

/// Wherever it stands, and in whatever letter case. Returns whether it was there.
fn replace(table: &mut dyn TableLike, name: &str, new: &toml_edit::Value) -> bool {
    let mut was_there = false;
    for (key, item) in table.iter_mut() {
        if plain(&key) == KEYS
            && let Some(keys) = item.as_table_like_mut()
        {
            was_there |= replace(keys, name, new);
        } else if plain(&key) == plain(name)
            && let Some(old) = item.as_value_mut()
        {
            replace_value(old, new.clone());
            was_there = true;
        }
    }
    was_there
}

fn keys(document: &mut DocumentMut) -> &mut dyn TableLike {
    let name = find_key(document.as_table(), |key| plain(key) == KEYS).unwrap_or(KEYS.into());
    if !document.get(&name).is_some_and(Item::is_table_like) {
        let mut table = toml_edit::Table::new();
        table.decor_mut().set_prefix(KEYS_COMMENT);
        document.insert(&name, Item::Table(table));
    }
    document[&name].as_table_like_mut().expect("it is a table, or was made one")
}

fn toml(value: &Value) -> toml_edit::Value {
    match value {
        Value::Switch(switch) => (*switch).into(),
        Value::Number(number) => (*number).into(),
        Value::Word(word) => word.into(),
        Value::List(values) => values.iter().map(toml).collect(),
        Value::Other => "".into(),
    }
}
