//! Levels that are passed on as codes. A code holds a text level.

use std::path::Path;
use std::sync::Arc;

use super::file::{LevelFile, MAX_NAME};
use super::load::LoadError;
use super::model::Level;
use super::source::{Bundle, LevelSource};
use crate::formats::cartridge::{Cartridge, PackedLevel};
use crate::formats::code::{Code, CodeError, CodedLevel};
use crate::game::Map;
use crate::options::{Options, Scope};
use crate::platform::Platform;
use crate::text::Text;

/// What messages call a code, which is too long to repeat.
const NICKNAME: &str = "code";
/// A code ends with its checksum, which tells it from others in a message.
const CHECKSUM_LENGTH: usize = 8;

/// The code in a name from a command line. `None` if it has none, or if a file has that name.
pub fn code_named(name: &Path, files: &dyn Platform) -> Result<Option<Code>, LoadError> {
    match Code::find_in(&name.to_string_lossy()) {
        Err(CodeError::NotACode) => Ok(None),
        _ if files.kind(name).is_some() => Ok(None),
        found => found.map(Some).map_err(code_error),
    }
}

pub fn code_error(cause: impl Into<Text>) -> LoadError {
    LoadError::new(NICKNAME.as_ref(), cause)
}

impl CodedLevel {
    /// With all that its pack and the flags laid over it.
    pub fn of(level: &Level) -> Result<Self, Text> {
        let mut file = LevelFile {
            hint: level.hint.clone(),
            idea: level.idea.clone(),
            story: level.story.clone(),
            par: level.par,
            ..LevelFile::default()
        };
        if !level.allow.is_empty() {
            file.choices.allow = Some(level.allow.clone());
        }
        Self::new(&level.map, &level.name, &level.options, file)
    }

    /// `file` gives the rest, such as the hint and the par.
    pub fn new(
        map: &Map,
        name: &Text,
        options: &Options,
        mut file: LevelFile,
    ) -> Result<Self, Text> {
        file.name = Some(match name {
            Text::Translated(_) => name.clone(),
            // It may be a file's name, which can be longer than a level's, and need not be text.
            _ => {
                let name = name.to_string().replace(char::REPLACEMENT_CHARACTER, "?");
                name.chars().take(MAX_NAME).collect::<String>().into()
            }
        });
        file.rows = Some(map.clone());
        file.body = map.body().into();
        file.choices.options =
            options.filtered(|row| !matches!(row.scope, Scope::Reading | Scope::Board));
        file.written_over(b"").map(Self).map_err(|error| error.cause)
    }
}

impl LevelSource {
    /// It is held in memory as a cartridge of one level, and so loads as any other does.
    pub fn of_code(code: Code) -> Result<Self, LoadError> {
        let level = code.into_level().map_err(code_error)?;
        // The checksum has held, so a tile, a key or a value that is not known is a later release's.
        let file =
            LevelFile::parse(level.0.as_bytes()).map_err(|_| code_error(CodeError::Newer))?;
        let packed = PackedLevel {
            name: file.name.map_or(NICKNAME.into(), |name| name.to_string()),
            picture: Vec::new(),
            file: level.0.clone().into(),
        };
        let word = Code::Level(level).to_word().map_err(code_error)?;
        let nickname = format!("{NICKNAME} ...{}", &word[word.len() - CHECKSUM_LENGTH..]);
        let contents = Cartridge { name: String::new(), file: Vec::new(), levels: vec![packed] };
        let bundle = Arc::new(Bundle::new(nickname.as_ref(), false, contents)?);
        Ok(Self::in_bundle(&bundle, 0).with_code(word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Pack;
    use crate::platform::Memory;

    #[test]
    fn every_builtin_level_is_the_same_from_a_code_of_at_most_600_characters() {
        let load = |source: &LevelSource| source.load(&Options::default(), &Memory::default());
        let facts =
            |level: Level| (level.identity(), level.name, level.hint, level.idea, level.par);
        for source in Pack::builtins().iter().flat_map(|pack| &pack.levels) {
            let level = load(source).unwrap();
            let word = Code::Level(CodedLevel::of(&level).unwrap()).to_word().unwrap();
            assert!(word.len() <= 600, "{source:?} takes {}", word.len());
            let coded = LevelSource::of_code(Code::find_in(&word).unwrap()).unwrap();
            assert_eq!(facts(load(&coded).unwrap()), facts(level));
        }
    }

    #[test]
    fn a_later_tile_or_key_is_refused_as_newer() {
        for text in ["rows = ['1..?', '....', '....', '....']", "weather = 'rain'"] {
            let refusal = LevelSource::of_code(Code::Level(CodedLevel(text.into())));
            assert_eq!(refusal, Err(code_error(CodeError::Newer)));
        }
    }
}
