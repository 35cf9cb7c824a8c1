//! Food arrives as a crate. Pushed on to a target, it turns into food.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Effect, RuleOverrides, Twist, TwistContext};
use crate::game::{Aim, Grid, Heading, Item, ItemKind, Tile, World};

pub static TWIST: Twist =
    Twist { id: "crates", overrides: RuleOverrides::USUAL, effect: || Box::new(Crates) };

/// How far a new crate is from its target. Where that leaves no tile, it may be twice as far.
const MIN_DISTANCE: u32 = 2;
const MAX_DISTANCE: u32 = 6;
/// With fewer free tiles there is no room to work round a crate, and food comes plain.
const LEAST_ROOM: usize = 20;
/// How many pushes the search for a way to a target may try.
const EFFORT: u32 = 4000;

#[derive(Clone, Debug, Hash)]
struct Crates;

impl Effect for Crates {
    fn act(&mut self, cx: &mut TwistContext, aims: &[Aim]) {
        for tile in
            aims.iter().filter(|aim| aim.arrival().is_some()).filter_map(|aim| aim.pushes_to)
        {
            let pushed = own(cx.world, ItemKind::Crate).find(|it| it.tile == tile);
            let target = own(cx.world, ItemKind::Target).find(|it| it.tile == tile);
            let Some((pushed, target)) = pushed.zip(target) else { continue };
            cx.world.remove_items(|item| *item == target);
            // Any target will do. The crate whose target this was gets the one that is left.
            for item in &mut cx.world.items {
                if item.kind == ItemKind::Target && item.group == pushed.group {
                    item.group = target.group;
                }
            }
            cx.open(tile);
        }
    }

    fn wrap(&mut self, cx: &mut TwistContext, food: Item) -> bool {
        if cx.world.is_cramped(LEAST_ROOM) {
            return false;
        }
        cx.world.lift(food.tile);
        // The target has room all round, to be pushed at from any side and for what comes out.
        let is_roomy =
            |world: &World, tile| world.is_in_the_open(tile) && world.can_be_gone_round(tile);
        let target =
            if is_roomy(cx.world, food.tile) { Some(food.tile) } else { cx.pick_tile(is_roomy) };
        if let Some(target) = target
            && let Some(tile) = fresh_tile(cx, target)
        {
            cx.world.place(food.companion(ItemKind::Crate, tile));
            cx.world.place(food.companion(ItemKind::Target, target));
            return true;
        }
        cx.world.place(food);
        false
    }

    fn appear(&mut self, cx: &mut TwistContext) {
        if cx.world.events.is_empty() {
            return;
        }
        let crates: Vec<_> = own(cx.world, ItemKind::Crate).filter(|it| !it.is_new).collect();
        for item in crates {
            let is_cramped = cx.world.is_cramped(LEAST_ROOM);
            let targets: Vec<_> = own(cx.world, ItemKind::Target).map(|it| it.tile).collect();
            if !is_cramped && can_be_pushed(cx.world, item.tile, &targets) {
                continue;
            }
            let target = cx.world.partner(&item).copied();
            if !is_cramped
                && let Some(target) = target
                && let Some(tile) = fresh_tile(cx, target.tile)
            {
                cx.world.remove_items(|other| *other == item);
                cx.world.place(item.companion(ItemKind::Crate, tile));
            } else {
                cx.world.remove_items(|other| Some(*other) == target);
                cx.open(item.tile);
            }
        }
    }
}

/// Those of this twist, not the level's.
fn own(world: &World, kind: ItemKind) -> impl Iterator<Item = Item> {
    world.items_of(kind).filter(|item| !item.is_from_level).copied()
}

fn fresh_tile(cx: &mut TwistContext, target: Tile) -> Option<Tile> {
    let suits = |world: &World, tile: Tile, farthest| {
        (MIN_DISTANCE..=farthest).contains(&tile.distance(target))
            && !world.are_linked(tile, target)
            && world.is_in_the_open(tile)
            && world.is_fair_for_obstacle(tile)
            && can_be_pushed(world, tile, &[target])
    };
    let near = cx.pick_tile(|world, tile| suits(world, tile, MAX_DISTANCE));
    near.or_else(|| cx.pick_tile(|world, tile| suits(world, tile, 2 * MAX_DISTANCE)))
}

/// The greatest, by each field in turn, is tried first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PushedCrate {
    /// To the nearest target.
    distance: Reverse<Option<u32>>,
    /// Of its tile.
    index: usize,
    /// The snake's place in the [`World::ring`] round it. `None` is any that the snake can reach.
    side: Option<usize>,
}

/// Whether a crate on `start` can be got to one of `targets`, by a snake that changes sides only
/// by going round it. What will move or crumble is not in the way.
fn can_be_pushed(world: &World, start: Tile, targets: &[Tile]) -> bool {
    let board = world.board();
    let is_floor = |tile: Tile| {
        world.cells[tile].ground.is_some()
            && world.item_at(tile).is_none_or(|item| !(item.is_from_level && item.kind.is_solid()))
    };
    let is_reached = |tile| world.steps_to(tile).is_some();
    let distance = |tile: Tile| targets.iter().map(|target| target.distance(tile)).min();
    let mut tried = Grid::filled(board.size(), [false; 4]);
    let first =
        PushedCrate { distance: Reverse(None), index: board.size().index(start), side: None };
    let mut pending = BinaryHeap::from([first]);
    for _ in 0..EFFORT {
        let Some(PushedCrate { index, side, .. }) = pending.pop() else { return false };
        let tile = board.size().tile(index);
        if side.is_some() && targets.contains(&tile) {
            return true;
        }
        let ring = world.ring(tile).map(|other| other.is_some_and(is_floor));
        for way in Heading::ALL {
            let behind = 2 * way.opposite() as usize;
            let step = |way| board.step(tile, way).filter(|&next| is_floor(next));
            let Some(pusher) = step(way.opposite()) else { continue };
            let gets_behind = match side {
                Some(side) => can_go_round(ring, side, behind),
                None => !ring.contains(&false) || is_reached(pusher),
            };
            if gets_behind
                && let Some(next) = step(way)
                && !tried[next][way as usize]
            {
                tried[next][way as usize] = true;
                pending.push(PushedCrate {
                    distance: Reverse(distance(next)),
                    index: board.size().index(next),
                    side: Some(behind),
                });
            }
        }
    }
    false
}

/// Whether the places of a [`World::ring`] that lie between two are all floor, one way round or
/// the other.
fn can_go_round(ring: [bool; 8], from: usize, to: usize) -> bool {
    let is_clear_clockwise =
        |from: usize, to: usize| (1..(to + 8 - from) % 8).all(|steps| ring[(from + steps) % 8]);
    is_clear_clockwise(from, to) || is_clear_clockwise(to, from)
}
