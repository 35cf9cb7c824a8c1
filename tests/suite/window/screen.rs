//! The window's size and picture, and the ways that it ends.

use std::os::unix::process::ExitStatusExt;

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
        if signal == "INT" {
            let status = desktop.game.as_mut().unwrap().0.wait().unwrap();
            assert_eq!(status.signal(), Some(libc::SIGINT), "a shell's loop must stop");
        } else {
            assert_eq!(desktop.exits(), "");
        }
        let state = &desktop.sandbox.json(&format!("replay {signal} --verify"), "")[0];
        assert!(state["moves"].as_u64().unwrap() > 0);
    }
}

#[test]
#[ignore = "needs an X server"]
fn the_colours_are_right_on_a_16_bit_and_a_30_bit_screen() {
    for depth in [16, 30] {
        let mut desktop = Desktop::with_screen(&format!("600x640x{depth}"));
        desktop.launch(&format!("{ARENA} --fullscreen"));
        desktop.shows(ARENA, "resize 600x640");
        let wanted = desktop.screen().unwrap();
        // Five bits of a colour are within this of eight.
        let is_near = |(shown, wanted): (&u8, &u8)| shown.abs_diff(*wanted) <= 8;
        eventually("the monitor shows it", || {
            desktop.monitor().filter(|shown| shown.iter().zip(wanted.iter()).all(is_near))
        });
    }
}

#[test]
#[ignore = "needs an X server"]
fn a_screen_that_cannot_show_it_is_named() {
    let desktop = Desktop::with_screen("800x700x16 -extension Composite");
    let mut game = desktop.spawn("");
    assert_eq!(game.0.wait().unwrap().code(), Some(1));
    let message = std::io::read_to_string(game.0.stderr.take().unwrap()).unwrap();
    assert!(message.contains("16 bits a pixel"), "{message}");
}

#[test]
#[ignore = "needs an X server"]
fn a_screen_locker_pauses_under_a_compositor() {
    let mut desktop = Desktop::managed();
    let _compositor = desktop.start("xcompmgr");
    desktop.launch("--mode classic --theme classic --seed 1 --speed 3");
    desktop.tool("xdotool key Up");
    desktop.until("it moves", |screen| screen[(315, 355)] != YELLOW);
    let _locker = desktop.start("i3lock --nofork");
    desktop.until("it has paused", is_paused);
}

#[test]
#[ignore = "needs an X server"]
fn the_game_is_kept_when_the_server_goes() {
    let mut desktop = Desktop::bare();
    desktop.launch("--mode classic --theme classic --seed 1 --record run");
    desktop.tool("xdotool key Up");
    desktop.until("it moves", |screen| screen[(315, 355)] != YELLOW);
    desktop.server = None;
    assert_eq!(desktop.game.as_mut().unwrap().0.wait().unwrap().code(), Some(1));
    let recorded = &desktop.sandbox.json("replay run --verify", "")[0];
    let kept = &desktop.sandbox.script("--continue", "state")[0];
    assert!(recorded["moves"].as_u64().unwrap() > 0);
    assert_eq!(kept["moves"], recorded["moves"]);
}

#[test]
#[ignore = "needs an X server"]
fn the_window_managers_own_full_screen_and_maximising_are_followed() {
    let mut desktop = Desktop::managed();
    desktop.launch(ARENA);
    desktop.tool("wmctrl -i -r WINDOW -b add,fullscreen");
    desktop.saves_setting("fullscreen = true");
    desktop.tool("xdotool key F11");
    desktop.until("one F11 leaves it", |screen| screen.width() == 600);

    desktop.tool("wmctrl -i -r WINDOW -b add,maximized_vert,maximized_horz");
    desktop.saves_setting("maximised = true");
    desktop.close();
    desktop.launch(ARENA);
    desktop.until("it opens maximised", |screen| screen.width() > 1300);
    desktop.tool("wmctrl -i -r WINDOW -b remove,maximized_vert,maximized_horz");
    desktop.until("it has its own size again", |screen| screen.width() == 600);
    desktop.saves_setting("maximised = false");
}
