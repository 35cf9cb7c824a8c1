//! `snake edit`: the window, opened on the editor.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::launch;
use super::option_flags::OptionFlags;
use super::setup_args::{SetupArgs, WindowArgs};
use crate::app::Opening;
use crate::level;
use crate::options::Options;
use crate::shell::failure::Failure;
use crate::shell::store::Storage;

#[derive(Args)]
pub struct EditArgs {
    /// The picture, which need not exist yet; --size is for a new one
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    options: OptionFlags,
}

pub fn run(EditArgs { file, window, options }: EditArgs) -> Result<(), Failure> {
    let opening = editing(&file, &options.chosen, &Storage::for_player())?;
    launch::in_window(&SetupArgs::only(&options.chosen, window), Some(opening))
}

/// `name` is a PNG, or one of the player's levels. Any other name is for a new PNG.
pub fn editing(name: &Path, options: &Options, storage: &Storage) -> Result<Opening, Failure> {
    let own = level::own_levels(&storage.levels_path(), storage.files()).levels;
    let own = own
        .iter()
        .find(|level| level.file_stem().to_lowercase() == name.to_string_lossy().to_lowercase());
    let picture = match (name.extension(), own.and_then(|level| level.path())) {
        (Some(extension), _) if extension.eq_ignore_ascii_case("png") => name.into(),
        _ if name.is_file() => name.into(),
        (_, Some(path)) => path.into(),
        (None, _) => name.with_extension("png"),
        _ => return Err(Failure::at(name, "a level is saved as a PNG; end the name with .png")),
    };
    Ok(Opening::Editor { picture, options: options.clone() })
}
