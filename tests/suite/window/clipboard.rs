//! Copying in one running game, and pasting in another.

use super::desktop::{ARENA, Desktop, eventually};

#[test]
#[ignore = "needs an X server"]
fn a_board_that_is_copied_in_one_window_opens_in_another() {
    let mut desktop = Desktop::managed();
    desktop.launch(ARENA);
    let crash = "key Up; step 30; wait 400";
    desktop.tool("xdotool key Up");
    desktop.shows(ARENA, crash);
    desktop.tool("xdotool key Down Right Right Return Return");
    desktop.shows(ARENA, &format!("{crash}; choose share; key Enter"));

    // The friend has none of the sender's scores, which would show on the board.
    let first = desktop.window.clone();
    std::fs::remove_dir_all(desktop.sandbox.path("data")).unwrap();
    let _friend = desktop.spawn("--theme classic");
    desktop.window = eventually("another window opens", || {
        let window = desktop.word("xdotool getwindowfocus");
        (window != first).then_some(window)
    });
    desktop.until("it is painted", |screen| screen.pixels().any(|pixel| pixel.0 != [0; 3]));
    desktop.tool("xdotool key ctrl+v");
    desktop.shows(ARENA, "wait 1");
}
