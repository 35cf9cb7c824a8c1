//! Making puzzles, by the command and in the editor.

use std::fs;

use crate::common::{Sandbox, assert_says, room, screens};

#[test]
fn a_made_puzzle_passes_the_strict_check_with_its_par_proved() {
    let sandbox = Sandbox::new();
    sandbox.json("generate --puzzle easy --twists gravity --seed 7 -o made.toml", "");
    let report = &sandbox.json("check made.toml --solve --strict --json", "")[0];
    assert_eq!(report["verdict"], "shortest");
    assert_eq!(report["par"], report["moves"]);
    assert_eq!(report["options"]["twists"], "gravity");
}

#[test]
fn what_would_not_give_a_level_is_refused_before_any_work() {
    let sandbox = room();
    fs::write(sandbox.path("mine.toml"), "# mine").unwrap();
    for (arguments, code, cause) in [
        ("--puzzle hard -o mine.toml", 1, "there already"),
        ("--puzzle hard -o a.png", 1, "ends in .toml"),
        ("--puzzle hard -o room.toml", 1, "room.png"),
        ("--puzzle hard -o pack.toml", 1, "a pack's own file"),
        ("--puzzle hard -o Pack.toml", 1, "a pack's own file"),
        ("-o a.toml", 1, "add --puzzle"),
        ("--puzzle fiendish -o a.toml", 2, "easy, medium, hard"),
        ("--puzzle hard --twists dark -o a.toml", 2, "gravity"),
        ("--puzzle hard --size 9x9 -o a.toml", 2, "--size"),
        ("--twists gravity -o a.png", 2, "--puzzle"),
    ] {
        let message = sandbox.refusal(&format!("generate {arguments}"), "", code);
        assert!(message.contains(cause), "{arguments}: {message}");
    }
    assert_eq!(fs::read_to_string(sandbox.path("mine.toml")).unwrap(), "# mine");
}

#[test]
fn the_editor_starts_from_a_puzzle_once_it_is_made() {
    let sandbox = Sandbox::new();
    let verbs = "choose menu; choose puzzle; choose use; text; state; wait 20000; state; choose use; key S; state";
    let pages = sandbox.script("--edit a.png --seed 1", verbs);
    assert_says(&pages[0], "still being made");
    assert_eq!(screens(&pages[1..]), ["editor-generating", "editor-generated", "editor"]);
    let report = &sandbox.json("check a.png --solve --strict --json", "")[0];
    assert_eq!(report["verdict"], "shortest");
    assert_eq!(report["par"], report["moves"]);
}
