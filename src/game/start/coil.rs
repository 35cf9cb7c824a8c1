//! Winds up a starting snake that is too long to lie straight.

use std::cmp::Reverse;

use crate::game::{Board, Body, Grid, Heading, Segment, Tile};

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
        let free = self.free_floor();
        let mut best = None;
        for lane in [Lane::OneTile, Lane::WholeRun, Lane::Wide] {
            for facing in facings {
                let Some(body) = self.search(head, facing, neck, lane) else { continue };
                let room = self.room(&body);
                let is_most_of_the_floor = 2 * room + self.length > free;
                if is_most_of_the_floor {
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
        let mut taken = self.taken.clone();
        for segment in body {
            taken[segment.tile] = true;
        }
        self.board.flood([body[0].tile], |tile| !taken[tile]).tiles().len() - 1
    }

    /// What is taken once `lane` is kept clear; `None` if the head faces no free tile.
    fn keeping_clear(&self, head: Tile, facing: Heading, lane: Lane) -> Option<Grid<bool>> {
        let run = || self.board.run(head, facing).take_while(|&tile| !self.taken[tile]);
        let ahead = run().next()?;
        let lane = match lane {
            Lane::OneTile => Vec::new(),
            Lane::WholeRun => run().collect(),
            Lane::Wide => self.floor_in_front(head, facing, ahead),
        };
        let mut taken = self.taken.clone();
        for tile in lane.into_iter().chain([ahead]) {
            taken[tile] = true;
        }
        Some(taken)
    }

    /// The tiles in front of the head that are nearest `ahead`: two thirds as many as the body
    /// will leave free.
    fn floor_in_front(&self, head: Tile, facing: Heading, ahead: Tile) -> Vec<Tile> {
        let progress =
            |tile: Tile| i32::from(tile.x) * facing.dx() + i32::from(tile.y) * facing.dy();
        let mut front: Vec<_> =
            self.board.floor().filter(|&tile| progress(tile) > progress(head)).collect();
        front.sort_by_key(|tile| tile.distance(ahead));
        front.truncate(self.free_floor().saturating_sub(self.length) * 2 / 3 + 1);
        front
    }

    fn free_floor(&self) -> usize {
        self.board.floor().filter(|&tile| !self.taken[tile]).count()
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
            // The last is tried first, and that is the one with the fewest ways on.
            ways.sort_by_key(|&heading| Reverse(free(tile, heading).map(exits)));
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
