//! Whether a lone snake can cover a level's floor, under the level's rules.
//!
//! A snake that fills the floor lies on a path through every tile, so each "no" is a reason why
//! no such path exists. Each "yes" is a cycle on which the autopilot is sure to win.

use std::fmt;

use super::filler::BoardFiller;
use super::navigator::THOROUGH;
use super::network::Network;
use crate::ai::cycle::CycleFinder;
use crate::ai::grid::{DepthFirstTree, Graph};
use crate::game::{Board, Game, Map, Regions, Rules, Start, Tile, TileKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fillable {
    Yes,
    No(NoPath),
    Unknown(Doubt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    NoCycle,
    Start,
    Goal,
    Rules,
}

/// Why no path visits every tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPath {
    /// Each of these tiles has one neighbour, and a path has only two ends.
    DeadEnds([Tile; 3]),
    /// Without this tile the floor falls into three parts or more.
    Fork(Tile),
    /// A path alternates chessboard colours, and one colour has this many tiles more.
    Colours { surplus: usize },
}

impl Fillable {
    pub fn name(self) -> &'static str {
        match self {
            Self::Yes => "yes",
            Self::No(_) => "no",
            Self::Unknown(_) => "unknown",
        }
    }
}

impl fmt::Display for Fillable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let reason = match self {
            Self::Yes => "a cycle was found",
            Self::No(NoPath::DeadEnds([a, b, c])) => {
                &format!("three or more dead ends, as at {a}; {b} and {c}")
            }
            Self::No(NoPath::Fork(tile)) => &format!("three areas meet only at {tile}"),
            Self::No(NoPath::Colours { surplus }) => {
                &format!("one chessboard colour has {surplus} tiles more")
            }
            Self::Unknown(Doubt::NoCycle) => "no cycle was found",
            Self::Unknown(Doubt::Start) => "the snake may not start on the cycle",
            Self::Unknown(Doubt::Goal) => "the goal ends the game first",
            Self::Unknown(Doubt::Rules) => "it takes more than the walls to tell",
        };
        write!(f, "{} ({reason})", self.name())
    }
}

pub fn fillability(map: &Map, rules: &Rules) -> Fillable {
    let Ok(game) = Game::new(map.clone(), *rules, 1) else {
        return Fillable::Unknown(Doubt::Start);
    };
    let twists_by_chance = rules.twists.iter().any(|twist| twist.is_random());
    if !BoardFiller::suits(&game) || twists_by_chance || rules.falling_foods(map) == 0 {
        return Fillable::Unknown(Doubt::Rules);
    }
    let board = game.board();
    let floor = CycleFinder::containing(Graph::of(board), game.snakes()[0].head());
    if starts_at_random(&game) {
        // Another seed may start in another room of this size.
        let regions = Regions::of(board);
        let rooms = regions.all().iter().filter(|room| room.len() == floor.region.cells().len());
        if rooms.count() > 1 {
            return Fillable::Unknown(Doubt::Start);
        }
    }
    match why_no_path(board, &floor) {
        // A snake that may cross itself need not lie on a path.
        Some(_) if board.floor().any(|tile| game.can_cross(tile)) => {
            Fillable::Unknown(Doubt::Rules)
        }
        Some(reason) => Fillable::No(reason),
        None => doubt(&game, &floor).map_or(Fillable::Yes, Fillable::Unknown),
    }
}

/// What keeps the autopilot from being sure to fill the floor, if anything does.
fn doubt(game: &Game, floor: &CycleFinder) -> Option<Doubt> {
    let board = game.board();
    let graph = &floor.graph;
    let cells = floor.region.cells();
    let cycle = floor.longest_cycle(THOROUGH);
    if cycle.is_empty() || cycle.len() + 1 < cells.len() {
        return Some(Doubt::NoCycle);
    }
    // The one tile that it misses must stand in for another, or be a dead end that gets food last.
    let network = Network::along(floor, &cycle);
    if let Some(&missed) = cells.iter().find(|&&cell| network.lane_at(cell).is_none()) {
        let tile = graph.tile(missed);
        if board.neighbours(tile).count() > 1 || board.map().find(TileKind::Food) == Some(tile) {
            return Some(Doubt::NoCycle);
        }
    }
    // The autopilot goes either way round. A longer snake that starts at random may lie across.
    let mut body: Vec<_> = game.snakes()[0].tiles().map(|tile| graph.cell(tile)).collect();
    let lies_backwards = network.tour(&body).is_some();
    body.reverse();
    let is_on_lanes = lies_backwards || network.tour(&body).is_some();
    if !is_on_lanes || (starts_at_random(game) && body.len() > 1) {
        return Some(Doubt::Start);
    }
    let ends_early = game.goal().is_some_and(|goal| body.len() + (goal as usize) < cells.len());
    if ends_early { Some(Doubt::Goal) } else { None }
}

fn starts_at_random(game: &Game) -> bool {
    game.rules().start == Start::Anywhere && game.board().map().find(TileKind::Start1).is_none()
}

fn why_no_path(board: &Board, floor: &CycleFinder) -> Option<NoPath> {
    let graph = &floor.graph;
    let region = &floor.region;
    let cells = region.cells();
    let tiles = cells.iter().map(|&cell| graph.tile(cell));
    let dead_ends: Vec<_> = tiles.filter(|&tile| board.neighbours(tile).count() == 1).collect();
    if let Some(&three) = dead_ends.first_chunk() {
        return Some(NoPath::DeadEnds(three));
    }
    let alternates =
        |&cell: &usize| graph.neighbours(cell).all(|to| region.is_dark(to) != region.is_dark(cell));
    let dark = cells.iter().filter(|&&cell| region.is_dark(cell)).count();
    let surplus = dark.abs_diff(cells.len() - dark);
    if surplus > 1 && cells.iter().all(alternates) {
        return Some(NoPath::Colours { surplus });
    }
    let cut = DepthFirstTree::new(graph, cells[0], |_| true).three_way_cut()?;
    Some(NoPath::Fork(graph.tile(cut)))
}
