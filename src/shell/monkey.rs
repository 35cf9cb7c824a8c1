//! A seeded monkey at the keyboard. `MONKEY_EVENTS=1000000 cargo test monkey` runs a long one.

use std::collections::BTreeSet;
use std::time::Duration;

use super::host::DesktopHost;
use super::store::Storage;
use crate::app::saved::Settings;
use crate::app::{App, Button, Context, Date, Input, Key, Keystroke, Notices, Opening, Setup};
use crate::game::{Heading, Rng, Size};
use crate::gfx::{Canvas, Point, Rect};
use crate::view::DEFAULT_WINDOW;

const EVENTS_A_LIFE: u64 = 1500;
const SCREENS: &str = "campaign confirm daily editor editor-menu keys levels over paused playing quit ready replay save-as scores settings setup title won";

fn launch(seed: u64) -> App {
    let host = Box::new(DesktopHost::script(Storage::pretend(), Some(Date::at(0)), Some(seed)));
    // A tiny board, so that games are often won or lost.
    let setup = Setup {
        size: Some(Size::new(4, 4)),
        length: Some(if seed.is_multiple_of(2) { 13 } else { 2 }),
        ..Setup::default()
    };
    let cx = Context {
        host,
        settings: Settings::default(),
        setup,
        seed: None,
        theme: None,
        window: DEFAULT_WINDOW,
        notices: Notices::default(),
    };
    App::new(cx, Opening::Title).unwrap()
}

fn press(key: Key) -> Input {
    Input::Keystroke(key.into())
}

fn random_input(rng: &mut Rng, window: Rect) -> Input {
    let names = [
        "Space",
        "Tab",
        "Backspace",
        "Delete",
        "Home",
        "End",
        "PageUp",
        "PageDown",
        "NumPad2",
        "F1",
        "+",
        "-",
    ];
    let letter = Key::Char(rng.pick(b"WASDZQPMROLFTYN1234567").unwrap().into());
    let arrow = Key::Arrow(rng.pick(&Heading::ALL).unwrap());
    let point = Point::new(
        rng.below(window.width as u32 + 20) as i32 - 10,
        rng.below(window.height as u32 + 20) as i32 - 10,
    );
    let mut side = || rng.pick(&[1, 2, 40, 150, 299, 480, 600, 640, 640, 900]).unwrap();
    let size = Rect::sized(side(), side());
    match rng.below(100) {
        0..30 => press(arrow),
        30..42 => press(Key::Enter),
        42..49 => press(Key::Escape),
        49..63 => press(letter),
        63..71 => press(rng.pick(&names).unwrap().parse().unwrap()),
        71..73 => Input::Keystroke(Keystroke { repeats: true, ..arrow.into() }),
        73..75 => Input::Keystroke(Keystroke { shift: true, ..arrow.into() }),
        75 => Input::Keystroke(Keystroke { control: true, ..letter.into() }),
        76..78 => Input::Text(rng.pick(&['a', '.', '/', ' ', '蛇']).unwrap()),
        78..86 => {
            Input::Press(point, rng.pick(&[Button::Left, Button::Left, Button::Right]).unwrap())
        }
        86..90 => Input::Move(point),
        90..94 => Input::Release,
        94..96 => Input::Scroll(rng.below(7) as i32 - 3),
        96 => Input::Blur,
        97 => Input::Focus,
        _ => Input::Resize(size),
    }
}

/// Leaves by the keyboard alone, as the screen's own menu offers.
fn way_out(screen: &str) -> &'static [Key] {
    match screen {
        "paused" => &[Key::End, Key::Arrow(Heading::Up), Key::Enter],
        "editor-menu" => &[Key::End, Key::Enter],
        "confirm" | "quit" => &[Key::Home, Key::Enter],
        _ => &[Key::Escape],
    }
}

#[test]
fn no_input_panics_and_every_screen_has_a_way_out() {
    let events = std::env::var("MONKEY_EVENTS").map_or(45_000, |events| events.parse().unwrap());
    let (mut seen, mut canvas) = (BTreeSet::new(), Canvas::new(DEFAULT_WINDOW));
    for seed in 0..u64::div_ceil(events, EVENTS_A_LIFE) {
        let (mut app, mut rng) = (launch(seed), Rng::new(seed));
        for _ in 0..EVENTS_A_LIFE {
            let input = random_input(&mut rng, app.window());
            // Quitting is tried at the end; here it would only cut the run short.
            app.input(if app.screen_name() == "quit" { press(Key::Escape) } else { input });
            (0..rng.pick(&[0, 1, 1, 12]).unwrap())
                .for_each(|_| app.update(Duration::from_millis(50)));
            if seen.insert(app.screen_name()) || rng.below(10) == 0 {
                app.paint(&mut canvas);
            }
        }
        for _ in 0..40 {
            app.update(Duration::from_millis(300));
            way_out(app.screen_name()).iter().for_each(|&key| app.input(press(key)));
        }
        assert_eq!(app.screen_name(), "closed", "seed {seed} found no way out");
    }
    assert_eq!(Vec::from_iter(seen).join(" "), SCREENS);
}
