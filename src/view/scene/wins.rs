//! A win: the exit opens, the snake goes down it, and confetti flies.

use std::time::Duration;

use super::Scene;
use crate::game::{Heading, ItemKind, Outcome, Snake};
use crate::gfx::Canvas;
use crate::view::BoardView;
use crate::view::art::Figure;
use crate::view::board::{shifted, side_strip};
use crate::view::particles::{Spray, confetti_colours};

/// A snake takes this long to go down the exit, and longer by the tile, up to a limit.
const DIVE: Duration = Duration::from_millis(260);
const DIVE_A_TILE: Duration = Duration::from_millis(30);
const LONGEST_DIVE: Duration = Duration::from_millis(600);
const CONFETTI_TIME: Duration = Duration::from_millis(600);
/// The way down is black from this far into the exit, in tiles.
const DARK_FROM: f32 = 0.8;

impl Scene<'_> {
    /// How many tiles of a snake are past the exit, or `None` if it is not leaving by one.
    pub(super) fn tiles_down_exit(&self, number: usize) -> Option<f32> {
        if !self.is_leaving(number) {
            return None;
        }
        let snake = &self.game.snakes()[number];
        let share = self.since_arrival().div_duration_f32(dive_time(snake)).min(1.0);
        // It sets off at about its usual pace, and is then pulled in.
        Some((snake.length() + 1) as f32 * share * (0.4 + 0.6 * share))
    }

    fn is_leaving(&self, number: usize) -> bool {
        let snake = &self.game.snakes()[number];
        self.history.is_some()
            && self.game.outcome() == Some(Outcome::GoalReached)
            && snake.is_alive()
            && self.game.has_met_goal(self.game.seat_of(number))
            && self.game.items_of(ItemKind::Exit).any(|exit| exit.tile == snake.head())
    }

    /// Has `paint` draw a snake that is going into the exit, between its floor and its frame.
    pub(super) fn paint_in_exit(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        snake: &Snake,
        paint: impl FnOnce(&mut Canvas),
    ) {
        if self.since_arrival() >= dive_time(snake) {
            return;
        }
        let square = view.rect(snake.head());
        let heading = snake.body()[0].heading;
        let dot = view.stroke();
        let frame = (1 + view.dot_scale.dots / 12) * dot;
        canvas.fill(square.inset(frame, frame), view.theme.pupil);
        paint(canvas);
        if self.falling.is_some() {
            return;
        }
        let entrance = side_strip(square, heading.opposite(), dot);
        for depth in (frame..square.width).step_by(dot as usize) {
            let darkness = (depth as f32 / square.width as f32 / DARK_FROM).min(1.0);
            let row = shifted(entrance, heading, depth);
            canvas.tint(row, view.theme.pupil, (256.0 * darkness * darkness) as u32);
        }
        for side in Heading::ALL.into_iter().filter(|&side| side != heading.opposite()) {
            canvas.clipped(side_strip(square, side, frame), |canvas| {
                view.paint_figure(canvas, square, Figure::OpenExit(0));
            });
        }
    }

    /// Over a player who has won, or out of the exit as it shuts behind them.
    pub(super) fn paint_confetti(&self, canvas: &mut Canvas, view: &BoardView) {
        let Some(winner) = self.game.winner().filter(|&seat| self.game.is_player(seat)) else {
            return;
        };
        let snake = &self.game.snakes()[winner];
        let wait = if self.is_leaving(winner) { dive_time(snake) } else { Duration::ZERO };
        let time = self.since_arrival().saturating_sub(wait);
        if self.history.is_none() || time.is_zero() || time >= CONFETTI_TIME {
            return;
        }
        let confetti = Spray {
            from: view.rect(snake.head()).centre(),
            towards: None,
            count: 22,
            reach: view.dots_in(2.6),
            sag: view.dots_in(0.7),
            dot: view.stroke(),
            colours: &confetti_colours(view.theme),
            seed: 0,
        };
        confetti.paint(canvas, time.div_duration_f32(CONFETTI_TIME));
    }
}

fn dive_time(snake: &Snake) -> Duration {
    (DIVE + DIVE_A_TILE * snake.length() as u32).min(LONGEST_DIVE)
}
