//! Fills the board with a lone snake: picks a food, gets a route from the navigator and follows it.

use std::collections::VecDeque;

use super::navigator::{Navigator, Situation};
use crate::game::{Heading, Item, ItemKind, Tile, World};

/// A route longer than this many times the board's width and height may be one that the planner had
/// no time to better. It tries again at intervals of that many moves.
const LONG_ROUTE_SPANS: usize = 2;
const RETHINK_MOVES: usize = 32;

/// What must still be so for a route to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Expected {
    moves: u64,
    head: Tile,
    length: usize,
    bonus: Option<Tile>,
}

#[derive(Clone, Debug)]
pub struct BoardFiller {
    pub navigator: Navigator,
    pub route: VecDeque<Tile>,
    expected: Option<Expected>,
}

impl BoardFiller {
    /// Whether only the walls and its own body can ever be in the snake's way, and food keeps coming.
    pub fn suits(world: &World) -> bool {
        let has_items = world.board().map().kinds().iter().any(|(_, kind)| kind.item().is_some());
        world.snakes().len() == 1 && world.rules().twists.keep_routes() && !has_items
    }

    pub fn new(world: &World) -> Self {
        Self { navigator: Navigator::new(world), route: VecDeque::new(), expected: None }
    }

    /// `None` if it sees no way to survive.
    pub fn choose(&mut self, world: &World, hunger: usize) -> Option<Heading> {
        let snake = &world.snakes()[0];
        let now = Expected {
            moves: world.moves(),
            head: snake.head(),
            length: snake.length(),
            bonus: bonus(world).map(|bonus| bonus.tile),
        };
        let size = world.board().size();
        let is_long = self.route.len() > LONG_ROUTE_SPANS * usize::from(size.width + size.height);
        let tiles = |way: Vec<usize>| way.into_iter().map(|cell| size.tile(cell)).collect();
        if self.route.is_empty() || self.expected != Some(now) {
            let way = self.situation(world, hunger).and_then(|it| self.navigator.route(&it));
            self.route = tiles(way.unwrap_or_default());
        } else if is_long
            && self.route.len().is_multiple_of(RETHINK_MOVES)
            && let Some(situation) = self.situation(world, hunger)
            && let Some(way) = self.navigator.shortcut(&situation)
            && way.len() < self.route.len()
        {
            self.route = tiles(way);
        }
        let next = self.route.pop_front()?;
        self.expected = Some(Expected { moves: now.moves + 1, head: next, ..now });
        let leads_there = |&heading: &Heading| {
            snake.can_face(heading) && world.board().step(now.head, heading) == Some(next)
        };
        Heading::ALL.into_iter().find(leads_there)
    }

    fn situation(&self, world: &World, hunger: usize) -> Option<Situation> {
        if world.outcome().is_some() {
            return None;
        }
        let snake = &world.snakes()[0];
        let size = world.board().size();
        let food = self.next_food(world, hunger)?;
        let wins = world.goal().is_some_and(|goal| snake.eaten() + 1 >= goal)
            || snake.length() + 1 == self.navigator.floor_tiles();
        Some(Situation {
            body: snake.tiles().rev().map(|tile| size.index(tile)).collect(),
            food: size.index(food.tile),
            star: world.star().map(|star| size.index(star.tile)),
            last_meal: wins && food.kind.is_meal(),
            hunger,
        })
    }

    /// A bonus, or else the nearest food that the lanes lead to. A hungry snake tries each in turn.
    fn next_food(&self, world: &World, hunger: usize) -> Option<Item> {
        let head = world.snakes()[0].head();
        let is_served = |item: &Item| self.navigator.serves(world.board().size().index(item.tile));
        let mut foods: Vec<_> = world.items_of(ItemKind::Food).copied().collect();
        if foods.is_empty() {
            return None;
        }
        let laps = hunger / self.navigator.floor_tiles();
        if laps == 0 {
            foods.sort_by_key(|food| (!is_served(food), food.tile.distance(head)));
        }
        Some(bonus(world).filter(is_served).unwrap_or(foods[laps % foods.len()]))
    }
}

/// One that is worth a detour to a snake that means to fill the board.
fn bonus(world: &World) -> Option<Item> {
    let mut items = world.items().iter().copied();
    items.find(|item| matches!(item.kind, ItemKind::Golden | ItemKind::Slow))
}
