//! What the page sends. Each is the name of its variant, or an object with that one key.

use serde::Deserialize;

use crate::gfx::{Point, Rect};
use crate::input::{Button, Input, Key, Keystroke, PadButton, PadEvent, Touch};

/// The names and values after the `?` of an address.
pub type Query = Vec<(String, String)>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    #[serde(rename_all = "camelCase")]
    Start {
        query: Query,
        window: Window,
        is_touch_screen: bool,
    },
    /// Starts afresh as `snake script` does, on these files, saving nothing and with time stopped.
    Script {
        query: Query,
        files: Vec<String>,
    },
    /// A line of a script.
    Ask(String),
    Frame,
    /// Another tab wrote something.
    StoreChanged,
    Paste(String),
    /// The page's address, which ends in a code.
    Link(String),
    /// The browser has emptied the canvas, to save memory.
    CanvasLost,
    Hide,
    Close,
    /// The names of files that were dropped, pasted or picked. The host has their bytes.
    Files(Vec<String>),
    Fullscreen(bool),
    Window(Window),
    Input(PageInput),
}

#[derive(Clone, Copy, Deserialize)]
pub struct Window {
    width: i32,
    height: i32,
    /// Canvas pixels in 100 CSS pixels.
    ratio: u16,
}

impl Window {
    pub fn size(self) -> Rect {
        Rect::sized(self.width, self.height)
    }

    pub fn inputs(self) -> Vec<Input> {
        vec![Input::PixelRatio(self.ratio), Input::Resize(self.size())]
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PageInput {
    Key(PageKey),
    Text(char),
    Press(i32, i32),
    RightPress(i32, i32),
    Move(i32, i32),
    Release,
    Scroll(i32),
    Blur,
    Focus,
    TouchDown(i32, i32),
    TouchMove(i32, i32),
    TouchUp,
    TouchCancel,
    /// All of a pad, whenever any of it changes.
    Pad {
        number: usize,
        buttons: Vec<bool>,
        stick: (i8, i8),
    },
    Unplug(usize),
}

impl PageInput {
    pub fn inputs(self) -> Vec<Input> {
        let input = match self {
            Self::Key(key) => return Vec::from_iter(key.stroke().map(Input::Keystroke)),
            Self::Text(character) => Input::Text(character),
            Self::Press(x, y) => Input::Press(Point::new(x, y), Button::Left),
            Self::RightPress(x, y) => Input::Press(Point::new(x, y), Button::Right),
            Self::Move(x, y) => Input::Move(Point::new(x, y)),
            Self::Release => Input::Release,
            Self::Scroll(notches) => Input::Scroll(notches),
            Self::Blur => Input::Blur,
            Self::Focus => Input::Focus,
            Self::TouchDown(x, y) => Input::Touch(Touch::Down(Point::new(x, y))),
            Self::TouchMove(x, y) => Input::Touch(Touch::Move(Point::new(x, y))),
            Self::TouchUp => Input::Touch(Touch::Up),
            Self::TouchCancel => Input::Touch(Touch::Cancel),
            Self::Pad { number, buttons, stick } => return pad_inputs(number, &buttons, stick),
            Self::Unplug(number) => Input::Pad(number, PadEvent::Unplug),
        };
        vec![input]
    }
}

/// The app passes over those that change nothing.
fn pad_inputs(number: usize, buttons: &[bool], (x, y): (i8, i8)) -> Vec<Input> {
    let mut inputs = vec![Input::Pad(number, PadEvent::Stick { x, y })];
    for (place, &is_down) in buttons.iter().enumerate() {
        if let Some(button) = PadButton::from_standard(place) {
            let event = if is_down { PadEvent::Press(button) } else { PadEvent::Release(button) };
            inputs.push(Input::Pad(number, event));
        }
    }
    inputs
}

/// As a `KeyboardEvent` has it.
#[derive(Deserialize)]
pub struct PageKey {
    key: String,
    code: String,
    shift: bool,
    control: bool,
    alt: bool,
    repeats: bool,
}

impl PageKey {
    /// `None` for a key that the game has no name for.
    fn stroke(&self) -> Option<Keystroke> {
        let place = key_named(&self.code);
        // Num Lock and Shift change what these say, but they are still the same keys.
        let goes_by_place = self.code.starts_with("Numpad") || self.code.starts_with("Digit");
        let key = if goes_by_place { place } else { key_named(&self.key).or(place) }?;
        let Self { shift, control, alt, repeats, .. } = *self;
        Some(Keystroke { key, place: place.unwrap_or(key), shift, control, alt, repeats })
    }
}

fn key_named(name: &str) -> Option<Key> {
    let name = match name {
        " " => "Space",
        "Slash" | "NumpadDivide" => "/",
        "Semicolon" => ";",
        "Quote" => "'",
        "Backquote" => "`",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        "NumpadAdd" => "+",
        "NumpadSubtract" => "-",
        _ => ["Key", "Digit", "Arrow"].iter().find_map(|it| name.strip_prefix(it)).unwrap_or(name),
    };
    name.parse().ok()
}
