//! The options that choose what to play, and the setup that they come to.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, ValueHint, value_parser};

use super::Cli;
use super::level_args::ReadArgs;
use crate::app::{Date, LevelChoice, Setup};
use crate::autopilot::Strength;
use crate::game::{Edges, Mode, Size, Speed};
use crate::level::CAMPAIGN;
use crate::shell::failure::Failure;
use crate::view::Theme;

/// The options that a campaign stage or a daily challenge decides for itself.
const RULE_OPTIONS: [&str; 9] =
    ["mode", "level", "size", "edges", "length", "speed", "specials", "players", "rivals"];

#[derive(Args, Default)]
#[command(next_help_heading = "Setup")]
pub struct SetupArgs {
    /// The defaults for all that follows [default: classic]
    #[arg(long, ignore_case = true, value_parser = one_of(&Mode::ALL, Mode::name))]
    pub mode: Option<Mode>,
    /// A PNG, or the name of a built-in level or one of yours
    #[arg(long, value_name = "NAME|FILE", conflicts_with = "size", value_hint = ValueHint::FilePath)]
    pub level: Option<PathBuf>,
    /// The board's size in tiles, from 4x4 to 256x256
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// What an edge with no wall does
    #[arg(long, ignore_case = true, value_parser = one_of(&Edges::ALL, Edges::name))]
    pub edges: Option<Edges>,
    /// The starting length
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    length: Option<u16>,
    /// Moves a second, from 1 to 60, or rising with length
    #[arg(long, value_name = "N|rising")]
    speed: Option<Speed>,
    /// The same seed gives the same terrain and food [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Special food, which scores 5 and reverses the controls
    #[arg(long, ignore_case = true, value_parser = one_of(&[true, false], |on| if on { "on" } else { "off" }))]
    specials: Option<bool>,
    /// Players on this keyboard
    #[arg(long, value_name = "1|2", value_parser = value_parser!(u8).range(1..=2))]
    players: Option<u8>,
    /// Computer snakes
    #[arg(long, value_name = "0..3", value_parser = value_parser!(u8).range(0..=3))]
    rivals: Option<u8>,
    /// How well the rivals play [default: medium]
    #[arg(long, ignore_case = true, value_parser = one_of(&Strength::ALL, Strength::name))]
    strength: Option<Strength>,
    /// Rounds to win a match [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(Setup::MAX_WINS)))]
    wins: Option<u8>,
    /// Play this stage of the campaign
    #[arg(long, value_name = "N", conflicts_with_all = RULE_OPTIONS, value_parser = value_parser!(u8).range(1..=CAMPAIGN.len() as i64))]
    pub stage: Option<u8>,
    /// Play the daily challenge
    #[arg(long, conflicts_with_all = RULE_OPTIONS, conflicts_with_all = ["stage", "seed"])]
    pub daily: bool,
    /// Which day's challenge [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD", requires = "daily")]
    pub date: Option<Date>,
    /// Let the autopilot play
    #[arg(long)]
    pub autopilot: bool,
    /// Write the last game's replay to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub look: ThemeArg,
    #[command(flatten)]
    pub reading: ReadArgs,
}

#[derive(Args, Default)]
pub struct ThemeArg {
    /// How it looks [default: the one in your settings]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(&Theme::ALL, |theme| theme.name))]
    pub theme: Option<&'static Theme>,
}

impl SetupArgs {
    pub fn themed(look: ThemeArg) -> Self {
        Self { look, ..Self::default() }
    }

    pub fn names_a_board(&self) -> bool {
        self.mode.is_some()
            || self.level.is_some()
            || self.size.is_some()
            || self.stage.is_some()
            || self.daily
            || self.autopilot
    }

    /// `base`, with whatever these options say. `own_levels` is searched for a level's name.
    pub fn apply(
        &self,
        base: Setup,
        own_levels: impl FnOnce() -> Vec<PathBuf>,
    ) -> Result<Setup, Failure> {
        Ok(Setup {
            mode: self.mode.unwrap_or(base.mode),
            level: self
                .level
                .as_deref()
                .map(|name| self.reading.find_level(name, own_levels))
                .transpose()?
                .or(base.level),
            size: self.size.or(base.size),
            edges: self.edges.or(base.edges),
            length: self.length.or(base.length),
            speed: self.speed.or(base.speed),
            specials: self.specials.or(base.specials),
            players: self.players.unwrap_or(base.players),
            rivals: self.rivals.unwrap_or(base.rivals),
            strength: self.strength.unwrap_or(base.strength),
            wins: self.wins.unwrap_or(base.wins),
        })
    }
}

/// The setup that stored arguments describe, or the usual one if they no longer make sense.
pub fn remembered(arguments: &[String]) -> Setup {
    let parse = || {
        let cli = Cli::try_parse_from(
            std::iter::once("snake").chain(arguments.iter().map(String::as_str)),
        )
        .ok()?;
        cli.setup.apply(Setup::default(), Vec::new).ok()
    };
    let is_playable = |setup: &Setup| !matches!(&setup.level, Some(LevelChoice::File(file)) if !file.path.is_file());
    (!arguments.is_empty()).then(parse).flatten().filter(is_playable).unwrap_or_default()
}

/// Parses one of `choices` by its name, in any letter case.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(|&choice| name(choice))).try_map(move |text| {
        choices
            .iter()
            .copied()
            .find(|&choice| name(choice).eq_ignore_ascii_case(&text))
            .ok_or("not a choice")
    })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn a_setup_survives_being_stored_as_arguments() {
        let line = "--mode arcade --size 30x12 --edges wrap --length 5 --speed 12 --specials on --players 2 --rivals 3 --strength hard --wins 5";
        let arguments: Vec<_> = line.split(' ').map(String::from).collect();
        assert_eq!(remembered(&arguments).arguments(Path::to_path_buf), arguments);
    }
}
