//! A meal: the eyes find it, the jaws open and snap, crumbs fly, and the points float off.

use std::time::Duration;

use super::Scene;
use super::history::Bite;
use crate::game::{ItemKind, Snake, Speed};
use crate::gfx::Canvas;
use crate::view::art::Figure;
use crate::view::board::shifted;
use crate::view::head::{Face, Gaze, WIDEST_GAPE};
use crate::view::particles::Spray;
use crate::view::{BoardView, cues};

/// The age, in moves, at which the jaws snap shut on what the head took.
pub const SWALLOWED: f32 = 0.6;
const CHEW_TIME: Duration = Duration::from_millis(150);
const CRUMB_TIME: Duration = Duration::from_millis(340);
const POP_TIME: Duration = Duration::from_millis(650);
/// The jaws open by a step as food comes within each of these, in tiles.
const GAPES: [f32; WIDEST_GAPE as usize] = [3.0, 2.3, 1.7];

impl Scene<'_> {
    /// Where a turn is queued, or else to the nearest thing worth having.
    pub(super) fn gaze(&self, number: usize, snake: &Snake) -> Gaze {
        if let Some(turn) = self.queued_turns[number] {
            return turn.into();
        }
        let is_swallowing = self.bites_of(number).any(|(age, _)| age < SWALLOWED);
        if self.reduced_motion || is_swallowing || !snake.is_alive() {
            return snake.heading().into();
        }
        let is_open = self.game.exit_is_open();
        let is_wanted = |kind: ItemKind| {
            kind.is_meal() || kind == ItemKind::Key || (kind == ItemKind::Exit && is_open)
        };
        let wanted = self.game.items().iter().filter(|item| is_wanted(item.kind));
        match wanted.min_by_key(|item| item.tile.distance(snake.head())) {
            Some(item) => Gaze::between(snake.head(), item.tile),
            None => snake.heading().into(),
        }
    }

    /// Hungry as food nears, happy just after it or a win, and else calm.
    pub(super) fn feeding_face(&self, number: usize, snake: &Snake) -> Face {
        let latest = self.bites_of(number).last().map(|(age, _)| age);
        if latest.is_some_and(|age| age < SWALLOWED) {
            return Face::Hungry(WIDEST_GAPE);
        }
        let has_won = self.game.winner() == Some(self.game.seat_of(number));
        if has_won || latest.is_some_and(|age| self.since_snap(age, CHEW_TIME).is_some()) {
            return Face::Happy;
        }
        let Some(tiles) = self.tiles_to_meal(number, snake) else { return Face::Calm };
        let distance = tiles as f32 + 1.0 - self.phase_of(number);
        match GAPES.iter().filter(|&&within| distance < within).count() {
            0 => Face::Calm,
            _ if self.reduced_motion && tiles > 1 => Face::Calm,
            _ if self.reduced_motion => Face::Hungry(1),
            gape => Face::Hungry(gape as u8),
        }
    }

    /// Straight along the way that it is about to go, if that is near and nothing is between.
    fn tiles_to_meal(&self, number: usize, snake: &Snake) -> Option<usize> {
        let heading = snake.heading_after(self.queued_turns[number]);
        let mut tile = snake.head();
        for tiles in 1..=GAPES[0] as usize {
            tile = self.game.board().step(tile, heading)?;
            match self.game.kind_at(tile) {
                Some(kind) if kind.is_meal() => return Some(tiles),
                Some(kind) if kind.is_solid() => return None,
                _ if self.game.occupant(tile).is_some() => return None,
                _ => {}
            }
        }
        None
    }

    /// Under all that lies on the board, so that they hide nothing.
    pub(super) fn paint_points(&self, canvas: &mut Canvas, view: &BoardView) {
        let game = self.game;
        if game.rules().speed == Speed::Step || !game.pause().is_zero() || game.awaits_key() {
            return;
        }
        for (age, bite) in self.bites() {
            if bite.points != 0
                && let Some(share) = self.since_snap(age, POP_TIME)
            {
                cues::score_pop(canvas, view, bite.tile, bite.clear_side, bite.points, share);
            }
        }
    }

    pub(super) fn paint_crumbs(&self, canvas: &mut Canvas, view: &BoardView) {
        let theme = view.theme;
        for (age, bite) in self.bites() {
            let Some(share) = self.since_snap(age, CRUMB_TIME) else { continue };
            let ramp = Figure::Item(bite.kind).ramp(theme);
            let skin = theme.ink(ramp);
            let garnish = if bite.kind == ItemKind::Food { theme.leaf } else { ramp.dark };
            let crumbs = Spray {
                // They keep some of the speed of the snake, which would else run them over.
                from: shifted(view.rect(bite.tile), bite.heading, view.dots_in(share)).centre(),
                towards: Some(bite.heading),
                count: 12,
                reach: view.dots_in(2.3),
                sag: view.dots_in(0.3),
                dot: view.stroke(),
                colours: &[skin, ramp.light, skin, garnish],
                seed: bite.at as i32,
            };
            crumbs.paint(canvas, share);
        }
    }

    /// How far along something is that starts as the jaws snap, and takes `time`.
    fn since_snap(&self, age: f32, time: Duration) -> Option<f32> {
        if self.stops_after_move() {
            return self.progress((age - SWALLOWED) / (1.0 - SWALLOWED), time);
        }
        self.progress(age - SWALLOWED, time)
    }

    /// Oldest first, each with its age.
    fn bites(&self) -> impl Iterator<Item = (f32, &Bite)> {
        let bites = self.history.map_or(&[][..], |history| history.bites());
        bites.iter().map(|bite| (self.age(bite.at), bite))
    }

    fn bites_of(&self, number: usize) -> impl Iterator<Item = (f32, &Bite)> {
        self.bites().filter(move |(_, bite)| bite.snake == number)
    }
}
