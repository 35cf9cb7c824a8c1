//! Opens the app on what a command line names.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;

use super::setup_args::{SetupArgs, warn_of_unused};
use crate::app::{App, Opening};
use crate::cli::failure::Failure;
use crate::cli::outputs::{OutputKind, Outputs};
use crate::cli::{files, stores, warn};
use crate::formats::code::Code;
use crate::formats::replay::Recording;
use crate::level::code_error;
use crate::options::Scope;
use crate::platform::desktop;
use crate::play::{MatchPlan, Timeline};
use crate::setup::{LevelRef, Setup};
use crate::store::Store;
use crate::text::Text;
use crate::ui::Context;
use crate::view::opening_window;

/// Opens the window on `opening`, or else on what `args` name.
pub fn in_window(args: &SetupArgs, opening: Option<Opening>) -> Result<(), Failure> {
    let mut launch = prepare(stores::for_player(), args, opening, &mut Outputs::new(args.force))?;
    launch.cx.flags.is_interactive = true;
    launch.run(|app| Ok(desktop::run(app)?))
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
    let mut setup = store.records().last_setup.clone();
    match store.finder().origin(&setup) {
        Ok(origin) => outputs.reads_levels(origin.sources())?,
        Err(_) => setup = Setup::default(),
    }
    let mut notices = Vec::new();
    let opening = if let Some(opening) = opening {
        opening
    } else if let Some(name) = args.pack_to_browse() {
        let chosen = args.chosen(true)?;
        let pack = super::pack::open(name, &store)?;
        outputs.reads_levels(&pack.levels)?;
        Opening::Pack(pack.into(), chosen)
    } else if let Some(Code::Replay(recording)) = args.code(&store)? {
        Opening::Replay(Box::new(Timeline::new(recording).map_err(code_error)?))
    } else if args.names_a_board() {
        let plan;
        (plan, notices) = open(args, &store)?;
        outputs.reads_levels(plan.origin.sources())?;
        Opening::Play(Box::new(plan.with_autopilot(args.autopilot)))
    } else {
        setup = flags_over(setup, args, &store)?;
        Opening::Title
    };
    if let Opening::Editor { picture, .. } = &opening {
        outputs.reads(picture)?;
    }
    if let Some(path) = &args.record {
        outputs.writes(path, OutputKind::Replay)?;
    }
    let board = if let Opening::Play(plan) = &opening { Some(plan.board_size()) } else { None };
    let mut cx = Context::new(store, args.flags(), setup, opening_window(board, None, 1));
    if let Opening::Play(plan) = &opening
        && plan.is_own_setup()
    {
        cx.setup = cx.stored_setup(plan);
    }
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

/// Finds and reads what `args` name. Any doubts are returned, and go to standard error too.
pub fn open(args: &SetupArgs, store: &Store) -> Result<(MatchPlan, Vec<Text>), Failure> {
    if let Some(code) = args.code(store)? {
        let mut plan = MatchPlan::of_code(code, &args.chosen(true)?, store.platform())?;
        if plan.daily().is_some() {
            let rules = args.option_flags(|row| row.scope != Scope::Look);
            warn_of_unused(rules.into_iter().chain(args.seed.map(|_| "seed")), "a day's board");
        } else if let Some(seed) = args.seed {
            plan = plan.with_seed(seed);
        }
        return Ok((plan, Vec::new()));
    }
    let found = args.origin(store)?;
    let chosen = args.chosen(found.what.source().is_some())?;
    let plan = MatchPlan::load(found.what, &chosen, store.platform())?;
    let notices: Vec<_> = found.notice.into_iter().chain(plan.doubts()).collect();
    for notice in &notices {
        warn(&notice.clone().into());
    }
    Ok((plan, notices))
}

/// The flags, over as much of the remembered setup as can be played with them.
fn flags_over(remembered: Setup, args: &SetupArgs, store: &Store) -> Result<Setup, Failure> {
    let flags = args.chosen(remembered.level != LevelRef::Mode)?;
    if flags.is_empty() {
        return Ok(remembered);
    }
    // All of it, then all but one option, then only its level, then only its options.
    let Setup { level, options } = &remembered;
    let mut parts = vec![(level.clone(), options.clone())];
    for row in options.rows() {
        parts.push((level.clone(), options.without(row.id)));
    }
    parts.push((level.clone(), options.filtered(|row| row.scope == Scope::Reading)));
    parts.push((LevelRef::Mode, options.filtered(|row| row.scope != Scope::Reading)));
    for (level, options) in parts {
        let setup = Setup { level, options: flags.or(&options) };
        if can_start(&setup, args.seed.unwrap_or(1), store) {
            return Ok(setup);
        }
    }
    Ok(Setup { level: LevelRef::Mode, options: flags })
}

fn can_start(setup: &Setup, seed: u64, store: &Store) -> bool {
    let Ok(origin) = store.finder().origin(setup) else { return false };
    MatchPlan::load(origin, &setup.options, store.platform())
        .is_ok_and(|plan| plan.game(seed).is_ok())
}
