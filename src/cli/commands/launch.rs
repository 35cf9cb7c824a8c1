//! Opens the app on what a command line names.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;

use super::setup_args::SetupArgs;
use crate::app::{App, Opening};
use crate::cli::failure::Failure;
use crate::cli::outputs::{OutputKind, Outputs};
use crate::cli::{files, stores, warn};
use crate::formats::replay::Recording;
use crate::level;
use crate::platform::desktop;
use crate::play::{GameSpec, LevelRef, MatchPlan};
use crate::store::Store;
use crate::text::Text;
use crate::ui::Context;
use crate::view::opening_window;

/// Opens the window on `opening`, or else on what `args` name.
pub fn in_window(args: &SetupArgs, opening: Option<Opening>) -> Result<(), Failure> {
    prepare(stores::for_player(), args, opening, &mut Outputs::new(args.force))?
        .run(|app| Ok(desktop::run(app)?))
}

/// The app about to open. Nothing has been saved yet.
pub struct Launch {
    pub cx: Context,
    opening: Opening,
    recorded: Rc<Cell<Option<Failure>>>,
}

impl Launch {
    pub fn run(self, drive: impl FnOnce(&mut App) -> Result<(), Failure>) -> Result<(), Failure> {
        stores::make_levels_folder(&self.cx.store);
        let mut app = App::new(self.cx, self.opening)?;
        let result = drive(&mut app);
        app.close();
        result.and(self.recorded.take().map_or(Ok(()), Err))
    }
}

/// Reads what `args` name, and tells `outputs` of the files that the app will use.
pub fn prepare(
    mut store: Store,
    args: &SetupArgs,
    opening: Option<Opening>,
    outputs: &mut Outputs,
) -> Result<Launch, Failure> {
    store.load_records();
    let today = store.platform().today();
    let mut setup = remembered(&store);
    let mut notices = Vec::new();
    let opening = match opening {
        Some(opening) => opening,
        None if args.names_a_board() => match args.spec(GameSpec::default(), today)? {
            GameSpec { level_ref: LevelRef::Stage { pack, .. }, options }
                if args.stage.is_none() && !args.autopilot =>
            {
                let pack = super::pack::open(&pack, &store)?;
                outputs.reads_levels(&pack.levels)?;
                Opening::Pack(pack.into(), options)
            }
            spec => {
                let plan;
                (plan, notices) = open(&spec, &store)?;
                outputs.reads_levels(plan.sources())?;
                if plan.is_own_setup() {
                    setup = plan.spec();
                }
                Opening::Play(Box::new(plan.with_autopilot(args.autopilot)))
            }
        },
        None => {
            setup = args.spec(setup, today)?;
            Opening::Title
        }
    };
    if let LevelRef::Level(path) = &setup.level_ref
        && setup.builtin().is_none()
    {
        outputs.reads(path)?;
    }
    if let Opening::Editor { picture, .. } = &opening {
        outputs.reads(picture)?;
    }
    args.record.iter().try_for_each(|path| outputs.writes(path, OutputKind::Replay))?;
    let board = if let Opening::Play(plan) = &opening { Some(plan.board_size()) } else { None };
    let mut cx = Context::new(store, args.flags(), setup, opening_window(board, None, 1));
    for notice in notices {
        cx.show_problem(notice);
    }
    let recorded = Rc::<Cell<_>>::default();
    if let Some(path) = args.record.clone() {
        let recorded = Rc::clone(&recorded);
        cx.recorder = Some(Box::new(move |round| record(round, &path, &recorded)));
    }
    Ok(Launch { cx, opening, recorded })
}

/// Writes the file that `--record` names. Only the last write's failure counts.
fn record(round: &Recording, path: &Path, failure: &Cell<Option<Failure>>) {
    // A game that never began does not replace one that did.
    if round.steps() > 0 || !path.exists() {
        failure.set(files::write(path, &round.to_bytes()).err());
    }
}

/// Finds and reads what `spec` names. Any doubts are returned, and go to standard error too.
pub fn open(spec: &GameSpec, store: &Store) -> Result<(MatchPlan, Vec<Text>), Failure> {
    let (plan, notices) = MatchPlan::open(spec, &store.levels_folder(), store.platform())?;
    notices.iter().for_each(|notice| warn(&notice.clone().into()));
    Ok((plan, notices))
}

/// The last setup played, or the usual one if its level has gone.
fn remembered(store: &Store) -> GameSpec {
    let is_there = |spec: &GameSpec| match &spec.level_ref {
        LevelRef::Level(name) => level::find_level(name, &store.levels_folder(), store.platform())
            .is_ok_and(|found| found.what.path().is_none_or(|path| path.is_file())),
        _ => true,
    };
    GameSpec::from_arguments(&store.records().last_setup).filter(is_there).unwrap_or_default()
}
