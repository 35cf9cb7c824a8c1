//! `snake edit`: the window, opened on the editor.

use std::path::PathBuf;

use clap::Args;

use super::launch::with_app;
use super::level_args::ReadArgs;
use super::setup_args::{SetupArgs, ThemeArg, one_of};
use crate::app::Opening;
use crate::game::{Edges, Mode, Size};
use crate::shell::desktop;
use crate::shell::failure::Failure;
use crate::shell::host::DesktopHost;
use crate::shell::store::Storage;

#[derive(Args)]
pub struct EditArgs {
    /// The picture, which need not exist yet
    pub file: PathBuf,
    /// The size of a new level [default: 20x20]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// The edges to check and test it with
    #[arg(long, ignore_case = true, default_value = "wrap", value_parser = one_of(&Edges::ALL, Edges::name))]
    pub edges: Edges,
    #[command(flatten)]
    pub reading: ReadArgs,
    #[command(flatten)]
    pub look: ThemeArg,
}

pub fn run(EditArgs { file, size, edges, reading, look }: EditArgs) -> Result<(), Failure> {
    let opening = Opening::Editor {
        file: reading.file_to_edit(&file, || Storage::for_player().level_files())?,
        edges,
        blank: size.unwrap_or(Mode::Classic.size()),
    };
    with_app(DesktopHost::window(), &SetupArgs::themed(look), Some(opening), desktop::run)
}
