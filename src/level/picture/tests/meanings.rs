//! What colours mean.

use super::drawing::*;
use crate::game::{Map, Tile, TileKind};
use crate::level::ReadOptions;

#[test]
fn walls_are_the_darker_tone_or_whatever_is_painted() {
    let pairs =
        [(0xc3c3c3, 0xffffff), (0x1d2b53, 0xfff1e8), (0xffd800, 0xffffff), (0x101010, 0x505050)];
    let on_clear = [BLACK, WHITE, [0, 0, 0, 90]].map(|wall| (wall, CLEAR));
    for (wall, floor) in
        pairs.map(|(wall, floor)| (rgb(wall), rgb(floor))).into_iter().chain(on_clear)
    {
        Drawing::in_colours(&courtyard(), wall, floor).assert_reads_as(&courtyard());
    }
}

#[test]
fn transparent_pixels_are_floor_whatever_colour_they_keep() {
    Drawing::in_colours(&courtyard(), BLACK, [255, 0, 0, 0]).assert_reads_as(&courtyard());
    Drawing::of(&courtyard()).with(4, 1, CLEAR).assert_reads_as(&courtyard());
}

#[test]
fn a_faintly_chequered_floor_is_floor() {
    let plain = Drawing::of(&courtyard());
    let chequered = Drawing::from_fn(plain.width, plain.height, |x, y| match plain.at(x, y) {
        WHITE if (x + y) % 2 == 0 => rgb(0xe8e8e8),
        other => other,
    });
    chequered.assert_reads_as(&courtyard());
    chequered.scaled(12.0).assert_reads_as(&courtyard());
}

#[test]
fn markers_go_by_hue() {
    let drawing = Drawing::of(&courtyard())
        .with(2, 2, rgb(0x22b14c))
        .with(14, 9, rgb(0x3f48cc))
        .with(14, 6, rgb(0xff004d))
        .with(14, 2, rgb(0xa349a4))
        .with(14, 4, rgb(0x5fcde4));
    drawing.assert_reads_as(&courtyard());
}

#[test]
fn a_hue_on_many_tiles_is_paint_but_a_brighter_marker_shows_in_it() {
    let plain = maze(6, 5, 1);
    for wall in [0xc81e1e, 0x3f48cc, 0x00ff00] {
        Drawing::in_colours(&plain, rgb(wall), WHITE).assert_reads_as(&plain);
    }
    Drawing::in_colours(&courtyard(), rgb(0x207020), WHITE).assert_reads_as(&courtyard());
}

#[test]
fn a_marker_on_the_wrong_number_of_tiles_is_floor_with_a_warning() {
    let reading =
        Drawing::of(&courtyard()).with(4, 1, usual(TileKind::Start1)).with(14, 2, WHITE).read();
    assert_eq!([TileKind::Start1, TileKind::PortalA].map(|kind| reading.map.find(kind)), [None; 2]);
    assert_eq!(reading.map.kinds()[Tile::new(4, 1)], TileKind::Floor);
    assert_warns(&reading, "2 stray markers at 4,1 and 2,2");
    assert_warns(&reading, "stray marker at 5,9");
}

#[test]
fn a_colour_between_the_tones_is_pointed_out() {
    assert_warns(
        &Drawing::of(&courtyard()).with(4, 1, rgb(0x888888)).read(),
        "unclear tile at 4,1",
    );
}

#[test]
fn white_on_black_names_invert_and_invert_reads_it() {
    let borderless = Map::from_text("........ .###.... ........ ....#... ....#... ........");
    for level in [maze(8, 8, 2), borderless] {
        let drawing = Drawing::in_colours(&level, WHITE, BLACK);
        assert_warns(&drawing.read(), "--invert");
        let reading =
            drawing.read_with(ReadOptions { invert: true, ..Default::default() }).unwrap();
        assert_eq!((reading.map, reading.warnings), (level, Vec::new()));
    }
}

#[test]
fn a_pale_wall_a_rubbed_out_one_and_a_wide_marker_are_pointed_out() {
    assert_warns(
        &Drawing::of(&courtyard()).with(4, 1, rgb(0xc3c3c3)).read(),
        "unclear tile at 4,1",
    );
    let on_clear = Drawing::in_colours(&courtyard(), BLACK, CLEAR);
    assert_warns(&on_clear.with(4, 0, WHITE).read(), "unclear tile at 4,0");
    let widen = |drawing: Drawing, (x, y)| drawing.with(x, y, usual(TileKind::Start1));
    let wide = [(1, 1), (2, 1), (1, 2)].into_iter().fold(Drawing::of(&courtyard()), widen);
    assert_warns(&wide.read(), "4 stray markers at 1,1; 2,1; 1,2 and 2,2, read as paint");
}

#[test]
fn a_dab_of_any_brush_in_a_freehand_drawing_is_one_marker() {
    for radius in [5, 8, 12, 20, 30] {
        let drawing = Drawing::from_fn(800, 600, |x, y| {
            let from = |a: usize, b: usize| (x.abs_diff(a).pow(2) + y.abs_diff(b).pow(2)).isqrt();
            match () {
                () if from(110, 307) <= radius => usual(TileKind::Start1),
                () if from(657, 407) <= radius => usual(TileKind::Food),
                () if (180..190).contains(&from(400, 300)) => BLACK,
                () => WHITE,
            }
        });
        let level = drawing.read().map;
        let [start, food] = [Tile::new(5, 15), Tile::new(32, 20)];
        assert_eq!(
            [level.find(TileKind::Start1), level.find(TileKind::Food)],
            [Some(start), Some(food)]
        );
        assert_eq!(level.kinds()[Tile::new(5, 14)], TileKind::Floor, "radius {radius}");
    }
}

#[test]
fn markers_on_the_dark_tone_make_it_the_floor_with_or_without_invert() {
    let open = Map::from_text("........ .###..1. ........ ....#... .*..#... ........");
    let by_the_border = Map::from_text(
        "############## #............# #1...........# #............# #.....#......#
         #............# #............# #............# #............# #............#
         #............# #............# #............# ##############",
    );
    for level in [courtyard(), open, by_the_border] {
        let drawing = Drawing::in_colours(&level, rgb(0xfff1e8), rgb(0x101018));
        drawing.assert_reads_as(&level);
        let told = drawing.read_with(ReadOptions { invert: true, ..Default::default() });
        assert_eq!(told.unwrap().map, level);
    }
}

#[test]
fn markers_at_the_ends_of_a_corridor_leave_the_walls_dark() {
    let level = Map::from_text("######### #1......# #######.# #*......# #########");
    assert_eq!(Drawing::of(&level).read().map, level);
}
