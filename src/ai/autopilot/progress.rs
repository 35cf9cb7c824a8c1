//! When to give up on a game that does not end by itself.

use crate::ai::objectives::meals;
use crate::game::{Snake, World};

/// It has stopped when nobody has eaten for as many moves as this many laps of the floor.
const LAPS: usize = 6;
const LEAST_MOVES: usize = 200;

#[derive(Clone, Debug)]
pub struct Progress {
    most_hunger: usize,
    /// With no new greatest length. It leaves enough for any goal.
    most_meals: usize,
    meals: u32,
    /// Moves since anybody's last meal.
    pub hunger: usize,
    /// Where snakes can shrink, meals go on for ever. Only growing past this is getting somewhere.
    greatest_length: usize,
    meals_by_then: u32,
}

impl Progress {
    pub fn new(world: &World) -> Self {
        let floor_tiles = world.board().floor().count();
        Self {
            most_hunger: LEAST_MOVES + LAPS * floor_tiles,
            most_meals: floor_tiles + world.goal().unwrap_or(0) as usize * world.rules().snakes(),
            meals: meals(world),
            hunger: 0,
            greatest_length: 0,
            meals_by_then: meals(world),
        }
    }

    /// Call once a move.
    pub fn watch(&mut self, world: &World) {
        self.hunger = if meals(world) == self.meals { self.hunger + 1 } else { 0 };
        self.meals = meals(world);
        let length = world.snakes().iter().map(Snake::length).sum();
        let has_lost_a_life = world.snakes().iter().any(|snake| snake.wreck().is_some());
        if length > self.greatest_length || has_lost_a_life {
            self.greatest_length = length;
            self.meals_by_then = self.meals;
        }
    }

    pub fn has_stopped(&self) -> bool {
        self.hunger >= self.most_hunger
            || self.meals.saturating_sub(self.meals_by_then) as usize > self.most_meals
    }
}
