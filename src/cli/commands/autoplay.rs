//! `snake autoplay`: its options.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, value_parser};

use super::launch;
use super::setup_args::{SetupArgs, warn_of_unused};
use crate::cli::failure::Failure;
use crate::cli::outputs::{OutputKind, Outputs};
use crate::cli::{autoplay, stores};
use crate::options::{OptionId, Scope};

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

pub fn run(args: &AutoplayArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let store = stores::for_player();
    let plan = launch::open(&args.setup, &store)?.plan;
    let first_seed = plan.fixed_seed().or(plan.seed).or(args.setup.seed).unwrap_or(1);
    // A game that cannot start is refused before any file is touched.
    if plan.game(first_seed)?.rules().twists.has_gravity() {
        return Err(Failure::new("the autopilot cannot play with gravity; use check --solve"));
    }
    let unused =
        args.setup.option_flags(|row| row.scope == Scope::Look || row.id == OptionId::Wins);
    warn_of_unused(
        args.setup.window_flags().chain(unused),
        "autoplay, which plays single rounds with no window",
    );
    let mut outputs = Outputs::new(args.setup.force);
    outputs.reads_levels(plan.origin.sources())?;
    if let Some(path) = &args.trace {
        outputs.writes(path, OutputKind::Trace)?;
    }
    if let Some(path) = &args.setup.record {
        if args.games > 1 {
            return Err(Failure::at(path, "a replay holds one game; use --games 1"));
        }
        outputs.writes(path, OutputKind::Replay)?;
    }
    let batch = autoplay::Batch {
        first_seed,
        games: args.games,
        jobs: args.jobs.map(usize::from),
        json: args.json,
        trace: args.trace.clone(),
        record: args.setup.record.clone(),
        strength: plan.config.strength,
    };
    autoplay::run(&batch, &|seed| plan.game(seed), out)
}
