//! What is to be played, as names and chosen options.
//!
//! It is shared and stored as command-line arguments, which every later release reads.

use std::path::{Path, PathBuf};

use super::{Daily, DailyKind};
use crate::level::{LevelSource, Pack};
use crate::options::{Config, OptionId, Options, Scope};
use crate::text::{Text, t};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum LevelRef {
    /// The mode's own board.
    #[default]
    Mode,
    Level(PathBuf),
    /// `number` counts from 1.
    Stage {
        pack: PathBuf,
        number: usize,
    },
    Daily(Daily),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameSpec {
    pub level_ref: LevelRef,
    /// Laid over the level's own.
    pub options: Options,
}

impl GameSpec {
    pub fn arguments(&self) -> Vec<String> {
        let (mut options, text) = (self.options.clone(), |path: &Path| path.display().to_string());
        let words: Vec<String> = match &self.level_ref {
            LevelRef::Mode => {
                // Without a mode, the command would open the menu.
                options.choose(OptionId::Mode, &self.options.config());
                Vec::new()
            }
            LevelRef::Level(level) => vec!["--level".into(), text(level)],
            LevelRef::Stage { pack, number } if *pack == Pack::campaign().source.argument() => {
                vec!["--stage".into(), number.to_string()]
            }
            LevelRef::Stage { pack, number } => {
                vec!["--pack".into(), text(pack), "--stage".into(), number.to_string()]
            }
            LevelRef::Daily(Daily { date, kind }) => {
                let flag = if *kind == DailyKind::Mix { "--daily-mix" } else { "--daily" };
                vec![flag.into(), "--date".into(), date.to_string()]
            }
        };
        [words, options.arguments()].concat()
    }

    /// Reads what [`Self::arguments`] wrote, in this release or an earlier one.
    pub fn from_arguments(arguments: &[String]) -> Option<Self> {
        let (mut spec, mut words) = (Self::default(), arguments.iter().peekable());
        let (mut pack, mut kind) = (None, DailyKind::Challenge);
        while let Some(word) = words.next() {
            let flag = word.strip_prefix("--")?;
            let (flag, value) = flag.split_once('=').unwrap_or_else(|| {
                (flag, words.next_if(|word| !word.starts_with("--")).map_or("on", String::as_str))
            });
            match flag {
                "level" => spec.level_ref = LevelRef::Level(value.into()),
                "pack" => pack = Some(value.into()),
                "stage" => {
                    let pack = pack.take().unwrap_or_else(|| Pack::campaign().source.argument());
                    spec.level_ref = LevelRef::Stage { pack, number: value.parse().ok()? };
                }
                "daily" => {}
                "daily-mix" => kind = DailyKind::Mix,
                "date" => {
                    spec.level_ref = LevelRef::Daily(Daily { date: value.parse().ok()?, kind })
                }
                id => spec.options.set(id, value).ok()?,
            }
        }
        Some(spec)
    }

    /// With the level's or the pack's path changed by `locate`, unless it is built in.
    pub fn relocated(&self, locate: impl Fn(&Path) -> PathBuf) -> Self {
        let mut spec = self.clone();
        if let (None, LevelRef::Level(path) | LevelRef::Stage { pack: path, .. }) =
            (self.builtin(), &mut spec.level_ref)
        {
            *path = locate(path);
        }
        spec
    }

    /// The command that gives a friend the same game, if they have the same files.
    pub fn command(&self, seed: u64) -> Option<String> {
        let mut spec = self.relocated(without_folders);
        spec.options = spec.options.filtered(|row| row.scope != Scope::Look);
        let mut words = [vec!["snake".into()], spec.arguments()].concat();
        if !matches!(self.level_ref, LevelRef::Daily(_)) {
            words.extend(["--seed".into(), seed.to_string()]);
        }
        shlex::try_join(words.iter().map(String::as_str)).ok()
    }

    /// A few words: the level or the mode, then whatever is unusual. `name` is for a level that
    /// is not built in.
    pub fn label(&self, name: Option<Text>) -> Text {
        let name = self.builtin().map(LevelSource::title).or(name).unwrap_or_default();
        let mut options = self.options.clone();
        let title = match &self.level_ref {
            LevelRef::Mode => {
                let config = options.config();
                options = Options::between(&Config::of(config.mode), &config);
                options.choose(OptionId::Mode, &config);
                None
            }
            LevelRef::Level(_) => Some(name),
            LevelRef::Stage { number, .. } => {
                Some(t!("stage.label", number = *number, name = name))
            }
            LevelRef::Daily(daily) => Some(daily.kind.title()),
        };
        Text::list(title.into_iter().chain(options.summaries()))
    }

    /// Its level, if that is built in.
    pub fn builtin(&self) -> Option<&'static LevelSource> {
        // The packs are listed on first use, which a plain game need not wait for.
        let packs = || Pack::builtins().iter();
        match &self.level_ref {
            LevelRef::Level(name) => packs()
                .flat_map(|pack| &pack.levels)
                .find(|level| [level.alone().argument(), level.argument()].contains(name)),
            LevelRef::Stage { pack: name, number } => {
                packs().find(|pack| pack.source.argument() == *name)?.stage(*number).ok()
            }
            LevelRef::Mode | LevelRef::Daily(_) => None,
        }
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

    fn spec(line: &str) -> GameSpec {
        GameSpec::from_arguments(&shlex::split(line).unwrap()).unwrap()
    }

    #[test]
    fn a_shared_command_names_a_level_within_its_pack() {
        let shared = |line| spec(line).command(1).unwrap();
        assert_eq!(shared("--level mail/cart.png/3"), "snake --level cart.png/3 --seed 1");
        assert_eq!(shared("--level campaign/garden"), "snake --level campaign/garden --seed 1");
        assert_eq!(shared("--pack . --stage 2"), "snake --pack . --stage 2 --seed 1");
    }

    #[test]
    fn a_spec_survives_being_stored_as_arguments() {
        for line in [
            "--mode arcade --size 30x12 --edges wrap --length 5 --speed 12 --rivals 3 --wins 5",
            "--level 'my level.png' --cell 8 --invert",
            "--stage 3",
            "--pack caves.png --stage 2 --lives 3",
            "--daily-mix --date 2027-01-31",
        ] {
            assert_eq!(Some(spec(line).arguments()), shlex::split(line));
        }
    }

    #[test]
    fn the_share_line_quotes_a_name_and_leaves_out_its_folder() {
        let command = spec(r#"--level "/home/me/it's $(x).png" --theme lcd"#).command(7).unwrap();
        assert_eq!(
            shlex::split(&command).unwrap(),
            ["snake", "--level", "it's $(x).png", "--seed", "7"]
        );
    }

    #[test]
    fn a_label_names_what_is_unusual() {
        let label = |line| spec(line).label(None).to_string();
        assert_eq!(label("--mode arcade --length 3 --rivals 2"), "Arcade, 2 rivals");
        assert_eq!(label("--level old-town --length 5"), "Old Town, length 5");
        assert_eq!(label("--stage 18"), "Stage 18: Ouroboros");
    }
}
