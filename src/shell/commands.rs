//! Carries out a command line.

use std::io::Write;
use std::path::Path;

use clap::CommandFactory;

use super::cli::{AutoplayArgs, Cli, Command, EditArgs, GenerateArgs, ReplayArgs, ScriptArgs};
use super::failure::Failure;
use super::host::{self, DesktopHost};
use super::setup_args::{SetupArgs, remembered};
use super::store::Storage;
use super::{atomic, autoplay, check, desktop, files, gif, script, state, warn};
use crate::app::{App, Context, Date, Host, MatchPlan, Notices, Opening, Setup};
use crate::game::{Mode, Size};
use crate::level;
use crate::replay::{Playback, Timeline};
use crate::view::{DEFAULT_WINDOW, window_for};

pub fn run(cli: Cli, out: &mut dyn Write) -> Result<(), Failure> {
    match cli.command {
        None => {
            let mut args = cli.setup;
            args.level = cli.level.or(args.level);
            with_app(DesktopHost::window(), &args, None, desktop::run)
        }
        Some(Command::Script(args)) => run_script(&args, out),
        Some(Command::Check(args)) => check::run(&args, out),
        Some(Command::Edit(EditArgs { file, size, edges, reading, look })) => {
            let opening = Opening::Editor {
                file: reading.file_to_edit(&file, || Storage::for_player().level_files())?,
                edges,
                blank: size.unwrap_or(Mode::Classic.size()),
            };
            with_app(DesktopHost::window(), &SetupArgs::themed(look), Some(opening), desktop::run)
        }
        Some(Command::Generate(args)) => generate(&args),
        Some(Command::Autoplay(args)) => run_autoplay(&args, out),
        Some(Command::Replay(args)) => replay(args, out),
        Some(Command::Completions { shell }) => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "snake", &mut script);
            Ok(out.write_all(&script)?)
        }
    }
}

/// Opens the app on `opening`, or else on what `args` name, and lets `drive` run it.
fn with_app(
    mut host: DesktopHost,
    args: &SetupArgs,
    opening: Option<Opening>,
    drive: impl FnOnce(&mut App) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let base = if args.names_a_board() {
        Setup::default()
    } else {
        remembered(&host.records().last_setup)
    };
    let setup = args.apply(base, || host.level_files())?;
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
    doubts.into_iter().for_each(|doubt| notices.add_problem(doubt));
    let cx = Context {
        host: Box::new(host),
        settings,
        setup,
        seed: args.seed,
        theme: args.look.theme,
        window,
        notices,
    };
    let mut app = App::new(cx, opening).map_err(Failure::new)?;
    let result = drive(&mut app);
    app.close();
    result.and(recorded.take().map_or(Ok(()), Err))
}

/// What `args` ask to play, and any doubts about how its picture was read.
fn plan(args: &SetupArgs, setup: &Setup, today: Date) -> Result<(MatchPlan, Vec<String>), Failure> {
    let mut doubts = Vec::new();
    let mut plan = match args.stage {
        Some(stage) => MatchPlan::stage(usize::from(stage) - 1),
        None if args.daily => MatchPlan::daily(args.date.unwrap_or(today)),
        None => MatchPlan::free(setup, |file| {
            files::ensure_distinct(&file.path, args.record.as_deref())?;
            let reading = files::read_level(file)?;
            for doubt in reading.warnings {
                warn(&Failure::at(&file.path, &doubt.message));
                doubts.push(doubt.message);
            }
            Ok::<_, Failure>(reading.level)
        })?,
    };
    plan.autopilot = args.autopilot;
    Ok((plan, doubts))
}

fn run_script(args: &ScriptArgs, out: &mut dyn Write) -> Result<(), Failure> {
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

fn generate(args: &GenerateArgs) -> Result<(), Failure> {
    let seed = args.seed.unwrap_or_else(|| host::short_seed(&mut host::entropy()));
    let terrain = level::terrain(args.size.unwrap_or(Mode::Terrain.size()), seed);
    atomic::write(&args.output, &level::write(&terrain))?;
    if args.seed.is_none() {
        warn(&Failure::at(&args.output, format_args!("made with --seed {seed}")));
    }
    Ok(())
}

fn run_autoplay(args: &AutoplayArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let setup = args.setup.apply(Setup::default(), || Storage::for_player().level_files())?;
    let (mut plan, _) = plan(&args.setup, &setup, host::today())?;
    plan.rules.specials = false;
    let first_seed = plan.fixed_seed().or(args.setup.seed).unwrap_or(1);
    // Tried here, where a refusal can name the level's file.
    plan.game(first_seed).map_err(|error| Failure::new(plan.explain(error)))?;
    if let Some(file) = plan.file() {
        files::ensure_distinct(&file.path, args.trace.as_deref())?;
    }
    if let Some(path) = &args.setup.record {
        if args.games > 1 {
            return Err(Failure::at(path, "a replay holds one game; use --games 1"));
        }
        if args.trace.as_ref() == Some(path) {
            return Err(Failure::at(path, "the trace would replace the replay; name two files"));
        }
    }
    let options = autoplay::Options {
        first_seed,
        games: args.games,
        jobs: args.jobs.map(usize::from),
        json: args.json,
        trace: args.trace.clone(),
        record: args.setup.record.clone(),
        strength: plan.strength,
    };
    autoplay::run(&options, &|seed| plan.game(seed), out)
}

fn viewing(path: &Path) -> Result<Opening, Failure> {
    let timeline =
        Timeline::new(files::read_replay(path)?).map_err(|error| Failure::at(path, error))?;
    Ok(Opening::Replay(Box::new(timeline)))
}

fn replay(args: ReplayArgs, out: &mut dyn Write) -> Result<(), Failure> {
    if !args.verify && args.gif.is_none() {
        let opening = viewing(&args.file)?;
        return with_app(
            DesktopHost::window(),
            &SetupArgs::themed(args.look),
            Some(opening),
            desktop::run,
        );
    }
    let refuse = |error| Failure::at(&args.file, error);
    let start = Playback::new(files::read_replay(&args.file)?).map_err(refuse)?;
    let mut end = start.clone();
    end.verify().map_err(refuse)?;
    match &args.gif {
        None => state::print(out, state::screen_of(end.game()), Some(end.game())),
        Some(path) => {
            files::ensure_distinct(&args.file, Some(path))?;
            let theme =
                args.look.theme.unwrap_or_else(|| Storage::for_player().load_settings().theme);
            gif::export(start, theme, &args, path)
        }
    }
}
