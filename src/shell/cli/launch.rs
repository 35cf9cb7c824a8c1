//! Opens the app on what a command line names.

use std::cell::Cell;
use std::rc::Rc;

use super::setup_args::{SetupArgs, remembered};
use crate::app::{App, Context, Date, Host, LevelChoice, MatchPlan, Notices, Opening, Setup};
use crate::shell::failure::Failure;
use crate::shell::host::DesktopHost;
use crate::shell::outputs::{OutputKind, Outputs};
use crate::shell::{files, warn};
use crate::view::{DEFAULT_WINDOW, window_for};

/// Opens the app on `opening`, or else on what `args` name, and lets `drive` run it.
pub fn with_app(
    host: DesktopHost,
    args: &SetupArgs,
    opening: Option<Opening>,
    drive: impl FnOnce(&mut App) -> Result<(), Failure>,
) -> Result<(), Failure> {
    prepare(host, args, opening, &mut Outputs::default())?.run(drive)
}

/// The app about to open. Nothing has been saved yet.
pub struct Launch {
    cx: Context,
    opening: Opening,
    recorded: Rc<Cell<Option<Failure>>>,
}

impl Launch {
    pub fn run(self, drive: impl FnOnce(&mut App) -> Result<(), Failure>) -> Result<(), Failure> {
        let mut app = App::new(self.cx, self.opening).map_err(Failure::new)?;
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
    let base = if args.names_a_board() {
        Setup::default()
    } else {
        remembered(&host.records().last_setup)
    };
    let setup = args.apply(base, || host.level_files())?;
    if let Some(LevelChoice::File(file)) = &setup.level {
        outputs.reads(&file.path)?;
    }
    if let Some(Opening::Editor { file, .. }) = &opening {
        outputs.reads(&file.path)?;
    }
    args.record.iter().try_for_each(|path| outputs.writes(path, OutputKind::Replay))?;
    let (opening, doubts) = match opening {
        None if args.names_a_board() => {
            let (plan, doubts) = plan(args, &setup, host.today())?;
            (Opening::Play(Box::new(plan)), doubts)
        }
        opening => (opening.unwrap_or(Opening::Title), Vec::new()),
    };
    let window =
        if let Opening::Play(plan) = &opening { window_for(plan.size()) } else { DEFAULT_WINDOW };
    let recorded = host.record_to(args.record.clone());
    let settings = host.settings();
    let mut notices = Notices::default();
    doubts.into_iter().for_each(|doubt| notices.add_problem(doubt.into()));
    let cx = Context {
        host: Box::new(host),
        settings,
        setup,
        seed: args.seed,
        theme: args.look.theme,
        window,
        notices,
    };
    Ok(Launch { cx, opening, recorded })
}

/// What `args` ask to play, and any doubts about how its picture was read.
pub fn plan(
    args: &SetupArgs,
    setup: &Setup,
    today: Date,
) -> Result<(MatchPlan, Vec<String>), Failure> {
    let mut doubts = Vec::new();
    let mut plan = match args.stage {
        Some(stage) => MatchPlan::stage(usize::from(stage) - 1),
        None if args.daily => MatchPlan::daily(args.date.unwrap_or(today)),
        None => MatchPlan::free(setup, |file| {
            let reading = files::read_level(file)?;
            for doubt in reading.warnings {
                warn(&Failure::at(&file.path, &doubt.message));
                doubts.push(doubt.message.to_string());
            }
            Ok::<_, Failure>(reading.level)
        })?,
    };
    plan.autopilot = args.autopilot;
    Ok((plan, doubts))
}
