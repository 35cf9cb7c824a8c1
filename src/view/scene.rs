//! One picture of a game: the board and everything on it.

use std::time::Duration;

use super::skin::{Face, Pattern};
use super::snake::{self, Pose};
use super::{BoardView, cues};
use crate::game::{Event, Game, Item, ItemKind, MoveEvents, Snake, Tile, Turns};
use crate::gfx::{Canvas, Rect};

const POP_TIME: Duration = Duration::from_millis(650);
/// Tiles that a bulge travels down the body in a move.
const BULGE_SPEED: f32 = 1.4;
/// In 256ths.
const GHOST_STRENGTH: u32 = 72;
const REMEMBERED_MEALS: usize = 6;
/// A snake flickers back to its own colours for this many moves before its controls return.
pub const REVERSAL_WARNING: u32 = 6;

/// A food that was eaten lately.
#[derive(Clone, Copy, Debug)]
pub struct Meal {
    snake: usize,
    tile: Tile,
    kind: ItemKind,
    points: i32,
    at_move: u64,
}

impl Meal {
    /// Adds what the step that gave `events` ate, and forgets the oldest.
    pub fn note(meals: &mut Vec<Self>, game: &Game, events: &MoveEvents) {
        for event in events.iter() {
            if let Event::Took { snake, kind, tile, points } = *event
                && kind.is_meal()
            {
                meals.push(Self { snake, tile, kind, points, at_move: game.moves() });
            }
        }
        meals.drain(..meals.len().saturating_sub(REMEMBERED_MEALS));
    }
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a Game,
    /// How far the last move has been shown, from 0 to 1.
    pub phase: f32,
    /// Where each snake's eyes point, if not straight ahead.
    pub looks: Turns,
    pub meals: &'a [Meal],
    pub ghost: Option<&'a Game>,
    pub path: &'a [Tile],
    /// Points out the players' heads, from this many dots away.
    pub pointer: Option<i32>,
    pub reduced_motion: bool,
}

impl<'a> Scene<'a> {
    /// The game between moves, with nothing added.
    pub fn still(game: &'a Game) -> Self {
        Self {
            game,
            phase: 1.0,
            looks: Turns::default(),
            meals: &[],
            ghost: None,
            path: &[],
            pointer: None,
            reduced_motion: false,
        }
    }

    /// Fills all of `room`, in which `view` lies.
    pub fn paint(&self, canvas: &mut Canvas, room: Rect, view: &BoardView) {
        let (game, kinds) = (self.game, self.game.board().map().kinds());
        let lively = !self.reduced_motion && !view.is_plain() && game.outcome().is_none();
        let scene = if lively { *self } else { Self { phase: 1.0, meals: &[], ..*self } };
        canvas.clipped(room, |canvas| {
            canvas.fill_around(room, view.area, view.theme.backdrop);
            view.paint_level(canvas, kinds, if lively { game.moves() } else { 0 });
            view.paint_edges(canvas, room, kinds, game.board().edges());
            scene.paint_ghost(canvas, view);
            scene.paint_foods(canvas, view);
            for (number, snake) in game.snakes().iter().enumerate() {
                scene.paint_snake(canvas, view, number, snake);
            }
            canvas.lettering(|canvas| scene.paint_cues(canvas, view));
        });
    }

    /// What a banner must leave in sight: each crash, with the head that made it.
    pub fn crash_sites(game: &Game, view: &BoardView) -> Vec<Rect> {
        let site = |snake: &Snake| {
            Some([cues::crash_area(view, snake.head(), snake.crash()?), view.rect(snake.head())])
        };
        game.snakes().iter().filter_map(site).flatten().collect()
    }

    /// Moves since the head began to enter the meal's tile.
    fn age(&self, meal: &Meal) -> f32 {
        self.game.moves().saturating_sub(meal.at_move) as f32 + self.phase
    }

    fn paint_ghost(&self, canvas: &mut Canvas, view: &BoardView) {
        let Some(ghost) = self.ghost.and_then(|game| game.snakes().first()) else { return };
        let segments = ghost.body().iter().copied().chain(ghost.vacated());
        let area = segments.map(|segment| view.rect(segment.tile)).reduce(Rect::union);
        let pose = Pose {
            body: ghost.body(),
            vacated: ghost.vacated(),
            phase: self.phase_of(ghost),
            look: ghost.heading(),
            face: if ghost.is_alive() { Face::Calm } else { Face::Dead },
            ramp: view.theme.snakes[0],
            pattern: Pattern::ALL[0],
            bulges: &[],
        };
        canvas.faintly(area.unwrap_or(view.area), GHOST_STRENGTH, |canvas| {
            snake::paint(canvas, view, &pose)
        });
    }

    fn phase_of(&self, snake: &Snake) -> f32 {
        if snake.is_alive() && self.game.moves() > 0 { self.phase } else { 1.0 }
    }

    /// Where the head is drawn. Half way through an edge or a portal, this jumps across.
    fn head_square(&self, view: &BoardView, snake: &Snake) -> Rect {
        let (side, heading) = (view.tile_side(), snake.heading());
        let entered = (self.phase_of(snake) * side as f32) as i32;
        let (tile, shift) = match snake.body().get(1).copied().or(snake.vacated()) {
            Some(neck) if entered < side / 2 => (neck.tile, entered),
            _ => (snake.head(), entered - side),
        };
        view.rect(tile).moved(shift * heading.dx(), shift * heading.dy())
    }

    fn paint_foods(&self, canvas: &mut Canvas, view: &BoardView) {
        if let Some(special) = self.game.special() {
            cues::timer(canvas, view, special);
            view.paint_food(canvas, special.tile, ItemKind::Star);
        }
        for &Item { tile, .. } in self.game.items_of(ItemKind::Food) {
            view.paint_food(canvas, tile, ItemKind::Food);
        }
        // The rules have eaten these already, but the head has yet to cover them.
        for meal in self.meals.iter().filter(|meal| self.age(meal) < 0.75) {
            view.paint_food(canvas, meal.tile, meal.kind);
        }
    }

    fn paint_snake(&self, canvas: &mut Canvas, view: &BoardView, number: usize, snake: &Snake) {
        let own_meals =
            || self.meals.iter().filter(|meal| meal.snake == number && snake.is_alive());
        let bulges: Vec<_> = own_meals().map(|meal| (self.age(meal) - 1.0) * BULGE_SPEED).collect();
        let ahead = self.game.board().step(snake.head(), snake.heading());
        let about_to_eat = self.game.foods().any(|food| Some(food) == ahead)
            || own_meals().any(|meal| self.age(meal) < 0.75);
        let reversed = snake.reversed_for();
        let flickers =
            !self.reduced_motion && reversed <= REVERSAL_WARNING && reversed.is_multiple_of(2);
        let pose = Pose {
            body: snake.body(),
            vacated: snake.vacated(),
            phase: self.phase_of(snake),
            look: self.looks[number].unwrap_or(snake.heading()),
            face: match () {
                () if !snake.is_alive() => Face::Dead,
                () if reversed > 0 => Face::Dizzy,
                () if about_to_eat => Face::Hungry,
                () => Face::Calm,
            },
            ramp: if reversed > 0 && !flickers {
                view.theme.reversed
            } else {
                view.theme.snakes[number]
            },
            pattern: Pattern::ALL[number],
            bulges: &bulges,
        };
        snake::paint(canvas, view, &pose);
    }

    fn paint_cues(&self, canvas: &mut Canvas, view: &BoardView) {
        cues::path(canvas, view, self.path);
        for (number, snake) in self.game.snakes().iter().enumerate() {
            if let Some(crash) = snake.crash() {
                cues::crash_mark(canvas, view, snake.head(), crash);
            }
            if let Some(distance) =
                self.pointer.filter(|_| number < self.game.rules().players.into())
            {
                cues::point_out(canvas, view, self.head_square(view, snake), distance);
            }
        }
        for meal in self.meals {
            let age =
                (self.age(meal) - 0.5) * self.game.period().as_secs_f32() / POP_TIME.as_secs_f32();
            if (0.0..1.0).contains(&age) {
                cues::score_pop(canvas, view, meal.tile, meal.points as u32, age);
            }
        }
    }
}
