//! Pictures in other formats as levels, and choosing among a picture's readings.

use std::fs;

use image::RgbImage;

use crate::common::{ROOM, Sandbox, assert_says, head, picture, rows, screens};

const UNMARKED: &str = "######## #......# #.##...# #....#.# #......# ########";

fn save_enlarged(sandbox: &Sandbox, name: &str, rows: &str, scale: u32) {
    let small = picture(rows);
    let pixel = |x, y| *small.get_pixel(x / scale, y / scale);
    let large = RgbImage::from_fn(small.width() * scale, small.height() * scale, pixel);
    fs::create_dir_all(sandbox.path(name).parent().unwrap()).unwrap();
    large.save(sandbox.path(name)).unwrap();
}

fn checked_names(sandbox: &Sandbox, pack: &str) -> Vec<String> {
    let reports = sandbox.json(&format!("check {pack} --json"), "");
    reports.iter().map(|report| report["name"].as_str().unwrap().into()).collect()
}

#[test]
fn every_format_is_a_level_of_a_pack_and_keeps_its_format_through_a_cartridge() {
    let sandbox = Sandbox::new();
    let names = ["1.bmp", "2.gif", "3.jpg", "4.png", "5.webp"];
    for name in names {
        save_enlarged(&sandbox, &format!("mix/{name}"), ROOM, 16);
    }
    assert!(sandbox.run("pack mix -o mix.png", "").status.success());
    assert!(sandbox.run("unpack mix.png -o again", "").status.success());
    for pack in ["mix", "mix.png", "again"] {
        assert_eq!(checked_names(&sandbox, pack), ["1", "2", "3", "4", "5"]);
    }
    for name in names {
        let bytes = |folder| fs::read(sandbox.path(folder).join(name)).unwrap();
        assert_eq!(bytes("again"), bytes("mix"));
        assert_eq!(rows(&sandbox, &format!("again/{name}")), rows(&sandbox, "mix/4.png"));
    }
}

#[test]
fn the_editor_asks_and_saves_a_png_beside_the_original_which_it_then_replaces_in_the_pack() {
    let sandbox = Sandbox::new();
    save_enlarged(&sandbox, "mix/a.jpg", ROOM, 16);
    let original = fs::read(sandbox.path("mix/a.jpg")).unwrap();
    let pages = sandbox.script("--edit mix/a.jpg", "key Space; key S; text; choose yes");
    assert_says(&pages[0], "a.jpg is kept");
    assert_eq!(fs::read(sandbox.path("mix/a.jpg")).unwrap(), original);
    assert_ne!(rows(&sandbox, "mix/a.png"), rows(&sandbox, "mix/a.jpg"));
    assert_eq!(checked_names(&sandbox, "mix"), ["a"]);
    assert_eq!(rows(&sandbox, "mix"), rows(&sandbox, "mix/a.png"));
}

#[test]
fn another_reading_is_chosen_by_key_or_mouse_and_the_first_is_kept_by_going_back() {
    let sandbox = Sandbox::new();
    save_enlarged(&sandbox, "a.png", UNMARKED, 4);
    let start = |options| head(&sandbox.script(options, "state")[0]).clone();
    let [fine, coarse] = ["--level a.png", "--level a.png --tiles 8x6"].map(start);
    assert_ne!(fine, coarse);
    for (verbs, start) in
        [("key Down; key Enter", &coarse), ("click 450 280", &coarse), ("key Escape", &fine)]
    {
        let verbs = format!("key Escape; choose readings; state; {verbs}; state");
        let states = sandbox.script("--level a.png", &verbs);
        assert_eq!(screens(&states), ["readings", "ready"]);
        assert_eq!(head(&states[1]), start, "{verbs}");
    }
    for language in ["en", "zh"] {
        let options = format!("--level a.png --lang {language}");
        let page = &sandbox.script(&options, "key Escape; choose readings; key Down; text")[0];
        assert_says(page, "\"8x6\"");
        assert_eq!(page["clipped"], serde_json::json!([]));
        assert_eq!(page["missing"], serde_json::json!([]));
    }
    fs::write(sandbox.path("a.toml"), "tiles = \"8x6\"").unwrap();
    let pause = &sandbox.script("--level a.png", "key Escape; text")[0];
    assert!(!pause["entries"].as_array().unwrap().contains(&"readings".into()));
}

#[test]
fn a_start_that_is_shut_in_a_walled_room_is_refused_and_not_read_inside_out() {
    let sandbox = Sandbox::new();
    sandbox.draw("slip.png", "######## #....#1# #....### #....### ########");
    assert_eq!(sandbox.run("check slip.png", "").status.code(), Some(1));
    sandbox.draw("night.png", "######## ##1##..# #####..# ######## ########");
    assert_eq!(rows(&sandbox, "night.png")[1], "..1..##.");
}
