//! Presses Tab in real shells. `.ci/packages` installs them, and `.ci/run` runs these.

use std::fs;
use std::process::Command;

use crate::common::Sandbox;

/// A line, and what one Tab makes of it in a folder that has `my-room.png`.
const CASES: [(&str, &str); 6] = [
    ("snake autop", "snake autoplay"),
    ("snake --level gar", "snake --level garden"),
    ("snake --level my-", "snake --level my-room.png"),
    ("snake check --sol", "snake check --solve"),
    ("snake check my-", "snake check my-room.png"),
    ("snake script --pack puz", "snake script --pack puzzles"),
];

/// Types each line into an interactive shell on a terminal, where `snake` only notes its words.
fn complete(shell: &str, start: &str, setup: &str) {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("my-room.png"), "").unwrap();
    let script = sandbox.run(&format!("completions {shell}"), "").stdout;
    fs::write(sandbox.path("_snake"), script).unwrap();
    let mut driver = format!("zmodload zsh/zpty; zpty shell {start}\n");
    driver += &format!("zpty -w shell '{setup}; echo set$((1+1))'; zpty -r shell seen '*set2*'\n");
    driver += "zpty -w shell 'snake() { echo snake \"$@\" >>lines; }'\n";
    for (line, _) in CASES {
        driver += &format!("zpty -w shell $'{line}\\t'\n");
    }
    driver += "zpty -w shell 'echo end$((1+1))'; zpty -r shell seen '*end2*'";
    let mut zsh = Command::new("timeout");
    zsh.args(["60", "zsh", "-fc", &driver]).current_dir(sandbox.path(""));
    zsh.env("HOME", sandbox.path("")).env("TERM", "xterm").status().unwrap();
    let lines = fs::read_to_string(sandbox.path("lines")).unwrap();
    assert_eq!(lines.lines().collect::<Vec<_>>(), CASES.map(|(_, completed)| completed));
}

#[test]
#[ignore = "needs zsh"]
fn in_bash() {
    complete("bash", "bash --norc -i", "source ./_snake");
}

#[test]
#[ignore = "needs zsh"]
fn in_zsh() {
    complete("zsh", "zsh -fi", "autoload compinit; compinit -uD; source ./_snake");
}

#[test]
#[ignore = "needs fish"]
fn in_fish() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("my-room.png"), "").unwrap();
    fs::write(sandbox.path("script"), sandbox.run("completions fish", "").stdout).unwrap();
    for (line, completed) in CASES {
        let mut fish = Command::new("fish");
        fish.args(["--no-config", "-c", &format!("source script; complete -C '{line}'")]);
        let offers = String::from_utf8(fish.current_dir(sandbox.path("")).output().unwrap().stdout);
        let offers = offers.unwrap();
        assert_eq!(offers.split_whitespace().next(), completed.split(' ').next_back(), "{line}");
    }
}
