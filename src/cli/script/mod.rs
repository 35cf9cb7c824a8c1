//! `snake script`: drives the app as the window does, in simulated time.

mod difference;
mod goldens;
mod lines;
mod source;
mod verb;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

pub use goldens::GoldenMode;
use goldens::Goldens;
use image::RgbImage;
use source::{Source, VerbError};
use verb::Verb;

use super::failure::Failure;
use super::outputs::{OutputKind, Outputs};
use super::{json, pictures};
use crate::app::{App, FRAME, report};
use crate::formats::output_label::PictureKind;
use crate::gfx::Canvas;
use crate::platform::desktop::signals;

/// `step` gives up after this long without a move.
const STALL: Duration = Duration::from_secs(10);
/// A frame counts for at least this, so that frames of no length add up to a stall too.
const SHORTEST_FRAME: Duration = Duration::from_micros(100);

/// A file is checked whole before it runs. Standard input runs line by line as it arrives, so
/// that another program can play by reading each `state`.
pub struct Script {
    source: Source,
    goldens: Goldens,
}

impl Script {
    pub fn open(path: &Path, mode: GoldenMode) -> Result<Self, Failure> {
        Ok(Self { source: Source::open(path)?, goldens: Goldens::new(mode) })
    }

    /// Finds the mistakes and refused files that can be known before it runs.
    pub fn check(&mut self, mut outputs: Outputs) -> Result<(), Failure> {
        if !self.source.is_file() {
            return Ok(());
        }
        let mut replaced = BTreeSet::new();
        self.source.each_verb(|verb| match verb {
            Verb::Shot(path) => {
                outputs.allows(&path, OutputKind::Picture(PictureKind::Shot))?;
                replaced.extend(path.is_file().then_some(path));
                Ok(())
            }
            Verb::Expect(path) => Ok(self.goldens.guard(&path, &mut outputs)?),
            _ => Ok(()),
        })?;
        // A later line may have made one of them a golden image.
        replaced
            .iter()
            .try_for_each(|path| outputs.allows(path, OutputKind::Picture(PictureKind::Shot)))
    }

    pub fn run(
        mut self,
        app: &mut App,
        mut outputs: Outputs,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        self.source.each_verb(|verb| {
            match verb {
                Verb::Inputs(inputs) => inputs.into_iter().for_each(|input| app.input(input)),
                Verb::Wait(time) => wait(app, time),
                Verb::Step(moves) => step(app, moves),
                Verb::State => json::print(out, &report::state(app))?,
                Verb::Text => json::print(out, &report::words(app))?,
                Verb::Choose(id) => choose(app, &id)?,
                Verb::Shot(path) => {
                    outputs.allows(&path, OutputKind::Picture(PictureKind::Shot))?;
                    pictures::write(&path, &frame(app)?, PictureKind::Shot)?;
                }
                Verb::Expect(path) => self.goldens.expect(&path, &frame(app)?, &mut outputs)?,
            }
            // Simulated time says nothing of how long a GIF takes.
            app.finish_gif();
            Ok(())
        })?;
        self.goldens.finish()
    }
}

fn choose(app: &mut App, id: &str) -> Result<(), VerbError> {
    if app.choose(id) {
        return Ok(());
    }
    let (screen, entries) = (app.screen_name(), app.entries().join(", "));
    Err(VerbError::Mistake(format!(
        "the screen `{screen}` has no entry `{id}`; choose one of: [{entries}]"
    )))
}

fn frame(app: &mut App) -> Result<RgbImage, VerbError> {
    if app.window().width * app.window().height > pictures::MAX_PIXELS as i32 {
        let cause = "a frame is saved or compared at up to 8192x4096 pixels in all; resize it";
        return Err(VerbError::Mistake(cause.into()));
    }
    let mut canvas = Canvas::new(app.window());
    app.paint(&mut canvas);
    Ok(pictures::of(&canvas))
}

fn wait(app: &mut App, mut left: Duration) {
    while !left.is_zero() && !signals::should_close() {
        let frame = left.min(FRAME);
        app.update(frame);
        left -= frame;
    }
}

/// Frames are cut short where a move falls, so that it stops on that very instant.
fn step(app: &mut App, mut moves_left: u64) {
    let moves = |app: &App| app.game().map_or(0, |game| game.moves());
    let mut stalled = Duration::ZERO;
    while moves_left > 0 && stalled < STALL {
        if matches!(app.screen_name(), "over" | "won") || signals::should_close() {
            return;
        }
        let before = moves(app);
        let frame = app.until_next_move().unwrap_or(FRAME).min(FRAME);
        app.update(frame);
        let made = moves(app).saturating_sub(before);
        moves_left = moves_left.saturating_sub(made);
        if made > 0 {
            stalled = Duration::ZERO;
        } else {
            stalled += frame.max(SHORTEST_FRAME);
        }
    }
}
