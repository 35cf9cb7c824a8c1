//! Opens the app on what a command line names.

use std::cell::Cell;
use std::rc::Rc;

use super::setup_args::SetupArgs;
use crate::app::{App, Host, Opening};
use crate::cli::failure::Failure;
use crate::cli::host::DesktopHost;
use crate::cli::outputs::{OutputKind, Outputs};
use crate::cli::store::Storage;
use crate::cli::{desktop, warn};
use crate::level;
use crate::play::{GameSpec, LevelRef, MatchPlan};
use crate::text::Text;
use crate::ui::Context;
use crate::view::opening_window;

/// Opens the window on `opening`, or else on what `args` name.
pub fn in_window(args: &SetupArgs, opening: Option<Opening>) -> Result<(), Failure> {
    prepare(DesktopHost::window(), args, opening, &mut Outputs::new(args.force))?.run(desktop::run)
}

/// The app about to open. Nothing has been saved yet.
pub struct Launch {
    cx: Context,
    opening: Opening,
    recorded: Rc<Cell<Option<Failure>>>,
}

impl Launch {
    pub fn run(self, drive: impl FnOnce(&mut App) -> Result<(), Failure>) -> Result<(), Failure> {
        let mut app = App::new(self.cx, self.opening)?;
        let result = drive(&mut app);
        app.close();
        result.and(self.recorded.take().map_or(Ok(()), Err))
    }
}

/// Reads what `args` name, and tells `outputs` of the files that the app will use.
pub fn prepare(
    mut host: DesktopHost,
    args: &SetupArgs,
    opening: Option<Opening>,
    outputs: &mut Outputs,
) -> Result<Launch, Failure> {
    let (mut setup, mut notices) = (remembered(&host), Vec::new());
    let opening = match opening {
        Some(opening) => opening,
        None if args.names_a_board() => match args.spec(GameSpec::default(), host.today())? {
            GameSpec { level_ref: LevelRef::Stage { pack, .. }, options }
                if args.stage.is_none() && !args.autopilot =>
            {
                let pack = super::pack::open(&pack, &host.storage)?;
                outputs.reads_levels(&pack.levels)?;
                Opening::Pack(pack.into(), options)
            }
            spec => {
                let plan;
                (plan, notices) = open(&spec, &host.storage)?;
                outputs.reads_levels(plan.sources())?;
                if plan.is_own_setup() {
                    setup = plan.spec();
                }
                Opening::Play(Box::new(plan.with_autopilot(args.autopilot)))
            }
        },
        None => {
            setup = args.spec(setup, host.today())?;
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
    let recorded = host.record_to(args.record.clone());
    let (settings, board) = (
        host.storage.load_settings(),
        if let Opening::Play(plan) = &opening { Some(plan.board_size()) } else { None },
    );
    let mut cx =
        Context::new(Box::new(host), settings, args.flags(), setup, opening_window(board, None, 1));
    notices.into_iter().for_each(|notice| cx.show_problem(notice));
    Ok(Launch { cx, opening, recorded })
}

/// Finds and reads what `spec` names. Any doubts are returned, and go to standard error too.
pub fn open(spec: &GameSpec, storage: &Storage) -> Result<(MatchPlan, Vec<Text>), Failure> {
    let (plan, notices) = MatchPlan::open(spec, &storage.levels_path(), storage.files())?;
    notices.iter().for_each(|notice| warn(&notice.clone().into()));
    Ok((plan, notices))
}

/// The last setup played, or the usual one if its level has gone.
fn remembered(host: &DesktopHost) -> GameSpec {
    let is_there = |spec: &GameSpec| match &spec.level_ref {
        LevelRef::Level(name) => level::find_level(name, &host.storage.levels_path(), host.files())
            .is_ok_and(|found| found.what.path().is_none_or(|path| path.is_file())),
        _ => true,
    };
    GameSpec::from_arguments(&host.records().last_setup).filter(is_there).unwrap_or_default()
}
