//! `snake generate`: random terrain as a picture, or a puzzle as a text level.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Args, ValueEnum};

use crate::ai::generator::{Generator, Grade, Puzzle};
use crate::cli::failure::Failure;
use crate::cli::outputs::{ForceArg, OutputKind, Outputs};
use crate::cli::progress::Progress;
use crate::cli::{files, warn};
use crate::game::{GRAVITY, Mode, Rng, Size};
use crate::level::{self, LevelFile};
use crate::platform::Platform;
use crate::platform::desktop::{Desktop, atomic};

/// Positions tried between looks at the progress.
const WORK_A_SLICE: usize = 20_000;

#[derive(Args)]
pub struct GenerateArgs {
    /// Make a puzzle with a proved par, as a text level, and not terrain
    #[arg(long, value_name = "GRADE")]
    puzzle: Option<GradeArg>,
    /// Make the puzzle a side view
    #[arg(long, value_name = "TWIST", requires = "puzzle", conflicts_with = "size")]
    #[arg(value_parser = PossibleValuesParser::new([GRAVITY.id]))]
    twists: Option<String>,
    /// The same seed and options give the same level [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Of the terrain, in tiles [default: 43x43]
    #[arg(long, value_name = "WxH", conflicts_with = "puzzle")]
    size: Option<Size>,
    /// Where to save it: a .png for terrain, or a .toml for a puzzle
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    force: ForceArg,
}

#[derive(Clone, Copy, ValueEnum)]
enum GradeArg {
    Easy,
    Medium,
    Hard,
}

pub fn run(args: &GenerateArgs) -> Result<(), Failure> {
    check_name(args)?;
    let outputs = Outputs::new(args.force);
    outputs.allows(&args.output, OutputKind::Level)?;
    let seed = args.seed.unwrap_or_else(|| Rng::new(Desktop::default().seed()).short_seed());
    let bytes = match args.puzzle {
        Some(grade) => {
            let puzzle = make_puzzle(grade, args.twists.is_some(), seed);
            LevelFile::of_puzzle(&puzzle, seed).to_toml().into_bytes()
        }
        None => level::write(&level::terrain(args.size.unwrap_or(Mode::Terrain.size()), seed)),
    };
    // A puzzle takes seconds, in which a file may have come.
    outputs.allows(&args.output, OutputKind::Level)?;
    files::write(&args.output, &bytes)?;
    if args.seed.is_none() {
        warn(&Failure::at(&args.output, format_args!("made with --seed {seed}")));
    }
    Ok(())
}

/// A level under the other kind's name would not open.
fn check_name(args: &GenerateArgs) -> Result<(), Failure> {
    let path = &args.output;
    if args.puzzle.is_none() {
        if level::is_toml_name(path) {
            return Err(Failure::at(path, "terrain is a picture; name a .png, or add --puzzle"));
        }
    } else if !level::is_toml_name(path) && !atomic::is_stream(path) {
        return Err(Failure::at(path, "a puzzle is a text level; name a file that ends in .toml"));
    } else if path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(level::PACK_FILE)) {
        return Err(Failure::at(path, "this name is for a pack's own file; choose another"));
    } else if let Some(picture) = level::picture_beside(path, &Desktop::default()) {
        let picture = picture.display();
        let cause = format!("this would be taken for the file of {picture}; choose another name");
        return Err(Failure::at(path, cause));
    }
    Ok(())
}

fn make_puzzle(grade: GradeArg, has_gravity: bool, seed: u64) -> Puzzle {
    let grade = match grade {
        GradeArg::Easy => Grade::EASY,
        GradeArg::Medium => Grade::MEDIUM,
        GradeArg::Hard => Grade::HARD,
    };
    let mut generator = Generator::new(grade, has_gravity, seed);
    let mut progress = Progress::new();
    loop {
        if let Some(puzzle) = generator.advance(WORK_A_SLICE) {
            return puzzle;
        }
        progress.show(format_args!("making a puzzle: {}%", generator.percent()));
    }
}
