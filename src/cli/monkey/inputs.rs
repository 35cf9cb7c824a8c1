//! Random keys, clicks, touches and pad events.

use std::time::Duration;

use crate::app::App;
use crate::game::{Heading, Rng};
use crate::gfx::{Point, Rect};
use crate::input::{Button, Input, Key, Keystroke, PadButton, PadEvent, Touch};

pub fn press(key: Key) -> Input {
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

pub fn random_input(rng: &mut Rng, window: Rect) -> Input {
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
pub fn touch(app: &mut App, rng: &mut Rng) {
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
