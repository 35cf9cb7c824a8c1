//! `snake pack`: makes a cartridge.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use crate::cli::check::{Entry, Report};
use crate::cli::failure::Failure;
use crate::cli::outputs::{ForceArg, OutputKind, Outputs};
use crate::cli::{files, stores, warn};
use crate::level::{self, Found, Pack};
use crate::options::Options;
use crate::store::Store;
use crate::text::Language;

#[derive(Args)]
pub struct PackArgs {
    /// A folder of levels, or the name of a built-in pack or one of yours
    #[arg(value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pack: PathBuf,
    /// The cartridge to write
    #[arg(short, long, value_name = "CART.png")]
    output: PathBuf,
    #[command(flatten)]
    force: ForceArg,
}

pub fn run(args: &PackArgs) -> Result<(), Failure> {
    let store = stores::for_player();
    let pack = open(&args.pack, &store)?;
    let mut outputs = Outputs::new(args.force);
    outputs.reads_levels(&pack.levels)?;
    outputs.writes(&args.output, OutputKind::Cartridge(&pack))?;
    files::write(&args.output, &pack.cartridge_png(Language::ENGLISH, store.platform())?)?;
    for entry in Entry::with_strays(&pack.levels, true, store.platform()) {
        for warning in Report::new(&entry, &Options::default(), store.platform())?.warnings() {
            let line = format!("warning: {} [{}]", warning.message, warning.code);
            warn(&Failure::at(&entry.source.argument(), line));
        }
    }
    Ok(())
}

pub(super) fn open(name: &Path, store: &Store) -> Result<Pack, Failure> {
    let Found { what, notice } = level::find_pack(name, &store.levels_folder(), store.platform())?;
    if let Some(notice) = notice {
        warn(&notice.into());
    }
    Ok(what.open(store.platform())?)
}
