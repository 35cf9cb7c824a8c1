//! What `snake check` finds out about a level, and how it says so.

mod print;
mod replays;

pub use print::print_unreadable;
pub use replays::ReplayFolder;

use super::failure::Failure;
use super::progress::Progress;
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

    /// The progress line begins with `heading`.
    pub fn solve(&mut self, heading: &str) {
        let mut progress = Progress::new();
        let mut check = LevelCheck::new(&self.level.map, &self.level.options.config());
        let clearing = loop {
            match check.advance(SLICE) {
                Some(clearing) => break clearing,
                None => progress.show(format_args!("{heading}: {}", check.progress())),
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
        Some(Failure::at(&self.source.argument(), self.cause_of_failure(is_strict)?))
    }

    fn cause_of_failure(&self, is_strict: bool) -> Option<String> {
        if let Some(refusal) = self.problems.iter().find(|it| it.code == WarningCode::CannotStart) {
            // A picture that was misread is the likelier cause.
            return Some(match self.level.warnings.iter().find(|doubt| !self.is_allowed(doubt)) {
                Some(doubt) => format!("{}; as it was read, {}", doubt.message, refusal.message),
                None => refusal.message.to_string(),
            });
        }
        if let Some(clearing) = &self.clearing
            && clearing.clear().is_none()
        {
            return Some(format!("not cleared: {clearing}"));
        }
        let unwanted = self.problems.iter().filter(|problem| !self.is_allowed(problem));
        let mut codes: Vec<_> = unwanted.map(|problem| problem.code.name()).collect();
        codes.dedup();
        if !is_strict || codes.is_empty() {
            return None;
        }
        Some(format!("it has warnings; mend them, or put allow = {codes:?} in the level's file"))
    }

    pub fn preview(&self) -> Canvas {
        let size = self.level.map.size();
        let kinds = self.level.map.kinds();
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
