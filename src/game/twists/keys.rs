//! Food arrives as a lock. Taking its key, which lies elsewhere, turns it into food.

use std::time::Duration;

use super::{Effect, RuleOverrides, Twist, TwistContext};
use crate::game::{Heading, Item, ItemKind, Snake, Tile, World};

pub static TWIST: Twist =
    Twist { id: "keys", overrides: RuleOverrides::USUAL, effect: || Box::new(Keys) };

/// A key that is nearer to its lock than this is too easily fetched.
const LEAST_WALK: u32 = 4;
/// With fewer free tiles a lock is too much in the way, and food comes plain.
const LEAST_ROOM: usize = 12;
/// Time to turn away from a lock that has come out of something just in front of the head.
const PAUSE: Duration = Duration::from_millis(300);

#[derive(Clone, Debug, Hash)]
struct Keys;

impl Effect for Keys {
    fn take(&mut self, cx: &mut TwistContext, _: usize, item: &Item) {
        if item.kind == ItemKind::Key
            && let Some(&lock) = cx.world.partner(item)
        {
            cx.open(lock.tile);
        }
    }

    fn wrap(&mut self, cx: &mut TwistContext, food: Item) -> bool {
        let world = &*cx.world;
        if world.is_cramped(LEAST_ROOM) {
            return false;
        }
        let tile = match food.was {
            // What has come out of another wrapping stays where the player sees it.
            Some(_) if can_turn_away(world, food.tile) => Some(food.tile),
            Some(_) => None,
            None if world.is_fair_for_obstacle(food.tile) => Some(food.tile),
            None => cx.pick_tile(World::is_fair_for_obstacle),
        };
        let Some(tile) = tile else { return false };
        let is_elsewhere = |world: &World, key| !world.are_linked(key, tile);
        let far =
            cx.pick_tile(|world, key| key.distance(tile) >= LEAST_WALK && is_elsewhere(world, key));
        let Some(key) = far.or_else(|| cx.pick_tile(is_elsewhere)) else { return false };
        cx.world.lift(food.tile);
        cx.world.place(Item { kind: ItemKind::Lock, tile, ..food });
        cx.world.place(food.companion(ItemKind::Key, key));
        let is_beside_lock = |snake: &Snake| snake.head().distance(tile) == 1;
        if cx.world.players().iter().any(is_beside_lock) {
            cx.world.pause = cx.world.pause.max(PAUSE);
        }
        true
    }
}

/// Whether every snake would still have a move if there were a lock on `tile`.
fn can_turn_away(world: &World, tile: Tile) -> bool {
    let leads_on =
        |seat, way| world.arrival(seat, way).is_some_and(|to| !world.are_linked(tile, to));
    let mut seats = (0..world.rules().snakes()).filter(|&seat| world.snakes[seat].is_alive());
    world.can_be_gone_round(tile)
        && seats.all(|seat| Heading::ALL.into_iter().any(|way| leads_on(seat, way)))
}
