//! `snake script`: drives the app as the window does, in simulated time.

mod difference;
mod goldens;
mod lines;
mod source;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;

pub use goldens::GoldenMode;
use goldens::Goldens;
use image::RgbImage;
use source::{Source, VerbError};

use super::failure::Failure;
use super::outputs::{OutputKind, Outputs};
use super::{json, pictures};
use crate::app::script::{Verb, choose, step, wait};
use crate::app::{App, report};
use crate::formats::output_label::PictureKind;
use crate::gfx::Canvas;
use crate::platform::desktop::signals;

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
                if path.is_file() {
                    replaced.insert(path);
                }
                Ok(())
            }
            Verb::Expect(path) => Ok(self.goldens.guard(&path, &mut outputs)?),
            _ => Ok(()),
        })?;
        // A later line may have made one of them a golden image.
        for path in &replaced {
            outputs.allows(path, OutputKind::Picture(PictureKind::Shot))?;
        }
        Ok(())
    }

    pub fn run(
        mut self,
        app: &mut App,
        mut outputs: Outputs,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        self.source.each_verb(|verb| {
            match verb {
                Verb::Inputs(inputs) => {
                    for input in inputs {
                        app.input(input);
                    }
                }
                Verb::Wait(time) => wait(app, time, signals::should_close),
                Verb::Step(moves) => step(app, moves, signals::should_close),
                Verb::State => json::print(out, &report::state(app))?,
                Verb::Text => json::print(out, &report::words(app))?,
                Verb::Paste(text) => app.paste(&text),
                Verb::Clipboard => {
                    let clipboard = app.clipboard().unwrap_or_default();
                    json::print(out, &serde_json::json!({ "clipboard": clipboard }))?;
                }
                Verb::Choose(id) => choose(app, &id).map_err(VerbError::Mistake)?,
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

fn frame(app: &mut App) -> Result<RgbImage, VerbError> {
    if app.window().width * app.window().height > pictures::MAX_PIXELS as i32 {
        let cause = "a frame is saved or compared at up to 8192x4096 pixels in all; resize it";
        return Err(VerbError::Mistake(cause.into()));
    }
    let mut canvas = Canvas::new(app.window());
    app.paint(&mut canvas);
    Ok(pictures::of(&canvas))
}
