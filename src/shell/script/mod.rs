//! `snake script`: drives the app as the window does, in simulated time.

mod verb;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::time::Duration;

use verb::Verb;

use super::failure::Failure;
use super::{files, state};
use crate::app::{App, FRAME};
use crate::game::Game;
use crate::gfx::Canvas;

const STALL: Duration = Duration::from_secs(10);
const MAX_BYTES: u64 = 64 << 20;

type Verbs = Box<dyn Iterator<Item = Result<Verb, Failure>>>;

/// A file is checked whole before it runs. Standard input runs line by line as it arrives, so
/// that another program can play by reading each `state`.
pub fn open(path: &Path) -> Result<Verbs, Failure> {
    if path == Path::new("-") {
        return Ok(verbs("standard input".as_ref(), Box::new(io::stdin().lock())));
    }
    let file = File::open(path).map_err(|error| Failure::io(path, &error))?;
    let checked: Vec<_> = verbs(path, Box::new(BufReader::new(file))).collect::<Result<_, _>>()?;
    Ok(Box::new(checked.into_iter().map(Ok)))
}

fn verbs(name: &Path, mut source: Box<dyn BufRead>) -> Verbs {
    let name = name.to_path_buf();
    let is_utf16 =
        source.fill_buf().is_ok_and(|start| matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]));
    let chunks = std::iter::from_fn(move || {
        let (mut bytes, mut source) = (Vec::new(), source.by_ref().take(MAX_BYTES));
        match if is_utf16 {
            source.read_to_end(&mut bytes)
        } else {
            source.read_until(b'\n', &mut bytes)
        } {
            Ok(0) => None,
            Ok(_) if source.limit() == 0 => {
                Some(Err(io::Error::other("this is far too long for a script")))
            }
            result => Some(result.map(|_| files::decode_text(&bytes))),
        }
    });
    let lines = chunks.flat_map(|chunk| match chunk {
        Ok(text) => text.lines().map(|line| Ok(line.to_string())).collect(),
        Err(error) => vec![Err(error)],
    });
    Box::new(lines.zip(1u64..).map(move |(line, number)| {
        let line = line.map_err(|error| Failure::io(&name, &error))?;
        let refuse = |reason: &str| Failure::at(&name, format_args!("line {number}: {reason}"));
        if line.contains('\0') || line.split('#').next().is_some_and(|code| code.len() > 4096) {
            return Err(refuse(
                "this is not a script's text; `snake script --help` shows the form",
            ));
        }
        line.parse().map_err(|reason: String| refuse(&reason))
    }))
}

pub fn run(verbs: Verbs, app: &mut App, out: &mut dyn Write) -> Result<(), Failure> {
    for verb in verbs {
        match verb? {
            Verb::Inputs(inputs) => inputs.into_iter().for_each(|input| app.input(input)),
            Verb::Wait(time) => wait(app, time),
            Verb::Step(moves) => step(app, moves),
            Verb::State => state::print(out, app.screen_name(), app.game())?,
            Verb::Shot(path) => {
                let mut canvas = Canvas::new(app.window());
                app.paint(&mut canvas);
                files::write_png(&path, &canvas)?;
            }
        }
    }
    Ok(())
}

fn wait(app: &mut App, mut left: Duration) {
    while !left.is_zero() {
        let frame = left.min(FRAME);
        app.update(frame);
        left -= frame;
    }
}

/// Frames are cut short where a move falls, so that it stops on that very instant.
fn step(app: &mut App, mut moves_left: u64) {
    let moves = |app: &App| app.game().map_or(0, Game::moves);
    let mut stalled = Duration::ZERO;
    while moves_left > 0 && stalled < STALL && !matches!(app.screen_name(), "over" | "won") {
        let (before, frame) = (moves(app), app.until_next_move().unwrap_or(FRAME).min(FRAME));
        app.update(frame);
        let made = moves(app).saturating_sub(before);
        moves_left = moves_left.saturating_sub(made);
        stalled =
            if made > 0 { Duration::ZERO } else { stalled + frame.max(Duration::from_micros(100)) };
    }
}
