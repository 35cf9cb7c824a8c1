//! The window's size and picture, and the ways that it ends.

use crate::desktop::{Desktop, YELLOW, eventually, is_paused};

#[test]
#[ignore = "needs an X server"]
fn it_survives_being_minimised_maximised_shrunk_and_covered() {
    let mut desktop = Desktop::managed();
    let options = "--mode classic --theme classic --seed 1";
    desktop.launch(options);
    desktop.tool("wmctrl -i -r WINDOW -b add,maximized_vert,maximized_horz");
    let large =
        eventually("it is maximised", || desktop.screen().filter(|screen| screen.width() > 1300));
    desktop.shows(options, &format!("resize {}x{}", large.width(), large.height()));
    desktop.tool("wmctrl -i -r WINDOW -b remove,maximized_vert,maximized_horz");
    desktop.until("it is restored", |screen| screen.width() == 600);
    desktop.tool("xdotool windowsize WINDOW 1 1");
    desktop.until("it is tiny", |screen| screen.width() < 100);
    desktop.tool("xdotool windowsize WINDOW 600 640 windowmove WINDOW 400 200");

    let cover = desktop.spawn("--theme lcd");
    eventually("it is covered", || {
        (desktop.word("xdotool getwindowfocus") != desktop.window).then_some(())
    });
    drop(cover);
    desktop.focus();
    desktop.shows(options, "wait 1");

    desktop.tool("xdotool key Up");
    desktop.until("it moves", |screen| screen[(315, 355)] != YELLOW);
    desktop.tool("xdotool windowminimize --sync WINDOW");
    desktop.focus();
    desktop.until("it has paused", is_paused);
    desktop.close();
}
