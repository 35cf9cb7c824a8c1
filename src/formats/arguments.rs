//! A setup as command-line words, which is how releases 1.0 and 1.1 stored it. It is only read.

use std::path::Path;

use crate::options::Options;
use crate::setup::{Daily, DailyKind, KnownLevel, LevelRef, Place, Setup};

/// `name` is what the level was called, if that was stored beside the words.
pub fn read(words: &[String], name: Option<String>) -> Option<Setup> {
    let known = |word: &str| KnownLevel { id: None, place: place(word), name: name.clone() };
    let mut level = LevelRef::Mode;
    let mut options = Options::default();
    let mut pack = "campaign";
    let mut kind = DailyKind::Challenge;
    for (flag, value) in flags(words)? {
        match flag {
            "level" => level = LevelRef::Level(known(value)),
            "pack" => pack = value,
            "stage" => level = LevelRef::Stage { number: value.parse().ok()?, level: known(pack) },
            "daily" => kind = DailyKind::Challenge,
            "daily-mix" => kind = DailyKind::Mix,
            "date" => level = LevelRef::Daily(Daily { date: value.parse().ok()?, kind }),
            _ => options.set(flag, value).ok()?,
        }
    }
    Some(Setup { level, options })
}

/// Each flag with its value. One that stands alone means `on`.
fn flags(words: &[String]) -> Option<Vec<(&str, &str)>> {
    let mut flags = Vec::new();
    let mut words = words.iter().peekable();
    while let Some(word) = words.next() {
        let flag = word.strip_prefix("--")?;
        if let Some(flag_and_value) = flag.split_once('=') {
            flags.push(flag_and_value);
        } else {
            let value = words.next_if(|word| !word.starts_with("--"));
            flags.push((flag, value.map_or("on", String::as_str)));
        }
    }
    Some(flags)
}

/// Those releases stored every path whole, on whichever system, so any other word is a built-in's.
fn place(word: &str) -> Place {
    if word.starts_with('/') || word.contains('\\') {
        Place::File(Path::new(word).into())
    } else {
        Place::Builtin(word.into())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_kind_of_setup_becomes_data_that_reads_back() {
        let cases = [
            (
                "--mode arcade --speed 170ms",
                json!({"level": {"type": "mode"}, "options": {"mode": "arcade", "speed": "170ms"}}),
            ),
            (
                "--level /maps/a.png --invert --cell 8",
                json!({"level": {"type": "level", "file": "/maps/a.png"}, "options": {"cell": "8", "invert": "on"}}),
            ),
            (
                "--level tour/medusa --invert=off",
                json!({"level": {"type": "level", "builtin": "tour/medusa"}, "options": {"invert": "off"}}),
            ),
            ("--stage 3", json!({"level": {"type": "stage", "number": 3, "builtin": "campaign"}})),
            (
                r"--pack C:\caves --stage 2",
                json!({"level": {"type": "stage", "number": 2, "file": r"C:\caves"}}),
            ),
            (
                "--daily-mix --date 2027-01-31",
                json!({"level": {"type": "daily", "date": "2027-01-31", "kind": "mix"}}),
            ),
        ];
        for (line, stored) in cases {
            let words: Vec<_> = line.split(' ').map(String::from).collect();
            let setup = read(&words, None).unwrap();
            assert_eq!(json!(setup), stored);
            assert_eq!(serde_json::from_value::<Setup>(stored).unwrap(), setup);
        }
    }
}
