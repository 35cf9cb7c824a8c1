//! `snake replay`: watching a replay, checking it, and making a GIF of it.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, value_parser};

use super::launch;
use super::option_flags::{Looks, OptionFlags};
use super::setup_args::{SetupArgs, WindowArgs};
use crate::app::{Opening, report};
use crate::cli::failure::Failure;
use crate::cli::outputs::{ForceArg, OutputKind, Outputs};
use crate::cli::progress::Progress;
use crate::cli::{files, json, stores};
use crate::export::ReplayGif;
use crate::options::Config;
use crate::play::{Playback, Timeline};
use crate::view::{DEFAULT_WINDOW, Ui};

const LARGEST_GIF_SIDE: i32 = 4096;

#[derive(Args)]
pub struct ReplayArgs {
    /// The replay: a file or a code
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
    #[arg(long, value_name = "TIMES", requires = "gif", value_parser = parse_speed)]
    pub speed: Option<f64>,
    /// The GIF's tile size [default: up to 30, for a board of about 600 pixels]
    #[arg(long, value_name = "PIXELS", requires = "gif", value_parser = value_parser!(i32).range(1..=120))]
    pub tile: Option<i32>,
    #[command(flatten)]
    force: ForceArg,
    #[command(flatten)]
    pub window: WindowArgs,
    #[command(flatten)]
    pub look: OptionFlags<Looks>,
}

pub fn run(args: ReplayArgs, out: &mut dyn Write) -> Result<(), Failure> {
    if !args.verify && args.gif.is_none() {
        let opening = viewing(&args.file)?;
        return launch::in_window(&SetupArgs::only(&args.look.chosen, args.window), Some(opening));
    }
    let mut outputs = Outputs::new(args.force);
    outputs.reads(&args.file)?;
    if let Some(path) = &args.gif {
        outputs.writes(path, OutputKind::Gif)?;
    }
    let refuse = |error| Failure::at(&args.file, error);
    let start = Playback::new(files::read_replay(&args.file)?).map_err(refuse)?;
    let mut end = start.clone();
    end.verify().map_err(refuse)?;
    match &args.gif {
        None => json::print(out, &report::state_of_game(end.game())),
        Some(path) => export(start, &args, path),
    }
}

fn export(playback: Playback, args: &ReplayArgs, path: &Path) -> Result<(), Failure> {
    let length = playback.length();
    let size = playback.game().board().size();
    let first = args.from.unwrap_or(0);
    let last = args.to.unwrap_or(length).min(length);
    if first > last {
        let remedy = format!(
            "--from {first} is after the last move to show, {last}; give a range within 0 to {length}"
        );
        return Err(Failure::at(&args.file, remedy));
    }
    let Config { theme, scenery, .. } = args.look.chosen.config();
    let theme = theme.unwrap_or_else(|| stores::for_player().load_settings().theme);
    let ui = Ui {
        language: args.window.lang.unwrap_or_default(),
        ..Ui::new(theme, DEFAULT_WINDOW, false).in_scenery(scenery)
    };
    let mut gif = ReplayGif::whole(playback, ui);
    gif.steps = first..last;
    gif.tile = args.tile.unwrap_or(gif.tile);
    gif.speed = args.speed;
    let most = LARGEST_GIF_SIDE / i32::from(size.width.max(size.height));
    if gif.tile > most {
        return Err(Failure::at(
            path,
            format_args!("the picture would be too large; use --tile {most} or less"),
        ));
    }
    let mut progress = Progress::new();
    files::write_with(path, |file| {
        let mut painter = gif.start(file)?;
        while !painter.is_done() {
            painter.add_frame()?;
            progress.show(format_args!("{}%", painter.percent()));
        }
        painter.finish()?;
        Ok(())
    })
}

pub fn viewing(path: &Path) -> Result<Opening, Failure> {
    let timeline =
        Timeline::new(files::read_replay(path)?).map_err(|error| Failure::at(path, error))?;
    Ok(Opening::Replay(Box::new(timeline)))
}

fn parse_speed(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(times) if (0.1..=1e6).contains(&times) => Ok(times),
        _ => Err("give a number from 0.1 to 1000000"),
    }
}
