//! Winds up a starting snake that is too long to lie straight.

use std::cmp::Reverse;

use super::{Board, Body, Grid, Heading, Segment, Tile};

/// Each search may try this many tiles, besides two for each tile of the snake.
const EFFORT: usize = 2000;

/// The way that the body leaves the head, given the way that the head faces.
type Neck = fn(Heading) -> Heading;
const NECKS: [Neck; 3] =
    [Heading::opposite, Heading::clockwise, |facing| facing.opposite().clockwise()];

pub(super) struct Coiler<'a> {
    pub board: &'a Board,
    pub taken: &'a Grid<bool>,
    pub length: usize,
}

impl Coiler<'_> {
    /// Bends the neck only where it must, as in a corner.
    pub fn wind(&self, head: Tile, facings: [Heading; 4]) -> Option<Body> {
        NECKS.into_iter().find_map(|neck| self.roomiest(head, facings, neck))
    }

    /// The first body that leaves its head most of the free floor, or else the one that leaves most.
    fn roomiest(&self, head: Tile, facings: [Heading; 4], neck: Neck) -> Option<Body> {
        let free = self.board.floor().filter(|&tile| !self.taken[tile]).count();
        let mut best = None;
        for lane in [Lane::OneTile, Lane::WholeRun, Lane::Wide] {
            for facing in facings {
                let Some(body) = self.search(head, facing, neck, lane) else { continue };
                let room = self.room(&body);
                if 2 * room + self.length > free {
                    return Some(body);
                }
                if best.as_ref().is_none_or(|&(most, _)| room > most) {
                    best = Some((room, body));
                }
            }
        }
        best.map(|(_, body)| body)
    }

    /// How many free tiles the head can reach.
    fn room(&self, body: &Body) -> usize {
        let mut seen = self.taken.clone();
        body.iter().for_each(|segment| seen[segment.tile] = true);
        let (mut pending, mut room) = (vec![body[0].tile], 0);
        while let Some(tile) = pending.pop() {
            for next in Heading::ALL.into_iter().filter_map(|way| self.board.step(tile, way)) {
                if !std::mem::replace(&mut seen[next], true) {
                    pending.push(next);
                    room += 1;
                }
            }
        }
        room
    }

    /// What is taken once `lane` is kept clear; `None` if the head faces no free tile.
    fn keeping_clear(&self, head: Tile, facing: Heading, lane: Lane) -> Option<Grid<bool>> {
        let mut taken = self.taken.clone();
        let run = || self.board.run(head, facing).take_while(|&tile| !self.taken[tile]);
        let ahead = run().next()?;
        match lane {
            Lane::OneTile => taken[ahead] = true,
            Lane::WholeRun => run().for_each(|tile| taken[tile] = true),
            Lane::Wide => {
                let mut spare = self.board.floor().filter(|&tile| !taken[tile]).count();
                spare = spare.saturating_sub(self.length) * 2 / 3 + 1;
                let is_ahead = |tile: Tile| {
                    let (dx, dy) = (
                        i32::from(tile.x) - i32::from(head.x),
                        i32::from(tile.y) - i32::from(head.y),
                    );
                    dx * facing.dx() + dy * facing.dy() > 0
                };
                let mut front: Vec<_> = self.board.floor().filter(|&tile| is_ahead(tile)).collect();
                tiny_sort::stable::sort_by_key(&mut front, |&tile| tile.distance(ahead));
                front.into_iter().take(spare).chain([ahead]).for_each(|tile| taken[tile] = true);
            }
        }
        Some(taken)
    }

    /// Searches depth first, hugging what is there so that the floor stays in one piece.
    fn search(&self, head: Tile, facing: Heading, neck: Neck, lane: Lane) -> Option<Body> {
        let mut taken = self.keeping_clear(head, facing, lane)?;
        let mut body = Body::from([Segment { tile: head, heading: facing }]);
        let mut untried = vec![vec![neck(facing)]];
        for _ in 0..self.length * 2 + EFFORT {
            if body.len() == self.length {
                return Some(body);
            }
            let Some(back) = untried.last_mut()?.pop() else {
                untried.pop();
                taken[body.pop_back()?.tile] = false;
                continue;
            };
            let last = body.back_mut()?;
            let Some(tile) = self.board.step(last.tile, back).filter(|&tile| !taken[tile]) else {
                continue;
            };
            last.heading = back.opposite();
            body.push_back(Segment { tile, heading: back.opposite() });
            taken[tile] = true;
            let free = |from, heading| self.board.step(from, heading).filter(|&next| !taken[next]);
            let exits =
                |next| Heading::ALL.iter().filter_map(|&heading| free(next, heading)).count();
            let mut ways: Vec<_> =
                Heading::ALL.into_iter().filter(|&heading| free(tile, heading).is_some()).collect();
            tiny_sort::stable::sort_by_key(&mut ways, |&heading| {
                Reverse(free(tile, heading).map(exits))
            });
            untried.push(ways);
        }
        None
    }
}

/// What the body must stay off, in front of the head.
#[derive(Clone, Copy)]
enum Lane {
    OneTile,
    WholeRun,
    /// Most of the floor that the body will leave free.
    Wide,
}
