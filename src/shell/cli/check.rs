//! `snake check`: explains a level.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::level_args::ReadArgs;
use super::setup_args::one_of;
use crate::app::LevelChoice;
use crate::autopilot::{Fillable, fillability};
use crate::game::{Board, Edges, TileKind};
use crate::gfx::{Canvas, Point};
use crate::level::{Warning, diagnose};
use crate::shell::failure::{Failure, harmless};
use crate::shell::outputs::{OutputKind, Outputs};
use crate::shell::store::Storage;
use crate::shell::{files, pictures, state};
use crate::view::{BoardView, Theme};

/// The preview has full-size tiles until that would make it wider or taller than this.
const PREVIEW_SIDE: i32 = 1800;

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

#[derive(Serialize)]
struct Report {
    rows: Vec<String>,
    warnings: Vec<String>,
    grid: String,
    fillable: &'static str,
    fillable_reason: String,
}

pub fn run(args: &CheckArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let mut outputs = Outputs::default();
    args.preview.iter().try_for_each(|path| outputs.writes(path, OutputKind::Png))?;
    let own_levels = || Storage::for_player().level_files();
    let reading = match args.reading.find_level(&args.file, own_levels)? {
        LevelChoice::Builtin(builtin) => builtin.reading(),
        LevelChoice::File(file) => {
            outputs.reads(&file.path)?;
            files::read_level(&file)?
        }
    };
    let board = Board::new(reading.level, args.edges);
    let warnings = [reading.warnings, diagnose(&board)].concat();
    if let Some(path) = &args.preview {
        pictures::write(path, &pictures::of(&preview(&board, &warnings)))?;
    }
    let (kinds, fillable) = (board.map().kinds(), fillability(&board));
    if args.json {
        let report = Report {
            rows: kinds.rows(),
            warnings: warnings.iter().map(|warning| warning.message.to_string()).collect(),
            grid: reading.grid.to_string(),
            fillable: match fillable {
                Fillable::Yes => "yes",
                Fillable::No(_) => "no",
                Fillable::Unknown => "unknown",
            },
            fillable_reason: fillable.to_string(),
        };
        return state::print_json(out, &report);
    }

    writeln!(out, "{}: {} tiles", harmless(&args.file.to_string_lossy()), board.size())?;
    writeln!(out, "grid: {}", reading.grid)?;
    writeln!(
        out,
        "floor: {} tiles, walls: {}",
        board.floor().count(),
        kinds.tiles_with(TileKind::Wall).count()
    )?;
    let places = |marker: TileKind| {
        let tiles: Vec<_> = kinds.tiles_with(marker).map(|tile| tile.to_string()).collect();
        (!tiles.is_empty()).then(|| format!("{} at {}", marker.name(), tiles.join(" and ")))
    };
    let markers: Vec<_> = TileKind::MARKERS.into_iter().filter_map(places).collect();
    writeln!(
        out,
        "markers: {}",
        if markers.is_empty() { "none".into() } else { markers.join("; ") }
    )?;
    writeln!(out, "fillable: {fillable}")?;
    for warning in &warnings {
        writeln!(out, "warning: {}", warning.message)?;
    }
    if warnings.is_empty() {
        writeln!(out, "no warnings")?;
    }
    Ok(())
}

fn preview(board: &Board, warnings: &[Warning]) -> Canvas {
    let (size, kinds) = (board.size(), board.map().kinds());
    let view = BoardView::exact(
        Theme::DEFAULT,
        Point::default(),
        size,
        crate::view::tile_within(PREVIEW_SIDE, size),
    );
    let mut canvas = Canvas::new(view.area);
    view.paint_level(&mut canvas, kinds, 0);
    view.paint_markers(&mut canvas, kinds);
    view.paint_faults(&mut canvas, warnings.iter().flat_map(|warning| &warning.tiles));
    canvas
}
