//! `snake edit`: the window, opened on the editor.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::launch;
use super::option_flags::OptionFlags;
use super::setup_args::{SetupArgs, WindowArgs, warn_of_unused};
use crate::app::Opening;
use crate::cli::failure::Failure;
use crate::cli::stores;
use crate::level::{self, LevelSource};
use crate::options::{OptionId, Options};
use crate::store::Store;

#[derive(Args)]
pub struct EditArgs {
    /// The picture or text level, which need not exist yet; --size is for a new one
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    options: OptionFlags,
}

pub fn run(EditArgs { file, window, options }: EditArgs) -> Result<(), Failure> {
    let opening = editing(&file, &options.chosen, &stores::for_player())?;
    launch::in_window(&SetupArgs::only(&options.chosen, window), Some(opening))
}

/// `name` is a picture, a text level or one of the player's levels. Any other name is for a new PNG.
pub fn editing(name: &Path, options: &Options, store: &Store) -> Result<Opening, Failure> {
    let folder = store.levels_folder();
    let files = store.platform();
    // The editor needs a file to save to.
    if let Some(code) = level::code_named(name, files)? {
        let picture = store.keep_level(&LevelSource::of_code(code)?)?;
        return Ok(Opening::Editor { picture, options: options.clone() });
    }
    let own = level::own_levels(&folder, files).levels;
    let is_named = |level: &LevelSource| {
        level.file_stem().to_lowercase() == name.to_string_lossy().to_lowercase()
    };
    let in_a_pack = || level::find_level(name, &folder, files).ok().map(|found| found.what);
    let own = own.into_iter().find(is_named).or_else(in_a_pack);
    let is_png = name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
    let picture = if is_png || (name.is_file() && !level::is_toml_name(name)) {
        name.to_owned()
    } else if let Some(path) = own.as_ref().and_then(LevelSource::path) {
        path.to_owned()
    } else if level::is_toml_name(name) && !name.with_extension("png").is_file() {
        name.to_owned()
    } else if name.extension().is_none() || level::is_toml_name(name) {
        name.with_extension("png")
    } else {
        return Err(Failure::at(
            name,
            "a level is saved as a PNG or as text; end the name with .png or .toml",
        ));
    };
    if picture.exists() && options.has(OptionId::Size) {
        warn_of_unused(["size"], "a picture that is there already");
    }
    Ok(Opening::Editor { picture, options: options.clone() })
}
