//! One picture of a game: the board and everything on it.

mod bites;
mod crashes;
mod darkness;
mod falls;
mod history;
mod items;
mod labels;
mod lair;
mod minimap;
#[cfg(test)]
mod moments;
mod snakes;
#[cfg(test)]
mod tests;
mod wins;

use std::time::Duration;

pub use falls::Falling;
pub use history::History;

use super::{BoardView, Bump, Painting, camera, cues};
use crate::game::{Event, Game, Snake, Speed, Tile, Turns};
use crate::gfx::{Canvas, Point, Rect};

/// A crash or a win is played out within this time of the move coming to rest.
const AFTERMATH: Duration = Duration::from_millis(1250);
const SPARK_TIME: Duration = Duration::from_millis(320);
/// The camera looks at the mean of where the head was over this many moves.
const EASED_MOVES: usize = 3;
/// How much the dark covers what is beyond the board, in 256ths.
const SURROUND_NIGHT: u32 = 120;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a Game,
    /// How much of the last move's period has passed, from 0 to 1.
    pub phase: f32,
    /// Since the last move was made. Unlike the phase, it runs on once play has stopped.
    pub since_move: Duration,
    /// The last turn that each snake has queued, where its eyes then point.
    pub queued_turns: Turns,
    pub history: Option<&'a History>,
    /// While the last move, in which something fell, is on show.
    pub falling: Option<Falling<'a>>,
    /// The first snake's refused move, while it is on show.
    pub bump: Option<Bump>,
    pub ghost: Option<&'a Game>,
    /// Takes the place of the floor and the walls.
    pub painting: Option<&'a Painting>,
    pub path: &'a [Tile],
    /// Points out the players' heads, from this many dots away.
    pub pointer: Option<i32>,
    /// What to write beside each of the first snakes.
    pub labels: &'a [String],
    pub reduced_motion: bool,
    /// Behind a menu, a line round the board would run through the words.
    pub shows_edges: bool,
}

impl<'a> Scene<'a> {
    /// As a [`Self::since_move`]: so long ago that all is at rest.
    pub const LONG_AGO: Duration = Duration::from_secs(60);

    /// The game between moves, with nothing added.
    pub fn still(game: &'a Game) -> Self {
        Self {
            game,
            phase: 1.0,
            since_move: Self::LONG_AGO,
            queued_turns: Turns::default(),
            history: None,
            falling: None,
            bump: None,
            ghost: None,
            painting: None,
            path: &[],
            pointer: None,
            labels: &[],
            reduced_motion: false,
            shows_edges: true,
        }
    }

    /// Whether a crash or a win is still being played out, though the moves may have stopped.
    pub fn is_lingering(&self) -> bool {
        let Some(history) = self.history else { return false };
        let is_fresh_crash = |&(at, event): &(u64, Event)| {
            at == self.game.moves() && matches!(event, Event::Crashed { .. })
        };
        let has_cause =
            self.game.outcome().is_some() || history.events().iter().any(is_fresh_crash);
        has_cause && self.since_arrival() < AFTERMATH
    }

    /// Fills all of `room`. If some of what matters is beyond it, a minimap is added.
    pub fn paint(&self, canvas: &mut Canvas, room: Rect, view: &BoardView) {
        let game = self.game;
        let kinds = self.game.board().map().kinds();
        let goes_on = game.outcome().is_none() || self.falling.is_some();
        let lively = !self.reduced_motion && !view.is_plain();
        let scene = if lively {
            Self { phase: self.motion(), ..*self }
        } else {
            let bump = self.bump.map(|bump| Bump { age: 1.0, ..bump });
            Self { phase: 1.0, history: None, bump, ..*self }
        };
        let tick = if lively && goes_on { game.moves() } else { 0 };
        // The lights come on at the end.
        let lamps = if goes_on { game.lamps() } else { None };
        let has_minimap = view.dot_scale.is_detailed() && !view.shows(camera::subject(game), room);
        canvas.clipped(room, |canvas| {
            self.paint_beyond_board(canvas, room, view, lamps.is_some());
            let shaken = scene.shaken(view);
            canvas.fill_around(view.area, shaken.area, view.ground());
            let view = &shaken;
            match self.painting {
                Some(painting) => painting.paint(canvas, view, kinds, tick),
                None => view.paint_level(canvas, kinds, tick),
            }
            if self.shows_edges {
                view.paint_edges(canvas, room, kinds, game.board().edges());
            }
            scene.paint_embers(canvas, view);
            scene.paint_ghost(canvas, view);
            self.paint_legibly(canvas, view, |canvas| {
                canvas.lettering(|canvas| scene.paint_points(canvas, view));
                scene.paint_items(canvas, view, tick);
                scene.paint_crumbs(canvas, view);
                scene.paint_snakes(canvas, &scene.bump.map_or(*view, |bump| bump.jolted(view)));
                scene.paint_splashes(canvas, view);
            });
            if let Some(lamps) = &lamps {
                darkness::paint(canvas, view, lamps, scene.phase, |tile| scene.fall_offset(tile));
            }
            self.paint_legibly(canvas, view, |canvas| {
                canvas.lettering(|canvas| scene.paint_cues(canvas, view, lamps.is_some()));
            });
            if has_minimap {
                minimap::paint(canvas, room, view, &scene, lamps.is_none());
            }
            labels::paint(canvas, room, view, game, self.labels);
        });
    }

    fn paint_beyond_board(&self, canvas: &mut Canvas, room: Rect, view: &BoardView, is_dark: bool) {
        if view.has_sky() {
            return view.paint_sky_around(canvas, room, self.game.board().map().kinds());
        }
        view.paint_surround(canvas, room);
        if is_dark && !view.theme.flat {
            for strip in room.around(view.area) {
                canvas.tint(strip, view.theme.night, SURROUND_NIGHT);
            }
        }
    }

    /// Makes what `paint` draws stand out, if the ground may be of any colour.
    fn paint_legibly(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        paint: impl FnOnce(&mut Canvas),
    ) {
        if self.painting.is_some() { view.with_rims(canvas, paint) } else { paint(canvas) }
    }

    /// What a banner must leave in sight: each crash, with the head that made it.
    pub fn crash_sites(game: &Game, view: &BoardView) -> Vec<Rect> {
        let site = |snake: &Snake| {
            Some([cues::crash_area(view, snake.head(), snake.crash()?), view.rect(snake.head())])
        };
        game.snakes().iter().filter_map(site).flatten().collect()
    }

    /// The middle of the first snake's head, and a point that follows it smoothly round corners.
    pub(super) fn focus(&self, view: &BoardView) -> (Point, Point) {
        let snake = &self.game.snakes()[0];
        let has_crashed = !snake.is_alive() || snake.wreck().is_some();
        let phase = if has_crashed && self.falling.is_none() { 1.0 } else { self.motion() };
        let fallen = view.dots_in(self.fall_offset(snake.head()));
        let head = Self { phase, ..*self }.head_square(view, 0).centre().moved(0, fallen);
        let was = |ago| Some(view.rect(self.history?.head(ago)?).centre());
        let mut x = 0.0;
        let mut y = 0.0;
        for ago in 0..EASED_MOVES {
            let from = was(ago + 1).unwrap_or(head);
            let to = was(ago).unwrap_or(head).moved(0, if ago == 0 { fallen } else { 0 });
            x += from.x as f32 + (to.x - from.x) as f32 * phase;
            y += from.y as f32 + (to.y - from.y) as f32 * phase;
        }
        (head, Point::new((x / EASED_MOVES as f32) as i32, (y / EASED_MOVES as f32) as i32))
    }

    /// How far the last move has been shown. Any beat that it has comes after the motion.
    fn motion(&self) -> f32 {
        match self.game.pause() {
            Duration::ZERO => self.phase,
            _ => (self.phase * self.game.period().div_duration_f32(self.move_time())).min(1.0),
        }
    }

    fn move_time(&self) -> Duration {
        self.game.period() - self.game.pause()
    }

    /// Moves since the head began the move numbered `at`.
    fn age(&self, at: u64) -> f32 {
        let moves = self.game.moves().saturating_sub(at) as f32;
        if self.game.outcome().is_none() || self.falling.is_some() {
            moves + self.phase
        } else if self.is_lingering() {
            // No more moves come to carry things along, so time does.
            moves + self.since_move.div_duration_f32(self.move_time())
        } else {
            f32::INFINITY
        }
    }

    /// Since the last move, and all that fell in it, came to rest.
    fn since_arrival(&self) -> Duration {
        let falls = self.history.map_or(Duration::ZERO, |history| history.settling().duration());
        self.since_move.saturating_sub(self.move_time() + falls)
    }

    /// Where play stops after this move, nothing may be left hanging in the air.
    fn stops_after_move(&self) -> bool {
        self.game.rules().speed == Speed::Step
            || !self.game.pause().is_zero()
            || self.game.awaits_key()
    }

    /// What has happened lately, oldest first, each with its age.
    fn events(&self) -> impl Iterator<Item = (f32, Event)> + '_ {
        let events = self.history.map_or(&[][..], History::events);
        events.iter().map(|&(at, event)| (self.age(at), event))
    }

    /// How far along something is that began `age` moves ago and takes `time`; `None` once over.
    fn progress(&self, age: f32, time: Duration) -> Option<f32> {
        let moves =
            if self.stops_after_move() { 1.0 } else { time.div_duration_f32(self.move_time()) };
        let share = age / moves;
        (0.0..1.0).contains(&share).then_some(share)
    }

    fn paint_cues(&self, canvas: &mut Canvas, view: &BoardView, is_dark: bool) {
        let game = self.game;
        cues::path(canvas, view, self.path);
        self.paint_crashes(canvas, view);
        self.paint_confetti(canvas, view);
        if let Some(bump) = self.bump {
            bump.paint(canvas, view, game.snakes()[0].head());
        }
        for (number, snake) in game.snakes().iter().enumerate() {
            // A head that is suddenly elsewhere has to be found again.
            let has_jumped = snake.wreck().is_some() || !game.pause().is_zero();
            let needs_finding = has_jumped && game.outcome().is_none();
            let pointer = if needs_finding { self.pointer.or(Some(2)) } else { self.pointer };
            if let Some(distance) = pointer
                && number < game.players().len()
            {
                // A hatchling's tongue is out.
                let gap = if snake.length() == 1 { distance + 3 } else { distance };
                let head = self.head_square(view, number);
                cues::point_out(canvas, view, head, snake.body()[0].heading, gap);
            }
        }
        for (age, event) in self.events() {
            if let Event::Twist { tile, .. } = event
                && !is_dark
                && let Some(share) = self.progress(age, SPARK_TIME)
            {
                cues::burst(canvas, view, tile, view.theme.cue, share);
            }
        }
    }
}
