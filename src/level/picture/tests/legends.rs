//! Colours that a legend names.

use super::drawing::*;
use crate::game::{Map, Tile, TileKind};
use crate::level::{Legend, Meaning, ReadOptions, Reading, Rgb, WarningCode, read};

fn legend(lines: &[(&str, &str)]) -> Legend {
    let mut legend = Legend::default();
    for (colour, meaning) in lines {
        legend.insert(colour.parse().unwrap(), meaning.parse().unwrap()).unwrap();
    }
    legend
}

fn read_by(drawing: &Drawing, legend: &Legend) -> Reading {
    read(&drawing.png(), ReadOptions::default(), legend).unwrap()
}

fn one_of_everything() -> Map {
    Map::from_text(
        "##################
         #1.......#..K...2#
         #.a.b.c..D.......#
         #........D..C.T..#
         #.d.e.f..#...C.T.#
         #........#.......#
         #.g.h.*..####.####
         #...........F..F.#
         #.h.g.f.e.d..P...#
         #3.c.b.a..4...#.E#
         ##################",
    )
}

#[test]
fn colours_and_meanings_are_parsed_leniently_and_typos_are_named() {
    for text in ["#ffcc00", "FFCC00", " #Fc0 "] {
        assert_eq!(text.parse::<Rgb>().unwrap().to_string(), "#ffcc00");
    }
    for text in ["", "#ffcc0", "gold", "#+f+f+f", "#ffcc0é"] {
        assert!(text.parse::<Rgb>().is_err(), "{text}");
    }
    assert_eq!("Food".parse().ok(), Meaning::of(TileKind::PlacedFood));
    assert!("kye".parse::<Meaning>().unwrap_err().to_string().ends_with("mean \"key\"?"));
}

#[test]
fn every_kind_survives_enlarging_smoothing_noise_and_a_shift_of_colour() {
    let map = one_of_everything();
    let (drawing, legend) = (Drawing::of(&map), Legend::for_map(&map));
    let mut shifted = drawing.clone();
    shifted.pixels.iter_mut().for_each(|pixel| pixel[1] = pixel[1].saturating_sub(9));
    let copies = [
        drawing.scaled(2.0),
        drawing.scaled(8.0),
        drawing.scaled(6.3),
        drawing.smoothed(2.0),
        drawing.smoothed(3.0),
        drawing.smoothed(12.0),
        drawing.scaled(10.0).noisy(10, 1),
        drawing.scaled(16.0).on_canvas([37, 41, 60, 5], WHITE),
        drawing.noisy(5, 2),
        shifted,
    ];
    for (place, copy) in copies.iter().enumerate() {
        let reading = read_by(copy, &legend);
        assert_eq!(reading.map.kinds().rows(), map.kinds().rows(), "copy {place}");
        assert_eq!(reading.warnings, [], "copy {place}");
    }
}

#[test]
fn a_legends_colours_sway_neither_the_tones_nor_the_markers() {
    let map = Map::from_text("1..DDDDD ...DDDDD .#.DDDDD *..DDDDF");
    let paint = |x, y| match map.kinds()[Tile::new(x as u16, y as u16)] {
        TileKind::Wall => rgb(0xb0b0b0),
        TileKind::Door => rgb(0x101010),
        TileKind::PlacedFood => rgb(0xff1414),
        kind => usual(kind),
    };
    let lines = [("#101010", "door"), ("#ff1414", "food"), ("#f0f0f0", "key"), ("#0c3", "exit")];
    let reading = read_by(&Drawing::from_fn(8, 4, paint), &legend(&lines));
    assert_eq!((reading.map, reading.warnings), (map, Vec::new()));
}

#[test]
fn wall_and_floor_settle_a_tone() {
    let grey = Drawing::of(&courtyard()).with(4, 1, rgb(0x888888));
    for (meaning, kind) in [("wall", TileKind::Wall), ("floor", TileKind::Floor)] {
        let reading = read_by(&grey, &legend(&[("#888", meaning)]));
        assert_eq!((reading.map.kinds()[Tile::new(4, 1)], reading.warnings), (kind, Vec::new()));
    }
    let negative = Drawing::in_colours(&courtyard(), WHITE, BLACK);
    let reading = read_by(&negative, &legend(&[("#fff", "wall"), ("#000", "floor")]));
    assert_eq!((reading.map, reading.warnings), (courtyard(), Vec::new()));
}

#[test]
fn pairs_take_the_free_letters_from_the_top_and_a_wrong_count_is_named() {
    let (gold, brown) = (rgb(0xffcc00), rgb(0x884400));
    let portals = legend(&[("#884400", "portal"), ("#ffcc00", "portal")]);
    let three = Drawing::of(&courtyard()).with(4, 1, gold).with(6, 1, brown).with(9, 10, gold);
    let reading = read_by(&three.clone().with(9, 8, brown), &portals);
    let found = [TileKind::PortalC, TileKind::PortalD].map(|kind| reading.map.find(kind));
    assert_eq!(found, [Some(Tile::new(4, 1)), Some(Tile::new(6, 1))]);
    let reading = read_by(&three, &portals);
    assert_warns(&reading, "at 6,1, read as floor: the portal #884400 takes two tiles");
    assert_eq!(reading.warnings[0].code, WarningCode::StrayMarker);
    assert_eq!(reading.map.kinds()[Tile::new(6, 1)], TileKind::Floor);
}
