//! Makes days of `assets/daily.txt` anew, for whoever keeps the game. See `docs/puzzles.md`.

use std::ops::RangeInclusive;
use std::{env, fs};

use crate::ai::generator::Puzzle;
use crate::ai::generator::year::make_day;
use crate::level::DailyPuzzle;

const YEAR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/daily.txt");

/// Such as `10` or `40-46`.
fn days(word: &str) -> RangeInclusive<usize> {
    let number = |digits: &str| match digits.parse() {
        Ok(number) if (1..=DailyPuzzle::COUNT as usize).contains(&number) => number,
        _ => panic!("`{digits}` in DAYS is not from 1 to {}", DailyPuzzle::COUNT),
    };
    let (first, last) = word.split_once('-').unwrap_or((word, word));
    number(first)..=number(last)
}

#[test]
#[ignore = "it rewrites assets/daily.txt"]
fn remake_days() {
    let wanted = env::var("DAYS").expect("DAYS says which to make, such as 10,40-46");
    let wanted: Vec<_> = wanted.split(',').flat_map(days).collect();
    let seed = env::var("SEED").map_or(0, |seed| seed.parse().expect("SEED is from 0 to 65535"));
    let text = fs::read_to_string(YEAR).unwrap();
    let mut year: Vec<_> = text.lines().map(|line| Puzzle::from_line(line).unwrap()).collect();
    for number in wanted {
        // Its old puzzle is among the others, so it always changes.
        year[number - 1] = make_day(number - 1, seed, &year);
        println!("{number}: {}", year[number - 1].to_line());
        let lines: Vec<_> = year.iter().map(Puzzle::to_line).collect();
        fs::write(YEAR, lines.join("\n") + "\n").unwrap();
    }
}
