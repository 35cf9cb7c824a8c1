//! Food arrives as a crate. Pushed on to a target, it turns into food.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Effect, RuleOverrides, Twist, TwistContext};
use crate::game::{Aim, Grid, Heading, Item, ItemKind, Tile, World};

pub static TWIST: Twist =
    Twist { id: "crates", overrides: RuleOverrides::USUAL, effect: || Box::new(Crates) };

/// How far a new crate is from its target, at least and at most.
const HAUL: [u32; 2] = [2, 6];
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
            let is_left = |it: &&mut Item| it.kind == ItemKind::Target && it.group == pushed.group;
            cx.world.items.iter_mut().filter(is_left).for_each(|it| it.group = target.group);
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
        let here = Some(food.tile).filter(|&tile| is_roomy(cx.world, tile));
        let target = here.or_else(|| cx.draw(is_roomy));
        let Some((target, tile)) = target.and_then(|it| Some((it, fresh_tile(cx, it)?))) else {
            cx.world.place(food);
            return false;
        };
        cx.world.place(food.companion(ItemKind::Crate, tile));
        cx.world.place(food.companion(ItemKind::Target, target));
        true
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
            match target.filter(|_| !is_cramped).and_then(|target| fresh_tile(cx, target.tile)) {
                Some(tile) => {
                    cx.world.remove_items(|other| *other == item);
                    cx.world.place(item.companion(ItemKind::Crate, tile));
                }
                None => {
                    cx.world.remove_items(|other| Some(*other) == target);
                    cx.open(item.tile);
                }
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
        (HAUL[0]..=farthest).contains(&tile.distance(target))
            && world.shadow(tile) != Some(target)
            && world.is_in_the_open(tile)
            && world.is_fair_for_obstacle(tile)
            && can_be_pushed(world, tile, &[target])
    };
    [HAUL[1], 2 * HAUL[1]]
        .into_iter()
        .find_map(|far| cx.draw(|world, tile| suits(world, tile, far)))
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
    // A crate's tile, and the side that the snake is on; at first, any that it can reach.
    let mut pending = BinaryHeap::from([(Reverse(None), board.size().index(start), None)]);
    for _ in 0..EFFORT {
        let Some((_, index, side)) = pending.pop() else { return false };
        let tile = board.size().tile(index);
        if side.is_some() && targets.contains(&tile) {
            return true;
        }
        let ring = world.ring(tile).map(|other| other.is_some_and(is_floor));
        for way in Heading::ALL {
            let behind = 2 * way.opposite() as usize;
            let can_go_round = |from: usize, turn: usize| {
                let mut places = (1..8).map(|steps| (from + steps * turn) % 8);
                places.find(|&place| place == behind || !ring[place]) == Some(behind)
            };
            let step = |way| board.step(tile, way).filter(|&next| is_floor(next));
            let gets_behind = match side {
                Some(side) => side == behind || can_go_round(side, 1) || can_go_round(side, 7),
                None => !ring.contains(&false) || step(way.opposite()).is_some_and(is_reached),
            };
            if let Some(next) = step(way).filter(|_| gets_behind && step(way.opposite()).is_some())
                && !std::mem::replace(&mut tried[next][way as usize], true)
            {
                pending.push((Reverse(distance(next)), board.size().index(next), Some(behind)));
            }
        }
    }
    false
}
