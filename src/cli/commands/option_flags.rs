//! A flag for each row of the table of options.

use std::ffi::OsStr;
use std::marker::PhantomData;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use crate::options::{OPTIONS, Options, Row, Scope};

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
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for row in OPTIONS.iter().filter(|row| S::takes(row)) {
            // `RowParser` has checked it.
            matches.get_one::<String>(row.id).inspect(|word| _ = self.chosen.set(row.id, word));
        }
        Ok(())
    }
}

fn flag(row: &'static Row) -> Arg {
    let heading =
        if row.scope == Scope::Reading { "Reading a picture" } else { "Options of a game" };
    let flag = Arg::new(row.id)
        .long(row.id)
        .value_name(&*row.placeholder().leak())
        .value_parser(RowParser(row))
        .hide_possible_values(row.placeholder().contains('|') || row.is_bare_flag)
        .help(row.help.to_string().trim_end_matches('.').to_owned())
        .help_heading(heading);
    match row.id {
        _ if row.is_bare_flag => {
            flag.num_args(0..=1).require_equals(true).default_missing_value("on")
        }
        "cell" => flag.conflicts_with("tiles"),
        _ => flag,
    }
}

#[derive(Clone)]
struct RowParser(&'static Row);

impl TypedValueParser for RowParser {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        let row = self.0;
        (move |word: &str| row.check(word)).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let words = self.0.words();
        (!words.is_empty()).then(|| Box::new(words.into_iter().map(PossibleValue::new)) as _)
    }
}
