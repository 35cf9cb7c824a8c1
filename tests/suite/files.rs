//! What the commands do to files: guarded outputs, golden images and signals.

use std::fs;
use std::io::Write;

use crate::common::{Sandbox, room, tests_folder};

fn names(sandbox: &Sandbox) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path("")).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| name != "data");
    names.sort();
    names
}

#[test]
fn no_output_replaces_an_input_another_output_or_a_file_of_another_kind() {
    let sandbox = room();
    sandbox.draw("data/levels/mine.png", crate::common::ROOM);
    sandbox.script("--mode arcade --record run", "key Right; step 99");
    // This makes the room the remembered level.
    sandbox.script("--level room.png", "key Right; step 99");
    fs::write(sandbox.path("notes"), "my notes").unwrap();
    fs::write(sandbox.path("selfie"), "state\nshot selfie").unwrap();
    fs::hard_link(sandbox.path("room.png"), sandbox.path("link.png")).unwrap();
    sandbox.draw("drawn.png", crate::common::ROOM);
    sandbox.json("check room.png --json --preview preview.png", "");
    let files =
        ["drawn.png", "preview.png", "room.png", "data/levels/mine.png", "run", "notes", "selfie"];
    let contents = || files.map(|name| fs::read(sandbox.path(name)).unwrap());
    let before = (contents(), names(&sandbox));
    for (arguments, verbs, cause) in [
        ("script -", "shot room.png", "is an input"),
        ("script - --level room.png", "shot ./link.png", "is an input"),
        ("script - --level room.png --update", "expect room.png", "is an input"),
        ("script - --edit link.png", "shot room.png", "is an input"),
        ("script - --mode arcade", "shot data/levels/mine.png", "is an input"),
        ("script - --replay run --record run", "", "is an input"),
        ("script selfie", "", "is an input"),
        ("check room.png --preview link.png", "", "is an input"),
        ("replay run --gif run", "", "is an input"),
        ("replay run --gif room.png", "", "not labelled as a GIF"),
        ("autoplay --size 4x4 --trace new --record ./new", "", "two outputs"),
        ("script - --record new", "shot new", "two outputs"),
        ("script - --mode arcade --record drawn.png", "", "not a replay"),
        ("script -", "shot run", "not labelled as a shot"),
        ("generate --seed 1 -o notes", "", "there already"),
        ("generate --seed 1 -o room.png", "", "there already"),
        ("script - --mode arcade --size 9x9", "shot drawn.png", "not labelled as a shot"),
        ("script - --mode arcade --size 9x9", "shot preview.png", "not labelled as a shot"),
        ("check --preview drawn.png room.png", "", "not labelled as a preview"),
        ("pack arenas -o drawn.png", "", "not a cartridge of"),
        ("check room.png --preview link.png --force", "", "is an input"),
        ("script - --level room.png --update --force", "expect room.png", "is an input"),
        ("autoplay --size 4x4 --trace notes", "", "not a trace"),
        ("autoplay --size 4x4 --record no/run", "", "no such file or folder"),
        ("script - --mode arcade --record no/run", "state", "no such file or folder"),
    ] {
        let message = sandbox.refusal(arguments, verbs, 1);
        assert!(message.contains(cause), "{arguments}: {message}");
        assert!((contents(), names(&sandbox)) == before, "{arguments}");
    }
}

#[test]
fn each_output_replaces_its_own_kind() {
    let sandbox = room();
    for _ in 0..2 {
        sandbox.json("autoplay --size 4x4 --json --trace trace --record run", "");
        sandbox.json("replay run --gif film --tile 2", "");
        sandbox.json("check room.png --json --preview preview", "");
        sandbox.script("", "resize 9x9; shot \"a #1.png\"; resize 7x7; shot \"a #1.png\"");
    }
    assert_eq!(sandbox.image("a #1.png").dimensions(), (7, 7));
}

#[test]
fn a_game_with_no_move_leaves_the_recorded_one() {
    let sandbox = Sandbox::new();
    let played = sandbox.script("--mode arcade --record run", "key Right; step 99; state");
    sandbox.script("--mode arcade --record run", "wait 100");
    assert_eq!(sandbox.json("replay run --verify", "")[0]["moves"], played[0]["moves"]);
}

#[test]
fn expect_goes_on_after_a_difference_and_tidies_up_after_a_match() {
    let sandbox = Sandbox::new();
    let run = |options: &str| {
        let verbs = "resize 90x90\nexpect a.png\nstate\nexpect b.2\n";
        let output = sandbox.run(&format!("script - --mode arcade --seed 1 {options}"), verbs);
        assert!(!output.stdout.is_empty());
        (output.status.code().unwrap(), names(&sandbox).join(" "))
    };
    assert_eq!(run(""), (1, "a.actual.png b.2.actual.png".into()));
    assert_eq!(run("--update"), (0, "a.png b.2".into()));
    let golden = sandbox.image("a.png");
    let all = "a.actual.png a.diff.png a.png b.2 b.2.actual.png b.2.diff.png";
    assert_eq!(run("--theme lcd"), (1, all.into()));
    assert!(sandbox.image("a.png") == golden && sandbox.image("a.actual.png") != golden);
    assert_eq!(run(""), (0, "a.png b.2".into()));
}

#[test]
fn an_update_is_not_made_under_ci_or_twice_to_one_file() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.command("script - --update").env("CI", "true").spawn().unwrap();
    game.stdin.take().unwrap().write_all(b"expect a.png").unwrap();
    assert_eq!(game.wait().unwrap().code(), Some(1));
    assert_eq!(names(&sandbox), ["a.actual.png"]);
    let verbs = "resize 9x9\nexpect a.png\nresize 7x7\nexpect ./a.png";
    assert!(sandbox.refusal("script - --update", verbs, 1).contains("1 of 2 golden images"));
    assert_eq!(sandbox.image("a.png").dimensions(), (9, 9));
}

#[test]
fn text_reports_the_screen_and_choose_takes_one_of_its_entries() {
    let sandbox = Sandbox::new();
    let answers = sandbox.script("--seed 1", "text; choose SETTINGS # by id; state");
    let has =
        |list: &str, wanted: &str| answers[0][list].as_array().unwrap().contains(&wanted.into());
    assert!(has("text", "Settings") && has("entries", "settings"), "{}", answers[0]);
    assert_eq!([&answers[0]["clipped"], &answers[0]["missing"]], [&serde_json::json!([]); 2]);
    assert_eq!(answers[1]["screen"], "settings");
    let message = sandbox.refusal("script -", "\nchoose setings", 1);
    assert!(
        message.contains("line 2: the screen `title` has no entry `setings`")
            && message.contains(" settings"),
        "{message}"
    );
}

#[cfg(target_os = "linux")]
mod signals {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Child;
    use std::time::Duration;

    use super::*;

    const SIGNALS: [i32; 3] = [libc::SIGTERM, libc::SIGINT, libc::SIGHUP];

    fn send(child: &Child, signal: i32) {
        // SAFETY: this passes only numbers, and the child has not been waited for.
        assert_eq!(unsafe { libc::kill(child.id() as i32, signal) }, 0);
    }

    #[test]
    fn a_script_closes_as_if_it_had_ended_whether_it_is_reading_or_playing() {
        let rests = ["", "step 100000000\nstate\n", "wait 86400000\nstate\n"];
        for (signal, rest) in SIGNALS.into_iter().zip(rests) {
            let sandbox = Sandbox::new();
            let arguments = "script - --size 200x200 --edges wrap --seed 1 --record run";
            let mut game = sandbox.command(arguments).spawn().unwrap();
            // The input stays open until the game has ended.
            let mut input = game.stdin.take().unwrap();
            write!(input, "key Right\nstep 3\nstate\n{rest}").unwrap();
            let mut states = BufReader::new(game.stdout.take().unwrap()).lines();
            states.next().unwrap().unwrap();
            send(&game, signal);
            let status = game.wait().unwrap();
            if signal == libc::SIGINT {
                assert_eq!(status.signal(), Some(signal), "a shell's loop must stop");
            } else {
                assert!(status.success());
            }
            assert_eq!(states.count(), 0, "{rest}");
            let moves = sandbox.json("replay run --verify", "")[0]["moves"].as_u64().unwrap();
            assert!(moves == 3 || moves > 3 && !rest.is_empty());
        }
    }

    #[test]
    fn an_interrupted_command_leaves_the_old_file_and_no_other() {
        let sandbox = Sandbox::new();
        fs::write(sandbox.path("trace"), "").unwrap();
        for signal in SIGNALS {
            let mut command =
                sandbox.command("autoplay --size 8x8 --games 99999999 --jobs 1 --trace trace");
            // SAFETY: `signal` may be called between fork and exec. It undoes a `nohup` on the tests.
            unsafe {
                std::os::unix::process::CommandExt::pre_exec(&mut command, || {
                    libc::signal(libc::SIGHUP, libc::SIG_DFL);
                    Ok(())
                });
            }
            let mut job = command.spawn().unwrap();
            while !names(&sandbox).iter().any(|name| name.starts_with(".snake-saving-")) {
                assert_eq!(job.try_wait().unwrap(), None);
                std::thread::sleep(Duration::from_millis(5));
            }
            send(&job, signal);
            assert_eq!(job.wait().unwrap().signal(), Some(signal));
            assert_eq!(names(&sandbox), ["trace"]);
            assert_eq!(fs::read(sandbox.path("trace")).unwrap(), b"");
        }
    }
}

#[test]
fn a_shot_does_not_replace_a_golden_image_that_a_later_line_expects() {
    let sandbox = Sandbox::new();
    sandbox.script("", "shot golden.png");
    let before = sandbox.image("golden.png");
    fs::write(sandbox.path("a.script"), "key Enter\nshot golden.png\nexpect golden.png").unwrap();
    assert!(sandbox.refusal("script a.script", "", 1).contains("is an input"));
    assert!(sandbox.image("golden.png") == before);
}

#[test]
fn a_gate_gives_its_true_verdict_when_nobody_reads_it() {
    let sandbox = room();
    sandbox.draw("walled.png", "#### #1## ##.. ##..");
    fs::write(sandbox.path("walled.toml"), "legend = { '#000000' = 'wall' }").unwrap();
    fs::write(sandbox.path("failing"), "state\nresize 9x9\nexpect missing.png").unwrap();
    fs::write(sandbox.path("endless"), "state\n".repeat(100_001)).unwrap();
    for (arguments, input, code) in [
        ("check room.png room.png --json", "failing", 0),
        ("check room.png walled.png --json", "failing", 1),
        ("check walled.png", "failing", 1),
        ("script failing", "failing", 1),
        ("script -", "failing", 1),
        ("script -", "endless", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let input = fs::File::open(sandbox.path(input)).unwrap();
        let output = sandbox.command(arguments).stdin(input).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{arguments}");
    }
}

#[test]
fn force_replaces_any_file_that_is_no_input() {
    let sandbox = room();
    sandbox.script("--mode arcade --record run", "key Right; step 2");
    for (arguments, verbs) in [
        ("generate --seed 1 -o notes", ""),
        ("check room.png --json --preview notes", ""),
        ("pack arenas -o notes", ""),
        ("replay run --tile 2 --gif notes", ""),
        ("autoplay --size 4x4 --json --trace notes", ""),
        ("script - --mode arcade --record notes", "key Right\nstep 1"),
        ("script -", "shot notes"),
    ] {
        fs::write(sandbox.path("notes"), "my notes").unwrap();
        assert!(sandbox.refusal(arguments, verbs, 1).contains("--force"), "{arguments}");
        sandbox.json(&format!("{arguments} --force"), verbs);
        assert_ne!(fs::read(sandbox.path("notes")).unwrap(), b"my notes", "{arguments}");
    }
}

#[test]
fn a_golden_image_with_no_label_is_compared_but_updated_only_by_force() {
    let sandbox = Sandbox::new();
    let [small, large] = ["resize 7x7\nexpect a.png", "resize 9x9\nexpect a.png"];
    sandbox.script("--update", small);
    sandbox.image("a.png").save(sandbox.path("a.png")).unwrap();
    sandbox.script("", small);
    sandbox.script("--update", small);
    assert!(sandbox.refusal("script - --update", large, 1).contains("--force"));
    assert_eq!(sandbox.image("a.png").width(), 7);
    sandbox.script("--update --force", small);
    sandbox.script("--update", large);
    assert_eq!(sandbox.image("a.png").width(), 9);
}

#[test]
fn a_failure_names_the_release_that_made_the_image_if_that_is_another() {
    let sandbox = Sandbox::new();
    fs::copy(tests_folder().join("fixtures/labels-v1/golden.png"), sandbox.path("old.png"))
        .unwrap();
    sandbox.script("--update", "resize 7x7; expect new.png");
    let said = |name| sandbox.refusal("script -", format!("resize 9x9\nexpect {name}"), 1);
    assert!(said("old.png").contains("release 0.9.0 made the image"));
    assert!(!said("new.png").contains("release"));
}

#[test]
fn pictures_that_only_have_the_names_of_results_are_never_removed_or_replaced() {
    let sandbox = Sandbox::new();
    let others = ["a.actual.png", "a.diff.png"];
    for name in others {
        sandbox.draw(name, crate::common::ROOM);
    }
    sandbox.script("--update --force", "resize 7x7; expect a.png");
    sandbox.refusal("script -", "resize 9x9\nexpect a.png", 1);
    assert_eq!(others.map(|name| sandbox.image(name).dimensions()), [(8, 6); 2]);
}

#[test]
fn an_update_is_made_where_ci_says_no_and_makes_its_folders() {
    let sandbox = Sandbox::new();
    for no in ["false", "FALSE", "0"] {
        let name = format!("golden/{}/a.png", no.replace('F', "big-F"));
        fs::write(sandbox.path("a.script"), format!("resize 9x9\nexpect {name}")).unwrap();
        let output = sandbox.command("script a.script --update").env("CI", no).output().unwrap();
        assert!(output.status.success() && sandbox.path(&name).is_file(), "{no}");
    }
}

#[test]
fn a_frame_that_is_too_large_to_save_is_refused_with_the_limit() {
    let sandbox = Sandbox::new();
    for verb in ["shot", "expect"] {
        let said = sandbox.refusal("script -", format!("resize 8192x4097\n{verb} a.png"), 1);
        assert!(said.contains("line 2") && said.contains("8192x4096"), "{said}");
    }
}
