//! `snake code`: a level or a replay as one word.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::launch;
use super::option_flags::{OfALevel, OptionFlags};
use super::setup_args::{SetupArgs, warn_of_unused};
use crate::cli::failure::Failure;
use crate::cli::{files, stores};
use crate::formats::code::{Code, CodeError, CodedLevel};
use crate::formats::replay;
use crate::level;
use crate::play::Playback;
use crate::store::Store;

#[derive(Args)]
pub struct CodeArgs {
    /// A level, by its file or its name, or a replay
    #[arg(value_name = "LEVEL|REPLAY", value_hint = ValueHint::FilePath)]
    name: PathBuf,
    #[command(flatten)]
    options: OptionFlags<OfALevel>,
}

pub fn run(args: &CodeArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let store = stores::for_player();
    let given = level::code_named(&args.name, store.platform())?;
    let start = files::read_bounded(&args.name, replay::MAGIC.len() as u64).unwrap_or_default();
    let code = match given {
        Some(code) if args.options.chosen.is_empty() => code,
        _ if start.starts_with(replay::MAGIC) => of_replay(args)?,
        _ => of_level(args, &store)?,
    };
    let word = code.to_word().map_err(|error| Failure::about(&args.name, error))?;
    Ok(writeln!(out, "{word}")?)
}

fn of_replay(args: &CodeArgs) -> Result<Code, Failure> {
    warn_of_unused(args.options.chosen.rows().map(|row| row.name), "a replay");
    let recording = files::read_replay(&args.name)?;
    let verified = Playback::new(recording.clone()).and_then(|mut playback| playback.verify());
    verified.map_err(|error| Failure::about(&args.name, error))?;
    Ok(Code::Replay(recording))
}

fn of_level(args: &CodeArgs, store: &Store) -> Result<Code, Failure> {
    let mut setup = SetupArgs::default();
    setup.level = Some(args.name.clone());
    setup.options = args.options.chosen.clone().into();
    let plan = launch::open(&setup, store)?.plan;
    // A friend should not be the one to find that it cannot start.
    plan.game(1)?;
    let mut level = plan.level.ok_or(level::code_error(CodeError::NoLevel))?;
    level.options = setup.flags().look.or(&level.options);
    Ok(Code::Level(CodedLevel::of(&level)?))
}
