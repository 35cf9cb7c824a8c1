//! `snake unpack`: turns a cartridge back into a folder of levels.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use crate::cli::failure::Failure;
use crate::cli::store::Storage;
use crate::level::{self, Files};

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
    let (storage, folder) = (Storage::for_player(), &args.output);
    let cartridge = super::pack::open(&args.pack, &storage)?.to_cartridge(storage.files())?;
    fs::create_dir_all(folder).map_err(|error| Failure::io(folder, &error))?;
    let files = level::unpacked(cartridge, &storage.files().folder_name(folder));
    // A link to nothing counts too, as writing through it would leave the folder.
    // So does a file that would become the rules of what is unpacked.
    let paths = files.iter().map(|(name, _)| folder.join(name));
    let rules = paths.clone().map(|path| path.with_extension("toml"));
    let mut paths = paths.chain(rules).chain([folder.join(level::PACK_FILE)]);
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(Failure::at(&taken, "this is there already; unpack into a new folder"));
    }
    let mut made = Vec::new();
    let written =
        files.iter().try_for_each(|(name, bytes)| create(&folder.join(name), bytes, &mut made));
    written.inspect_err(|_| made.iter().for_each(|path| _ = fs::remove_file(path)))
}

fn create(path: &Path, bytes: &[u8], made: &mut Vec<PathBuf>) -> Result<(), Failure> {
    let file = File::create_new(path).inspect(|_| made.push(path.into()));
    file.and_then(|mut file| file.write_all(bytes)).map_err(|error| Failure::io(path, &error))
}
