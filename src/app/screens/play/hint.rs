//! A puzzle's hint: the next move of a solution, worked out a little in each frame.

use crate::ai::solver::{Solution, Solver};
use crate::game::{Game, Heading};
use crate::gfx::Canvas;
use crate::input::Key;
use crate::platform::Platform;
use crate::text::{Text, t};
use crate::view::BoardView;

/// A few milliseconds' worth.
const WORK_A_FRAME: usize = 2000;

pub enum Hint {
    Thinking(Box<Solver>),
    Found(Solution),
}

impl Hint {
    pub fn new(game: &Game, platform: &dyn Platform) -> Self {
        let Some(solver) = Solver::new(game) else { return Self::Found(Solution::GaveUp) };
        let mut hint = Self::Thinking(Box::new(solver));
        hint.think(platform);
        hint
    }

    pub fn think(&mut self, platform: &dyn Platform) {
        if let Self::Thinking(solver) = self
            && let Some(solution) = platform.slice(WORK_A_FRAME, |work| solver.advance(work))
        {
            *self = Self::Found(solution);
        }
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self, Self::Thinking(_))
    }

    pub fn text(&self, game: &Game) -> Text {
        match (self, self.route()) {
            (_, route @ [heading, ..]) => {
                let key =
                    if game.snakes()[0].reversed_for() > 0 { heading.opposite() } else { *heading };
                t!("hint.way", key = Key::Arrow(key).label(), moves = t!("moves", n = route.len()))
            }
            (Self::Thinking(_), _) => t!("hint.thinking"),
            (Self::Found(Solution::Impossible), _) => t!("hint.impossible"),
            (Self::Found(_), _) => t!("hint.gave-up"),
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, view: &BoardView, game: &Game) {
        if let Some(&way) = self.route().first()
            && let Some(tile) = game.board().adjacent(game.snakes()[0].head(), way)
        {
            view.paint_cursor(canvas, tile);
        }
    }

    fn route(&self) -> &[Heading] {
        if let Self::Found(Solution::Cleared { route, .. }) = self { route } else { &[] }
    }
}
