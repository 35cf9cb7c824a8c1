//! Finding the grid.

use super::drawing::*;
use crate::game::{Grid, Map, Size, Tile, TileKind};
use crate::level::ReadOptions;

fn tiles(width: u16, height: u16) -> ReadOptions {
    ReadOptions { tiles: Some(Size::new(width, height)), ..Default::default() }
}

fn cell(pixels: u32) -> ReadOptions {
    ReadOptions { cell: Some(pixels), ..Default::default() }
}

fn walls(width: u16, height: u16, is_wall: impl Fn(u16, u16) -> bool) -> Map {
    let kind = |tile: Tile| if is_wall(tile.x, tile.y) { TileKind::Wall } else { TileKind::Floor };
    Map::new(Grid::from_fn(Size::new(width, height), kind)).unwrap()
}

#[test]
fn whole_fractional_and_uneven_enlargements() {
    let (level, drawing) = (courtyard(), Drawing::of(&courtyard()));
    assert_eq!(drawing.assert_reads_as(&level), "a pixel a tile");
    for factor in [4.0, 5.5, 8.0, 17.5, 30.0] {
        assert_eq!(
            drawing.scaled(factor).assert_reads_as(&level),
            format!("{factor} pixels a tile")
        );
    }
    assert_eq!(drawing.resized(360, 360).assert_reads_as(&level), "20x30 pixels a tile");
}

#[test]
fn smoothing_and_noise() {
    let level = courtyard();
    for (wall, factor) in [(BLACK, 4.0), (BLACK, 12.0), (rgb(0xc3c3c3), 9.3), (rgb(0xb97a57), 27.7)]
    {
        let drawing = Drawing::in_colours(&level, wall, WHITE);
        drawing.smoothed(factor).assert_reads_as(&level);
        drawing.scaled(factor).noisy(6, 1).assert_reads_as(&level);
    }
    Drawing::of(&level).smoothed(16.0).noisy(20, 2).assert_reads_as(&level);
}

#[test]
fn a_canvas_of_any_colour_is_cut_away() {
    let level = courtyard();
    for canvas in [WHITE, CLEAR, rgb(0xd0d8e0)] {
        let drawing = Drawing::of(&level).scaled(16.0).on_canvas([37, 41, 60, 5], canvas);
        assert_eq!(drawing.assert_reads_as(&level), "16 pixels a tile, from 37,41");
    }
    for margin in [10, 41] {
        Drawing::of(&level).scaled(20.0).on_canvas([margin; 4], WHITE).assert_reads_as(&level);
    }
    Drawing::of(&level).scaled(10.0).on_canvas([100; 4], CLEAR).assert_reads_as(&level);
}

#[test]
fn a_margin_of_whole_tiles_is_floor() {
    let level =
        walls(15, 13, |x, y| (2..13).contains(&x) && (y == 2 || y == 9) || x == 5 && y == 6);
    Drawing::of(&level).scaled(9.0).assert_reads_as(&level);
}

#[test]
fn grid_lines_are_left_out() {
    let level = courtyard();
    for colour in [0xc8c8c8, 0x000000, 0xffffff, 0xa0c0ff] {
        for (period, line) in [(8, 1), (20, 1), (24, 3)] {
            let drawing =
                Drawing::of(&level).scaled(period as f64).ruled(period, line, rgb(colour));
            drawing.assert_reads_as(&level);
        }
    }
    let open = Map::open(Size::new(12, 9));
    let paper = Drawing::of(&open).scaled(20.0).ruled(20, 1, rgb(0xdddddd));
    assert_eq!(paper.assert_reads_as(&open), "20 pixels a tile, with grid lines");
}

#[test]
fn mazes_keep_their_thin_walls() {
    let level = maze(9, 7, 3);
    for (wall, passage) in [(1, 9), (2, 14), (5, 15), (6, 11)] {
        for colour in [BLACK, rgb(0xc3c3c3)] {
            let drawing = Drawing::in_colours(&level, colour, WHITE).as_maze(wall, passage);
            let grid = format!("a maze, {wall} and {passage} pixels a tile in turn");
            assert_eq!(drawing.assert_reads_as(&level), grid);
            drawing.on_canvas([40, 7, 3, 22], WHITE).assert_reads_as(&level);
        }
    }
}

#[test]
fn mazes_with_narrow_passages_or_notched_corners() {
    let level = maze(9, 7, 3);
    Drawing::of(&level).as_maze(20, 4).on_canvas([9; 4], WHITE).assert_reads_as(&level);
    let square = Drawing::of(&level).as_maze(4, 19);
    let is_notch =
        |x: usize, y: usize| x % 23 < 4 && y % 23 < 4 && x % 23 + y % 23 < 5 && x % 23 != 3;
    let notched = Drawing::from_fn(square.width, square.height, |x, y| {
        if is_notch(x, y) { WHITE } else { square.at(x, y) }
    });
    notched.assert_reads_as(&level);
}

#[test]
fn smoothing_in_linear_light() {
    let mut drawing = Drawing::of(&courtyard()).smoothed(20.0);
    let encode = |light: u8| ((f32::from(light) / 255.0).powf(1.0 / 2.2) * 255.0).round() as u8;
    drawing.pixels.iter_mut().for_each(|pixel| *pixel = pixel.map(encode));
    drawing.assert_reads_as(&courtyard());
}

#[test]
fn a_marker_may_be_round() {
    let square = Drawing::of(&courtyard()).scaled(21.0);
    let round = Drawing::from_fn(square.width, square.height, |x, y| {
        let is_corner = (x % 21).abs_diff(10).pow(2) + (y % 21).abs_diff(10).pow(2) > 100;
        if is_corner && square.at(x, y) != BLACK { WHITE } else { square.at(x, y) }
    });
    round.assert_reads_as(&courtyard());
}

#[test]
fn a_maze_that_may_have_wide_passages_says_how_to_keep_them() {
    let drawing = Drawing::of(&maze(9, 7, 3)).as_maze(4, 8);
    assert_warns(&drawing.read(), "for 4 pixels a tile, add --tiles 28x22");
    assert_eq!(drawing.read().alternatives[0], tiles(28, 22));
    assert_eq!(drawing.read_with(cell(4)).unwrap().map.size(), Size::new(28, 22));
}

#[test]
fn regular_levels_are_not_mistaken_for_mazes_or_grid_lines() {
    let pillars = walls(37, 25, |x, y| x % 6 == 0 && y % 6 == 0 || x % 36 == 0 || y % 24 == 0);
    let rooms = walls(31, 31, |x, y| (x % 6 == 0 && y % 6 != 3) || (y % 6 == 0 && x % 6 != 3));
    for level in [pillars, rooms] {
        Drawing::of(&level).scaled(10.0).assert_reads_as(&level);
        Drawing::of(&level).smoothed(15.0).assert_reads_as(&level);
    }
}

#[test]
fn one_small_feature_decides_the_grid_of_a_blocky_level() {
    let blocks = |x: u16, y: u16| x / 2 % 3 == 1 && y / 2 % 2 == 1;
    let level = walls(24, 20, |x, y| blocks(x, y) || (x, y) == (5, 9));
    Drawing::of(&level).scaled(8.0).assert_reads_as(&level);
    Drawing::of(&level).smoothed(12.0).assert_reads_as(&level);
    let bordered =
        walls(24, 20, |x, y| x % 23 == 0 || y % 19 == 0 || blocks(x + 1, y + 1) && x > 2);
    Drawing::of(&bordered).scaled(8.0).assert_reads_as(&bordered);
}

#[test]
fn a_large_level_can_have_a_pixel_a_tile() {
    let sparse = walls(161, 99, |x, y| x % 160 == 0 || y % 98 == 0 || (x, y) == (48, 33));
    for level in [maze(60, 45, 1), sparse] {
        assert_eq!(Drawing::of(&level).assert_reads_as(&level), "a pixel a tile");
    }
}

#[test]
fn too_many_tiles_are_refused_with_a_way_out() {
    let half = Drawing::of(&maze(75, 20, 1));
    let drawing = Drawing::from_fn(301, 41, |x, y| half.at(x % 150, y));
    for drawing in [drawing.scaled(3.0), drawing] {
        let error = drawing.read_with(ReadOptions::default()).unwrap_err().to_string();
        assert!(error.contains("at most 256x256") && error.contains("--tiles"), "{error}");
    }
}

#[test]
fn a_blank_canvas_is_open_floor_and_names_the_option() {
    for (pixels, tiles) in [(100, 100), (600, 20)] {
        let reading = Drawing::from_fn(pixels, pixels, |_, _| WHITE).read();
        assert_eq!(reading.map, Map::open(Size::new(tiles, tiles)));
        assert_warns(&reading, "--tiles");
    }
}

#[test]
fn a_free_drawing_is_traced_whether_its_strokes_are_thick_or_thin() {
    for stroke in [1.5, 12.0] {
        let ring = Drawing::from_fn(400, 400, |x, y| {
            let radius = (x as f64 - 200.0).hypot(y as f64 - 200.0);
            if (radius - 130.0).abs() < stroke { BLACK } else { WHITE }
        });
        assert_warns(&ring.read(), "--tiles");
        let reading = ring.read_with(tiles(20, 20)).unwrap();
        let kind = |x, y| reading.map.kinds()[Tile::new(x, y)];
        assert_eq!([kind(3, 10), kind(10, 3), kind(16, 9), kind(9, 16)], [TileKind::Wall; 4]);
        assert_eq!([kind(0, 0), kind(10, 10), kind(5, 10), kind(1, 10)], [TileKind::Floor; 4]);
        assert_eq!(reading.warnings, []);
    }
}

#[test]
fn a_small_free_drawing_names_the_option_too() {
    let disc = |x: usize, y: usize| (x as f64 - 70.0).hypot(y as f64 - 50.0) < 33.0;
    assert_warns(
        &Drawing::from_fn(150, 110, |x, y| if disc(x, y) { BLACK } else { WHITE }).read(),
        "--tiles",
    );
}

#[test]
fn options_settle_what_the_picture_cannot() {
    let level = walls(20, 20, |x, y| x / 2 % 3 == 1 && y / 2 % 2 == 1);
    let drawing = Drawing::of(&level).scaled(8.0);
    assert_eq!(drawing.read().map.size(), Size::new(10, 10));
    for options in [cell(8), tiles(20, 20)] {
        assert_eq!(drawing.read_with(options).unwrap().map, level);
    }
    let small = Drawing::of(&courtyard()).scaled(3.0);
    let pasted = Drawing::of(&courtyard()).scaled(16.0).on_canvas([37, 41, 60, 5], WHITE);
    for (drawing, pixels) in [(small, 3), (pasted, 16)] {
        for options in [cell(pixels), tiles(18, 12)] {
            assert_eq!(drawing.read_with(options).unwrap().map, courtyard());
        }
    }
    for pixels in [0, 100, u32::MAX] {
        let error = drawing.read_with(cell(pixels)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("--cell {pixels} makes")), "{error}");
    }
}

#[test]
fn a_stray_dab_is_reported_and_does_not_change_the_grid() {
    let mut drawing = Drawing::of(&courtyard()).scaled(20.0);
    for i in 0..49 {
        drawing = drawing.with(101 + i % 7, 21 + i / 7, BLACK);
    }
    let reading = drawing.read();
    assert_eq!(reading.map, courtyard());
    assert_warns(&reading, "partly painted tile at 5,1");
}

#[test]
fn oblong_tiles_are_found_on_a_canvas_and_on_ruled_paper() {
    let level = courtyard();
    for [across, down] in [[18, 19], [9, 18], [64, 20]] {
        let oblong = Drawing::of(&level).resized(18 * across, 12 * down);
        let grid = oblong.on_canvas([7, 11, 13, 5], WHITE).assert_reads_as(&level);
        assert_eq!(grid, format!("{across}x{down} pixels a tile, from 7,11"));
        let ruled = Drawing::from_fn(oblong.width, oblong.height, |x, y| {
            if x % across == 0 || y % down == 0 { rgb(0xd0d0d0) } else { oblong.at(x, y) }
        });
        ruled.assert_reads_as(&level);
    }
}

#[test]
fn unmarked_tiles_that_may_be_oblong_or_doubled_are_a_close_call() {
    let level = maze(7, 6, 1);
    let drawing = Drawing::of(&level).resized(15 * 9, 13 * 18).on_canvas([7; 4], WHITE);
    let reading = drawing.read();
    assert_warns(&reading, "for 9x18 pixels a tile, from 7,7, add --tiles 15x13");
    assert_eq!(drawing.read_with(reading.alternatives[0]).unwrap().map, level);
}

#[test]
fn a_mazes_outer_wall_may_be_pulled_in_by_a_pixel() {
    let level = maze(8, 8, 1);
    let even = Drawing::of(&level).as_maze(1, 26);
    let source = |at: usize| if at == even.width - 2 { at + 1 } else { at };
    let inset =
        Drawing::from_fn(even.width - 1, even.height - 1, |x, y| even.at(source(x), source(y)));
    inset.on_canvas([25; 4], WHITE).assert_reads_as(&level);
}

#[test]
fn a_small_smoothed_picture_is_read_as_its_original_with_or_without_options() {
    for level in [courtyard(), maze(7, 5, 1)] {
        for factor in [2, 3] {
            let drawing = Drawing::of(&level).smoothed(factor.into());
            drawing.assert_reads_as(&level);
            for options in [cell(factor), tiles(level.size().width, level.size().height)] {
                let reading = drawing.read_with(options).unwrap();
                assert_eq!((&reading.map, reading.warnings), (&level, Vec::new()));
            }
        }
    }
}

#[test]
fn pale_walls_in_a_thick_black_frame_are_not_retouched_away() {
    let inner = Drawing::in_colours(&maze(7, 7, 1), rgb(0xc0c0c0), WHITE);
    let framed = inner.on_canvas([5; 4], BLACK).scaled(8.0);
    assert_eq!(framed.read().grid.period, [8.0; 2]);
}
