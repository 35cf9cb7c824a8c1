//! The mouse.

use std::fs;

use super::desktop::{Desktop, eventually};

/// The walls in the level that the editor saves after these commands of `xdotool`.
fn walls_after(commands: &str) -> usize {
    // A window manager holds each click for a moment, and fake ones lose their places meanwhile.
    let mut desktop = Desktop::bare();
    desktop.launch("edit drawn.png --size 20x20");
    desktop.tool(&format!("xdotool {commands} key ctrl+s"));
    eventually("it is saved", || fs::metadata(desktop.sandbox.path("drawn.png")).ok());
    desktop.sandbox.json("check drawn.png --json", "")[0]["rows"].to_string().matches('#').count()
}

#[test]
#[ignore = "needs an X server"]
fn every_click_counts_however_brief() {
    let places = (0..18).map(|index| (205 + index % 6 * 35, 200 + index / 6 * 35));
    let clicks =
        places.map(|(x, y)| format!("mousemove --window WINDOW {x} {y} mousedown 1 mouseup 1"));
    assert_eq!(walls_after(&clicks.collect::<Vec<_>>().join(" ")), 18);
}

#[test]
#[ignore = "needs an X server"]
fn a_drag_draws_a_line_and_ends_when_let_go_outside_the_window() {
    let to = |place: &str| format!("mousemove --window WINDOW {place}");
    let stroke = [to("350 340"), "mousedown 1".into(), to("590 340"), to("700 340")].join(" ");
    let walls = walls_after(&format!("{stroke} mouseup 1 {} {}", to("300 450"), to("100 450")));
    assert!((9..=11).contains(&walls), "half a row, not {walls} tiles");
}
