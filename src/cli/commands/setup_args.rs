//! The flags that choose what to play.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, ValueHint, value_parser};

use super::option_flags::OptionFlags;
use crate::cli::failure::Failure;
use crate::cli::outputs::ForceArg;
use crate::cli::warn;
use crate::formats::code::Code;
use crate::level::{self, Found, Pack};
use crate::options::{OPTIONS, OptionId, Options, Row, Scope};
use crate::platform::Date;
use crate::play::Origin;
use crate::setup::{Daily, DailyKind};
use crate::store::Store;
use crate::text::{Language, Text};
use crate::ui::Flags;

#[derive(Args, Default)]
#[command(next_help_heading = "What to play")]
#[command(group = ArgGroup::new("day").conflicts_with_all(["level", "pack", "stage", "seed"]).conflicts_with_all(decided_by_the_day()))]
pub struct SetupArgs {
    /// A picture, a text level, a code, or the name of a built-in level or one of yours
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["size", "pack", "stage"], value_hint = ValueHint::FilePath)]
    pub level: Option<PathBuf>,
    /// A folder, a cartridge, or the name of a built-in pack or one of yours
    #[arg(long, value_name = "NAME|PATH", conflicts_with = "size", value_hint = ValueHint::AnyPath)]
    pub pack: Option<PathBuf>,
    /// Play this stage of the pack [default pack: the first campaign]
    #[arg(long, value_name = "N", conflicts_with = "size", value_parser = value_parser!(u16).range(1..))]
    pub stage: Option<u16>,
    /// Play the daily challenge
    #[arg(long, group = "day")]
    daily: bool,
    /// Play the daily board that mixes two twists
    #[arg(long, group = "day")]
    daily_mix: bool,
    /// Play the daily puzzle
    #[arg(long, group = "day")]
    daily_puzzle: bool,
    /// Which day's board or puzzle [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", requires = "day")]
    date: Option<Date>,
    /// The same seed gives the same terrain and food [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Let the autopilot play
    #[arg(long)]
    pub autopilot: bool,
    /// Write the last game's replay to this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub force: ForceArg,
    #[command(flatten)]
    pub window: WindowArgs,
    #[command(flatten)]
    pub options: OptionFlags,
}

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Window")]
pub struct WindowArgs {
    /// The language on screen [default: the one in your settings, or else the system's]
    #[arg(long, ignore_case = true, value_parser = languages())]
    pub lang: Option<Language>,
    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,
}

#[derive(Args, Default)]
pub struct ContinueArg {
    /// Go on with the game that was left
    #[arg(long = "continue", id = "continue", help_heading = "What to play")]
    #[arg(conflicts_with_all = ["level", "pack", "stage", "day", "seed", "autopilot"], conflicts_with_all = decided_by_the_game())]
    pub is_set: bool,
}

fn decided_by_the_game() -> impl Iterator<Item = &'static str> {
    OPTIONS.iter().filter(|row| row.scope != Scope::Look).map(|row| row.name)
}

/// The options about rivals and rounds are allowed, since a lone snake ignores them.
fn decided_by_the_day() -> impl Iterator<Item = &'static str> {
    let ignored = [OptionId::Strength, OptionId::Wins].map(|id| Row::of(id).name);
    decided_by_the_game().filter(move |name| !ignored.contains(name))
}

fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::codes())
        .map(|code| Language::from_code(&code).unwrap_or_default())
}

impl SetupArgs {
    /// For a command that opens the window on something other than a game.
    pub fn only(options: &Options, window: WindowArgs) -> Self {
        Self {
            options: options.filtered(|row| row.scope == Scope::Look).into(),
            window,
            ..Self::default()
        }
    }

    /// Whether to go straight to a board, and not to the title.
    pub fn names_a_board(&self) -> bool {
        let names_a_mode =
            self.options.chosen.has(OptionId::Mode) || self.options.chosen.has(OptionId::Size);
        let names_a_place = self.level.is_some() || self.pack.is_some() || self.stage.is_some();
        let names_a_day = self.daily || self.daily_mix || self.daily_puzzle;
        names_a_mode || names_a_place || names_a_day || self.autopilot
    }

    /// The flags given that say where to play, and who does.
    pub fn level_flags(&self) -> impl Iterator<Item = &'static str> {
        given([
            ("level", self.level.is_some()),
            ("pack", self.pack.is_some()),
            ("stage", self.stage.is_some()),
            ("daily", self.daily),
            ("daily-mix", self.daily_mix),
            ("daily-puzzle", self.daily_puzzle),
            ("autopilot", self.autopilot),
        ])
    }

    /// The flags given for the options that are `wanted`.
    pub fn option_flags(&self, wanted: fn(&Row) -> bool) -> Vec<&'static str> {
        self.options.chosen.rows().filter(|row| wanted(row)).map(|row| row.name).collect()
    }

    pub fn window_flags(&self) -> impl Iterator<Item = &'static str> {
        given([("lang", self.window.lang.is_some()), ("fullscreen", self.window.fullscreen)])
    }

    /// The pack whose map to open, if one is named and no stage of it is.
    pub fn pack_to_browse(&self) -> Option<&Path> {
        if self.stage.is_some() || self.autopilot { None } else { self.pack.as_deref() }
    }

    /// The code that `--level` gives, if it gives one.
    pub fn code(&self, store: &Store) -> Result<Option<Code>, Failure> {
        let Some(name) = &self.level else { return Ok(None) };
        Ok(level::code_named(name, store.platform())?)
    }

    /// Finds the board that these flags name.
    pub fn origin(&self, store: &Store) -> Result<Found<Origin>, Failure> {
        let platform = store.platform();
        if let Some(name) = &self.level {
            let Found { what, notice } = level::find_level(name, &store.levels_folder(), platform)?;
            return Ok(Found { what: Origin::Level(what), notice });
        }
        let number = self.stage.unwrap_or(1).into();
        if let Some(name) = &self.pack {
            let Found { what, notice } = level::find_pack(name, &store.levels_folder(), platform)?;
            return Ok(Found { what: Origin::stage(what.open(platform)?.into(), number)?, notice });
        }
        let date = self.date.unwrap_or(platform.today());
        let what = if self.stage.is_some() {
            Origin::stage(Pack::campaign().clone().into(), number)?
        } else if self.daily {
            Origin::Daily(Daily { date, kind: DailyKind::Challenge })
        } else if self.daily_puzzle {
            Origin::daily_puzzle(self.date, platform.today())?
        } else if self.daily_mix {
            Origin::Daily(Daily { date, kind: DailyKind::Mix })
        } else {
            Origin::Mode
        };
        Ok(Found { what, notice: None })
    }

    /// The options given. The look is left to [`Self::flags`], which is never saved.
    pub fn chosen(&self) -> Result<Options, Failure> {
        let chosen = self.options.chosen.filtered(|row| row.scope != Scope::Look);
        chosen.rules().check().map_err(Text::from)?;
        Ok(chosen)
    }

    /// For a game that has no picture.
    pub fn refuse_reading_flags(&self) -> Result<(), Failure> {
        match self.option_flags(|row| row.scope == Scope::Reading).first() {
            Some(flag) => Err(Failure::new(format_args!(
                "--{flag} says how to read a picture; name one with --level"
            ))),
            None => Ok(()),
        }
    }

    pub fn flags(&self) -> Flags {
        let look = self.options.chosen.filtered(|row| row.scope == Scope::Look);
        Flags {
            is_interactive: false,
            seed: self.seed,
            language: self.window.lang,
            fullscreen: self.window.fullscreen,
            look,
        }
    }
}

fn given<const N: usize>(flags: [(&str, bool); N]) -> impl Iterator<Item = &str> {
    flags.into_iter().filter(|&(_, is_given)| is_given).map(|(flag, _)| flag)
}

/// A flag that a release accepted cannot be refused, but it need not be dropped in silence.
pub fn warn_of_unused<'a>(flags: impl IntoIterator<Item = &'a str>, subject: &str) {
    for flag in flags {
        warn(&Failure::new(format_args!("--{flag} has no effect on {subject}; leave it out")));
    }
}
