//! The command line: results, refusals and the files that it writes.

use std::fs::{self, File};

use crate::common::{Sandbox, copy_folder, tests_folder};
use serde_json::json;

#[test]
fn every_stored_replay_verifies_to_its_recorded_state() {
    verify_all("fixtures/v1/recorded");
    verify_all("fixtures/v2/recorded");
}

fn verify_all(folder: &str) {
    let sandbox = Sandbox::new();
    copy_folder(&tests_folder().join(folder), &sandbox.path(""));
    let expected: serde_json::Value =
        serde_json::from_slice(&fs::read(sandbox.path("endings.json")).unwrap()).unwrap();
    assert!(expected.as_object().unwrap().len() >= 4);
    for (name, ending) in expected.as_object().unwrap() {
        let state = &sandbox.json(&format!("replay {name} --verify"), "")[0];
        let scores: Vec<_> =
            state["snakes"].as_array().unwrap().iter().map(|snake| &snake["score"]).collect();
        assert_eq!(
            &json!({"screen": state["screen"], "moves": state["moves"], "scores": scores}),
            ending,
            "{name}"
        );
    }
}

#[test]
fn quitting_mid_game_leaves_a_replay_that_needs_no_level_file() {
    let sandbox = Sandbox::new();
    sandbox.draw("room.png", "........ .1*..... ........ ......2. ........");
    let played =
        sandbox.script("--level room.png --rivals 1 --record run", "key Right; step 3; state");
    fs::remove_file(sandbox.path("room.png")).unwrap();
    assert_eq!(sandbox.json("replay run --verify", ""), played);
}

#[test]
fn the_viewer_steps_and_seeks_both_ways() {
    let sandbox = Sandbox::new();
    sandbox.script("--mode classic --seed 1 --record run", "key Right; step 200");
    let verbs = "step 5; state; key Right; state; key Enter; key Left; wait 999; state; key End; state; click 300 566; state; key Home; state";
    let moves: Vec<_> = sandbox
        .script("--replay run", verbs)
        .iter()
        .map(|state| state["moves"].as_u64().unwrap())
        .collect();
    assert_eq!(moves, [5, 15, 14, 200, 100, 0]);
}

/// The frames' count and total time in hundredths of a second, and the final picture.
fn watch_gif(sandbox: &Sandbox, options: &str) -> (usize, u32, image::RgbImage) {
    sandbox.json(&format!("replay run --gif out.gif {options}"), "");
    let mut settings = gif::DecodeOptions::new();
    settings.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = settings.read_info(File::open(sandbox.path("out.gif")).unwrap()).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let (mut frames, mut time, mut screen) =
        (0, 0, image::RgbImage::new(decoder.width().into(), decoder.height().into()));
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        (frames, time) = (frames + 1, time + u32::from(frame.delay));
        for (index, pixel) in (0..).zip(frame.buffer.chunks(4)).filter(|(_, pixel)| pixel[3] > 0) {
            let width = u32::from(frame.width);
            screen[(u32::from(frame.left) + index % width, u32::from(frame.top) + index / width)]
                .0
                .copy_from_slice(&pixel[..3]);
        }
    }
    (frames, time, screen)
}

#[test]
fn a_gif_ends_on_the_games_own_last_frame_and_a_long_one_is_a_time_lapse() {
    let sandbox = Sandbox::new();
    sandbox.script(
        "--mode classic --seed 1 --record run",
        "key Right; step 20; wait 150; shot early.png; step 2000",
    );
    let (_, time, last) = watch_gif(&sandbox, "--from 10 --to 20");
    assert!((265..280).contains(&time), "ten moves and the closing pause took {time}");
    let (_, _, flat) = watch_gif(&sandbox, "--to 20 --theme classic --tile 10");
    assert_eq!(flat.pixels().filter(|pixel| pixel.0 == [255, 0, 0]).count(), 100);
    let differing =
        last.pixels().zip(sandbox.image("early.png").pixels()).filter(|(a, b)| a != b).count();
    assert!(
        last.dimensions() == (600, 640) && differing < 900,
        "{differing} pixels differ beyond the gliding head"
    );
    let (frames, ..) = watch_gif(&sandbox, "--tile 2");
    assert!((749..=753).contains(&frames), "{frames} frames");
}

#[test]
fn autoplay_records_a_game_and_ignores_the_number_of_jobs() {
    let sandbox = Sandbox::new();
    for jobs in [1, 3] {
        sandbox.json(
            &format!("autoplay --size 6x6 --games 7 --jobs {jobs} --json --trace {jobs}"),
            "",
        );
    }
    assert_eq!(fs::read(sandbox.path("1")).unwrap(), fs::read(sandbox.path("3")).unwrap());
    sandbox.json("autoplay --size 6x6 --json --record run", "");
    assert_eq!(sandbox.json("replay run --verify", "")[0]["screen"], "won");
}

#[test]
fn generated_terrain_is_the_board_that_its_seed_plays() {
    let sandbox = Sandbox::new();
    sandbox.json("generate --seed 9 -o land.png", "");
    assert_eq!(
        sandbox.script("--mode terrain --level land.png --seed 9", "state"),
        sandbox.script("--mode terrain --seed 9", "state")
    );
}

#[test]
fn check_explains_a_level_and_marks_its_faults() {
    let sandbox = Sandbox::new();
    sandbox.draw("cell.png", "........ .1...... ....###. ....#.#. ....###. ........");
    let report =
        String::from_utf8(sandbox.run("check cell.png --preview out.png", "").stdout).unwrap();
    for fact in
        ["8x6", "floor: 40", "player 1's start at 1,1", "warning: sealed room at 5,3", "fillable: "]
    {
        assert!(report.contains(fact), "no `{fact}` in:\n{report}");
    }
    let preview = sandbox.image("out.png");
    assert_eq!(preview.dimensions(), (240, 180));
    assert_ne!(
        preview[(165, 105)],
        preview[(105, 45)],
        "the sealed tile stands out from like floor"
    );
}

#[test]
fn scripts_may_come_from_any_editor() {
    let plain = "key Up\nstep 2\nstate\n";
    let utf16 = |text: &str| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()
    };
    let forms = [
        b"\xef\xbb\xbf  KEY  up \r\n\r\nStep\t2 # go\r\nSTATE".to_vec(),
        plain.replace('\n', "\r").into(),
        utf16(plain),
    ];
    let sandbox = Sandbox::new();
    for form in forms {
        fs::write(sandbox.path("file"), &form).unwrap();
        for source in ["-", "file"] {
            assert_eq!(
                sandbox.json(&format!("script {source} --mode CLASSIC"), &form)[0]["snakes"][0]["body"]
                    [0],
                json!([10, 8])
            );
        }
    }
}

#[test]
fn bad_input_gets_one_line_with_its_file_and_cause() {
    let sandbox = Sandbox::new();
    sandbox.draw("good.png", ".... .... .... ....");
    fs::write(sandbox.path("empty.png"), "").unwrap();
    fs::write(sandbox.path("typo"), "state\n\nkey Upp\n").unwrap();
    sandbox.script("--mode arcade --record a.replay", "key Right; step 1");
    let cases = [
        ("check empty.png", "empty.png: "),
        ("empty.png", "empty.png: "),
        ("edit empty.png", "empty.png: "),
        ("check missing.png", "missing.png: no such file"),
        ("replay . --verify", "this is a folder"),
        ("check good.png --preview good.png", "would be overwritten"),
        ("script typo", "typo: line 3: `Upp` is not a key"),
        ("script - --level nowhere", "nowhere: no such file or level"),
        ("script - --level good.png --length 16", "good.png: there is no room"),
        ("script - --mode classic --record no/folder", "no/folder: no such file or folder"),
        ("replay good.png --verify", "good.png: this is not a Pixel Snake replay"),
        ("check a.replay", "a.replay: this is a replay, not a PNG"),
        ("edit new.jpg", "end the name with .png"),
        ("autoplay --size 4x4 --record f --trace f", "f: two outputs would go to this file"),
        ("check \u{1b}[2Jbad.png", "\\u{1b}[2Jbad.png"),
    ];
    for (arguments, cause) in cases {
        let message = sandbox.refusal(arguments, "", 1);
        assert!(message.contains(cause) && message.lines().count() == 1, "{arguments}: {message}");
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in [
        "--size 3x3",
        "--speed 0",
        "--players 5",
        "--theme neon",
        "--daily --mode arcade",
        "generate",
        "replay x --tile 5",
    ] {
        assert!(Sandbox::new().refusal(arguments, "", 2).starts_with("error: "));
    }
    assert!(
        Sandbox::new()
            .refusal("chekc a.png", "", 2)
            .contains("begin with a command: script, check")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_what_to_do() {
    let message = Sandbox::new().refusal("", "", 1);
    assert!(message.contains("no display") && message.contains("snake script"), "{message}");
}

#[test]
fn output_that_nobody_reads_ends_quietly() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("many"), "state\n".repeat(5000)).unwrap();
    for arguments in
        ["script many --mode classic", "completions bash", "--help", "autoplay --size 4x4"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_trace_sent_to_redirected_output_does_not_replace_that_file() {
    let sandbox = Sandbox::new();
    let log = fs::File::options().create(true).append(true).open(sandbox.path("log")).unwrap();
    let mut autoplay = sandbox.command("autoplay --size 4x4 --json --trace /dev/stdout");
    assert!(autoplay.stdout(log).status().unwrap().success());
    assert_eq!(fs::read_to_string(sandbox.path("log")).unwrap().lines().count(), 2);
}

#[test]
fn a_flag_that_has_no_effect_is_named() {
    let sandbox = crate::common::room();
    for (command, flag) in [
        ("autoplay --size 4x4 --lang zh", "--lang"),
        ("autoplay --size 4x4 --wins 3", "--wins"),
        ("script - --edit room.png --autopilot", "--autopilot"),
        ("script - --edit room.png --size 9x9", "--size"),
    ] {
        let output = sandbox.run(command, "");
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.success() && said.contains(&format!("{flag} has no effect")),
            "{said}"
        );
    }
}
