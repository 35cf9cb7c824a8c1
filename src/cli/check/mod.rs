//! What `snake check` finds out about a level, and how it says so.

mod print;
mod progress;
mod replays;

pub use print::print_unreadable;
pub use progress::CheckProgress;
pub use replays::ReplayFolder;

use super::failure::Failure;
use crate::gfx::{Canvas, Point};
use crate::level::{Level, LevelSource, Warning, WarningCode, diagnose};
use crate::play::{Clearing, LevelCheck};
use crate::text::t;
use crate::view::{BoardView, Theme, tile_within};

/// The preview has full-size tiles until that would make it wider or taller than this.
const PREVIEW_SIDE: i32 = 1800;
/// The work of clearing between two looks at the progress line.
const SLICE: usize = 20_000;

pub struct Report<'a> {
    source: &'a LevelSource,
    level: Level,
    problems: Vec<Warning>,
    /// `None` unless it was asked for.
    clearing: Option<Clearing>,
}

impl<'a> Report<'a> {
    pub fn new(source: &'a LevelSource, level: Level) -> Self {
        let problems =
            [level.warnings.clone(), diagnose(&level.map, &level.options.rules())].concat();
        Self { source, level, problems, clearing: None }
    }

    pub fn solve(&mut self, progress: &CheckProgress) {
        let mut clearer = LevelCheck::new(&self.level.map, &self.level.options.config());
        let clearing = loop {
            match clearer.advance(SLICE) {
                Some(clearing) => break clearing,
                None => progress.say(clearer.headway()),
            }
        };
        if let Some((fewest, par)) = clearing.fewest_moves().zip(self.level.par)
            && u64::from(par) < fewest
        {
            let message = t!("fault.par-too-low", par = par, fewest = fewest);
            self.problems.push(Warning {
                code: WarningCode::ParTooLow,
                message,
                tiles: Vec::new(),
            });
        }
        self.clearing = Some(clearing);
    }

    fn is_allowed(&self, problem: &Warning) -> bool {
        problem.code != WarningCode::CannotStart && self.level.allow.contains(&problem.code)
    }

    /// Why the level does not pass, if it does not.
    pub fn failure(&self, is_strict: bool) -> Option<Failure> {
        let refusal = self.problems.iter().find(|problem| problem.code == WarningCode::CannotStart);
        let unwanted =
            self.problems.iter().filter(|problem| is_strict && !self.is_allowed(problem));
        let mut codes: Vec<_> = unwanted.map(|problem| problem.code.name()).collect();
        codes.dedup();
        let cause = if let Some(refusal) = refusal {
            // A picture that was misread is the likelier cause.
            let doubts = self.level.warnings.iter().filter(|doubt| !self.is_allowed(doubt));
            let causes: Vec<_> =
                doubts.take(1).chain([refusal]).map(|it| it.message.to_string()).collect();
            causes.join("; as it was read, ")
        } else if let Some(clearing) = self.clearing.as_ref().filter(|it| it.clear().is_none()) {
            format!("not cleared: {clearing}")
        } else if !codes.is_empty() {
            format!("it has warnings; mend them, or put allow = {codes:?} in the level's file")
        } else {
            return None;
        };
        Some(Failure::at(&self.source.argument(), cause))
    }

    pub fn preview(&self) -> Canvas {
        let (size, kinds) = (self.level.map.size(), self.level.map.kinds());
        let config = self.level.options.config();
        let view = BoardView::exact(
            config.theme.unwrap_or(Theme::DEFAULT),
            Point::default(),
            size,
            tile_within(PREVIEW_SIDE, size),
        );
        let view = view.in_scenery(config.scenery);
        let mut canvas = Canvas::new(view.area);
        view.paint_level(&mut canvas, kinds, 0);
        view.paint_markers(&mut canvas, kinds);
        view.paint_faults(&mut canvas, self.problems.iter().flat_map(|problem| &problem.tiles));
        canvas
    }
}
