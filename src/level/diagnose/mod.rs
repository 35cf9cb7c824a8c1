//! Finds what would spoil play on a map, in time proportional to its tiles.
//!
//! Doors count as open and crates as out of the way. Whether a puzzle can really be done is for
//! the solver to say.

mod heights;
mod placed;
mod portals;
mod rooms;
mod starts;
#[cfg(test)]
mod tests;

use super::warning::{Warning, WarningCode};
use crate::game::{Board, Game, Map, Regions, Rules, Tile, TileKind};

pub fn diagnose(map: &Map, rules: &Rules) -> Vec<Warning> {
    let survey = Survey::of(map, rules);
    let mut warnings = Vec::new();
    warnings.extend(survey.sealed_rooms());
    warnings.extend(survey.dead_ends());
    warnings.extend(survey.trap_rooms());
    warnings.extend(survey.starts());
    warnings.extend(survey.first_food());
    warnings.extend(TileKind::PORTALS.into_iter().filter_map(|kind| survey.portal(kind)));
    warnings.extend(survey.placed_things());
    match Game::new(map.clone(), *rules, 1) {
        Ok(game) => warnings.extend(survey.too_high(&game)),
        Err(why) => warnings.push(Warning::general(WarningCode::CannotStart, why.into())),
    }
    warnings
}

/// How many floor tiles player 1 can get to.
pub fn reachable_floor(map: &Map, rules: &Rules) -> usize {
    let survey = Survey::of(map, rules);
    survey.home(TileKind::Start1).map_or(0, |home| survey.regions.all()[home].len())
}

struct Survey<'a> {
    board: Board,
    rules: &'a Rules,
    regions: Regions,
    /// The regions where snakes begin.
    homes: Vec<usize>,
    /// Food may land anywhere, so every corner must be safe. Otherwise, traps are the puzzle.
    has_falling_food: bool,
}

impl<'a> Survey<'a> {
    fn of(map: &Map, rules: &'a Rules) -> Self {
        let board = Board::new(map.clone(), rules.edges);
        let regions = Regions::of(&board);
        let has_falling_food = rules.falling_foods(map) > 0;
        let mut survey = Self { board, rules, regions, homes: Vec::new(), has_falling_food };
        survey.homes =
            TileKind::STARTS.into_iter().filter_map(|start| survey.home(start)).collect();
        survey
    }

    /// The region where this player begins.
    fn home(&self, start: TileKind) -> Option<usize> {
        match self.board.map().find(start) {
            Some(tile) => self.regions.region_of(tile),
            None if start == TileKind::Start1 => self.regions.main_region(),
            None => None,
        }
    }

    fn is_reached(&self, tile: Tile) -> bool {
        self.regions.region_of(tile).is_some_and(|region| self.homes.contains(&region))
    }

    fn tiles_with(&self, kind: TileKind) -> Vec<Tile> {
        self.board.map().kinds().tiles_with(kind).collect()
    }
}
