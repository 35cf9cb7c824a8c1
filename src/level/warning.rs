//! Something about a level that its maker should know.

use crate::game::Tile;

/// How many places a message lists before it counts the rest.
const LISTED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// One line, with positions as `x,y`.
    pub message: String,
    /// Every tile to mark in a preview; none if the whole picture is meant.
    pub tiles: Vec<Tile>,
}

impl Warning {
    pub(super) fn general(message: impl Into<String>) -> Self {
        Self { message: message.into(), tiles: Vec::new() }
    }
}

/// Lists tiles in words: `1,2`, `1,2 and 3,4`, or `1,2; 3,4; ... and 7 more`.
pub(super) fn places(tiles: &[Tile]) -> String {
    let mut words: Vec<_> = tiles.iter().take(LISTED).map(Tile::to_string).collect();
    if tiles.len() > LISTED {
        words.push(format!("{} more", tiles.len() - LISTED));
    }
    match words.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join("; ")),
        _ => words.concat(),
    }
}

/// `dead end`, or `3 dead ends`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    if count == 1 { noun.to_owned() } else { format!("{count} {noun}s") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_lists_are_cut_short() {
        let tiles: Vec<_> = (0..8).map(|x| Tile::new(x, 9)).collect();
        assert_eq!(places(&tiles[..1]), "0,9");
        assert_eq!(places(&tiles[..2]), "0,9 and 1,9");
        assert_eq!(places(&tiles), "0,9; 1,9; 2,9; 3,9; 4,9 and 3 more");
    }
}
