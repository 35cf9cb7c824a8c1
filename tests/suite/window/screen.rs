//! The window's size and picture, and the ways that it ends.

use super::desktop::{ARENA, Desktop, YELLOW, eventually, is_paused};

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

#[test]
#[ignore = "needs an X server"]
fn full_screen_comes_and_goes_and_is_remembered_like_the_size() {
    let mut desktop = Desktop::managed();
    desktop.launch(ARENA);
    desktop.tool("xdotool windowsize WINDOW 700 500");
    desktop.saves_setting("window = ");
    desktop.tool("xdotool key F11");
    desktop.shows(ARENA, "resize 1400x1000");
    desktop.close();

    desktop.launch(ARENA);
    desktop.shows(ARENA, "resize 1400x1000");
    desktop.tool("xdotool sleep 0.7 key alt+Return");
    desktop.shows(ARENA, "resize 700x500");
    desktop.close();

    desktop.launch(ARENA);
    desktop.shows(ARENA, "resize 700x500");
}

#[test]
#[ignore = "needs an X server"]
fn it_opens_at_a_whole_multiple_on_a_dense_screen() {
    let mut desktop = Desktop::with_screen("3840x2160x24");
    desktop.launch("--mode classic");
    assert_eq!(desktop.screen().unwrap().dimensions(), (1200, 1280));
    desktop.game = None;

    std::fs::write(desktop.sandbox.path("resources"), "Xft.dpi: 288\n").unwrap();
    desktop.tool("xrdb -nocpp resources");
    desktop.launch("--mode classic");
    assert_eq!(desktop.screen().unwrap().dimensions(), (1800, 1920));
}

#[test]
#[ignore = "needs an X server"]
fn full_screen_needs_no_window_manager() {
    let mut desktop = Desktop::bare();
    desktop.launch(&format!("{ARENA} --fullscreen"));
    desktop.shows(ARENA, "resize 1400x1000");
}

#[test]
#[ignore = "needs an X server"]
fn a_signal_ends_it_as_closing_does() {
    let mut desktop = Desktop::managed();
    for signal in ["TERM", "INT", "HUP"] {
        desktop.launch(&format!("--mode classic --theme classic --record {signal}"));
        desktop.tool("xdotool key Up");
        desktop.until("it moves", |screen| screen[(315, 355)] != YELLOW);
        desktop.signal(signal);
        assert_eq!(desktop.exits(), "");
        let state = &desktop.sandbox.json(&format!("replay {signal} --verify"), "")[0];
        assert!(state["moves"].as_u64().unwrap() > 0);
    }
}
