//! A maker's commands: `check` as a gate, `pack` and `unpack`.

use std::fs;

use crate::common::{ROOM, Sandbox, screens, tests_folder};
use serde_json::{Value, json};

const LEGEND: &str = "[legend]\n'#ff0000' = 'key'\n'#0000ff' = 'door'\n'#ff00ff' = 'exit'\n";
const SEALED: &str = "1...#.....# ....#.....# ....#.....# ....#.....#";

/// `*` is a key, `2` a door and `E` the exit.
fn puzzle(sandbox: &Sandbox, name: &str, row: &str, toml: &str) {
    let mut picture = crate::common::picture(&format!("######## {row} ######## ########"));
    picture.put_pixel(row.find('E').unwrap() as u32, 1, image::Rgb([255, 0, 255]));
    fs::create_dir_all(sandbox.path(name).parent().unwrap()).unwrap();
    picture.save(sandbox.path(&format!("{name}.png"))).unwrap();
    fs::write(sandbox.path(&format!("{name}.toml")), format!("{toml}\n{LEGEND}")).unwrap();
}

fn caves() -> Sandbox {
    let sandbox = Sandbox::new();
    puzzle(&sandbox, "caves/2 gate", "#*1..2E#", "name = '门楼'");
    sandbox.draw("caves/10 room.png", ROOM);
    fs::write(sandbox.path("caves/10 room.toml"), "goal = 3").unwrap();
    fs::write(sandbox.path("caves/pack.toml"), "# mine\r\nedges = 'solid'\r\n").unwrap();
    sandbox
}

/// The exit code, each level's line, and standard error.
fn check(sandbox: &Sandbox, arguments: &str) -> (i32, Vec<Value>, String) {
    let output = sandbox.run(&format!("check {arguments} --json"), "");
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let (lines, said) = (lines.map(Result::unwrap).collect(), String::from_utf8(output.stderr));
    (output.status.code().unwrap(), lines, said.unwrap())
}

fn each(lines: &[Value], field: &str) -> Value {
    lines.iter().map(|line| line[field].clone()).collect()
}

#[test]
fn every_built_in_pack_passes_the_gate() {
    let folders = fs::read_dir(tests_folder().join("../assets/packs")).unwrap();
    for folder in folders.map(|entry| entry.unwrap().file_name().into_string().unwrap()) {
        let id = folder.split_once('-').unwrap().1;
        let (code, _, said) = check(&Sandbox::new(), &format!("{id} --strict --solve"));
        assert_eq!((code, said.as_str()), (0, ""));
    }
}

#[test]
fn strict_fails_on_a_warning_unless_it_is_allowed() {
    let sandbox = Sandbox::new();
    sandbox.draw("a.png", SEALED);
    let (code, lines, said) = check(&sandbox, "a.png --strict");
    let problem = &lines[0]["problems"][0];
    assert_eq!(
        (code, &problem["code"], &problem["tiles"][0]),
        (1, &json!("sealed-room"), &json!([5, 0]))
    );
    assert!(said.contains(r#"allow = ["sealed-room"]"#), "{said}");
    assert_eq!((&lines[0]["reachable"], &lines[0]["floor"]), (&json!(16), &json!(36)));
    assert_eq!(check(&sandbox, "a.png").0, 0);
    fs::write(sandbox.path("a.toml"), "allow = ['sealed-room']").unwrap();
    assert_eq!(check(&sandbox, "a.png --strict").0, 0);
}

#[test]
fn every_level_is_reported_whatever_is_wrong_with_the_others() {
    let sandbox = caves();
    sandbox.draw("caves/1 walled.png", "#### #1## ##.. ##..");
    fs::write(sandbox.path("caves/1 walled.toml"), "legend = { '#000000' = 'wall' }").unwrap();
    fs::write(sandbox.path("caves/3 torn.png"), "").unwrap();
    let (code, lines, said) = check(&sandbox, "nowhere caves");
    assert_eq!((code, each(&lines, "name")), (1, json!(["1 walled", "门楼", "3 torn", "10 room"])));
    assert_eq!(lines[2]["problems"][0]["code"], "unreadable");
    let blamed = said.lines().zip(["nowhere", "1 walled.png", "3 torn.png"]);
    assert_eq!(blamed.filter(|(line, name)| line.contains(name)).count(), 3, "{said}");
}

#[test]
fn solving_proves_what_it_can_and_leaves_replays_that_win() {
    let sandbox = caves();
    let (code, lines, _) = check(&sandbox, "caves --solve --replays out");
    assert_eq!((code, each(&lines, "verdict")), (0, json!(["shortest", "cleared"])));
    assert_eq!((&lines[0]["moves"], each(&lines, "clears")), (&json!(6), json!([null, 8])));
    for name in ["2 gate", "10 room"] {
        fs::rename(sandbox.path(&format!("out/{name}.replay")), sandbox.path("it.replay")).unwrap();
        assert_eq!(screens(&sandbox.json("replay it.replay --verify", "")), ["won"]);
    }
    puzzle(&sandbox, "long", "#*.1.2E#", "length = 2");
    puzzle(&sandbox, "keen", "#*1..2E#", "par = 5");
    let (code, lines, _) = check(&sandbox, "long.png keen.png --solve");
    assert_eq!((code, each(&lines, "verdict")), (1, json!(["impossible", "shortest"])));
    assert_eq!(lines[1]["problems"][0]["code"], "par-too-low");
}

#[test]
fn a_cartridge_gives_back_the_same_files_and_replaces_nothing() {
    let sandbox = caves();
    sandbox.json("pack caves -o caves/cart.png", "");
    sandbox.json("pack caves -o caves/cart.png", "");
    sandbox.json("unpack caves/cart.png -o again/caves", "");
    let read = |name: &str| fs::read(sandbox.path(name)).unwrap();
    for name in ["2 gate.png", "2 gate.toml", "10 room.png", "10 room.toml", "pack.toml"] {
        assert_eq!(read(&format!("again/caves/{name}")), read(&format!("caves/{name}")), "{name}");
    }
    fs::remove_file(sandbox.path("again/caves/pack.toml")).unwrap();
    assert!(sandbox.refusal("unpack caves/cart.png -o again/caves", "", 1).contains("already"));
    assert!(!sandbox.path("again/caves/pack.toml").exists());
    sandbox.draw("caves/3.png", ROOM);
    assert!(sandbox.refusal("pack caves -o caves/3.png", "", 1).contains("is an input"));
}

#[test]
fn a_scaled_cartridge_is_refused_as_damaged() {
    let sandbox = caves();
    sandbox.json("pack caves -o cart.png", "");
    image::imageops::thumbnail(&sandbox.image("cart.png"), 400, 300)
        .save(sandbox.path("small.png"))
        .unwrap();
    assert!(sandbox.refusal("check small.png", "", 1).contains("the cartridge is damaged"));
}

#[test]
fn the_first_version_of_each_format_still_opens() {
    let sandbox = Sandbox::new();
    crate::common::copy_folder(&tests_folder().join("fixtures/packs-v1"), &sandbox.path("."));
    for pack in ["caves", "caves.png"] {
        let (code, lines, _) = check(&sandbox, &format!("{pack} --strict --solve"));
        assert_eq!((code, each(&lines, "name")), (0, json!(["Gatehouse", "2-cellar"])));
        assert_eq!(
            lines[0]["rows"],
            json!(["#########", "#K.1.#..#", "#....D.E#", "#.F..#..#", "#########"])
        );
        assert_eq!(lines[0]["moves"], 11);
    }
}

#[test]
fn a_start_that_is_walled_in_by_a_misreading_is_refused_with_the_option_that_mends_it() {
    let sandbox = Sandbox::new();
    sandbox.draw("a.png", "######## ######## ######## ####..## ####..## ######## ########");
    fs::write(sandbox.path("a.toml"), "length = 6").unwrap();
    let (code, _, said) = check(&sandbox, "a.png");
    assert!(code == 1 && said.contains("--invert"), "{said}");
    assert_eq!(check(&sandbox, "a.png --invert").0, 0);
}

#[test]
fn a_bad_palette_is_refused_in_a_picture_as_wide_as_a_cartridge() {
    let (sandbox, mut file) = (Sandbox::new(), Vec::new());
    let mut encoder = png::Encoder::new(&mut file, 100, 100);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(&[0; 7][..]);
    encoder.write_header().unwrap().write_image_data(&[0; 100 * 100]).unwrap();
    fs::create_dir_all(sandbox.path("data/levels")).unwrap();
    fs::write(sandbox.path("data/levels/wide.png"), file).unwrap();
    for path in ["data/levels/wide.png", "data/levels"] {
        assert!(sandbox.refusal(&format!("check {path}"), "", 1).contains("palette is 7 bytes"));
    }
    assert_eq!(screens(&sandbox.script("", "state")), ["title"]);
}

#[test]
fn a_folder_of_levels_comes_before_any_level_of_its_name() {
    let sandbox = Sandbox::new();
    sandbox.draw("data/levels/caves.png", SEALED);
    for folder in ["garden", "caves"] {
        sandbox.draw(&format!("{folder}/mine.png"), ROOM);
        assert_eq!(sandbox.json(&format!("check {folder} --json"), "")[0]["name"], "mine");
    }
}

#[test]
fn a_levels_file_is_found_and_read_however_it_was_saved() {
    let sandbox = Sandbox::new();
    sandbox.draw("École.PNG", ROOM);
    fs::write(sandbox.path("école.toml"), b"# caf\xe9\nname = 'Yard'\nInvert = FALSE").unwrap();
    for path in ["École.PNG", "école.toml"] {
        assert_eq!(sandbox.json(&format!("check {path} --json"), "")[0]["name"], "Yard");
    }
    #[cfg(unix)]
    {
        sandbox.draw("linked.png", ROOM);
        std::os::unix::fs::symlink("gone.toml", sandbox.path("linked.toml")).unwrap();
        assert!(sandbox.refusal("check linked.png", "", 1).contains("linked.toml"));
    }
}

#[test]
fn unpacking_does_not_take_a_stray_file_for_a_levels_rules() {
    let sandbox = Sandbox::new();
    sandbox.draw("mine/a.png", ROOM);
    sandbox.json("pack mine -o cart.png", "");
    fs::create_dir(sandbox.path("out")).unwrap();
    fs::write(sandbox.path("out/a.toml"), "goal = 9").unwrap();
    assert!(sandbox.refusal("unpack cart.png -o out", "", 1).contains("a.toml"));
    assert!(!sandbox.path("out/a.png").exists());
}

#[test]
fn a_preview_is_drawn_in_the_theme_that_is_asked_for() {
    let sandbox = crate::common::room();
    sandbox.json("check room.png --json --preview usual.png", "");
    sandbox.json("check room.png --json --preview lcd.png --theme lcd", "");
    assert_ne!(sandbox.image("usual.png"), sandbox.image("lcd.png"));
}

#[test]
fn json_escapes_every_character_that_a_terminal_would_act_on() {
    let sandbox = crate::common::room();
    fs::write(sandbox.path("room.toml"), r#"name = "蛇\u001b\u007f\u009b\u202e""#).unwrap();
    let line = String::from_utf8(sandbox.run("check room.png --json", "").stdout).unwrap();
    assert!(line.starts_with(r#"{"name":"蛇\u001b\u007f\u009b\u202e","#), "{line}");
}

#[test]
fn the_games_own_pictures_are_never_levels() {
    let sandbox = Sandbox::new();
    sandbox.draw("set/room.png", ROOM);
    sandbox.json("check set/room.png --json --preview set/check.png", "");
    sandbox.script("--update", "resize 9x9; shot set/shot.png; expect set/golden.png");
    sandbox.refusal("script -", "resize 7x7\nexpect set/golden.png", 1);
    assert_eq!(fs::read_dir(sandbox.path("set")).unwrap().count(), 6);
    assert_eq!(each(&check(&sandbox, "set").1, "name"), json!(["room"]));
    assert!(sandbox.refusal("check set/check.png", "", 1).contains("not a level"));
}

#[test]
fn a_folder_that_was_left_half_unpacked_is_refused_until_it_is_finished() {
    let sandbox = caves();
    sandbox.json("unpack caves -o out", "");
    // As a kill between two moves leaves it.
    fs::remove_file(sandbox.path("out/10 room.png")).unwrap();
    fs::write(sandbox.path("out/.snake-unpacking"), "").unwrap();
    assert!(sandbox.refusal("check out", "", 1).contains("cut short"));

    fs::write(sandbox.path("out/10 room.png"), "the maker's own").unwrap();
    assert!(sandbox.refusal("unpack caves -o out", "", 1).contains("10 room.png"));
    fs::remove_file(sandbox.path("out/10 room.png")).unwrap();
    sandbox.json("unpack caves -o out", "");
    assert_eq!(check(&sandbox, "out").1.len(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn unpacking_that_dies_halfway_leaves_no_level_and_can_be_done_again() {
    use std::os::unix::process::CommandExt;

    let sandbox = caves();
    fs::write(sandbox.path("caves/10 room.toml"), "#".repeat(9000)).unwrap();
    fs::create_dir(sandbox.path("there")).unwrap();
    for folder in ["new", "there"] {
        let arguments = format!("unpack caves -o {folder}");
        let mut command = sandbox.command(&arguments);
        // SAFETY: `setrlimit` may be called between fork and exec. The last file is over the
        // limit, and writing it kills the program.
        unsafe {
            command.pre_exec(|| {
                libc::setrlimit(
                    libc::RLIMIT_FSIZE,
                    &libc::rlimit { rlim_cur: 8000, rlim_max: 8000 },
                );
                libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
                Ok(())
            });
        }
        assert!(!command.output().unwrap().status.success());
        assert_eq!(fs::read_dir(sandbox.path(folder)).map_or(0, Iterator::count), 0, "{folder}");
        sandbox.json(&arguments, "");
        assert_eq!(check(&sandbox, folder).1.len(), 2, "{folder}");
    }
}
