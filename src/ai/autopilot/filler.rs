//! Fills the board with a lone snake: picks a food, gets a route from the navigator and follows it.

use std::collections::VecDeque;

use super::navigator::{Navigator, Position};
use crate::game::{Heading, Item, ItemKind, Size, Tile, TileKind, World};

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
    navigator: Navigator,
    route: VecDeque<Tile>,
    expected: Option<Expected>,
}

impl BoardFiller {
    /// Whether only the walls and its own body can ever be in the snake's way, and food keeps coming.
    pub fn suits(world: &World) -> bool {
        let has_item = |(_, kind): (Tile, TileKind)| kind.item().is_some();
        world.snakes().len() == 1
            && world.rules().twists.keep_routes()
            && !world.board().map().kinds().iter().any(has_item)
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
        if self.route.is_empty() || self.expected != Some(now) {
            self.route = self.new_route(world, hunger, Navigator::route).unwrap_or_default();
        } else if self.is_worth_rethinking(world.board().size()) {
            let rethought = self.new_route(world, hunger, Navigator::shortcut);
            if let Some(shorter) = rethought.filter(|route| route.len() < self.route.len()) {
                self.route = shorter;
            }
        }
        let next = self.route.pop_front()?;
        self.expected = Some(Expected { moves: now.moves + 1, head: next, ..now });
        let leads_there = |&heading: &Heading| {
            snake.can_face(heading) && world.board().step(now.head, heading) == Some(next)
        };
        Heading::ALL.into_iter().find(leads_there)
    }

    pub fn route(&self) -> &VecDeque<Tile> {
        &self.route
    }

    pub fn visits(&self) -> u64 {
        self.navigator.visits()
    }

    fn is_worth_rethinking(&self, size: Size) -> bool {
        self.route.len() > LONG_ROUTE_SPANS * usize::from(size.width + size.height)
            && self.route.len().is_multiple_of(RETHINK_MOVES)
    }

    fn new_route(
        &mut self,
        world: &World,
        hunger: usize,
        find: fn(&mut Navigator, &Position) -> Option<Vec<usize>>,
    ) -> Option<VecDeque<Tile>> {
        let (snake, size) = (&world.snakes()[0], world.board().size());
        let food = self.next_food(world, hunger).filter(|_| world.outcome().is_none())?;
        let wins = world.goal().is_some_and(|goal| snake.eaten() + 1 >= goal)
            || snake.length() + 1 == self.navigator.floor_tiles();
        let position = Position {
            body: snake.tiles().rev().map(|tile| size.index(tile)).collect(),
            food: size.index(food.tile),
            special: world.star().map(|special| size.index(special.tile)),
            last_meal: wins && food.kind.is_meal(),
            hunger,
        };
        let route = find(&mut self.navigator, &position)?;
        Some(route.into_iter().map(|cell| size.tile(cell)).collect())
    }

    /// A bonus, or else the nearest food that the streets lead to. A hungry snake tries each in turn.
    fn next_food(&self, world: &World, hunger: usize) -> Option<Item> {
        let (head, size) = (world.snakes()[0].head(), world.board().size());
        let is_served = |item: &Item| self.navigator.serves(size.index(item.tile));
        let mut foods: Vec<_> = world.items_of(ItemKind::Food).copied().collect();
        let laps = hunger / self.navigator.floor_tiles();
        if laps == 0 {
            tiny_sort::stable::sort_by_key(&mut foods, |food| {
                (!is_served(food), food.tile.distance(head))
            });
        }
        bonus(world).filter(is_served).or(foods.get(laps.checked_rem(foods.len())?).copied())
    }
}

/// One that is worth a detour to a snake that means to fill the board.
fn bonus(world: &World) -> Option<Item> {
    world
        .items()
        .iter()
        .copied()
        .find(|item| matches!(item.kind, ItemKind::Golden | ItemKind::Slow))
}
