//! Pictures that are no level at all, read with any options.

use super::drawing::*;
use crate::game::samples::fuzz_rounds;
use crate::game::{Rng, Size};
use crate::level::ReadOptions;

/// Stripes, chequers and boxes at odd periods, on a canvas of any shape.
fn doodle(rng: &mut Rng) -> Drawing {
    let mut side = || {
        let longest = rng.pick(&[6, 90, 90, 300]).unwrap();
        rng.between(1, longest) as usize
    };
    let (width, height) = (side(), side());
    let colour = |rng: &mut Rng| {
        let any = rgb(rng.below(1 << 24));
        rng.pick(&[BLACK, WHITE, WHITE, CLEAR, any, any]).unwrap()
    };
    let paper = colour(rng);
    let mut drawing = Drawing::from_fn(width, height, |_, _| paper);
    for _ in 0..rng.below(6) {
        let ink = colour(rng);
        let [left, top, across, down] =
            [width, height, 40, 40].map(|most| rng.below(most as u32) as usize);
        let (line, kind) = (rng.between(1, 9) as usize, rng.below(5));
        drawing = Drawing::from_fn(width, height, |x, y| {
            let (on_column, on_row) = (x % (across + 1) < line, y % (across + 1) < line);
            let is_inked = match kind {
                0 => (left..left + across).contains(&x) && (top..top + down).contains(&y),
                1 => on_column || on_row,
                2 => on_column && x >= left,
                3 => (on_column || on_row) && (x / (across + 1) * 7 + y / (across + 1) * 3) % 5 < 3,
                _ => (x / line + y / (down + 1)) % 2 == 0,
            };
            if is_inked { ink } else { drawing.at(x, y) }
        });
    }
    match rng.below(5) {
        0 => drawing.noisy(rng.below(60), 1),
        1 => drawing.smoothed(1.0 + f64::from(rng.below(100)) / 99.0),
        _ => drawing,
    }
}

#[test]
fn fuzzed_pictures_give_a_level_of_the_size_asked_for_or_a_refusal() {
    let (pictures, mut levels) = (fuzz_rounds(60), 0);
    for seed in 0..pictures {
        let rng = &mut Rng::new(seed);
        let size = Size::new(rng.between(4, 256) as u16, rng.between(4, 40) as u16);
        let options = ReadOptions {
            cell: (rng.below(6) == 0).then(|| rng.below(40)),
            tiles: (rng.below(6) == 0).then_some(size),
            invert: rng.below(4) == 0,
        };
        let Ok(reading) = doodle(rng).read_with(options) else { continue };
        let size = reading.map.size();
        assert!(options.tiles.is_none_or(|wanted| wanted == size), "seed {seed}");
        let mut marked = reading.warnings.iter().flat_map(|warning| &warning.tiles);
        assert!(marked.all(|tile| tile.x < size.width && tile.y < size.height), "seed {seed}");
        levels += 1;
    }
    assert!(levels > pictures / 3);
}
