//! `snake check`: explains levels, and is a gate for a maker's CI.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::option_flags::{OfALevel, OptionFlags};
use crate::cli::check::{CheckProgress, ReplayFolder, Report, print_unreadable};
use crate::cli::failure::Failure;
use crate::cli::outputs::{OutputKind, Outputs};
use crate::cli::store::Storage;
use crate::cli::{pictures, warn};
use crate::level::{self, Found, LevelSource, Playable};

#[derive(Args)]
pub struct CheckArgs {
    /// Levels and packs: PNGs, folders, cartridges, or the names of built-in ones or yours
    #[arg(value_name = "PATH", required = true, value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    /// Print a line of JSON for each level
    #[arg(long)]
    json: bool,
    /// Fail on any warning that the level does not allow
    #[arg(long)]
    strict: bool,
    /// Clear each level, by search or with the autopilot, and fail if that cannot be done
    #[arg(long)]
    solve: bool,
    /// Save each clear in this folder as a replay
    #[arg(long, value_name = "FOLDER", requires = "solve", value_hint = ValueHint::DirPath)]
    replays: Option<PathBuf>,
    /// Draw one level with its faults marked
    #[arg(long, value_name = "OUT.png")]
    preview: Option<PathBuf>,
    #[command(flatten)]
    options: OptionFlags<OfALevel>,
}

pub fn run(args: &CheckArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let storage = Storage::for_player();
    let (mut failures, mut levels, mut is_one_level) =
        (Vec::new(), Vec::new(), args.paths.len() == 1);
    for path in &args.paths {
        let found = level::find(path, &storage.levels_path(), storage.files());
        let found = found.and_then(|Found { what, notice }| {
            notice.into_iter().for_each(|notice| warn(&notice.into()));
            is_one_level &= matches!(what, Playable::Level(_));
            match what {
                Playable::Level(level) => Ok(vec![level]),
                Playable::Pack(pack) => pack.open(storage.files()).map(|pack| pack.levels),
            }
        });
        match found {
            Ok(found) => levels.extend(found),
            Err(error) => failures.push(error.into()),
        }
    }
    let replays = args.outputs(&levels)?;
    let (flags, progress) = (args.options.chosen.clone(), CheckProgress::new(levels.len()));
    for source in &levels {
        progress.begin(source);
        let mut report = match source.load(&flags, storage.files()) {
            Ok(level) => Report::new(source, level),
            Err(error) => {
                if args.json && !is_one_level {
                    progress.aside(|| print_unreadable(out, source, &error))?;
                }
                failures.push(error.into());
                continue;
            }
        };
        if args.solve {
            report.solve(&progress);
        }
        if let Some(path) = &args.preview {
            pictures::write(path, &pictures::of(&report.preview()))?;
        }
        replays.iter().try_for_each(|folder| folder.save(&report))?;
        progress.aside(|| match (args.json, is_one_level) {
            (true, _) => report.print_json(out),
            (false, true) => report.print_in_full(out),
            (false, false) => report.print_briefly(out),
        })?;
        failures.extend(report.failure(args.strict));
    }
    drop(progress);
    // They come last, where a log is read first.
    let last = failures.pop();
    failures.iter().for_each(warn);
    last.map_or(Ok(()), Err)
}

impl CheckArgs {
    /// Refuses any that cannot be written, before the work starts.
    fn outputs(&self, levels: &[LevelSource]) -> Result<Option<ReplayFolder>, Failure> {
        if let Some(preview) = &self.preview {
            if levels.len() > 1 {
                return Err(Failure::at(
                    preview,
                    "a preview shows one level; name only one, as in PACK/3",
                ));
            }
            let mut outputs = Outputs::default();
            self.paths.iter().try_for_each(|path| outputs.reads(path))?;
            outputs.reads_levels(levels)?;
            outputs.writes(preview, OutputKind::Png)?;
        }
        self.replays.as_deref().map(|folder| ReplayFolder::prepare(folder, levels)).transpose()
    }
}
