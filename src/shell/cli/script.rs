//! `snake script`: the app with no window.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::launch::with_app;
use super::replay::viewing;
use super::setup_args::SetupArgs;
use crate::app::{Date, Opening};
use crate::game::{Mode, Size};
use crate::shell::failure::Failure;
use crate::shell::host::DesktopHost;
use crate::shell::script;
use crate::shell::store::Storage;

const SCRIPT_VERBS: &str = "\
One verb a line; # starts a comment:
  key NAME      press and release: Up, Space, Enter, W, NumPad8, Ctrl+Z, Shift+Left, ...
  type TEXT     type into a text field
  wait MS       let time pass
  step N        let time pass until N more moves are made, or the game ends or stalls
  click X Y     also: rightclick X Y, move X Y, drag X Y X Y, scroll N
  resize WxH    also: blur, focus
  shot FILE     save the frame as a PNG
  state         print one line of JSON

Example:
  printf 'key Right\\nstep 3\\nstate\\n' | snake script - --mode classic --seed 1";

#[derive(Args)]
#[command(after_help = SCRIPT_VERBS)]
pub struct ScriptArgs {
    /// The script, or - for standard input
    pub file: PathBuf,
    /// Start in the editor, as `snake edit` does
    #[arg(long, value_name = "FILE", conflicts_with = "replay")]
    pub edit: Option<PathBuf>,
    /// Start in the viewer, as `snake replay` does
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,
    /// Pretend that it is this day
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub today: Option<Date>,
    #[command(flatten)]
    pub setup: SetupArgs,
}

pub fn run(args: &ScriptArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let script = script::open(&args.file)?;
    let blank: Size = args.setup.size.unwrap_or(Mode::Classic.size());
    let opening = match (&args.edit, &args.replay) {
        (Some(path), _) => Some(Opening::Editor {
            file: args.setup.reading.file_to_edit(path, || Storage::for_script().level_files())?,
            blank,
            edges: args.setup.edges.unwrap_or(Mode::Classic.rules().edges),
        }),
        (_, Some(path)) => Some(viewing(path)?),
        _ => None,
    };
    let host = DesktopHost::script(Storage::for_script(), args.today, args.setup.seed);
    with_app(host, &args.setup, opening, |app| script::run(script, app, out))
}
