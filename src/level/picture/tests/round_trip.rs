//! Random levels, through the ways that people paint, scale and capture them, and back.

use super::drawing::*;
use crate::game::{Grid, Map, Rng, Size, Tile, TileKind};
use crate::level::{ReadOptions, WarningCode};

const SEEDS: u64 = 8;

/// Short walls inside a border, with the `markers` on the floor.
fn random_level(rng: &mut Rng, longest_side: u32, markers: &[TileKind]) -> Map {
    let size =
        Size::new(rng.between(12, longest_side) as u16, rng.between(12, longest_side) as u16);
    let mut kinds =
        Grid::from_fn(size, |t| if size.is_on_rim(t) { TileKind::Wall } else { TileKind::Floor });
    let anywhere = |rng: &mut Rng| size.tile(rng.below(size.area() as u32) as usize);
    for _ in 0..rng.between(4, 9) {
        let (Tile { x, y }, down) = (anywhere(rng), rng.below(2) as u16);
        let line = (0..rng.between(2, 6) as u16).map(|i| [x + i * (1 - down), y + i * down]);
        line.filter_map(|[x, y]| size.tile_at(x.into(), y.into()))
            .for_each(|tile| kinds[tile] = TileKind::Wall);
    }
    for &marker in markers {
        let floor: Vec<_> = kinds.tiles_with(TileKind::Floor).collect();
        kinds[rng.pick(&floor).unwrap()] = marker;
    }
    Map::new(kinds).unwrap()
}

#[track_caller]
fn assert_survives(longest_side: u32, distort: impl Fn(Drawing, &mut Rng) -> Drawing) {
    for seed in 0..SEEDS {
        let mut rng = Rng::new(seed);
        let level = random_level(&mut rng, longest_side, &[TileKind::Start1, TileKind::Food]);
        let reading = distort(Drawing::of(&level), &mut rng).read();
        assert_eq!(reading.map.kinds().rows(), level.kinds().rows(), "seed {seed}");
        assert_eq!(reading.warnings, [], "seed {seed}");
    }
}

/// Paints `new` over `old` wherever the pixel is `chosen`.
fn repainted(
    from: &Drawing,
    old: Rgba,
    new: Rgba,
    chosen: impl Fn(usize, usize) -> bool,
) -> Drawing {
    Drawing::from_fn(from.width, from.height, |x, y| match from.at(x, y) {
        own if own == old && chosen(x, y) => new,
        own => own,
    })
}

fn with_bricks(drawing: &Drawing) -> Drawing {
    let walls = repainted(&drawing.scaled(16.0), BLACK, rgb(0x585048), |_, _| true);
    repainted(&walls, rgb(0x585048), rgb(0x282018), |x, y| y % 8 == 0 || x % 16 == (y & 8))
}

#[test]
fn any_scale_sharp_smooth_or_noisy() {
    let factor = |rng: &mut Rng| f64::from(rng.between(55, 200)) / 10.0;
    assert_survives(26, |drawing, rng| drawing.scaled(factor(rng)));
    assert_survives(26, |drawing, rng| drawing.smoothed(factor(rng)));
    assert_survives(26, |drawing, rng| drawing.scaled(factor(rng)).noisy(8, 1));
}

#[test]
fn markers_settle_the_scale_of_a_small_picture_and_the_shape_of_a_tile() {
    assert_survives(16, |drawing, rng| drawing.scaled(rng.between(2, 4).into()));
    assert_survives(26, |drawing, rng| {
        let [across, down] = rng.pick(&[[10, 20], [16, 8], [6, 18], [12, 16]]).unwrap();
        drawing.resized(drawing.width * across, drawing.height * down)
    });
}

#[test]
fn every_light_tone_is_floor() {
    let pale = |rng: &mut Rng| rgb(rng.pick(&[0xc8c8c8, 0xf0e0b0, 0xa0d8e8, 0xa0a0a0]).unwrap());
    let scale = |rng: &mut Rng| rng.pick(&[1.0, 9.0]).unwrap();
    assert_survives(30, |drawing, rng| {
        repainted(&drawing, WHITE, pale(rng), |x, y| (x + y) % 2 == 0).scaled(scale(rng))
    });
    assert_survives(30, |drawing, rng| {
        repainted(&drawing, WHITE, pale(rng), |x, _| 2 * x > drawing.width).scaled(scale(rng))
    });
}

#[test]
fn pale_walls_stay_walls_beside_a_few_black_ones() {
    assert_survives(30, |drawing, _| {
        repainted(&drawing, BLACK, rgb(0xc0c0c0), |x, y| (x + y) % 7 != 3)
    });
}

#[test]
fn a_pale_cave_stays_wall_inside_a_black_border() {
    let is_rock = |t: Tile| (t.x.abs_diff(14) + t.y.abs_diff(11)) > 9;
    let kind = |tile| if is_rock(tile) { TileKind::Wall } else { TileKind::Floor };
    let cave = Map::new(Grid::from_fn(Size::new(29, 23), kind)).unwrap();
    let is_inside = |x, y| x % 28 != 0 && y % 22 != 0;
    repainted(&Drawing::of(&cave), BLACK, rgb(0xc0c0c0), is_inside).assert_reads_as(&cave);
}

#[test]
fn an_azure_tile_is_a_start_and_two_are_a_portal() {
    let azure = rgb(0x0099db);
    Drawing::of(&courtyard()).with(14, 9, azure).assert_reads_as(&courtyard());
    Drawing::of(&courtyard()).with(14, 4, azure).with(6, 7, azure).assert_reads_as(&courtyard());
}

#[test]
fn chequers_and_bricks_are_looked_past() {
    assert_survives(24, |drawing, rng| {
        let (tile, square) = rng.pick(&[(16.0, 8), (20.0, 8), (8.0, 16), (15.0, 4)]).unwrap();
        let is_grey = |x, y| (x / square + y / square) % 2 == 0;
        // Light enough never to be an unclear tile, which it could be if the walls outnumber it.
        repainted(&drawing.scaled(tile), WHITE, rgb(0xd4d4d4), is_grey)
    });
    assert_survives(24, |drawing, _| with_bricks(&drawing));
}

/// Some of the backdrop may stay, as floor outside the border.
#[test]
fn a_title_bar_is_left_out_or_the_first_warning_names_the_option() {
    for seed in 0..SEEDS {
        let mut rng = Rng::new(seed);
        let level = random_level(&mut rng, 24, &[TileKind::Start1, TileKind::Food]);
        // Under a tile: a blank bar that ends on a line of the grid is the same picture as a wall.
        let margins = [rng.between(3, 10) as usize; 4];
        let drawing = Drawing::of(&level).scaled(rng.between(12, 24).into());
        let bar = rgb(rng.pick(&[0x303030, 0x2070d0]).unwrap());
        let window = drawing.on_canvas(margins, rgb(0xeeeeee)).on_canvas([0, 31, 0, 0], bar);
        let reading = window.read();
        let rows = reading.map.kinds().rows();
        let inside: Vec<_> =
            rows.iter().map(|row| row.trim_matches('.')).filter(|row| !row.is_empty()).collect();
        let first = reading.warnings.first().map(|warning| warning.message.to_string());
        let is_told = first.is_some_and(|message| message.contains("--tiles"));
        assert!(
            inside == level.kinds().rows() || is_told,
            "seed {seed}: {}, {margins:?}",
            reading.grid
        );
    }
}

#[test]
fn with_no_marker_a_small_picture_keeps_its_pixels_and_names_the_other_size() {
    for seed in 0..SEEDS {
        let level = random_level(&mut Rng::new(seed), 16, &[]);
        let drawing = Drawing::of(&level).scaled(4.0);
        let reading = drawing.read();
        assert_eq!(reading.grid.to_string(), "a pixel a tile");
        assert!(
            reading.warnings[0].message.to_string().ends_with(&format!("--tiles {}", level.size()))
        );
        assert_eq!(drawing.read_with(reading.alternatives[0]).unwrap().map, level, "seed {seed}");
    }
}

#[test]
fn with_no_marker_a_pattern_is_looked_past_and_the_grid_is_called_a_guess() {
    for seed in 0..SEEDS {
        let level = random_level(&mut Rng::new(seed), 16, &[]);
        let plain = Drawing::of(&level);
        let is_grey = |x, y| (x / 8 + y / 8) % 2 == 0;
        let chequered = repainted(&plain.scaled(24.0), WHITE, rgb(0xcccccc), is_grey);
        for drawing in [with_bricks(&plain), chequered] {
            let reading = drawing.read();
            assert_eq!(reading.map, level, "seed {seed}");
            assert_eq!(reading.warnings[0].code, WarningCode::DoubtfulGrid);
            let told = ReadOptions { tiles: Some(level.size()), ..Default::default() };
            assert_eq!(drawing.read_with(told).unwrap().map, level, "seed {seed}");
        }
    }
}
