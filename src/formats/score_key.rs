//! The hashes under which scores, ghosts and clears are stored, so none of them may change.

use crate::game::{Fingerprint, Map, Rules, Speed};
use crate::options::{Config, OptionId, Options};
use crate::setup::LevelId;

const OPTIONS_OF_RELEASE_1_0: [OptionId; 8] = [
    OptionId::Edges,
    OptionId::Start,
    OptionId::Stars,
    OptionId::Players,
    OptionId::Rivals,
    OptionId::Length,
    OptionId::Goal,
    OptionId::Speed,
];

/// The bytes of release 1.0, followed by each later option that differs from its default.
/// It is for a board that has no goal of its own, such as random terrain; see [`fingerprint_game`].
pub fn fingerprint_rules(board: Fingerprint, rules: &Rules) -> Fingerprint {
    let micros = match rules.speed {
        Speed::Steady { micros_a_move } => micros_a_move,
        Speed::Rising => 0,
        Speed::Step => u32::MAX,
    };
    let mut print = board
        .bytes([rules.edges as u8, rules.start as u8, rules.stars.into()])
        .bytes([rules.players, rules.rivals])
        .bytes(rules.length.to_le_bytes())
        .bytes(rules.goal.unwrap_or(0).to_le_bytes())
        .bytes(micros.to_le_bytes());
    let mut later = Options::of(rules).filtered(|row| !OPTIONS_OF_RELEASE_1_0.contains(&row.id));
    if rules.foods == Some(1) {
        later = later.without(OptionId::Foods);
    }
    for (name, word) in by_name(&later) {
        print = print.bytes(format!("{name}={word}\n").bytes());
    }
    print
}

/// One falling food is the default, except on a map that has a goal of its own.
pub fn fingerprint_game(map: &Map, rules: &Rules) -> Fingerprint {
    let print = fingerprint_rules(map.fingerprint(), rules);
    let adds_food = rules.foods == Some(1) && map.has_own_goal();
    if adds_food { print.bytes([1]) } else { print }
}

/// What a clear is stored under: the map, and each rule that differs from its default.
pub fn level_identity(map: &Map, config: &Config) -> LevelId {
    let mut rules = Options::of(&config.rules);
    if config.rules.rivals > 0 {
        rules.choose(OptionId::Strength, config);
    }
    let mut print = map.fingerprint();
    for (name, word) in by_name(&rules) {
        print = print.bytes(format!(" {name}={word}").bytes());
    }
    print.into()
}

/// Sorted, so that the table of options can be rearranged.
fn by_name(options: &Options) -> Vec<(&'static str, String)> {
    let mut pairs: Vec<_> = options.pairs().collect();
    pairs.sort();
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(rows: &str, line: &str) -> String {
        fingerprint_game(&Map::from_text(rows), &Options::from_line(line).rules()).to_string()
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
