//! `snake unpack`: turns a cartridge back into a folder of levels.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use crate::cli::failure::Failure;
use crate::cli::files::read_bounded;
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
    // What an unpacking that was cut short has put there is not in the way of finishing it.
    let was_cut_short = folder.join(level::UNPACKING_FILE).exists();
    let is_ours = |path: &Path| {
        let Some(file) = files.iter().find(|file| folder.join(&file.name) == path) else {
            return false;
        };
        read_bounded(path, file.bytes.len() as u64).is_ok_and(|bytes| bytes == file.bytes)
    };
    for path in &needed {
        // A link to nothing counts, as it would be replaced.
        if path.symlink_metadata().is_ok() && !(was_cut_short && is_ours(path)) {
            return Err(Failure::at(path, "this is there already; unpack into a new folder"));
        }
    }
    let write = || {
        if !folder.is_dir() {
            return make_folder(folder, &files);
        }
        replace_empty_folder(folder, &files).or_else(|_| add_to_folder(folder, &files))
    };
    signals::uninterrupted(write).map_err(|error| Failure::io(folder, &error))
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

/// By one rename too. It fails on the working folder, since the shell would be left in none.
fn replace_empty_folder(folder: &Path, files: &[UnpackedFile]) -> io::Result<()> {
    let folder = fs::canonicalize(folder)?;
    if fs::read_dir(&folder)?.next().is_some() || same_file::is_same_file(&folder, ".")? {
        return Err(io::ErrorKind::ResourceBusy.into());
    }
    atomic::check_writable(&folder.join(level::PACK_FILE))?;
    let mut staged = stage(atomic::folder_of(&folder), files)?;
    fs::set_permissions(staged.path(), fs::metadata(&folder)?.permissions())?;
    atomic::rename(staged.path(), &folder)?;
    staged.disable_cleanup(true);
    Ok(())
}

/// Nothing is moved in until every file is written, and meanwhile the folder is marked as no pack.
fn add_to_folder(folder: &Path, files: &[UnpackedFile]) -> io::Result<()> {
    let staged = stage(folder, files)?;
    let mark = folder.join(level::UNPACKING_FILE);
    fs::write(&mark, "")?;
    let move_in = |file: &UnpackedFile| {
        atomic::rename(&staged.path().join(&file.name), &folder.join(&file.name))
    };
    let moved = files.iter().try_for_each(move_in);
    if moved.is_err() {
        // `run` has seen to it that no other file has one of these names.
        for file in files {
            _ = fs::remove_file(folder.join(&file.name));
        }
    }
    moved.and(fs::remove_file(mark))
}

/// Writes the files to a hidden folder in `parent`, which is removed when it is dropped.
fn stage(parent: &Path, files: &[UnpackedFile]) -> io::Result<tempfile::TempDir> {
    let staged = tempfile::Builder::new().prefix(atomic::TEMPORARY_PREFIX).tempdir_in(parent)?;
    for file in files {
        fs::write(staged.path().join(&file.name), &file.bytes)?;
    }
    Ok(staged)
}
