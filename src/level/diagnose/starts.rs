//! Whether the first moves are fair.

use super::Survey;
use crate::game::{Heading, Speed, Tile, TileKind};
use crate::level::warning::{Warning, WarningCode::*};
use crate::text::t;

/// A start needs a straight run this long, or the player has no time to react.
const SAFE_RUN: usize = 2;
/// A start is shut in if the largest room is more than this many times the size of its own.
const SHUT_IN_RATIO: usize = 4;

impl Survey<'_> {
    pub(super) fn starts(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        let mut starts = Vec::new();
        for (player, kind) in (1..).zip(TileKind::STARTS) {
            if let Some(tile) = self.board.map().find(kind) {
                warnings.extend(self.start(player, tile));
                starts.push(tile);
            }
        }
        for (place, &two) in starts.iter().enumerate() {
            warnings.extend(starts[..place].iter().filter_map(|&one| self.both_starts(one, two)));
        }
        warnings
    }

    fn start(&self, player: u8, tile: Tile) -> Option<Warning> {
        let room = |region: usize| self.regions.all()[region].len();
        let own = room(self.regions.region_of(tile)?);
        let largest = room(self.regions.main_region()?);
        let has_run = |heading| self.board.run(tile, heading).take(SAFE_RUN).count() == SAFE_RUN;
        let (code, fault) = if own == 1 {
            (SealedStart, t!("fault.start.walled-in"))
        } else if own * SHUT_IN_RATIO < largest && !self.rules.twists.has_gravity() {
            (SealedStart, t!("fault.start.shut-in", n = own))
        } else if self.has_falling_food && self.regions.is_dead_end(tile) {
            (UnsafeStart, t!("fault.in-dead-end"))
        } else if self.rules.speed != Speed::Step && !Heading::ALL.into_iter().any(has_run) {
            (UnsafeStart, t!("fault.start.cramped", n = SAFE_RUN))
        } else {
            return None;
        };
        let message = t!("fault.start", player = player, tile = tile, fault = fault);
        Some(Warning { code, message, tiles: vec![tile] })
    }

    fn both_starts(&self, one: Tile, two: Tile) -> Option<Warning> {
        let within_a_move = |from| self.board.neighbours(from).chain([from]);
        let (code, message) = if self.regions.region_of(one) != self.regions.region_of(two) {
            (StartsApart, t!("fault.starts-apart", one = one, two = two))
        } else if within_a_move(one).any(|tile| within_a_move(two).any(|other| other == tile)) {
            (StartsClose, t!("fault.starts-close", one = one, two = two))
        } else {
            return None;
        };
        Some(Warning { code, message, tiles: vec![one, two] })
    }

    pub(super) fn first_food(&self) -> Option<Warning> {
        let tile = self.board.map().find(TileKind::Food)?;
        let fault = if !self.has_falling_food {
            t!("fault.first-food.unused")
        } else if !self.is_reached(tile) {
            t!("fault.unreached")
        } else if self.regions.is_dead_end(tile) {
            t!("fault.in-dead-end")
        } else {
            return None;
        };
        let message = t!("fault.first-food", tile = tile, fault = fault);
        Some(Warning { code: UnsafeFood, message, tiles: vec![tile] })
    }
}
