//! `snake check`: explains levels, and is a gate for a maker's CI.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::option_flags::{OfALevel, OptionFlags};
use crate::cli::check::{ContactSheet, Entry, ReplayFolder, Report, print_unreadable};
use crate::cli::failure::{Failure, ignore_closed_output};
use crate::cli::outputs::{ForceArg, OutputKind, Outputs};
use crate::cli::{pictures, stores, warn};
use crate::formats::cartridge::MAX_LEVELS;
use crate::formats::output_label::PictureKind;
use crate::level::{self, LevelSource, LoadError, Playable};
use crate::store::Store;

#[derive(Args)]
pub struct CheckArgs {
    /// Levels and packs: pictures, text levels, folders, cartridges, or the names of built-in ones or yours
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
    /// Draw the level with its faults marked, or several as a contact sheet
    #[arg(long, value_name = "OUT.png")]
    preview: Option<PathBuf>,
    #[command(flatten)]
    force: ForceArg,
    #[command(flatten)]
    options: OptionFlags<OfALevel>,
}

pub fn run(args: &CheckArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let store = stores::for_player();
    let mut failures: Vec<Failure> = Vec::new();
    let files = store.platform();
    let mut entries = Vec::new();
    let mut is_one_level = args.paths.len() == 1;
    for path in &args.paths {
        match find(path, &store) {
            // Looking through a folder again for each of many levels would be slow.
            Ok(Playable::Level(level)) if !is_one_level => entries.push(Entry::new(level)),
            Ok(Playable::Level(level)) => entries = Entry::with_strays(&[level], false, files),
            Ok(Playable::Pack(pack)) => {
                is_one_level = false;
                match pack.open(files) {
                    Ok(pack) => entries.extend(Entry::with_strays(&pack.levels, true, files)),
                    Err(error) => failures.push(error.into()),
                }
            }
            Err(error) => failures.push(error.into()),
        }
    }
    let levels: Vec<_> = entries.iter().map(|entry| entry.source.clone()).collect();
    args.guard_preview(&levels)?;
    let replays = match &args.replays {
        Some(folder) => Some(ReplayFolder::prepare(folder, &levels, args.force)?),
        None => None,
    };
    let wants_sheet = args.preview.is_some() && !is_one_level && !levels.is_empty();
    let mut sheet = wants_sheet.then(|| ContactSheet::new(levels.len()));
    for (index, entry) in entries.iter().enumerate() {
        let source = &entry.source;
        let mut report = match Report::new(entry, &args.options.chosen, files) {
            Ok(report) => report,
            Err(error) => {
                if let Some(sheet) = &mut sheet {
                    sheet.add_unreadable(source);
                }
                if args.json && !is_one_level {
                    ignore_closed_output(print_unreadable(out, source, &error))?;
                }
                failures.push(error.into());
                continue;
            }
        };
        if args.solve {
            report.solve(&format!("{}/{} {}", index + 1, levels.len(), source.title()));
        }
        if args.preview.is_some() {
            report.add_painting(files);
        }
        if let Some(sheet) = &mut sheet {
            sheet.add(&report);
        } else if let Some(path) = &args.preview {
            pictures::write(path, &pictures::of(&report.preview()), PictureKind::Preview)?;
        }
        if let Some(folder) = &replays {
            folder.save(&report)?;
        }
        ignore_closed_output(if args.json {
            report.print_json(out)
        } else if is_one_level {
            report.print_in_full(out)
        } else {
            report.print_summary(out)
        })?;
        failures.extend(report.failure(args.strict));
    }
    if let Some((sheet, path)) = sheet.zip(args.preview.as_ref()) {
        pictures::write(path, &pictures::of(&sheet.canvas), PictureKind::Preview)?;
    }
    // They come last, where a log is read first.
    let Some(last) = failures.pop() else { return Ok(()) };
    for failure in &failures {
        warn(failure);
    }
    Err(last)
}

fn find(path: &Path, store: &Store) -> Result<Playable, LoadError> {
    let found = level::find(path, &store.levels_folder(), store.platform())?;
    if let Some(notice) = found.notice {
        warn(&notice.into());
    }
    Ok(found.what)
}

impl CheckArgs {
    fn guard_preview(&self, levels: &[LevelSource]) -> Result<(), Failure> {
        let Some(preview) = &self.preview else { return Ok(()) };
        if levels.len() > MAX_LEVELS {
            let remedy = format!("a preview shows at most {MAX_LEVELS} levels; name fewer");
            return Err(Failure::at(preview, remedy));
        }
        let mut outputs = Outputs::new(self.force);
        for path in &self.paths {
            outputs.reads(path)?;
        }
        outputs.reads_levels(levels)?;
        outputs.writes(preview, OutputKind::Picture(PictureKind::Preview))
    }
}
