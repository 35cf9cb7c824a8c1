//! `snake unpack`: turns a cartridge back into a folder of levels.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use crate::cli::failure::Failure;
use crate::cli::stores;
use crate::level::{self, UnpackedFile};
use crate::platform::desktop::{atomic, signals};

#[derive(Args)]
pub struct UnpackArgs {
    /// A cartridge, or the name of a built-in pack or one of yours
    #[arg(value_name = "CART.png", value_hint = ValueHint::FilePath)]
    pack: PathBuf,
    /// The folder to put the levels in. No file in it is replaced
    #[arg(short, long, value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    output: PathBuf,
}

pub fn run(args: &UnpackArgs) -> Result<(), Failure> {
    let store = stores::for_player();
    let folder = &args.output;
    let cartridge = super::pack::open(&args.pack, &store)?.to_cartridge(store.platform())?;
    let files = level::unpacked(cartridge, &store.platform().folder_name(folder));
    // A stray `.toml` is in the way too, as it would become the rules of what is unpacked.
    let mut needed = vec![folder.join(level::PACK_FILE)];
    for file in &files {
        needed.push(folder.join(&file.name));
        needed.push(folder.join(&file.name).with_extension("toml"));
    }
    // A link to nothing counts, as it would be replaced.
    if let Some(taken) = needed.iter().find(|path| path.symlink_metadata().is_ok()) {
        return Err(Failure::at(taken, "this is there already; unpack into a new folder"));
    }
    let write = if folder.is_dir() { add_to_folder } else { make_folder };
    signals::uninterrupted(|| write(folder, &files)).map_err(|error| Failure::io(folder, &error))
}

/// The folder appears whole, by one rename.
fn make_folder(folder: &Path, files: &[UnpackedFile]) -> io::Result<()> {
    if folder.symlink_metadata().is_ok() {
        return Err(io::ErrorKind::NotADirectory.into());
    }
    // This drops a last `.`, which cannot be renamed to.
    let folder: PathBuf = std::path::absolute(folder)?.components().collect();
    let parent = folder.parent().ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(parent)?;
    let mut staged = stage(parent, files)?;
    atomic::rename(staged.path(), &folder)?;
    staged.disable_cleanup(true);
    Ok(())
}

/// A folder that is there cannot be swapped for another, as it may be somebody's working folder.
/// So nothing is moved into it until every file is written.
fn add_to_folder(folder: &Path, files: &[UnpackedFile]) -> io::Result<()> {
    let staged = stage(folder, files)?;
    for (count, file) in files.iter().enumerate() {
        if let Err(error) =
            atomic::rename(&staged.path().join(&file.name), &folder.join(&file.name))
        {
            for moved in &files[..count] {
                _ = fs::remove_file(folder.join(&moved.name));
            }
            return Err(error);
        }
    }
    Ok(())
}

/// Writes the files to a hidden folder in `parent`, which is removed when it is dropped.
fn stage(parent: &Path, files: &[UnpackedFile]) -> io::Result<tempfile::TempDir> {
    let staged = tempfile::Builder::new().prefix(atomic::TEMPORARY_PREFIX).tempdir_in(parent)?;
    for file in files {
        fs::write(staged.path().join(&file.name), &file.bytes)?;
    }
    Ok(staged)
}
