//! What each key of a level's file or a pack's means.

use super::entry::{KeyValue, Parsed, shortened, suggestion};
use super::{
    Choices, FileError, LevelFile, MAX_NAME, MAX_PAR, MAX_SENTENCE, MAX_STORY, PackFile, par_of,
};
use crate::formats::toml_text::plain;
use crate::game::{Grid, Heading, Map};
use crate::level::picture::Rgb;
use crate::level::warning::WarningCode;
use crate::options::{OPTIONS, Options, Row, Scope};
use crate::text::{Text, closest, decode, t};

const LEVEL_KEYS: &[&str] = &["name", "hint", "idea", "story", "par", "rows", "body"];
const PACK_KEYS: &[&str] = &["name", "author", "ending", "map-alone", "order", "open"];
const SHARED_KEYS: &[&str] = &["version", "allow", "legend"];

impl LevelFile {
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        let mut file = Self::default();
        for entry in parse_toml(bytes)?.entries()? {
            match entry.key.as_str() {
                "name" => file.name = entry.text(MAX_NAME)?,
                "hint" => file.hint = entry.text(MAX_SENTENCE)?,
                "idea" => file.idea = entry.text(MAX_SENTENCE)?,
                "story" => file.story = entry.paragraphs(MAX_STORY)?,
                "par" => file.par = Some(par(&entry)?),
                "rows" => file.rows = Some(rows(&entry)?),
                "body" => {
                    file.body = parse_body(&entry.word()?).map_err(|why| entry.bad_value(why))?;
                }
                key if PACK_KEYS.contains(&key) => {
                    return Err(entry.fault(t!("toml.for-pack", key = key)));
                }
                _ => file.choices.take(&entry, LEVEL_KEYS)?,
            }
            let length = file.body.len() + 1;
            if length > 1 && usize::from(file.options().rules().length) != length {
                return Err(entry.fault(t!("toml.body-and-length", n = length)));
            }
        }
        Ok(file)
    }

    /// Its own, with the length that its body gives.
    pub fn options(&self) -> Options {
        self.choices.options.or(&length_of(&self.body).unwrap_or_default())
    }
}

impl PackFile {
    pub fn parse(bytes: &[u8]) -> Result<Self, FileError> {
        let mut file = Self::default();
        for entry in parse_toml(bytes)?.entries()? {
            match entry.key.as_str() {
                "name" => file.name = entry.text(MAX_NAME)?,
                "author" => file.author = entry.text(MAX_NAME)?,
                "ending" => file.ending = entry.text(MAX_SENTENCE)?,
                "order" => file.order = entry.words()?,
                "open" => file.opens_all = opens_all(&entry)?,
                "map-alone" => file.map_alone = switch(&entry)?,
                key if LEVEL_KEYS.contains(&key) => {
                    return Err(entry.fault(t!("toml.for-level", key = key)));
                }
                _ => file.defaults.take(&entry, PACK_KEYS)?,
            }
        }
        Ok(file)
    }
}

/// Refuses `#ffcc00 = "key"`, which TOML would pass over as a comment.
fn parse_toml(bytes: &[u8]) -> Result<Parsed, FileError> {
    let parsed = Parsed::of(bytes)?;
    for (index, line) in parsed.document.raw().lines().enumerate() {
        let key = line.split_once('=').map_or("", |(key, _)| key.trim());
        if key.starts_with('#') && key.parse::<Rgb>().is_ok() {
            let cause = t!("toml.quote-colour", colour = key);
            return Err(FileError { line: Some(index + 1), cause });
        }
    }
    Ok(parsed)
}

/// The file's `own` keys, and those that either file may have.
fn known_keys(own: &[&'static str]) -> Vec<&'static str> {
    let options = OPTIONS.iter().filter(|row| row.scope != Scope::Board).map(|row| row.name);
    own.iter().chain(SHARED_KEYS).copied().chain(options).collect()
}

impl Choices {
    fn take(&mut self, entry: &KeyValue, own_keys: &[&'static str]) -> Result<(), FileError> {
        match entry.key.as_str() {
            "allow" => self.allow = Some(codes(entry)?),
            "legend" => {
                let Some(lines) = entry.table() else {
                    return Err(entry.bad_value(t!("toml.give-legend")));
                };
                for line in lines? {
                    self.take_colour(&line, own_keys)?;
                }
            }
            key => match OPTIONS.iter().find(|row| row.name == key) {
                None => return Err(entry.unknown(&known_keys(own_keys))),
                Some(row) if row.scope == Scope::Board => {
                    return Err(entry.fault(t!("toml.from-picture", key = key)));
                }
                Some(row) => set_option(&mut self.options, row, entry)?,
            },
        }
        Ok(())
    }

    fn take_colour(&mut self, line: &KeyValue, own_keys: &[&'static str]) -> Result<(), FileError> {
        let key = shortened(&line.key);
        if known_keys(own_keys).contains(&key.as_str()) {
            return Err(line.fault(t!("toml.below-legend", key = key)));
        }
        let colour = key.parse::<Rgb>().map_err(|error| line.fault(error.text()))?;
        if self.legend.entries().iter().any(|entry| entry.colour == colour) {
            return Err(line.fault(t!("toml.twice", key = key)));
        }
        let meaning = plain(&line.word()?).replace('-', "").parse();
        let inserted = meaning.and_then(|meaning| self.legend.insert(colour, meaning));
        inserted.map_err(|error| line.fault(error.text()))
    }
}

fn set_option(options: &mut Options, row: &Row, entry: &KeyValue) -> Result<(), FileError> {
    let word = entry.word()?;
    options.set(row.name, &word).map_err(|error| {
        let meant = closest(&word, row.words()).map(|word| t!("toml.did-you-mean", word = word));
        entry.bad_value(meant.unwrap_or(error))
    })?;
    let reading = options.config().reading;
    if reading.cell.is_some() && reading.tiles.is_some() {
        return Err(entry.fault(t!("toml.cell-and-tiles")));
    }
    Ok(())
}

/// By its lines and not as TOML, so that a text level with a fault is reported, not passed over.
pub fn has_rows(bytes: &[u8]) -> bool {
    let text = decode(bytes).unwrap_or_else(|bad| bad.lossy);
    let mut keys = text.lines().filter_map(|line| line.split_once(['=', ':']));
    keys.any(|(key, _)| plain(key).trim_matches(['"', '\'']) == "rows")
}

fn rows(entry: &KeyValue) -> Result<Map, FileError> {
    let text = entry.words()?.join("\n");
    let rows: Vec<_> = text.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    Grid::from_rows(&rows).and_then(Map::new).map_err(|error| entry.fault(error.into()))
}

/// The error says what to give instead.
pub fn parse_body(word: &str) -> Result<Vec<Heading>, Text> {
    let letters = word.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
    let steps: Option<Vec<_>> = letters.map(Heading::from_letter).collect();
    let steps = steps.ok_or(t!("toml.give-steps"))?;
    length_of(&steps)?;
    Ok(steps)
}

fn length_of(body: &[Heading]) -> Result<Options, Text> {
    let mut options = Options::default();
    if !body.is_empty() {
        options.set("length", &(body.len() + 1).to_string())?;
    }
    Ok(options)
}

fn par(entry: &KeyValue) -> Result<u32, FileError> {
    let moves = entry.word()?.trim().parse().ok().and_then(par_of);
    moves.ok_or_else(|| entry.bad_value(t!("option.give.number", least = 1, most = MAX_PAR)))
}

fn switch(entry: &KeyValue) -> Result<bool, FileError> {
    let refusal = |_| entry.bad_value(t!("option.give.one-of", words = "true, false"));
    plain(&entry.word()?).parse().map_err(refusal)
}

fn opens_all(entry: &KeyValue) -> Result<bool, FileError> {
    match plain(&entry.word()?).as_str() {
        "all" => Ok(true),
        "in-order" => Ok(false),
        other => Err(entry.bad_value(suggestion(other, &["all", "in-order"]))),
    }
}

fn codes(entry: &KeyValue) -> Result<Vec<WarningCode>, FileError> {
    let mut codes = Vec::new();
    for word in entry.word()?.split(',').map(plain).filter(|word| !word.is_empty()) {
        let Some(code) = WarningCode::ALL.into_iter().find(|code| code.name() == word) else {
            let names = WarningCode::ALL.map(WarningCode::name);
            return Err(entry.bad_value(suggestion(&word, &names)));
        };
        codes.push(code);
    }
    Ok(codes)
}
