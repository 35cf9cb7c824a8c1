//! Decides how each snake lies and looks at this moment.

use super::Scene;
use crate::game::{Body, Event, Game, Segment, Snake, Speed, Wreck};
use crate::gfx::{Canvas, Rect};
use crate::view::board::shifted;
use crate::view::head::Face;
use crate::view::livery::Livery;
use crate::view::snake::{self, Pose};
use crate::view::{BoardView, cues, serpent};

/// Tiles that a bulge travels down the body in a move.
const BULGE_SPEED: f32 = 1.4;
/// In 256ths.
const GHOST_STRENGTH: u32 = 72;
/// How far a head that is held back recoils, in tiles.
const RECOIL: f32 = 0.2;
/// A snake flickers back to its own colours for this many moves before its controls return.
const REVERSAL_WARNING: u32 = 6;

impl Scene<'_> {
    pub(super) fn paint_ghost(&self, canvas: &mut Canvas, view: &BoardView) {
        let Some(ghost) = self.ghost.and_then(|game| game.snakes().first()) else { return };
        let pose = Pose {
            behind: behind(self.game, ghost.body(), ghost.vacated()),
            is_growing: ghost.vacated().is_none(),
            phase: if ghost.is_alive() && ghost.has_moved() { self.phase } else { 1.0 },
            face: if ghost.is_alive() { Face::Calm } else { Face::Dead },
            ..Pose::at_rest(ghost.body(), view.livery(self.game, 0))
        };
        canvas.faintly(view.area, GHOST_STRENGTH, |canvas| snake::paint(canvas, view, &pose));
    }

    pub(super) fn paint_snakes(&self, canvas: &mut Canvas, view: &BoardView) {
        let snakes = || self.game.snakes().iter().enumerate();
        for (number, snake) in snakes() {
            let Some(Wreck { body, .. }) = snake.wreck() else { continue };
            let Some(impact) = self.impact(number) else { continue };
            let mut pose =
                Pose { face: Face::Dead, ..Pose::at_rest(body, self.livery(view, number)) };
            impact.strike(view, &mut pose);
            let strength = impact.wreck_strength();
            canvas.faintly(view.area, strength, |canvas| snake::paint(canvas, view, &pose));
        }
        for (number, snake) in snakes() {
            self.paint_snake(canvas, view, number, snake);
            if self.tiles_down_exit(number).is_none() {
                self.paint_jumps(canvas, view, snake);
            }
        }
    }

    /// Where the head is drawn. Half way through an edge or a portal, this jumps across.
    pub(super) fn head_square(&self, view: &BoardView, number: usize) -> Rect {
        let snake = &self.game.snakes()[number];
        let side = view.tile_side();
        let heading = snake.body()[0].heading;
        let entered = (self.phase_of(number) * side as f32) as i32;
        let (tile, shift) = match snake.body().get(1).copied().or(snake.vacated()) {
            Some(neck) if entered < side / 2 => (neck.tile, entered),
            _ => (snake.head(), entered - side),
        };
        shifted(view.rect(tile), heading, shift)
    }

    /// A snake that has just been turned round or brought back does not glide.
    pub(super) fn phase_of(&self, number: usize) -> f32 {
        let snake = &self.game.snakes()[number];
        let reset = Event::TurnsDropped { snake: self.game.seat_of(number) };
        let was_reset = |(age, event)| age <= self.phase && event == reset;
        let glides = snake.is_alive() && snake.has_moved() && !self.events().any(was_reset);
        if glides { self.phase } else { 1.0 }
    }

    pub(super) fn livery(&self, view: &BoardView, number: usize) -> Livery {
        let seat = self.game.seat_of(number);
        let snake = &self.game.snakes()[number];
        let mut own = view.livery(self.game, seat);
        if self.is_serpent(view, number) {
            own = serpent::livery(view.theme, self.game, own);
        }
        let reversed = snake.reversed_for();
        let flickers =
            !self.reduced_motion && reversed <= REVERSAL_WARNING && reversed.is_multiple_of(2);
        let ramp = if reversed > 0 && !flickers { view.theme.reversed } else { own.ramp };
        // A double is a pale copy.
        Livery { ramp: if seat == number { ramp } else { ramp.paler(view.theme.eye) }, ..own }
    }

    fn paint_snake(&self, canvas: &mut Canvas, view: &BoardView, number: usize, snake: &Snake) {
        let game = self.game;
        let mut meals = Vec::new();
        for (age, event) in self.events() {
            match event {
                _ if !snake.is_alive() => {}
                Event::Took { snake, kind, .. } if snake == number && kind.is_meal() => {
                    meals.push(age)
                }
                Event::TurnsDropped { snake } if snake == game.seat_of(number) => meals.clear(),
                _ => {}
            }
        }
        let bulges: Vec<_> = meals.iter().map(|age| (age - 1.0) * BULGE_SPEED).collect();
        let is_held = snake.is_alive()
            && !snake.has_moved()
            && snake.wreck().is_none()
            && game.moves() > 0
            && !game.awaits_key();
        let vacated = if is_held { None } else { snake.vacated() };
        let face = if !snake.is_alive() {
            Face::Dead
        } else if snake.reversed_for() > 0 {
            Face::Dizzy
        } else if is_held || self.bump.is_some_and(|bump| bump.is_smarting()) {
            Face::Squinting
        } else {
            self.feeding_face(number, snake)
        };
        let has_hole = |tile| game.can_cross(tile);
        let mut pose = Pose {
            body: snake.body(),
            behind: behind(game, snake.body(), vacated),
            is_growing: vacated.is_none(),
            phase: if is_held {
                1.0 - RECOIL * 4.0 * self.phase * (1.0 - self.phase)
            } else {
                self.phase_of(number)
            },
            facing: snake.body()[0].heading,
            nudge: 0.0,
            gaze: self.gaze(number, snake),
            face,
            livery: self.livery(view, number),
            bulges: &bulges,
            has_hole: &has_hole,
            has_tongue: snake.length() == 1,
            is_traced: game.rules().speed == Speed::Step || !game.rules().twists.is_empty(),
        };
        if number == 0
            && let Some(bump) = self.bump
        {
            pose.gaze = bump.heading.into();
        }
        if !snake.is_alive()
            && let Some(impact) = self.impact(number)
        {
            impact.strike(view, &mut pose);
        }
        if self.is_burning(view, number) {
            return self.paint_burning(canvas, view, snake, pose);
        }
        let Some(tiles) = self.tiles_down_exit(number) else {
            return self.paint_pose(canvas, view, pose);
        };
        pose.phase += tiles;
        self.paint_in_exit(canvas, view, snake, |canvas| self.paint_pose(canvas, view, pose));
    }

    /// A collar on both ends of a gap in the body, where the head jumped with no portal.
    fn paint_jumps(&self, canvas: &mut Canvas, view: &BoardView, snake: &Snake) {
        if self.game.rules().twists.is_empty() || !view.dot_scale.is_detailed() {
            return;
        }
        for (ahead, after) in snake.body().iter().zip(snake.body().iter().skip(1)) {
            if self.game.board().step(after.tile, ahead.heading) != Some(ahead.tile) {
                cues::collar(canvas, view, after.tile, ahead.heading);
                cues::collar(canvas, view, ahead.tile, ahead.heading.opposite());
            }
        }
    }
}

/// The tiles past the tail that its tip may lie on: the one that it has left and, for a snake too
/// short to show a tail in its own tiles, the one before that.
fn behind(game: &Game, body: &Body, vacated: Option<Segment>) -> [Option<Segment>; 2] {
    if body.len() <= 2
        && let Some(last) = vacated.or(body.back().copied())
        && let Some(tile) = game.board().step(last.tile, last.heading.opposite())
        && game.kind_at(tile).is_none()
        && game.occupant(tile).is_none()
    {
        return [vacated, Some(Segment { tile, ..last })];
    }
    [vacated, None]
}
