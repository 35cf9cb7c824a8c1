//! The command line. Whatever is named here keeps working in every later release.

use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{Args, CommandFactory, Parser, Subcommand, ValueHint, value_parser};

use super::level_args::ReadArgs;
use super::setup_args::{SetupArgs, one_of};
use crate::app::Date;
use crate::game::{Edges, Size};
use crate::view::Theme;

const EXAMPLES: &str = "\
Examples:
  snake                                 open the menu
  snake my-level.png                    play a picture, and restart whenever it is saved
  snake --mode arcade --players 2       two players on one keyboard
  snake --mode terrain --autopilot      watch the autopilot fill random terrain
  snake check my-level.png              see how a picture is read, and what is wrong with it
  snake autoplay --size 10x10 --games 100
  snake replay run.replay --gif run.gif

SNAKE_DATA_DIR replaces the usual folders for scores, settings, replays and your levels.";

const SCRIPT_VERBS: &str = "\
One verb a line; # starts a comment:
  key NAME      press and release: Up, Space, Enter, W, NumPad8, Ctrl+Z, Shift+Left, ...
  type TEXT     type into a text field
  wait MS       let time pass
  step N        let time pass until N more moves are made, or the game ends or stalls
  click X Y     also: rightclick X Y, move X Y, drag X Y X Y, scroll N
  resize WxH    also: blur, focus
  shot FILE     save the frame as a PNG
  state         print one line of JSON

Example:
  printf 'key Right\\nstep 3\\nstate\\n' | snake script - --mode classic --seed 1";

/// A retro Snake with levels that you draw, replays and an autopilot.
#[derive(Parser)]
#[command(name = "snake", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A level to play at once: a PNG, or the name of a built-in level or one of yours
    #[arg(value_name = "LEVEL", id = "picture", conflicts_with_all = ["level", "size", "stage", "daily"], value_hint = ValueHint::FilePath)]
    pub level: Option<PathBuf>,
    #[command(flatten)]
    pub setup: SetupArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the game with no window, driven by a script
    #[command(after_help = SCRIPT_VERBS)]
    Script(ScriptArgs),
    /// Explain how a picture is read as a level, and what is wrong with it
    Check(CheckArgs),
    /// Draw a level
    Edit(EditArgs),
    /// Save random terrain as a level
    Generate(GenerateArgs),
    /// Let the autopilot play with no window, and report how it did
    Autoplay(AutoplayArgs),
    /// Watch a replay, check it, or make a GIF of it
    Replay(ReplayArgs),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct ScriptArgs {
    /// The script, or - for standard input
    pub file: PathBuf,
    /// Start in the editor, as `snake edit` does
    #[arg(long, value_name = "FILE", conflicts_with = "replay")]
    pub edit: Option<PathBuf>,
    /// Start in the viewer, as `snake replay` does
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,
    /// Pretend that it is this day
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub today: Option<Date>,
    #[command(flatten)]
    pub setup: SetupArgs,
}

#[derive(Args)]
pub struct CheckArgs {
    /// A PNG, or the name of a built-in level or one of yours
    pub file: PathBuf,
    /// Print the rows and warnings as JSON
    #[arg(long)]
    pub json: bool,
    /// Draw the level with its faults marked
    #[arg(long, value_name = "OUT.png")]
    pub preview: Option<PathBuf>,
    /// The edges to judge it by
    #[arg(long, ignore_case = true, default_value = "wrap", value_parser = one_of(&Edges::ALL, Edges::name))]
    pub edges: Edges,
    #[command(flatten)]
    pub reading: ReadArgs,
}

#[derive(Args)]
pub struct EditArgs {
    /// The picture, which need not exist yet
    pub file: PathBuf,
    /// The size of a new level [default: 20x20]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// The edges to check and test it with
    #[arg(long, ignore_case = true, default_value = "wrap", value_parser = one_of(&Edges::ALL, Edges::name))]
    pub edges: Edges,
    #[command(flatten)]
    pub reading: ReadArgs,
    #[command(flatten)]
    pub look: ThemeArg,
}

#[derive(Args)]
pub struct GenerateArgs {
    /// The same seed and size give the same terrain [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// In tiles [default: 43x43]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// Where to save it
    #[arg(short, long, value_name = "OUT.png")]
    pub output: PathBuf,
}

#[derive(Args)]
pub struct AutoplayArgs {
    /// How many games, on the seeds from --seed (or 1) up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// How many to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
    /// Write each game's board, foods and moves as a line of JSON
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    #[command(flatten)]
    pub setup: SetupArgs,
}

#[derive(Args)]
pub struct ReplayArgs {
    /// The replay
    pub file: PathBuf,
    /// Play it with no window, check its ending and print the final state
    #[arg(long, conflicts_with = "gif")]
    pub verify: bool,
    /// Write a looping GIF
    #[arg(long, value_name = "OUT.gif")]
    pub gif: Option<PathBuf>,
    /// The GIF's first move
    #[arg(long, value_name = "MOVE", requires = "gif")]
    pub from: Option<u32>,
    /// The GIF's last move
    #[arg(long, value_name = "MOVE", requires = "gif")]
    pub to: Option<u32>,
    /// The GIF's speed as a multiple of the game's [default: 1, or enough to last 30 seconds]
    #[arg(long, value_name = "TIMES", requires = "gif", value_parser = multiple)]
    pub speed: Option<f64>,
    /// The GIF's tile size [default: up to 30, for a board of about 600 pixels]
    #[arg(long, value_name = "PIXELS", requires = "gif", value_parser = value_parser!(i32).range(1..=120))]
    pub tile: Option<i32>,
    #[command(flatten)]
    pub look: ThemeArg,
}

#[derive(Args, Default)]
pub struct ThemeArg {
    /// How it looks [default: the one in your settings]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(&Theme::ALL, |theme| theme.name))]
    pub theme: Option<&'static Theme>,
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

fn multiple(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|times| (0.1..=1e6).contains(times))
        .ok_or("give a number from 0.1 to 1000000")
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_definition_is_consistent() {
        <super::Cli as clap::CommandFactory>::command().debug_assert();
    }
}
