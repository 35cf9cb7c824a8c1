//! A seeded monkey with every device. `MONKEY_EVENTS=1000000 cargo test monkey` runs a long one.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::app::{App, Opening};
use crate::game::{Heading, Rng, Twist};
use crate::gfx::{Canvas, Frames, Point, Rect};
use crate::input::{Button, Input, Key, Keystroke, PadButton, PadEvent, Touch};
use crate::options::Options;
use crate::platform::Memory;
use crate::setup::Setup;
use crate::store::Store;
use crate::text::Language;
use crate::ui::{Context, Flags};
use crate::view::DEFAULT_WINDOW;

const EVENTS_A_LIFE: u64 = 1500;
const SCREENS: &str = "calendar campaign confirm daily editor keys levels over packs paused playing quit ready replay scores settings setup share table title won";

fn launch(seed: u64, rng: &mut Rng) -> App {
    // Mostly a tiny board, so that games are often won or lost.
    let setups = [
        "size=4x4 length=13",
        "size=4x4 length=2 goal=2",
        "size=7x6 edges=solid lives=2",
        "size=6x6 speed=step",
        "size=9x9 players=2 rivals=1 goal=2",
        "size=70x60 edges=solid",
    ];
    let mut line = setups[seed as usize % setups.len()].to_owned();
    if seed % 6 >= 2 {
        line += &format!(" twists={}", rng.pick(Twist::for_any_board()).unwrap().id);
    }
    let setup = Setup { options: Options::from_line(&line), ..Setup::default() };
    let flags = Flags { language: rng.pick(&Vec::from_iter(Language::all())), ..Flags::default() };
    let mut cx = Context::new(Store::in_memory(Memory::default()), flags, setup, DEFAULT_WINDOW);
    cx.repeat_seeds(seed);
    App::new(cx, Opening::Title).unwrap()
}

fn press(key: Key) -> Input {
    Input::Keystroke(key.into())
}

fn random_pad_input(rng: &mut Rng) -> Input {
    let (button, ..) = rng.pick(&PadButton::ALL).unwrap();
    let event = match rng.below(10) {
        0..4 => PadEvent::Press(button),
        4..6 => PadEvent::Release(button),
        6..8 => PadEvent::Stick { x: rng.below(256) as i8, y: rng.below(256) as i8 },
        _ => PadEvent::Unplug,
    };
    Input::Pad(rng.below(5) as usize, event)
}

fn random_point(rng: &mut Rng, window: Rect) -> Point {
    let mut along = |side: i32| rng.below(side as u32 + 20) as i32 - 10;
    Point::new(along(window.width), along(window.height))
}

fn random_input(rng: &mut Rng, window: Rect) -> Input {
    if rng.below(5) == 0 {
        return random_pad_input(rng);
    }
    let names = "Space Tab Backspace Delete Home End PageUp PageDown NumPad2 F1 + -";
    let names: Vec<_> = names.split(' ').collect();
    let letter = Key::Char(rng.pick(b"WASDZQPMROLFTYN1234567").unwrap().into());
    let arrow = Key::Arrow(rng.pick(&Heading::ALL).unwrap());
    let point = random_point(rng, window);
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

/// A tap, a swipe or a scribble, which is now and then cut short or left unfinished.
fn touch(app: &mut App, rng: &mut Rng) {
    app.input(Input::Touch(Touch::Down(random_point(rng, app.window()))));
    for _ in 0..rng.pick(&[0, 0, 1, 4]).unwrap() {
        app.input(Input::Touch(Touch::Move(random_point(rng, app.window()))));
        app.update(Duration::from_millis(10));
    }
    match rng.below(12) {
        0 => app.input(Input::Touch(Touch::Cancel)),
        1 => app.input(Input::PixelRatio(rng.pick(&[0, 100, 100, 150, 300]).unwrap())),
        _ => app.input(Input::Touch(Touch::Up)),
    }
}

/// Mostly presses, clicks or touches, and one time in ten chooses an entry by its id.
fn do_something(app: &mut App, rng: &mut Rng) {
    let input = random_input(rng, app.window());
    let entries = app.entries();
    let chosen = entries.get(rng.below(entries.len() as u32 * 10) as usize);
    // Quitting is tried at the end; here it would only cut the run short.
    if app.screen_name() == "quit" {
        return app.input(press(Key::Escape));
    }
    // Saving a GIF is slow, and has its own tests.
    let may_pick = matches!(
        input,
        Input::Press(..)
            | Input::Pad(_, PadEvent::Press(PadButton::A | PadButton::Y | PadButton::Start))
            | Input::Keystroke(Keystroke { key: Key::Enter | Key::Space, .. })
    );
    let touches = rng.below(8) == 0;
    if (may_pick || touches) && entries.iter().any(|id| id == "gif") {
        return;
    }
    match chosen {
        Some(id) if id != "gif" => assert!(app.choose(id)),
        _ if touches => touch(app, rng),
        _ => app.input(input),
    }
}

/// Leaves as the screen itself offers.
fn step_out(app: &mut App) {
    let has_left = app.choose("yes") || app.choose("leave");
    if !has_left {
        app.input(press(Key::Escape));
    }
}

#[test]
fn no_input_panics_or_leaves_a_stale_pixel_and_every_screen_has_a_way_out() {
    let events = std::env::var("MONKEY_EVENTS").map_or(36_000, |events| events.parse().unwrap());
    let mut seen = BTreeSet::new();
    let mut frames = Frames::default();
    let mut shown = Vec::new();
    for seed in 0..u64::div_ceil(events, EVENTS_A_LIFE) {
        let mut rng = Rng::new(seed);
        let mut app = launch(seed, &mut rng);
        for _ in 0..EVENTS_A_LIFE {
            do_something(&mut app, &mut rng);
            for _ in 0..rng.pick(&[0, 1, 1, 12]).unwrap() {
                app.update(Duration::from_millis(50));
            }
            if seen.insert(app.screen_name()) || rng.below(20) == 0 {
                let mut whole = Canvas::new(app.window());
                app.paint(&mut whole);
                frames.redraw(app.window(), |canvas| app.paint(canvas));
                frames.update(&mut shown);
                assert!(shown == whole.pixels(), "seed {seed}, on {}", app.screen_name());
            }
        }
        for _ in 0..40 {
            app.update(Duration::from_millis(300));
            step_out(&mut app);
        }
        assert_eq!(app.screen_name(), "closed", "seed {seed} found no way out");
    }
    let unseen: Vec<_> = SCREENS.split(' ').filter(|screen| !seen.contains(screen)).collect();
    assert!(unseen.is_empty(), "never reached {unseen:?}");
}
