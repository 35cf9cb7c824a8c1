//! Keys, on many layouts. A number given to `xdotool key` is a key's code, and so its place.

use serde_json::json;

use super::desktop::{ARENA, Desktop, YELLOW, eventually, is_paused};

const PLACE_OF_W: u8 = 25;
const PLACE_OF_M: u8 = 58;

#[test]
#[ignore = "needs an X server"]
fn keys_steer_and_the_window_shows_what_a_script_shows() {
    let mut desktop = Desktop::bare();
    desktop.launch(ARENA);
    desktop.shows(ARENA, "wait 1");
    desktop.tool("xdotool key Up");
    desktop.shows(ARENA, "key Up; step 30; wait 400");
    assert_eq!(desktop.screen().unwrap()[(315, 85)], YELLOW);
}

#[test]
#[ignore = "needs an X server"]
fn the_briefest_taps_all_arrive_in_order_and_closing_keeps_the_replay() {
    let mut desktop = Desktop::managed();
    desktop.launch(&format!("{} --record run", ARENA.replace("--speed 20", "--speed 2")));
    desktop.tool("xdotool key --delay 0 Left Up Right");
    desktop.until("the third turn is made", |screen| screen[(345, 325)] == YELLOW);
    assert_eq!(desktop.close(), "", "with no sound device it says nothing");
    let state = &desktop.sandbox.json("replay run --verify", "")[0];
    assert_eq!(state["snakes"][0]["body"][0], json!([7 + state["moves"].as_u64().unwrap(), 9]));
}

#[test]
#[ignore = "needs an X server"]
fn a_key_held_through_alt_tab_works_again_afterwards() {
    let mut desktop = Desktop::managed();
    desktop.launch("--mode classic --theme classic --speed 3");
    let _other = desktop.spawn("--theme lcd");
    eventually("another window opens", || {
        (desktop.word("xdotool getwindowfocus") != desktop.window).then_some(())
    });
    desktop.focus();
    desktop.tool("xdotool key Up keydown m");
    desktop.saves_setting("sound = false");
    desktop.tool("xdotool keydown alt key Tab sleep 0.2 keyup alt sleep 0.2 keyup m");
    desktop.focus();
    desktop.until("it has paused", is_paused);
    desktop.tool("xdotool key m");
    desktop.saves_setting("sound = true");
}

#[test]
#[ignore = "needs an X server"]
fn steering_goes_by_place_and_commands_by_letter_or_else_by_place() {
    let elsewhere = [("fr", 47), ("us -variant colemak", PLACE_OF_M), ("us -variant dvorak", 58)];
    let in_place = ["ru", "gr", "il", "ara", "th", "bg", "ru,us", "gr,us"];
    let mut desktop = Desktop::managed();
    for (layout, m) in in_place.map(|layout| (layout, PLACE_OF_M)).into_iter().chain(elsewhere) {
        println!("{layout}");
        desktop.set_layout(&format!("{layout} -option grp:caps_toggle"));
        desktop.launch(ARENA);
        if layout.contains(',') {
            desktop.tool("xdotool key 66");
        }
        desktop.tool(&format!("xdotool key {PLACE_OF_W}"));
        desktop.shows(ARENA, "key Up; step 30; wait 400");
        desktop.tool(&format!("xdotool key {m}"));
        desktop.saves_setting("sound = false");
        desktop.close();
        std::fs::remove_dir_all(desktop.sandbox.path("data")).unwrap();
    }
}

#[test]
#[ignore = "needs an X server"]
fn plus_and_the_digits_work_wherever_a_layout_puts_them() {
    let mut desktop = Desktop::managed();
    desktop.set_layout("us");
    desktop.launch("edit large.png --size 100x100");
    // Without the lines at the foot, which tell of the last key.
    let top = |screen: &image::RgbImage| screen.as_raw()[..screen.len() * 3 / 4].to_vec();
    let after = |verbs| top(&desktop.scripted("--edit large.png --size 100x100", verbs));
    let first = after("wait 1");
    let zoomed = after("key Plus");
    let third_brush = after("key 3");
    assert!(zoomed != first && third_brush != first);
    for layout in ["us", "de", "se", "es", "it", "fr", "be", "cz"] {
        desktop.set_layout(layout);
        let press = |keys: &str, expected: &[u8]| {
            desktop.tool(&format!("xdotool key {keys}"));
            desktop.until(&format!("{keys} acts on {layout}"), |screen| top(screen) == expected);
        };
        press("plus", &zoomed);
        press("minus", &first);
        // 10 and 12 are the places of 1 and 3.
        press("shift+12", &third_brush);
        press("shift+10", &first);
        press("12", &third_brush);
        press("1", &first);
    }
}

#[test]
#[ignore = "needs an X server"]
fn a_held_key_acts_once_on_a_russian_layout() {
    let mut desktop = Desktop::managed();
    desktop.set_layout("ru");
    desktop.tool("xset r rate 50 50");
    desktop.launch(ARENA);
    desktop.tool(&format!("xdotool keydown {PLACE_OF_M}"));
    desktop.saves_setting("sound = false");
    let saved =
        || desktop.sandbox.path("data/settings.toml").metadata().unwrap().modified().unwrap();
    let first = saved();
    desktop.tool(&format!("xdotool sleep 0.5 keyup {PLACE_OF_M}"));
    assert_eq!(saved(), first);
}

#[test]
#[ignore = "needs an X server"]
fn a_hotkey_of_the_desktop_does_not_pause() {
    let mut desktop = Desktop::managed();
    let options = ARENA.replace("--speed 20", "--speed 4");
    desktop.launch(&options);
    desktop.tool("xdotool key Up XF86AudioRaiseVolume");
    eventually("the hotkey acts", || desktop.sandbox.path("louder").exists().then_some(()));
    desktop.shows(&options, "key Up; step 30; wait 400");
}

#[test]
#[ignore = "needs an X server"]
fn dead_keys_type_a_name() {
    // The key of an accent, with Shift or not, and then that of a letter.
    for (layout, keys, name) in [("cz", "shift+21 27 21 38", "řá"), ("gr", "47 38 56", "άβ")] {
        let mut desktop = Desktop::managed();
        desktop.set_layout("us");
        desktop.launch("");
        let title = &desktop.sandbox.script("", "text")[0]["entries"];
        let steps = title.as_array().unwrap().iter().position(|id| id == "editor").unwrap();
        desktop.tool(&format!("xdotool key {}Return space ctrl+s", "Down ".repeat(steps)));
        desktop.shows("", "choose editor; key Space; key Ctrl+S");
        desktop.set_layout(layout);
        desktop.tool(&format!("xdotool key {keys} Return"));
        let level = desktop.sandbox.path(&format!("data/levels/{name}.png"));
        eventually(name, || level.exists().then_some(()));
    }
}

#[test]
#[ignore = "needs an X server"]
fn steering_goes_by_place_on_a_server_with_other_key_codes() {
    let mut desktop = Desktop::bare();
    desktop.set_layout("fr -keycodes macintosh(old)");
    desktop.launch(ARENA);
    // The place of W, where an old Macintosh has key 21 and a French keyboard Z.
    desktop.tool("xdotool key 21");
    desktop.shows(ARENA, "key Up; step 30; wait 400");
}
