//! `snake generate`: random terrain as a picture.

use std::path::PathBuf;

use clap::Args;

use crate::cli::failure::Failure;
use crate::cli::outputs::{ForceArg, OutputKind, Outputs};
use crate::cli::{files, warn};
use crate::game::Rng;
use crate::game::{Mode, Size};
use crate::level;
use crate::platform::Platform;
use crate::platform::desktop::Desktop;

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
    #[command(flatten)]
    force: ForceArg,
}

pub fn run(args: &GenerateArgs) -> Result<(), Failure> {
    Outputs::new(args.force).writes(&args.output, OutputKind::Level)?;
    let seed = args.seed.unwrap_or_else(|| Rng::new(Desktop::default().seed()).short_seed());
    let terrain = level::terrain(args.size.unwrap_or(Mode::Terrain.size()), seed);
    files::write(&args.output, &level::write(&terrain))?;
    if args.seed.is_none() {
        warn(&Failure::at(&args.output, format_args!("made with --seed {seed}")));
    }
    Ok(())
}
