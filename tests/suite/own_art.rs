//! `world = "own"`: a level that is played on its own picture.

use std::fs;

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

use crate::common::{Sandbox, copy_folder, picture, tests_folder};

const ROOM: &str = "######## #1.....# #......# #......# #......# #......# #.....2# ########";
/// Makes each tile of [`ROOM`] 30 pixels wide, under a score line of 20.
const SHOT: &str = "resize 240x260; shot frame.png";

/// Brown walls round a chequer. With several pixels a tile, each pixel has a grain of its own.
fn painted(side: u32) -> RgbImage {
    let map = picture(ROOM);
    RgbImage::from_fn(8 * side, 8 * side, |x, y| {
        let grain = ((x % side + 2 * (y % side)) % 7) as u8;
        match map[(x / side, y / side)].0 {
            [0, 0, 0] => Rgb([60 + grain, 44, 30]),
            [255, 255, 255] if (x / side + y / side).is_multiple_of(2) => {
                Rgb([240, 230 + grain, 200])
            }
            [255, 255, 255] => Rgb([225, 215 + grain, 190]),
            marker => Rgb(marker),
        }
    })
}

fn sandbox(art: &RgbImage, keys: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("art")).unwrap();
    art.save(sandbox.path("art/1.png")).unwrap();
    let rules = format!("world = 'own'\nedges = 'solid'\nlength = 1\n{keys}");
    fs::write(sandbox.path("art/1.toml"), rules).unwrap();
    // A game among the records keeps a newcomer's advice off the board.
    sandbox.script("--level art/1.png --seed 1", "key Right; step 9");
    sandbox
}

fn tile(image: &RgbImage, top: u32, x: u32, y: u32) -> RgbImage {
    imageops::crop_imm(image, 30 * x, top + 30 * y, 30, 30).to_image()
}

fn frame(sandbox: &Sandbox, options: &str) -> RgbImage {
    sandbox.script(&format!("{options} --seed 1"), &format!("key Right; step 1; {SHOT}"));
    sandbox.image("frame.png")
}

#[test]
fn the_board_is_the_picture_with_its_markers_painted_out() {
    for (side, keys) in [(1, ""), (30, "cell = 30")] {
        let sandbox = sandbox(&painted(side), keys);
        sandbox.json("pack art -o cart.png", "");
        let art = imageops::resize(&painted(side), 240, 240, FilterType::Nearest);
        for options in ["--level art/1.png", "--pack cart.png --stage 1"] {
            let verbs = format!("key Right; step 1; wait 250; {SHOT}");
            sandbox.script(&format!("{options} --seed 1"), &verbs);
            let frame = sandbox.image("frame.png");
            assert!(tile(&frame, 20, 0, 7) == tile(&art, 0, 0, 7), "a wall at {side}");
            assert!(tile(&frame, 20, 6, 6) == tile(&art, 0, 5, 5), "the marker at {side}");
        }
    }
}

#[test]
fn a_level_with_gravity_is_played_on_its_art_too() {
    let mut art = painted(1);
    art[(1, 6)] = art[(1, 1)];
    art[(1, 1)] = art[(2, 2)];
    art[(6, 6)] = Rgb([0xff, 0xcc, 0]);
    let keys = "twists = 'gravity'\nspeed = 'step'\nlegend = { '#ffcc00' = 'exit' }";
    let frame = frame(&sandbox(&art, keys), "--level art/1.png");
    assert!(frame.pixels().filter(|&&pixel| pixel == art[(0, 0)]).count() > 5000);
}

#[test]
fn a_preview_shows_the_art_with_a_line_round_its_walls() {
    let art = painted(30);
    let sandbox = sandbox(&art, "cell = 30");
    sandbox.json("check art/1.png --preview preview.png --json", "");
    let preview = sandbox.image("preview.png");
    assert!(tile(&preview, 0, 3, 3) == tile(&art, 0, 3, 3));
    assert_eq!(preview[(100, 15)], art[(100, 15)]);
    assert_ne!(preview[(100, 29)], art[(100, 29)]);
}

#[test]
fn the_editor_and_its_test_game_show_the_art_until_a_tile_is_changed() {
    let art = painted(1);
    let sandbox = sandbox(&art, "");
    for (verbs, has_art) in [
        ("wait 1", true),
        ("choose test", true),
        ("key Enter", false),
        ("key Enter; choose undo", true),
    ] {
        sandbox.script("--edit art/1.png", &format!("{verbs}; shot frame.png"));
        let frame = sandbox.image("frame.png");
        assert_eq!(frame.pixels().any(|&pixel| pixel == art[(0, 0)]), has_art, "{verbs}");
    }
}

#[test]
fn a_canvas_round_the_level_is_no_part_of_the_board() {
    let art = imageops::resize(&painted(1), 80, 80, FilterType::Nearest);
    let mut canvas = RgbImage::from_pixel(121, 117, Rgb([255; 3]));
    imageops::overlay(&mut canvas, &art, 13, 17);
    let [on_canvas, alone] =
        [canvas, art].map(|art| frame(&sandbox(&art, ""), "--level art/1.png"));
    assert!(on_canvas == alone);
}

#[test]
fn a_snake_has_a_dark_rim_on_ground_of_its_own_colour() {
    let green = Rgb([0x6f, 0xd2, 0x4f]);
    let mut art = RgbImage::from_pixel(8, 8, green);
    art[(1, 1)] = Rgb([255; 3]);
    let sandbox = sandbox(&art, "legend = { '#6fd24f' = 'floor', '#ffffff' = 'start1' }");
    let frame = frame(&sandbox, "--level art/1.png");
    let down = (20..110).map(|y| frame[(55, y)]).skip(10).skip_while(|&pixel| pixel == green);
    assert!(down.take_while(|pixel| pixel.0[1] < 0x40).count() >= 4);
}

#[test]
fn the_example_in_the_docs_has_no_warning() {
    let sandbox = Sandbox::new();
    copy_folder(&tests_folder().join("../docs/examples"), &sandbox.path(""));
    let report = &sandbox.json("check temple-garden.png --strict --json", "")[0];
    assert_eq!(report["rows"][9], "#........#######...#");
    assert_eq!(report["rows"][10], "#..................#");
}
