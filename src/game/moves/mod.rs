//! A game in progress, and the phases of the move that advances it.

mod aim;
mod bits;
mod food;
mod hasher;
mod lives;
mod obstacle;
mod position;
mod settle;
mod view;
mod work;

use std::ops::Deref;
use std::time::Duration;

pub use aim::{Aim, Turns, one_turn};
use food::Foods;
pub use hasher::QuickHasher;
pub use obstacle::{Obstacle, ObstacleKind};
pub use position::{Position, PositionMap};
pub use view::View;

use super::twists::Effects;
use super::world::StartingPoint;
use super::{
    Board, Body, Event, GravityFault, Heading, Item, Map, MoveEvents, Rules, Segment, Speed,
    StartError, World, start,
};

/// A [`World`], which it dereferences to, together with the chance that acts on it.
#[derive(Debug)]
pub struct Game {
    world: World,
    seed: u64,
    foods: Foods,
    effects: Effects,
}

impl Clone for Game {
    fn clone(&self) -> Self {
        let Self { world, seed, foods, effects } = self;
        Self { world: world.clone(), seed: *seed, foods: foods.clone(), effects: effects.clone() }
    }

    /// Much quicker than `clone` between two positions of one puzzle.
    fn clone_from(&mut self, source: &Self) {
        self.world.clone_from(&source.world);
        self.seed = source.seed;
        self.foods.clone_from(&source.foods);
        self.effects.copy_from(&source.effects);
    }
}

impl Deref for Game {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl Game {
    pub fn new(map: Map, rules: Rules, seed: u64) -> Result<Self, StartError> {
        let board = Board::new(map, rules.edges);
        let bodies = start::bodies(&board, &rules, seed).ok_or(StartError::of(&rules))?;
        Self::begin(board, rules, seed, bodies)
    }

    /// With each seat's snake lying as given, wherever [`Self::new`] would put it.
    pub fn with_bodies(
        map: Map,
        rules: Rules,
        seed: u64,
        bodies: Vec<Body>,
    ) -> Result<Self, StartError> {
        Self::begin(Board::new(map, rules.edges), rules, seed, bodies)
    }

    fn begin(board: Board, rules: Rules, seed: u64, bodies: Vec<Body>) -> Result<Self, StartError> {
        let error = StartError::of(&rules);
        if !start::fit(&board, &rules, &bodies) {
            return Err(error);
        }
        if let Some(fault) = GravityFault::find(board.map(), &rules) {
            return Err(StartError::Gravity(fault));
        }
        let rng = start::stream_after_start(&board, &rules, seed);
        let mut world = World::new(StartingPoint::new(board, rules, bodies));
        world.place_level_items();
        world.seat_snakes();
        world.survey();
        if rules.twists.has_gravity()
            && let Some((faller, tile)) = world.unheld()
        {
            return Err(StartError::Gravity(GravityFault::Unheld(faller, tile)));
        }
        let foods = Foods::new(&rules, rng);
        let effects = Effects::new(rules.twists, seed);
        let mut game = Self { world, seed, foods, effects };
        game.restock();
        game.effects.appear(&mut game.world);
        game.finish_move();
        if !game.has_room_to_start() {
            return Err(error);
        }
        if !game.needs_ground() {
            game.world.cells.forget_ground();
        }
        Ok(game)
    }

    /// For recording and sharing a game. Controllers get a [`View`], which does not have it.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn view(&self) -> View<'_> {
        View::new(self)
    }

    /// The same position, with all that is left to chance following another seed.
    pub(super) fn reseeded(&self, seed: u64) -> Self {
        let foods = self.foods.reseeded(seed);
        let effects = self.effects.reseeded(seed);
        Self { world: self.world.clone(), seed, foods, effects }
    }

    /// Moves every living snake at once. Does nothing once the game has an outcome, nor if there
    /// is gravity and the move has an [`Obstacle`].
    pub fn step(&mut self, turns: &Turns) -> MoveEvents {
        if self.ending.is_some() {
            return MoveEvents::default();
        }
        let aims = self.plan(turns);
        let aims = &aims[..self.snakes.len()];
        let turns_back = turns[0].is_some_and(|turn| turn != aims[0].heading);
        if self.rules().twists.has_gravity() && (turns_back || aims[0].crash.is_some()) {
            return MoveEvents::default();
        }
        self.crash_or_advance(aims);
        self.eat(aims);
        if self.rules().twists.has_gravity() {
            self.world.settle(aims);
        } else if !self.events.is_empty() {
            self.world.open_doors();
        }
        if !self.events.is_empty() {
            self.world.handle_crashes();
        }
        self.effects.act(&mut self.world, aims);
        self.restock();
        self.world.conclude(aims);
        if self.ending.is_none() {
            if !self.was_move_void() {
                self.foods.age(&mut self.world);
            }
            self.effects.appear(&mut self.world);
        }
        self.finish_move()
    }

    /// For searches: makes `next` the game after a lone snake has gone this way, and says how much
    /// [work](World::work_of_move) that was. `None`, with nothing copied, if the game is over or the
    /// move has an [`Obstacle`], unless that only costs a spare life.
    pub fn try_move(&self, heading: Heading, next: &mut Self) -> Option<u64> {
        if self.ending.is_some() || !self.snakes[0].can_face(heading) {
            return None;
        }
        let turns = one_turn(0, heading);
        if self.plan(&turns)[0].crash.is_some() && !self.can_spend_a_life() {
            return None;
        }
        next.clone_from(self);
        let mut events = next.step(&turns);
        let work = self.work_to_copy_board() + next.work_of_move(&events);
        // The list goes back empty, so that the next move need not allocate one.
        events.0.clear();
        next.world.events = events;
        Some(work)
    }

    /// Whether a lone snake can crash and play on. At step speed such a move is refused.
    pub fn can_spend_a_life(&self) -> bool {
        self.snakes[0].lives > 1 && self.rules().speed != Speed::Step
    }

    fn crash_or_advance(&mut self, aims: &[Aim]) {
        let world = &mut self.world;
        world.pause = Duration::ZERO;
        world.slow_for = world.slow_for.saturating_sub(1);
        for item in &mut world.items {
            item.from = None;
        }
        if aims.iter().any(|aim| aim.arrival().is_some() || aim.is_held) {
            world.moves += 1;
        }
        // Every tail leaves before any head arrives.
        for (number, aim) in aims.iter().enumerate() {
            let snake = &mut world.snakes[number];
            snake.vacated = None;
            snake.wreck = None;
            snake.has_moved = aim.arrival().is_some();
            if let Some(crash) = aim.crash {
                snake.crash = Some(crash);
                world.note(Event::Crashed { snake: number, crash });
            } else if snake.has_moved && !aim.grows {
                world.pop_tail(number);
            }
        }
        for (snake, aim) in aims.iter().enumerate() {
            let Some(tile) = aim.arrival() else { continue };
            if let Some(to) = aim.pushes_to {
                world.slide(tile, to);
                world.note(Event::Pushed { snake, from: tile, to });
            }
            world.snakes[snake].course = None;
            world.push_head(snake, Segment { tile, heading: aim.heading });
        }
    }

    fn eat(&mut self, aims: &[Aim]) {
        // All are lifted before any is acted on, which might take away another.
        let mut taken = Vec::new();
        for (snake, aim) in aims.iter().enumerate() {
            let Some(tile) = aim.arrival() else { continue };
            if let Some(item) = self.world.lift(aim.via.unwrap_or(tile)) {
                taken.push((snake, item));
            }
        }
        for (snake, item) in &taken {
            self.world.take(*snake, item);
        }
        for snake in 0..aims.len() {
            let seat = self.seat_of(snake);
            let own = taken.iter().filter(|&&(taker, _)| self.seat_of(taker) == seat);
            let reversal = own.map(|(_, item)| item.kind.reverses_for()).max().unwrap_or(0);
            self.world.count_down_reversal(snake, reversal);
        }
        for (snake, item) in &taken {
            self.effects.take(&mut self.world, *snake, item);
        }
    }

    fn restock(&mut self) {
        self.effects.wrap_opened(&mut self.world);
        while let Some(food) = self.foods.drop_one(&mut self.world) {
            self.effects.wrap_fallen(&mut self.world, food);
        }
    }

    fn finish_move(&mut self) -> MoveEvents {
        let world = &mut self.world;
        world.distances.take();
        for item in world.items.iter_mut().filter(|item| item.is_new) {
            item.is_new = false;
            world.events.0.push(Event::Appeared { kind: item.kind, tile: item.tile });
        }
        std::mem::take(&mut world.events)
    }
}

impl World {
    fn take(&mut self, snake: usize, item: &Item) {
        let seat = self.seat_of(snake);
        let scorer = &mut self.snakes[seat];
        let before = scorer.score;
        scorer.score = before.saturating_add_signed(item.points());
        let points = scorer.score.wrapping_sub(before).cast_signed();
        self.note(Event::Took { snake, kind: item.kind, tile: item.tile, points });
        if item.kind.is_meal() {
            self.snakes[seat].eaten += 1;
            self.snakes[seat].fed_at = self.moves;
            self.last_meal = Some(self.moves);
            self.remove_group(item.group);
        }
    }

    /// `reversal` is how long what the snake has just taken reverses its controls.
    fn count_down_reversal(&mut self, number: usize, reversal: u32) {
        let snake = &mut self.snakes[number];
        let before = snake.reversed_for;
        if snake.is_alive() {
            snake.reversed_for = before.saturating_sub(1).max(reversal);
        }
        if before > 0 && snake.reversed_for == 0 {
            self.note(Event::ControlsRestored { snake: number });
        }
    }
}
