//! `snake script`: the app with no window.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::edit::editing;
use super::launch;
use super::replay::viewing;
use super::setup_args::{ContinueArg, SetupArgs, warn_of_unused};
use crate::app::Opening;
use crate::cli::failure::Failure;
use crate::cli::outputs::Outputs;
use crate::cli::script::{GoldenMode, Script};
use crate::cli::{stores, warn};
use crate::level;
use crate::options::Scope;
use crate::platform::Date;
use crate::platform::desktop::signals;
use crate::store::Store;

const SCRIPT_VERBS: &str = "\
One verb a line; # starts a comment:
  key NAME      press and release: Up, Space, Enter, W, NumPad8, Ctrl+Shift+Z, Alt+Enter, ...
  choose ID     pick the entry with that id on the present screen
  type TEXT     type into a text field
  paste TEXT    paste the rest of the line, # and all: a code, or words for a text field
  wait MS       let time pass
  step N        let time pass until N more moves are made, or the game ends or stalls
  click X Y     also: rightclick X Y, move X Y, drag X Y X Y, scroll N
  pad N BUTTON  press and release on pad N: Up, A, B, X, Y, LB, RB, Start, Select, ...
                also: pad N hold BUTTON, pad N release BUTTON, pad N stick X Y, pad N unplug
  tap X Y       also: swipe X Y X Y, touch down X Y, touch move X Y, touch up, touch cancel
  resize WxH    also: blur, focus, touchscreen RATIO
  shot FILE     save the frame as a PNG; put a name that has a # in quotes
  expect FILE   compare the frame with a golden PNG; if it differs, go on and exit 1
  state         print the game as one line of JSON
  clipboard     print what was copied as one line of JSON
  text          print the words and the entries on screen as one line of JSON

Example:
  printf 'key Right\\nstep 3\\nstate\\n' | snake script - --mode classic --seed 1";

#[derive(Args)]
#[command(after_help = SCRIPT_VERBS)]
pub struct ScriptArgs {
    /// The script, or - for standard input
    pub file: PathBuf,
    /// Start in the editor, as `snake edit` does
    #[arg(long, value_name = "FILE", conflicts_with_all = ["replay", "continue"])]
    pub edit: Option<PathBuf>,
    /// Start in the viewer, as `snake replay` does
    #[arg(long, value_name = "FILE", conflicts_with = "continue")]
    pub replay: Option<PathBuf>,
    /// Write the golden images that `expect` names, except under CI
    #[arg(long)]
    pub update: bool,
    /// Pretend that it is this day
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub today: Option<Date>,
    #[command(flatten)]
    pub resume: ContinueArg,
    #[command(flatten)]
    pub setup: SetupArgs,
}

pub fn run(args: &ScriptArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let mut script = Script::open(&args.file, golden_mode(args.update))?;
    let store = stores::for_script(args.today);
    let mut outputs = Outputs::new(args.setup.force);
    protect_inputs(args, &store, &mut outputs)?;
    let opening = match (&args.edit, &args.replay) {
        (Some(path), _) => {
            warn_of_unused(args.setup.level_flags(), "the editor");
            Some(editing(path, &args.setup.options.chosen, &store)?)
        }
        (_, Some(path)) => {
            let rules = args.setup.option_flags(|row| row.scope != Scope::Look);
            warn_of_unused(args.setup.level_flags().chain(rules), "a replay");
            Some(viewing(path)?)
        }
        _ => args.resume.is_set.then_some(Opening::Continue),
    };
    let mut launch = launch::prepare(store, &args.setup, opening, &mut outputs)?;
    if let Some(seed) = args.setup.seed {
        launch.cx.repeat_seeds(seed);
    }
    script.check(outputs.clone())?;
    signals::close_on_signal();
    launch.run(|app| script.run(app, outputs, out))
}

fn protect_inputs(args: &ScriptArgs, store: &Store, outputs: &mut Outputs) -> Result<(), Failure> {
    // The menus can open any of the player's levels.
    let own = level::own_levels(&store.levels_folder(), store.platform());
    outputs.reads_levels(&own.levels)?;
    for pack in &own.packs {
        outputs.reads(&pack.argument())?;
        if pack.path().is_some()
            && let Ok(folder) = pack.open(store.platform())
        {
            outputs.reads_levels(&folder.levels)?;
        }
    }
    if args.file.as_os_str() != "-" {
        outputs.reads(&args.file)?;
    }
    if let Some(replay) = &args.replay {
        outputs.reads(replay)?;
    }
    Ok(())
}

fn golden_mode(update: bool) -> GoldenMode {
    if !update {
        return GoldenMode::Compare;
    }
    if is_under_ci() {
        warn(&Failure::new(
            "CI is set, so --update only compares; update the images where you can look at them",
        ));
        return GoldenMode::Compare;
    }
    GoldenMode::Update
}

/// Services set `CI` to all sorts of words, so only a plain no means no.
fn is_under_ci() -> bool {
    let value = std::env::var_os("CI").unwrap_or_default().to_string_lossy().to_lowercase();
    !["", "false", "0", "no", "off"].contains(&value.trim())
}
