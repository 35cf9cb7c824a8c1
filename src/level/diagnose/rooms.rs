//! Floor that a snake cannot get into, or out of.

use super::Survey;
use crate::game::{Board, Grid, Regions, Tile, TileKind};
use crate::level::warning::{Warning, WarningCode, places};
use crate::text::{Text, t};

/// Any loop of tiles has room for a snake this long to turn.
const SMALLEST_LOOP: usize = 4;

impl Survey<'_> {
    pub(super) fn sealed_rooms(&self) -> Option<Warning> {
        let rooms = self.regions.all().iter().filter(|room| !self.is_reached(room[0]));
        grouped(WarningCode::SealedRoom, rooms.cloned().collect(), |n, at| {
            t!("fault.sealed-room", n = n, places = at)
        })
    }

    pub(super) fn dead_ends(&self) -> Option<Warning> {
        let is_dead_end = |tile| self.regions.is_dead_end(tile) && self.is_reached(tile);
        let mut ends = self.areas(|tile| self.has_falling_food && is_dead_end(tile));
        ends.retain(|end| {
            !end.iter().any(|&tile| self.board.map().kinds()[tile] == TileKind::Exit)
        });
        grouped(WarningCode::DeadEnd, ends, |n, at| t!("fault.dead-end", n = n, places = at))
    }

    /// Rooms with one tile for a way in and out, which a snake that does not fit inside blocks.
    pub(super) fn trap_rooms(&self) -> Option<Warning> {
        let longest =
            self.rules.goal.map(|goal| usize::from(goal) + usize::from(self.rules.length));
        let is_roomy = |tile| {
            self.has_falling_food && self.is_reached(tile) && !self.regions.is_dead_end(tile)
        };
        let mut is_trapped = Grid::filled(self.board.size(), false);
        for area in self.areas(is_roomy) {
            let centre = DepthFirst::from(area[0], &self.board, is_roomy).centre();
            let walk = DepthFirst::from(centre, &self.board, is_roomy);
            let fits = |tiles: usize| longest.is_some_and(|it| it <= SMALLEST_LOOP.max(tiles / 2));
            walk.mark_cut_off(|tiles| tiles * 2 <= area.len() && !fits(tiles), &mut is_trapped);
        }
        let rooms = self.areas(|tile| is_trapped[tile]);
        grouped(WarningCode::TrapRoom, rooms, |n, at| t!("fault.trap-room", n = n, places = at))
    }

    /// The connected parts of the floor that `is_in`, each beginning with its first tile.
    fn areas(&self, is_in: impl Fn(Tile) -> bool) -> Vec<Vec<Tile>> {
        Regions::without(&self.board, |tile| !is_in(tile)).all().to_vec()
    }
}

/// One warning for all the `areas`, each named by its first tile.
fn grouped(
    code: WarningCode,
    areas: Vec<Vec<Tile>>,
    say: fn(usize, Text) -> Text,
) -> Option<Warning> {
    let firsts: Vec<_> = areas.iter().map(|area| area[0]).collect();
    let message = say(firsts.len(), places(&firsts));
    (!firsts.is_empty()).then(|| Warning { code, message, tiles: areas.concat() })
}

/// The tiles of one area in the order of a depth-first walk, so that each branch is a run of them.
struct DepthFirst(Vec<Visit>);

struct Visit {
    tile: Tile,
    parent: usize,
    /// The tiles in the branch that begins here.
    branch: usize,
    /// The earliest visit that the branch touches.
    earliest: usize,
}

impl DepthFirst {
    fn from(root: Tile, board: &Board, is_in: impl Fn(Tile) -> bool) -> Self {
        let mut order = Grid::filled(board.size(), None);
        let (mut visits, mut waiting) = (Vec::new(), vec![(root, 0)]);
        while let Some((tile, parent)) = waiting.pop() {
            if order[tile].is_none() {
                let place = visits.len();
                let earliest = board.neighbours(tile).filter_map(|next| order[next]).min();
                order[tile] = Some(place);
                visits.push(Visit { tile, parent, branch: 1, earliest: earliest.unwrap_or(0) });
                waiting
                    .extend(board.neighbours(tile).filter(|&it| is_in(it)).map(|it| (it, place)));
            }
        }
        for place in (1..visits.len()).rev() {
            let Visit { parent, branch, earliest, .. } = visits[place];
            visits[parent].branch += branch;
            visits[parent].earliest = visits[parent].earliest.min(earliest);
        }
        Self(visits)
    }

    /// A tile that is on the larger side of every narrow place.
    fn centre(&self) -> Tile {
        let deepest = self.0.iter().rfind(|visit| visit.branch * 2 > self.0.len());
        deepest.unwrap_or(&self.0[0]).tile
    }

    /// Marks the branches that one tile cuts off, if `is_trap` of their size.
    fn mark_cut_off(&self, is_trap: impl Fn(usize) -> bool, marks: &mut Grid<bool>) {
        let mut place = 1;
        while let Some(visit) = self.0.get(place) {
            if visit.earliest >= visit.parent && is_trap(visit.branch) {
                self.0[place..][..visit.branch].iter().for_each(|visit| marks[visit.tile] = true);
                place += visit.branch;
            } else {
                place += 1;
            }
        }
    }
}
