//! The bytes that stand for a game's rules in the keys of score tables and ghosts.
//!
//! Stored scores hang on them. They are the bytes of release 1.0, followed by each later option
//! that differs from its default.

use crate::game::{Fingerprint, Map, Rules, Speed};
use crate::options::Options;

const IN_THE_FIRST_BYTES: [&str; 8] =
    ["edges", "start", "specials", "players", "rivals", "length", "goal", "speed"];

/// For a board that has no goal of its own, such as random terrain; see [`fingerprint_game`].
pub fn fingerprint_rules(print: Fingerprint, rules: &Rules) -> Fingerprint {
    let micros = match rules.speed {
        Speed::Steady { micros_a_move } => micros_a_move,
        Speed::Rising => 0,
        Speed::Step => u32::MAX,
    };
    let Rules { edges, start, stars, players, rivals, length, goal, .. } = *rules;
    let print = print.bytes([edges as u8, start as u8, stars.into(), players, rivals]);
    let print = print.bytes(length.to_le_bytes()).bytes(goal.unwrap_or(0).to_le_bytes());
    let options = Options::of(&Rules { foods: rules.foods.filter(|&foods| foods != 1), ..*rules });
    let mut later: Vec<_> =
        options.pairs().filter(|(id, _)| !IN_THE_FIRST_BYTES.contains(id)).collect();
    // So that the table of options can be rearranged.
    tiny_sort::stable::sort(&mut later);
    later.into_iter().fold(print.bytes(micros.to_le_bytes()), |print, (id, value)| {
        print.bytes(format!("{id}={value}\n").bytes())
    })
}

/// One falling food is the default, except on a map that has a goal of its own.
pub fn fingerprint_game(map: &Map, rules: &Rules) -> Fingerprint {
    let adds_food = rules.foods == Some(1) && map.has_own_goal();
    fingerprint_rules(map.fingerprint(), rules).bytes(adds_food.then_some(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(rows: &str, line: &str) -> String {
        let mut options = Options::default();
        for (id, value) in line.split_whitespace().filter_map(|pair| pair.split_once('=')) {
            options.set(id, value).unwrap();
        }
        fingerprint_game(&Map::from_text(rows), &options.rules()).to_string()
    }

    const OPEN: &str = ".... .... .... ....";

    #[test]
    fn a_default_or_another_order_keeps_the_key() {
        assert_eq!(key(OPEN, "foods=1 lives=1 twists=none"), key(OPEN, ""));
        assert_eq!(key(OPEN, "twists=warp,walls"), key(OPEN, "twists=walls,warp"));
    }

    #[test]
    fn the_key_of_the_later_options_is_pinned() {
        assert_eq!(key(OPEN, "twists=dark,walls lives=2 foods=3 speed=step"), "52b0f3b7bd8fcc4e");
    }

    #[test]
    fn each_new_option_has_its_own_key() {
        let lines =
            ["", "foods=2", "lives=2", "speed=step", "speed=rising", "twists=dark", "twists=flip"];
        let keys: std::collections::HashSet<_> = lines.iter().map(|line| key(OPEN, line)).collect();
        assert_eq!(keys.len(), lines.len());
        let placed = "1F.. .... .... ....";
        assert_ne!(key(placed, "foods=1"), key(placed, ""));
    }
}
