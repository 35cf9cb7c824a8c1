//! The command line. Whatever is named here keeps working in every later release.

mod autoplay;
mod check;
mod code;
mod completions;
mod edit;
mod generate;
mod launch;
mod option_flags;
mod pack;
mod replay;
mod script;
mod setup_args;
mod unpack;

use std::io::Write;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand, ValueHint};
use setup_args::{ContinueArg, SetupArgs};

use super::failure::Failure;
use super::stores;
use crate::app::Opening;
use crate::level::{self, Playable};

const EXAMPLES: &str = "\
Examples:
  snake                                 open the menu
  snake my-level.png                    play a picture, and restart whenever it is saved
  snake --mode arcade --players 2       two players on one keyboard
  snake --size 17x15 --twists keys,warp mix two twists
  snake --continue                      go on with the game that you left
  snake --mode terrain --autopilot      watch the autopilot fill random terrain
  snake check my-level.png              see how a picture is read, and what is wrong with it
  snake code my-level.png               print it as one word, which a friend opens with `snake CODE`
  snake autoplay --size 10x10 --games 100
  snake replay run.replay --gif run.gif

SNAKE_DATA_DIR replaces the usual folders for scores, settings, replays and your levels.";

/// A retro Snake with levels that you draw, replays and an autopilot.
#[derive(Parser)]
#[command(name = "snake", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A level to play at once, or a pack to open: a picture, a text level, a folder, a code, or the name of a built-in one or one of yours
    #[arg(value_name = "LEVEL|PACK|CODE", id = "picture", conflicts_with_all = ["level", "size", "pack", "day", "continue"], value_hint = ValueHint::AnyPath)]
    pub level: Option<PathBuf>,
    #[command(flatten)]
    pub resume: ContinueArg,
    #[command(flatten)]
    pub setup: SetupArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the game with no window, driven by a script
    Script(script::ScriptArgs),
    /// Explain how levels are read and what is wrong with them, and solve them
    Check(check::CheckArgs),
    /// Make a cartridge: one picture that is a whole pack
    Pack(pack::PackArgs),
    /// Turn a cartridge back into a folder of levels
    Unpack(unpack::UnpackArgs),
    /// Draw a level
    Edit(edit::EditArgs),
    /// Make a level: random terrain, or a puzzle
    Generate(generate::GenerateArgs),
    /// Let the autopilot play with no window, and report how it did
    Autoplay(autoplay::AutoplayArgs),
    /// Watch a replay, check it, or make a GIF of it
    Replay(replay::ReplayArgs),
    /// Print a level or a replay as one word, which `snake CODE` opens
    Code(code::CodeArgs),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

pub fn run(cli: Cli, out: &mut dyn Write) -> Result<(), Failure> {
    match cli.command {
        None => play(cli.level, cli.setup, cli.resume.is_set),
        Some(Command::Script(args)) => script::run(&args, out),
        Some(Command::Check(args)) => check::run(&args, out),
        Some(Command::Pack(args)) => pack::run(&args),
        Some(Command::Unpack(args)) => unpack::run(&args),
        Some(Command::Edit(args)) => edit::run(args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Autoplay(args)) => autoplay::run(&args, out),
        Some(Command::Replay(args)) => replay::run(args, out),
        Some(Command::Code(args)) => code::run(&args, out),
        Some(Command::Completions { shell }) => completions::run(shell, Cli::command(), out),
    }
}

fn play(name: Option<PathBuf>, mut args: SetupArgs, continues: bool) -> Result<(), Failure> {
    if let Some(name) = name {
        let store = stores::for_player();
        if level::code_named(&name, store.platform())?.is_some() {
            args.level = Some(name);
            return launch::in_window(&args, None);
        }
        match level::find(&name, &store.levels_folder(), store.platform())?.what {
            Playable::Level(_) if args.stage.is_none() => args.level = Some(name),
            _ => args.pack = Some(name),
        }
    }
    launch::in_window(&args, continues.then_some(Opening::Continue))
}

/// clap takes a mistyped command for a level, and then blames the word after it.
pub fn explain(misuse: &clap::Error) -> String {
    match (misuse.kind(), misuse.get(ContextKind::InvalidSubcommand)) {
        (ErrorKind::ArgumentConflict, Some(word)) => {
            let command = Cli::command();
            let names: Vec<_> = command.get_subcommands().map(clap::Command::get_name).collect();
            format!(
                "error: unexpected '{word}'; give one level, or begin with a command: {}\n\n\
                 For more information, try '--help'.",
                names.join(", ")
            )
        }
        _ => misuse.to_string(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_definition_is_consistent() {
        <super::Cli as clap::CommandFactory>::command().debug_assert();
    }
}
