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
    /// Why the last write of `--record` failed, if it did.
    record_failure: Rc<Cell<Option<Failure>>>,
}

impl Launch {
    pub fn run(self, drive: impl FnOnce(&mut App) -> Result<(), Failure>) -> Result<(), Failure> {
        stores::make_levels_folder(&self.cx.store);
        let mut app = App::new(self.cx, self.opening)?;
        let result = drive(&mut app);
        app.close();
        result?;
        match self.record_failure.take() {
            Some(failure) => Err(failure),
            None => Ok(()),
        }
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
        let chosen = args.chosen()?;
        let pack = super::pack::open(name, &store)?;
        outputs.reads_levels(&pack.levels)?;
        Opening::Pack(pack.into(), chosen)
    } else if let Some(Code::Replay(recording)) = args.code(&store)? {
        Opening::Replay(Box::new(Timeline::new(recording).map_err(code_error)?))
    } else if args.names_a_board() {
        let OpenedPlan { plan, doubts } = open(args, &store)?;
        notices = doubts;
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
    let record_failure = Rc::<Cell<_>>::default();
    if let Some(path) = args.record.clone() {
        let record_failure = Rc::clone(&record_failure);
        cx.recorder = Some(Box::new(move |round| record(round, &path, &record_failure)));
    }
    Ok(Launch { cx, opening, record_failure })
}

/// Writes the file that `--record` names. Only the last write's failure counts.
fn record(round: &Recording, path: &Path, failure: &Cell<Option<Failure>>) {
    // A game that never began does not replace one that did.
    if round.steps() > 0 || !path.exists() {
        failure.set(files::write(path, &round.to_bytes()).err());
    }
}

pub struct OpenedPlan {
    pub plan: MatchPlan,
    /// About how its level was found or read. They have gone to standard error already.
    doubts: Vec<Text>,
}

/// Finds and reads what `args` name.
pub fn open(args: &SetupArgs, store: &Store) -> Result<OpenedPlan, Failure> {
    if let Some(code) = args.code(store)? {
        let mut plan = MatchPlan::of_code(code, &args.chosen()?, store.platform())?;
        if plan.daily().is_some() {
            let rules = args.option_flags(|row| row.scope != Scope::Look);
            warn_of_unused(rules.into_iter().chain(args.seed.map(|_| "seed")), "a day's board");
        } else if let Some(seed) = args.seed {
            plan = plan.with_seed(seed);
        }
        return Ok(OpenedPlan { plan, doubts: Vec::new() });
    }
    let found = args.origin(store)?;
    if found.what.source().is_none() {
        args.refuse_reading_flags()?;
    }
    let chosen = args.chosen()?;
    let plan = MatchPlan::load(found.what, &chosen, store.platform())?;
    let doubts: Vec<_> = found.notice.into_iter().chain(plan.doubts()).collect();
    for doubt in &doubts {
        warn(&doubt.clone().into());
    }
    Ok(OpenedPlan { plan, doubts })
}

/// The flags, over as much of the remembered setup as can be played with them.
fn flags_over(remembered: Setup, args: &SetupArgs, store: &Store) -> Result<Setup, Failure> {
    if remembered.level == LevelRef::Mode {
        args.refuse_reading_flags()?;
    }
    let flags = args.chosen()?;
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
