//! A flag for each row of the table of options.

use std::ffi::OsStr;
use std::marker::PhantomData;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use crate::options::{Config, OPTIONS, OptionId, Options, Row, Scope};

/// Which options a command takes.
pub trait Selection {
    fn takes(row: &Row) -> bool;
}

#[derive(Default)]
pub struct All;
pub struct Looks;
/// Those that a level's file can hold.
pub struct OfALevel;

impl Selection for All {
    fn takes(_: &Row) -> bool {
        true
    }
}

impl Selection for Looks {
    fn takes(row: &Row) -> bool {
        row.scope == Scope::Look
    }
}

impl Selection for OfALevel {
    fn takes(row: &Row) -> bool {
        row.scope != Scope::Board
    }
}

#[derive(Default)]
pub struct OptionFlags<S = All> {
    pub chosen: Options,
    selection: PhantomData<S>,
}

impl<S> From<Options> for OptionFlags<S> {
    fn from(chosen: Options) -> Self {
        Self { chosen, selection: PhantomData }
    }
}

impl<S: Selection> Args for OptionFlags<S> {
    fn augment_args(command: Command) -> Command {
        command.args(OPTIONS.iter().filter(|row| S::takes(row)).map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<S: Selection> FromArgMatches for OptionFlags<S> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self::from(Options::default());
        flags.update_from_arg_matches(matches)?;
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for row in OPTIONS.iter().filter(|row| S::takes(row)) {
            if let Some(config) = matches.get_one::<Config>(row.name) {
                self.chosen.choose(row.id, config);
            }
        }
        Ok(())
    }
}

fn flag(row: &'static Row) -> Arg {
    let heading =
        if row.scope == Scope::Reading { "Reading a picture" } else { "Options of a game" };
    let flag = Arg::new(row.name)
        .long(row.name)
        .value_name(&*row.placeholder().leak())
        .value_parser(RowParser(row))
        .hide_possible_values(row.placeholder().contains('|') || row.is_bare_flag)
        .help(row.help.to_string().trim_end_matches('.').to_owned())
        .help_heading(heading);
    if row.is_bare_flag {
        flag.num_args(0..=1).require_equals(true).default_missing_value("on")
    } else if row.id == OptionId::Cell {
        flag.conflicts_with(Row::of(OptionId::Tiles).name)
    } else {
        flag
    }
}

/// Gives a [`Config`] that has the flag's value in its place.
#[derive(Clone)]
struct RowParser(&'static Row);

impl TypedValueParser for RowParser {
    type Value = Config;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Config, clap::Error> {
        let row = self.0;
        let read = move |word: &str| {
            let mut config = Config::default();
            row.read(word, &mut config).map(|()| config)
        };
        read.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let words = self.0.words();
        if words.is_empty() {
            return None;
        }
        Some(Box::new(words.into_iter().map(PossibleValue::new)))
    }
}
