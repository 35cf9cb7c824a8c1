//! Something about a level that its maker should know.

use std::fmt;

use crate::game::Tile;
use crate::text::{Text, t};

/// How many places a message lists before it counts the rest.
const LISTED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub code: WarningCode,
    /// One line, with positions as `x,y`.
    pub message: Text,
    /// Every tile to mark in a preview; none if the whole picture is meant.
    pub tiles: Vec<Tile>,
}

impl Warning {
    pub fn general(code: WarningCode, message: Text) -> Self {
        Self { code, message, tiles: Vec::new() }
    }
}

/// The kind of a warning. Makers' files and scripts hold its name, which never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarningCode {
    SealedRoom,
    DeadEnd,
    TrapRoom,
    UnsafeStart,
    SealedStart,
    StartsApart,
    StartsClose,
    UnsafeFood,
    BlockedPortal,
    OutOfReach,
    NoDoor,
    NoKey,
    TooFewCrates,
    ParTooLow,
    ParTooHigh,
    UnusedPiece,
    StaleReplay,
    StrayFile,
    GoalTooHigh,
    CannotStart,
    StrayMarker,
    UnclearTile,
    DoubtfulGrid,
    LostDetail,
    Inverted,
}

impl WarningCode {
    pub const ALL: [Self; 25] = [
        Self::SealedRoom,
        Self::DeadEnd,
        Self::TrapRoom,
        Self::UnsafeStart,
        Self::SealedStart,
        Self::StartsApart,
        Self::StartsClose,
        Self::UnsafeFood,
        Self::BlockedPortal,
        Self::OutOfReach,
        Self::NoDoor,
        Self::NoKey,
        Self::TooFewCrates,
        Self::UnusedPiece,
        Self::ParTooLow,
        Self::ParTooHigh,
        Self::StaleReplay,
        Self::StrayFile,
        Self::GoalTooHigh,
        Self::CannotStart,
        Self::StrayMarker,
        Self::UnclearTile,
        Self::DoubtfulGrid,
        Self::LostDetail,
        Self::Inverted,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::SealedRoom => "sealed-room",
            Self::DeadEnd => "dead-end",
            Self::TrapRoom => "trap-room",
            Self::UnsafeStart => "unsafe-start",
            Self::SealedStart => "sealed-start",
            Self::StartsApart => "starts-apart",
            Self::StartsClose => "starts-close",
            Self::UnsafeFood => "unsafe-food",
            Self::BlockedPortal => "blocked-portal",
            Self::OutOfReach => "out-of-reach",
            Self::NoDoor => "no-door",
            Self::NoKey => "no-key",
            Self::TooFewCrates => "too-few-crates",
            Self::ParTooLow => "par-too-low",
            Self::ParTooHigh => "par-too-high",
            Self::UnusedPiece => "unused-piece",
            Self::StaleReplay => "stale-replay",
            Self::StrayFile => "stray-file",
            Self::GoalTooHigh => "goal-too-high",
            Self::CannotStart => "cannot-start",
            Self::StrayMarker => "stray-marker",
            Self::UnclearTile => "unclear-tile",
            Self::DoubtfulGrid => "doubtful-grid",
            Self::LostDetail => "lost-detail",
            Self::Inverted => "inverted",
        }
    }
}

impl fmt::Display for WarningCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl From<Tile> for Text {
    fn from(tile: Tile) -> Self {
        Self::verbatim(tile)
    }
}

/// Lists tiles in words: `1,2`, `1,2 and 3,4`, or `1,2; 3,4; ... and 7 more`.
pub fn places(tiles: &[Tile]) -> Text {
    let mut words: Vec<_> = tiles.iter().take(LISTED).map(Text::verbatim).collect();
    if tiles.len() > LISTED {
        words.push(t!("places.more", n = tiles.len() - LISTED));
    }
    let last = words.pop().unwrap_or_default();
    match words.into_iter().reduce(|list, next| t!("places.next", list = list, next = next)) {
        Some(list) => t!("places.last", list = list, last = last),
        None => last,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_lists_are_cut_short() {
        let tiles: Vec<_> = (0..8).map(|x| Tile::new(x, 9)).collect();
        assert_eq!(places(&tiles[..1]).to_string(), "0,9");
        assert_eq!(places(&tiles[..2]).to_string(), "0,9 and 1,9");
        assert_eq!(places(&tiles).to_string(), "0,9; 1,9; 2,9; 3,9; 4,9 and 3 more");
    }
}
