//! A setup in words: a label for people, and a command for a friend.

use std::path::{Path, PathBuf};

use super::finder::{builtin_level, builtin_pack};
use crate::level::Pack;
use crate::options::{Config, OptionId, Options, Scope};
use crate::setup::{DailyKind, KnownLevel, LevelRef, Place, Setup};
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
            LevelRef::Stage { number, level } => {
                t!("stage.label", number = *number, name = level_name(level, Some(*number)))
            }
        };
        Text::list([title].into_iter().chain(self.options.summaries()))
    }

    /// The command that gives a friend the same game, if they have the same files.
    pub fn command(&self, seed: u64) -> Option<String> {
        let mut options = self.options.filtered(|row| row.scope != Scope::Look);
        let mut words = vec!["snake".to_owned()];
        match &self.level {
            // Without a mode, the command would open the menu.
            LevelRef::Mode => options.choose(OptionId::Mode, &self.options.config()),
            LevelRef::Daily(daily) => {
                let flag = if daily.kind == DailyKind::Mix { "--daily-mix" } else { "--daily" };
                words.extend([flag.into(), "--date".into(), daily.date.to_string()]);
            }
            LevelRef::Level(level) => words.extend(["--level".into(), word_for(&level.place)]),
            LevelRef::Stage { number, level } => {
                let is_campaign = matches!(&level.place, Place::Builtin(id) if Pack::campaign().source.builtin_id() == Some(id));
                if !is_campaign {
                    words.extend(["--pack".into(), word_for(&level.place)]);
                }
                words.extend(["--stage".into(), number.to_string()]);
            }
        }
        words.extend(options.arguments());
        if !matches!(self.level, LevelRef::Daily(_)) {
            words.extend(["--seed".into(), seed.to_string()]);
        }
        shlex::try_join(words.iter().map(String::as_str)).ok()
    }
}

/// A built-in is named in the player's language of today.
fn level_name(level: &KnownLevel, stage: Option<usize>) -> Text {
    match (&level.place, &level.name) {
        (Place::File(_), Some(name)) => name.into(),
        (Place::File(path), None) => Text::verbatim(path.file_stem().unwrap_or_default().display()),
        (Place::Builtin(id), _) => builtin_title(id, stage).unwrap_or(id.into()),
    }
}

fn builtin_title(id: &str, stage: Option<usize>) -> Option<Text> {
    match stage {
        Some(number) => Some(builtin_pack(id)?.stage(number).ok()?.title()),
        None => Some(builtin_level(id)?.title()),
    }
}

fn word_for(place: &Place) -> String {
    match place {
        Place::Builtin(id) => id.clone(),
        Place::File(path) => without_folders(path).display().to_string(),
    }
}

/// A level in a cartridge keeps the cartridge's name.
fn without_folders(path: &Path) -> PathBuf {
    let name = path.file_name().map_or(path, Path::new);
    let is_png = |outer: &&Path| outer.extension().is_some_and(|it| it.eq_ignore_ascii_case("png"));
    match path.parent().filter(is_png) {
        Some(cartridge) => {
            format!("{}/{}", without_folders(cartridge).display(), name.display()).into()
        }
        None => name.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::arguments;

    fn setup(line: &str) -> Setup {
        arguments::read(&shlex::split(line).unwrap(), None).unwrap()
    }

    #[test]
    fn a_shared_command_names_a_level_within_its_pack() {
        let shared = |line| setup(line).command(1).unwrap();
        assert_eq!(shared("--level /mail/cart.png/3"), "snake --level cart.png/3 --seed 1");
        assert_eq!(shared("--level campaign/garden"), "snake --level campaign/garden --seed 1");
        assert_eq!(shared("--pack /my/caves --stage 2"), "snake --pack caves --stage 2 --seed 1");
        assert_eq!(shared("--stage 2 --lives 3"), "snake --stage 2 --lives 3 --seed 1");
    }

    #[test]
    fn the_share_line_quotes_a_name_and_leaves_out_its_folder() {
        let command = setup(r#"--level "/home/me/it's $(x).png" --theme lcd"#).command(7).unwrap();
        assert_eq!(
            shlex::split(&command).unwrap(),
            ["snake", "--level", "it's $(x).png", "--seed", "7"]
        );
    }

    #[test]
    fn a_label_names_what_is_unusual() {
        let label = |line| setup(line).label().to_string();
        assert_eq!(label("--mode arcade --length 3 --rivals 2"), "Arcade, 2 rivals");
        assert_eq!(label("--level old-town --length 5"), "Old Town, length 5");
        assert_eq!(label("--stage 18"), "Stage 18: Ouroboros");
    }
}
