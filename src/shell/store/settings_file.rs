//! `settings.toml`, which people edit: read forgivingly, and changed only where a value changes.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::NEWER;
use crate::app::saved::Settings;
use crate::app::{BINDINGS, Bindings, Key};
use crate::view::Theme;

const VERSION: u32 = 1;
const SWITCHES: usize = 4;

pub struct Parsed {
    /// Everything that could be understood, over the defaults.
    pub settings: Settings,
    /// The first thing that could not, with its line.
    pub problem: Option<String>,
    /// Whether the text is TOML for this version, so that a problem is only a typo.
    pub is_toml: bool,
    /// Where each value stands in the text.
    places: Vec<(String, Range<usize>)>,
}

/// Each setting's name and TOML value: [`SWITCHES`] at the top, then the keys.
fn values(settings: &Settings) -> Vec<(&'static str, String)> {
    let keys = |binding: usize| {
        let names: Vec<_> =
            settings.keys.keys(binding).iter().map(|key| format!("\"{key}\"")).collect();
        (BINDINGS[binding].id, format!("[{}]", names.join(", ")))
    };
    let switches: [_; SWITCHES] = [
        ("theme", format!("\"{}\"", settings.theme.name)),
        ("sound", settings.sound.to_string()),
        ("reduced_motion", settings.reduced_motion.to_string()),
        ("ghost", settings.ghost.to_string()),
    ];
    switches.into_iter().chain((0..BINDINGS.len()).map(keys)).collect()
}

pub fn render(settings: &Settings) -> String {
    let lines: Vec<_> =
        values(settings).iter().map(|(name, value)| format!("{name} = {value}\n")).collect();
    let (switches, keys) = (lines[..SWITCHES].concat(), lines[SWITCHES..].concat());
    format!(
        "# Pixel Snake reads this file when it starts. The themes are {}.\nversion = {VERSION}\n{switches}\n\
         # Keys have names such as \"Up\", \"W\", \"Space\", \"NumPad8\" and \"F1\".\n[keys]\n{keys}",
        theme_names()
    )
}

/// `text` with the changes from `old` to `new`. Comments stay, and so do edits made meanwhile.
pub fn update(text: &str, old: &Settings, new: &Settings) -> String {
    let mut text = text.to_string();
    for ((name, value), _) in
        values(new).into_iter().zip(values(old)).filter(|(new, old)| new != old)
    {
        let places = parse(&text).places;
        let place = |wanted: &str| {
            places.iter().find(|(name, _)| name == wanted).map(|(_, place)| place.clone())
        };
        let is_key = BINDINGS.iter().any(|binding| binding.id == name);
        match (place(name), place("keys")) {
            (Some(place), _) => text.replace_range(place, &value),
            (None, _) if !is_key => text.insert_str(0, &format!("{name} = {value}\n")),
            (None, None) => text += &format!("\n[keys]\n{name} = {value}\n"),
            (None, Some(_)) => text += &format!("\n{name} = {value}\n"),
        }
    }
    // An unusual layout, such as an inline table, can defeat the insertions above.
    if parse(&text).problem.is_none() { text } else { render(new) }
}

pub fn parse(text: &str) -> Parsed {
    // Nothing here depends on letter case, and changing it moves no byte.
    let lowered = text.to_ascii_lowercase().replace('\u{a0}', "  ");
    let (table, errors) = DeTable::parse_recoverable(&lowered);
    let mut problems: Vec<_> = errors
        .iter()
        .map(|error| (error.span().map_or(0, |span| span.start), error.message().to_string()))
        .collect();
    let mut parsed = Parsed {
        settings: Settings::default(),
        problem: None,
        is_toml: errors.is_empty(),
        places: Vec::new(),
    };
    let mut entries = Vec::new();
    for (name, value) in table.get_ref() {
        match (name.get_ref().trim(), value.get_ref()) {
            ("version", DeValue::Integer(version))
                if version.as_str().parse().is_ok_and(|version: u64| version > VERSION.into()) =>
            {
                return Parsed { problem: Some(NEWER.into()), is_toml: false, ..parsed };
            }
            ("keys", DeValue::Table(keys)) => {
                parsed.places.push(("keys".into(), value.span()));
                entries.extend(keys);
            }
            _ => entries.push((name, value)),
        }
    }
    entries.sort_by_key(|(name, _)| name.span().start);
    for (name, value) in entries {
        parsed.places.push((name.get_ref().trim().into(), value.span()));
        if let Err(problem) = apply(&mut parsed.settings, name.get_ref().trim(), value) {
            problems.push((name.span().start, problem));
        }
    }
    let line =
        |offset: usize| lowered.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    let first = problems.into_iter().min_by_key(|&(offset, _)| line(offset));
    Parsed {
        problem: first.map(|(offset, problem)| format!("line {}: {problem}", line(offset))),
        ..parsed
    }
}

fn apply(settings: &mut Settings, name: &str, value: &Spanned<DeValue>) -> Result<(), String> {
    let value = value.get_ref();
    let word = value.as_str().map(str::trim);
    let switch = || match (value.as_bool(), word) {
        (Some(true), _) | (_, Some("true" | "on" | "yes")) => Ok(true),
        (Some(false), _) | (_, Some("false" | "off" | "no")) => Ok(false),
        _ => Err(format!("{name} must be true or false")),
    };
    match name {
        "version" if value.as_integer().is_some() => {}
        "version" => return Err(format!("version must be {VERSION}")),
        "theme" => {
            let theme = Theme::ALL.into_iter().find(|theme| Some(theme.name) == word);
            settings.theme = theme.ok_or_else(|| format!("the themes are {}", theme_names()))?;
        }
        "sound" => settings.sound = switch()?,
        "reduced_motion" => settings.reduced_motion = switch()?,
        "ghost" => settings.ghost = switch()?,
        _ => {
            let binding = BINDINGS.iter().position(|binding| binding.id == name);
            settings
                .keys
                .assign(binding.ok_or_else(|| format!("`{name}` is not a setting"))?, keys(value)?);
        }
    }
    Ok(())
}

/// One key's name, or a list of them.
fn keys(value: &DeValue) -> Result<Vec<Key>, String> {
    let key =
        |value: &DeValue| match value.as_str().ok_or("put each key's name in quotes")?.parse()? {
            key if Bindings::is_reserved(key) => Err(format!("{key} is kept for the menus")),
            key => Ok(key),
        };
    match value.as_array() {
        Some(names) => names.iter().map(|name| key(name.get_ref())).collect(),
        None => Ok(vec![key(value)?]),
    }
}

fn theme_names() -> String {
    Theme::ALL.map(|theme| theme.name).join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Action;

    #[test]
    fn what_is_written_reads_back_whatever_the_keys() {
        for name in ["\\", "'", "[", "+", ",", "F12", "NumPad0", "PageUp"] {
            let mut settings =
                Settings { theme: Theme::ALL[1], sound: false, ..Settings::default() };
            settings.keys.rebind(3, name.parse().unwrap());
            let parsed = parse(&render(&settings));
            assert_eq!((parsed.problem, parsed.settings), (None, settings));
        }
    }

    #[test]
    fn letter_case_and_stray_spaces_do_not_matter() {
        let parsed = parse("  THEME = \" Lcd \"  \nSound=FALSE\n[ Keys ]\n\tPause = 'x'\n");
        assert_eq!(
            (parsed.problem, parsed.settings.theme.name, parsed.settings.sound),
            (None, "lcd", false)
        );
        assert_eq!(parsed.settings.keys.action(Key::Char('X')), Some(Action::Pause));
    }

    #[test]
    fn a_typo_names_its_line_and_costs_only_that_line() {
        for typo in [
            "thme = \"lcd\"",
            "theme = lcd",
            "theme = \"lsd\"",
            "ghost = 3",
            "pause = [\"Spcae\"]",
            "mute = \"Enter\"",
        ] {
            let parsed = parse(&format!("# mine\nsound = false\n{typo}\n"));
            assert!(parsed.problem.unwrap().starts_with("line 3: "), "{typo}");
            assert!(!parsed.settings.sound);
        }
    }

    #[test]
    fn an_update_keeps_comments_and_other_edits() {
        let (old, mut new) =
            (Settings::default(), Settings { sound: false, ghost: false, ..Settings::default() });
        new.keys.rebind(9, Key::Char('X'));
        let text = update("Sound = TRUE # hush\ntheme = 'lcd'\n", &old, &new);
        assert_eq!(
            text,
            "ghost = false\nSound = false # hush\ntheme = 'lcd'\n\n[keys]\nmute = [\"X\"]\n"
        );
    }
}
