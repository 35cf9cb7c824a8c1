//! The day's puzzle, as the title and the page of dailies show it.

use super::{week, words};
use crate::app::screens::preview::Preview;
use crate::gfx::{Canvas, Rect};
use crate::level::DailyPuzzle;
use crate::options::Options;
use crate::play::{MatchPlan, Origin};
use crate::store::Solved;
use crate::text::Text;
use crate::ui::{Context, Refresh, Transition, gallery};
use crate::view::trophies;

pub struct TodaysPuzzle {
    pub puzzle: DailyPuzzle,
    pub(super) preview: Option<Preview>,
}

fn plan(puzzle: DailyPuzzle, cx: &Context) -> Result<MatchPlan, Text> {
    cx.load(Origin::Level(puzzle.source()), &Options::default())
}

pub fn play(puzzle: DailyPuzzle, cx: &Context) -> Result<Transition, Text> {
    plan(puzzle, cx).map(Transition::play)
}

pub fn preview(puzzle: DailyPuzzle, cx: &Context) -> Option<Preview> {
    Preview::of(plan(puzzle, cx).ok()?)
}

impl TodaysPuzzle {
    pub fn new(cx: &Context) -> Self {
        let puzzle = DailyPuzzle::latest(cx.today());
        Self { puzzle, preview: preview(puzzle, cx) }
    }

    /// Moves on at midnight.
    pub fn follow_date(&mut self, cx: &Context) -> Refresh {
        if DailyPuzzle::latest(cx.today()) == self.puzzle {
            return Refresh::Unchanged;
        }
        *self = Self::new(cx);
        Refresh::Repaint
    }

    pub fn solved(&self, cx: &Context) -> Option<Solved> {
        cx.store.records().daily_puzzles.get(&self.puzzle.date()).copied()
    }

    /// The title's entry: the puzzle in small, or its medal once it is solved, and the streak.
    pub fn paint_banner(&self, canvas: &mut Canvas, cell: Rect, is_selected: bool, cx: &Context) {
        let ui = cx.ui();
        let unit = ui.unit;
        let mut room = gallery::tile(canvas, &ui, cell, is_selected).inset(-unit, -unit);
        let picture = room.cut_left(34 * unit);
        if let Some(solved) = self.solved(cx) {
            trophies::medal(canvas, &ui, picture, solved.medal);
        } else if let Some(preview) = &self.preview {
            preview.paint(canvas, picture, cx);
        }
        let mut lines = room.centred(room.width - 2 * unit, 24 * unit).moved(unit, 0);
        ui.pen(ui.theme.accent).centre_fitted(
            canvas,
            lines.cut_top(12 * unit),
            &ui.say(words::name(self.puzzle)),
        );
        week::paint_streak(canvas, lines, cx);
    }
}
