//! `snake replay`: watching, checking and filming a replay.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};

use super::launch::with_app;
use super::setup_args::{SetupArgs, ThemeArg};
use crate::app::Opening;
use crate::replay::{Playback, Timeline};
use crate::shell::failure::Failure;
use crate::shell::host::DesktopHost;
use crate::shell::outputs::{OutputKind, Outputs};
use crate::shell::store::Storage;
use crate::shell::{desktop, files, gif, state};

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

pub fn run(args: ReplayArgs, out: &mut dyn Write) -> Result<(), Failure> {
    if !args.verify && args.gif.is_none() {
        let opening = viewing(&args.file)?;
        return with_app(
            DesktopHost::window(),
            &SetupArgs::themed(args.look),
            Some(opening),
            desktop::run,
        );
    }
    let mut outputs = Outputs::default();
    outputs.reads(&args.file)?;
    args.gif.iter().try_for_each(|path| outputs.writes(path, OutputKind::Gif))?;
    let refuse = |error| Failure::at(&args.file, error);
    let start = Playback::new(files::read_replay(&args.file)?).map_err(refuse)?;
    let mut end = start.clone();
    end.verify().map_err(refuse)?;
    match &args.gif {
        None => state::print(out, state::screen_of(end.game()), Some(end.game())),
        Some(path) => {
            let theme =
                args.look.theme.unwrap_or_else(|| Storage::for_player().load_settings().theme);
            gif::export(start, theme, &args, path)
        }
    }
}

pub fn viewing(path: &Path) -> Result<Opening, Failure> {
    let timeline =
        Timeline::new(files::read_replay(path)?).map_err(|error| Failure::at(path, error))?;
    Ok(Opening::Replay(Box::new(timeline)))
}

fn multiple(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|times| (0.1..=1e6).contains(times))
        .ok_or("give a number from 0.1 to 1000000")
}
