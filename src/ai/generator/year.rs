//! The plan of the year of daily puzzles. The game has only its result: see `cli/remake_days.rs`.

use super::recipe::RECIPES;
use super::{Generator, Grade, Puzzle};
use crate::game::{Grid, Size, Tile, TileKind};

/// The puzzle of a day, counting from 0 on a Monday, that is unlike all the `others`. Another
/// `seed` gives another puzzle of the same grade.
pub fn make_day(day: usize, seed: u16, others: &[Puzzle]) -> Puzzle {
    let grade = Grade::WEEK[day % Grade::WEEK.len()];
    // Every other day has gravity. Each view goes through its recipes in a fortnight, and begins
    // the next one further on, so that every weekday has them all.
    let has_gravity = day % 2 == 1;
    let recipe = (day / 2 + day / (2 * RECIPES)) % RECIPES;
    let mut number = u64::from(seed) << 32 | (day as u64) << 16;
    loop {
        let seed = number * RECIPES as u64 + recipe as u64;
        if let Some(puzzle) = Generator::new(grade, has_gravity, seed).advance(usize::MAX)
            && !others.iter().any(|other| are_alike(other, &puzzle))
        {
            return puzzle;
        }
        number += 1;
    }
}

/// Whether they have the same walls, turned or mirrored in any way.
pub fn are_alike(one: &Puzzle, other: &Puzzle) -> bool {
    if one.map.size().area() != other.map.size().area() {
        return false;
    }
    let theirs = walls(other);
    let mut ours = walls(one);
    // Flipping by turns over the diagonal and left to right goes through all eight ways.
    for turn in 0..8 {
        let size = ours.size();
        ours = if turn % 2 == 0 {
            Grid::from_fn(Size::new(size.height, size.width), |at| ours[Tile::new(at.y, at.x)])
        } else {
            Grid::from_fn(size, |at| ours[size.mirror_x(at)])
        };
        if ours == theirs {
            return true;
        }
    }
    false
}

fn walls(puzzle: &Puzzle) -> Grid<bool> {
    Grid::from_fn(puzzle.map.size(), |tile| puzzle.map.kinds()[tile] == TileKind::Wall)
}
