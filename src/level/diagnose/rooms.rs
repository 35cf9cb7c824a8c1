//! Floor that a snake cannot get into, or out of.

use super::Survey;
use crate::ai::grid::{DepthFirstTree, Graph};
use crate::game::{Grid, Regions, Tile, TileKind};
use crate::level::warning::{Warning, WarningCode, places};
use crate::text::{Text, t};

/// Any loop of tiles has room for a snake this long to turn.
const SMALLEST_LOOP: usize = 4;

impl Survey<'_> {
    pub(super) fn sealed_rooms(&self) -> Option<Warning> {
        // Seen from the side they are caves, and the air below the ground.
        if self.rules.twists.has_gravity() {
            return None;
        }
        let rooms = self.regions.all().iter().filter(|room| !self.is_reached(room[0]));
        grouped(WarningCode::SealedRoom, rooms.cloned().collect(), |n, at| {
            t!("fault.sealed-room", n = n, places = at)
        })
    }

    pub(super) fn dead_ends(&self) -> Option<Warning> {
        if !self.has_falling_food {
            return None;
        }
        let mut ends = self.areas(|tile| self.regions.is_dead_end(tile) && self.is_reached(tile));
        let kinds = self.board.map().kinds();
        ends.retain(|end| end.iter().all(|&tile| kinds[tile] != TileKind::Exit));
        grouped(WarningCode::DeadEnd, ends, |n, at| t!("fault.dead-end", n = n, places = at))
    }

    /// Rooms with one tile for a way in and out, which a snake that does not fit inside blocks.
    pub(super) fn trap_rooms(&self) -> Option<Warning> {
        if !self.has_falling_food {
            return None;
        }
        let longest =
            self.rules.goal.map(|goal| usize::from(goal) + usize::from(self.rules.length));
        let is_roomy = |tile| self.is_reached(tile) && !self.regions.is_dead_end(tile);
        let fits = |tiles: usize| longest.is_some_and(|it| it <= SMALLEST_LOOP.max(tiles / 2));
        let graph = Graph::of(&self.board);
        let tree_from = |root| DepthFirstTree::new(&graph, root, |cell| is_roomy(graph.tile(cell)));
        let mut is_trapped = Grid::filled(self.board.size(), false);
        for area in self.areas(is_roomy) {
            // From the centre, the part that is cut off is always the smaller one.
            let tree = tree_from(tree_from(graph.cell(area[0])).centre());
            for cell in tree.cut_off_cells(|tiles| tiles * 2 <= area.len() && !fits(tiles)) {
                is_trapped[graph.tile(cell)] = true;
            }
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
    if areas.is_empty() {
        return None;
    }
    let firsts: Vec<_> = areas.iter().map(|area| area[0]).collect();
    let message = say(firsts.len(), places(&firsts));
    Some(Warning { code, message, tiles: areas.concat() })
}
