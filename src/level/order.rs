//! The order of a pack's levels, as `order` in its `pack.toml` gives it.

use std::collections::{HashMap, HashSet};

use super::names::{is_toml_name, stem};
use super::picture::is_picture_name;
use crate::gfx::font::composed;

/// Moves the levels that `order` names to the front, in that order. The rest keep theirs. A name
/// that no level has is passed over, so that deleting a level does not break its pack.
pub fn put_in_order<T>(levels: &mut [T], order: &[String], stem_of: impl Fn(&T) -> String) {
    let mut exact = HashMap::new();
    let mut alike = HashMap::new();
    for (place, name) in order.iter().enumerate() {
        exact.entry(name.clone()).or_insert(place);
        alike.entry(folded(&without_extension(name))).or_insert(place);
    }
    levels.sort_by_cached_key(|level| {
        let stem = stem_of(level);
        exact.get(&stem).or(alike.get(&folded(&stem))).copied().unwrap_or(order.len())
    });
}

/// The names in `order` that are none of the `stems`.
pub fn unknown_names<'a>(order: &'a [String], stems: &[String]) -> Vec<&'a String> {
    let alike: HashSet<_> = stems.iter().map(|stem| folded(stem)).collect();
    let is_known =
        |name: &String| alike.contains(&folded(&without_extension(name))) || stems.contains(name);
    order.iter().filter(|name| !is_known(name)).collect()
}

/// Only a level's extension goes, since a name may have dots of its own.
pub fn without_extension(name: &str) -> String {
    let path = name.as_ref();
    if is_picture_name(path) || is_toml_name(path) { stem(path) } else { name.into() }
}

/// Letter case and the way that accents are stored differ from one system to another.
fn folded(name: &str) -> String {
    composed(name).to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn named_levels_come_first_however_they_are_spelt() {
        for (order, expected) in [
            ("", "2 10 A a e\u{301}"),
            ("a 10", "A a 10 2 e\u{301}"),
            ("a A", "a A 2 10 e\u{301}"),
            ("gone É 10.PNG 2 10.png", "e\u{301} 10 2 A a"),
        ] {
            let order: Vec<_> = order.split_whitespace().map(String::from).collect();
            let mut levels = ["2", "10", "A", "a", "e\u{301}"];
            put_in_order(&mut levels, &order, |level| level.to_string());
            assert_eq!(levels.join(" "), expected);
        }
    }
}
