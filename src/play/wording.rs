//! A setup in words.

use super::finder::builtin_level;
use crate::level::Pack;
use crate::options::{Config, OptionId, Options};
use crate::setup::{KnownLevel, LevelRef, Place, Setup};
use crate::text::{Text, t};

impl Setup {
    /// A few words: the level or the mode, then whatever is unusual.
    pub fn label(&self) -> Text {
        let title = match &self.level {
            LevelRef::Mode => {
                let config = self.options.config();
                let mut unusual = Options::between(&Config::of(config.mode), &config);
                unusual.choose(OptionId::Mode, &config);
                return Text::list(unusual.summaries());
            }
            LevelRef::Daily(daily) => daily.kind.title(),
            LevelRef::Level(level) => level_name(level, None),
            LevelRef::Stage { number, level } if is_time_trial(level) => {
                t!("trials.label", name = level_name(level, Some(*number)))
            }
            LevelRef::Stage { number, level } => {
                t!("stage.label", number = *number, name = level_name(level, Some(*number)))
            }
        };
        Text::list([title].into_iter().chain(self.options.summaries()))
    }
}

fn is_time_trial(level: &KnownLevel) -> bool {
    let Place::Builtin(id) = &level.place else { return false };
    Pack::builtin(id).is_some_and(Pack::is_time_trials)
}

/// A built-in is named in the player's language of today.
fn level_name(level: &KnownLevel, stage: Option<usize>) -> Text {
    match (&level.place, &level.name) {
        (Place::File(_) | Place::Code(_), Some(name)) => name.into(),
        (Place::Code(_), None) => Text::EMPTY,
        (Place::File(path), None) => Text::verbatim(path.file_stem().unwrap_or_default().display()),
        (Place::Builtin(id), _) => builtin_title(id, stage).unwrap_or(id.into()),
    }
}

fn builtin_title(id: &str, stage: Option<usize>) -> Option<Text> {
    match stage {
        Some(number) => Some(Pack::builtin(id)?.stage(number).ok()?.title()),
        None => Some(builtin_level(id)?.title()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::arguments;

    fn setup(line: &str) -> Setup {
        let words: Vec<_> = line.split(' ').map(String::from).collect();
        arguments::read(&words, None).unwrap()
    }

    #[test]
    fn a_label_names_what_is_unusual() {
        let label = |line| setup(line).label().to_string();
        assert_eq!(label("--mode arcade --length 3 --rivals 2"), "Arcade, 2 rivals");
        assert_eq!(label("--level old-town --length 5"), "Old Town, length 5");
        assert_eq!(label("--stage 18"), "Stage 18: Ouroboros");
    }
}
