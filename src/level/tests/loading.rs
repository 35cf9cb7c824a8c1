use std::path::Path;

use crate::formats::cartridge::{Cartridge, Cover, MAX_LEVELS, PackedLevel, STRIPES};
use crate::game::{Map, Medal, TileKind};
use crate::level::find::Library;
use crate::level::*;
use crate::options::Options;
use crate::platform::Memory;

fn picture() -> Vec<u8> {
    write(&Map::from_text("1... .##. .... ...."))
}

/// A PNG holds [`picture`], and any other file the text after its name.
fn disk(files: &[(&str, &str)]) -> Memory {
    let is_png = |name: &str| name.to_lowercase().ends_with(".png");
    let file = |&(name, text): &(&str, &str)| {
        (name.into(), if is_png(name) { picture() } else { text.into() })
    };
    files.iter().map(file).collect()
}

fn flags(pairs: &[(&str, &str)]) -> Options {
    let mut options = Options::default();
    pairs.iter().for_each(|(id, value)| options.set(id, value).unwrap());
    options
}

fn load(name: &str, pairs: &[(&str, &str)], disk: &Memory) -> Result<Level, LoadError> {
    find_level(name.as_ref(), "mine".as_ref(), disk)?.what.load(&flags(pairs), disk)
}

fn open(name: &str, disk: &Memory) -> Result<Pack, LoadError> {
    find_pack(name.as_ref(), "mine".as_ref(), disk)?.what.open(disk)
}

fn titles(levels: &[LevelSource]) -> Vec<String> {
    levels.iter().map(|level| level.title().to_string()).collect()
}

fn cartridge(names: &[&str]) -> Cartridge {
    let level =
        |name: &&str| PackedLevel { name: name.to_string(), picture: picture(), file: Vec::new() };
    Cartridge { name: "A/B".into(), file: Vec::new(), levels: names.iter().map(level).collect() }
}

fn cartridge_png(names: &[&str]) -> Vec<u8> {
    let pixels: Vec<_> = (0..120 * 20).map(|i| STRIPES[i % 120 / 10]).collect();
    cartridge(names).to_png(Cover { width: 120, pixels: &pixels }).unwrap()
}

#[test]
fn a_flag_beats_the_level_which_beats_its_pack() {
    let disk = disk(&[
        ("caves/Pack.TOML", "goal = 3\nlength = 2\nlives = 2\ntiles = '8x8'\nallow = 'dead-end'"),
        ("caves/One.PNG", ""),
        ("caves/one.toml.txt", "goal = 5\nlength = 3"),
    ]);
    let level = load("caves/One.PNG", &[("goal", "7"), ("cell", "1")], &disk).unwrap();
    assert_eq!(
        level.options,
        flags(&[("goal", "7"), ("length", "3"), ("lives", "2"), ("cell", "1")])
    );
    assert_eq!((level.name, level.allow), ("One".into(), vec![WarningCode::DeadEnd]));
    let watched = LevelSource::file("caves/One.PNG".as_ref(), &disk).watched();
    assert_eq!(watched, ["caves/One.PNG", "caves/one.toml.txt", "caves/Pack.TOML"].map(Path::new));
}

#[test]
fn a_packs_goal_is_for_levels_where_food_falls() {
    let goal = |toml: &str| {
        let toml = format!("{toml}\n[legend]\n'#000' = 'food'");
        let disk = disk(&[("a/pack.toml", "goal = 9"), ("a/1.png", ""), ("a/1.toml", &toml)]);
        load("a/1.png", &[], &disk).unwrap().options.rules().goal
    };
    assert_eq!(["", "goal = 1", "foods = 1"].map(goal), [None, Some(1), Some(9)]);
}

#[test]
fn a_listed_level_has_its_name_once_it_is_loaded() {
    let disk = disk(&[("a/1.png", ""), ("a/1.toml", "name = 'Old Gate'")]);
    let levels = open("a", &disk).unwrap().levels;
    levels[0].clone().load(&Options::default(), &disk).unwrap();
    assert_eq!(titles(&levels), ["Old Gate"]);
    assert_eq!(load("a/old gate", &[], &disk).unwrap().name, "Old Gate".into());
}

#[test]
fn a_file_stands_for_its_level_or_pack_and_a_missing_one_is_called_missing() {
    let disk = disk(&[("a/1.png", ""), ("a/1.toml", "par = 4"), ("a/pack.toml", "name = 'A'")]);
    assert_eq!(load("a/1.toml", &[], &disk).unwrap().par, Some(4));
    assert_eq!(open("a/pack.toml", &disk).unwrap().name, "A".into());
    assert_eq!(
        open("b.png", &disk).unwrap_err().to_string(),
        "b.png: no such file or folder; check the name"
    );
}

#[test]
fn a_fault_names_the_file_that_has_it() {
    let disk = disk(&[
        ("a/1.png", ""),
        ("a/1.toml", "\ngaol = 1"),
        ("b/1.png", ""),
        ("b/pack.toml", "par = 1"),
    ]);
    let said = ["a/1.png", "b/1.png"].map(|name| load(name, &[], &disk).unwrap_err().to_string());
    assert!(said[0].ends_with("1.toml: line 2: unknown key `gaol`; did you mean `goal`?"));
    assert!(said[1].contains("pack.toml: line 1: `par` belongs in a level's own file"));
}

#[test]
fn reading_options_reach_a_built_in_level() {
    let corner = |pairs| {
        load("Old Town", pairs, &Memory::default()).unwrap().map.kinds().rows()[0].chars().next()
    };
    let [floor, wall] = [TileKind::Floor, TileKind::Wall].map(|kind| Some(kind.symbol()));
    assert_eq!([corner(&[]), corner(&[("invert", "on")])], [wall, floor]);
}

#[test]
fn identity_follows_the_map_and_the_rules_alone() {
    let identity =
        |toml| load("a.png", &[], &disk(&[("a.png", ""), ("a.toml", toml)])).unwrap().identity();
    let same = "name = 'B'\npar = 9\ntheme = 'lcd'\nedges = 'wrap'\nstrength = 'hard'\ngoal = 2";
    assert_eq!(identity(same), identity("goal = 2"));
    assert_ne!(identity("goal = 3"), identity("goal = 2"));
    assert_ne!(identity("rivals = 1"), identity("rivals = 1\nstrength = 'hard'"));
    // Progress is stored under it.
    assert_eq!(
        identity("goal = 2"),
        Map::from_text("1... .##. .... ....").fingerprint().bytes(*b" goal=2").into()
    );
}

#[test]
fn silver_is_within_one_and_a_half_times_par() {
    let level = load("a.png", &[], &disk(&[("a.png", ""), ("a.toml", "par = 5")])).unwrap();
    let medals = [5, 6, 7, 8].map(|moves| level.medal(moves));
    assert_eq!(medals, [Medal::Gold, Medal::Silver, Medal::Silver, Medal::Bronze]);
}

#[test]
fn the_players_folder_is_listed_in_natural_order() {
    let disk = disk(&[
        ("mine/level10.png", ""),
        ("mine/Level2.png", ""),
        ("mine/level1.png", ""),
        ("mine/._level1.png", ""),
        ("mine/notes/a.txt", ""),
        ("mine/set/1.png", ""),
        ("mine/set/pack.toml", "name = 'Caves'"),
    ]);
    for name in ["mine/gift.png", "mine/set/own cartridge.png"] {
        disk.insert(name.into(), cartridge_png(&["x"]));
    }
    let Library { levels, packs } = own_levels("mine".as_ref(), &disk);
    assert_eq!(titles(&levels), ["level1", "Level2", "level10"]);
    assert!(packs.iter().map(|pack| pack.title().to_string()).eq(["gift", "Caves"]));
    assert_eq!(
        [titles(&open("Set", &disk).unwrap().levels), titles(&open("gift", &disk).unwrap().levels)],
        [["1"], ["x"]]
    );
}

#[test]
fn every_source_is_found_again_by_its_argument() {
    let disk = disk(&[("set/a b.png", "")]);
    disk.insert("gift.png".into(), cartridge_png(&["2", "../x.png"]));
    for pack in ["set", "gift.png", "campaign", "arenas"].map(|name| open(name, &disk).unwrap()) {
        assert_eq!(
            find_pack(&pack.source.argument(), "mine".as_ref(), &disk).unwrap().what,
            pack.source
        );
        for level in pack.levels.iter().flat_map(|level| [level.clone(), level.alone()]) {
            let again = find_level(&level.argument(), "mine".as_ref(), &disk).unwrap().what;
            let loaded = [again, level].map(|it| it.load(&Options::default(), &disk).unwrap());
            assert_eq!(
                (&loaded[0].name, loaded[0].identity()),
                (&loaded[1].name, loaded[1].identity())
            );
        }
    }
}

#[test]
fn a_built_in_says_when_it_hides_the_players_own() {
    let disk = disk(&[("mine/Duel.png", "")]);
    let [duel, garden] =
        ["duel", "garden"].map(|name| find(name.as_ref(), "mine".as_ref(), &disk).unwrap());
    assert!(matches!(duel.what, Playable::Level(level) if level.builtin_id() == Some("duel")));
    assert!(duel.notice.unwrap().to_string().ends_with("Duel.png"));
    assert_eq!(garden.notice, None);
    assert!(
        load("gardne", &[], &disk).unwrap_err().to_string().ends_with("Did you mean `garden`?")
    );
}

#[test]
fn a_pack_has_at_most_five_hundred_levels() {
    let disk: Memory =
        (0..MAX_LEVELS).map(|n| (format!("set/{n}.png").into(), Vec::new())).collect();
    assert_eq!(open("set", &disk).unwrap().levels.len(), MAX_LEVELS);
    disk.insert("set/more.png".into(), Vec::new());
    assert!(open("set", &disk).unwrap_err().to_string().contains("at most 500 levels"));
}

#[test]
fn unpacking_keeps_any_names_and_their_order_inside_the_folder() {
    let long = "蛇".repeat(80);
    let hostile =
        ["../../x", "/etc/x", "C:\\x", "nul", "COM1.a.b", "..", ".hidden", "a", "A", "pack", &long];
    for names in hostile.chunks(1).chain([&hostile[..], &["10", "9"]]) {
        let files = unpacked(cartridge(names), "out");
        for UnpackedFile { name, .. } in &files {
            let first = name.split('.').next().unwrap().to_lowercase();
            assert!(!name.contains(['/', '\\', ':']) && name.len() < 140, "{name}");
            assert!(!["", "nul", "com1"].contains(&first.as_str()), "{name}");
        }
        let disk: Memory =
            files.into_iter().map(|file| (Path::new("out").join(file.name), file.bytes)).collect();
        let pack = open("out", &disk).unwrap();
        pack.levels.iter().for_each(|level| _ = level.learn_title(&disk));
        assert_eq!(
            (pack.name.to_string(), titles(&pack.levels)),
            ("A/B".into(), names.iter().map(|it| it.to_string()).collect())
        );
    }
}
