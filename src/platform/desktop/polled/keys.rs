//! Pairs minifb's keys with its characters. macOS gives a key's place and then its character.
//! Wayland gives the character first, and then the key by its label, if that is Latin.

use minifb::Key as Raw;

use crate::game::Heading;
use crate::input::{Input, Key, Keystroke};
use crate::platform::desktop::layout::key_labelled;

/// For Wayland: the Russian letters, and the US keys in their places.
const CYRILLIC: [&str; 2] = ["йцукенгшщзфывапролдячсмить", "QWERTYUIOPASDFGHJKLZXCVBNM"];

pub struct PolledKeyboard {
    is_macos: bool,
    held: Vec<Raw>,
    inputs: Vec<Input>,
    /// The half of a pair that came first.
    stroke: Option<Keystroke>,
    character: Option<char>,
}

impl PolledKeyboard {
    pub fn new(is_macos: bool) -> Self {
        Self { is_macos, held: Vec::new(), inputs: Vec::new(), stroke: None, character: None }
    }

    pub fn key(&mut self, raw: Raw, down: bool) {
        let repeats = self.held.contains(&raw);
        self.held.retain(|&held| held != raw);
        if down {
            self.held.push(raw);
        }
        if self.is_macos || !down {
            self.finish_pair();
        }
        if down {
            self.stroke = translate(raw).map(|key| self.modified(key, repeats));
        }
        if !self.is_macos {
            self.finish_pair();
        }
    }

    pub fn character(&mut self, character: char) {
        if !self.is_macos {
            self.finish_pair();
        }
        // macOS gives arrows and function keys characters from the private-use area.
        let is_text = !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character);
        self.character = is_text.then_some(character);
        if self.is_macos {
            self.finish_pair();
        }
    }

    /// A key that is let go in another window is never reported.
    pub fn release_all(&mut self) {
        self.held.clear();
    }

    pub fn take_inputs(&mut self) -> Vec<Input> {
        self.finish_pair();
        std::mem::take(&mut self.inputs)
    }

    fn finish_pair(&mut self) {
        let character = self.character.take();
        let stroke = match (self.stroke.take(), character) {
            (Some(stroke @ Keystroke { key: Key::Char(_), place, .. }), Some(label)) => {
                Some(Keystroke { key: key_labelled(label, Some(place)).unwrap_or(place), ..stroke })
            }
            (None, Some(label)) => cyrillic(label).map(|key| self.modified(key, false)),
            (stroke, _) => stroke,
        };
        self.inputs.extend(stroke.map(Input::Keystroke));
        let is_a_command = stroke.is_some_and(|stroke| stroke.control);
        if !is_a_command {
            self.inputs.extend(character.map(Input::Text));
        }
    }

    fn modified(&self, key: Key, repeats: bool) -> Keystroke {
        let holds = |sides: [Raw; 2]| sides.iter().any(|side| self.held.contains(side));
        let command = self.is_macos && holds([Raw::LeftSuper, Raw::RightSuper]);
        Keystroke {
            shift: holds([Raw::LeftShift, Raw::RightShift]),
            control: command || holds([Raw::LeftCtrl, Raw::RightCtrl]),
            alt: holds([Raw::LeftAlt, Raw::RightAlt]),
            repeats,
            ..key.into()
        }
    }
}

fn cyrillic(label: char) -> Option<Key> {
    let mut pairs = CYRILLIC[0].chars().zip(CYRILLIC[1].chars());
    pairs.find(|&(letter, _)| label.to_lowercase().eq([letter])).map(|(_, key)| Key::Char(key))
}

fn translate(raw: Raw) -> Option<Key> {
    let is_within = |first: Raw, last: Raw| (first..=last).contains(&raw);
    let past = |first: Raw| raw as u8 - first as u8;
    Some(match raw {
        _ if is_within(Raw::Key0, Raw::Key9) => Key::Char((b'0' + past(Raw::Key0)).into()),
        _ if is_within(Raw::A, Raw::Z) => Key::Char((b'A' + past(Raw::A)).into()),
        _ if is_within(Raw::NumPad0, Raw::NumPad9) => Key::NumPad(past(Raw::NumPad0)),
        _ if is_within(Raw::F1, Raw::F12) => Key::Function(1 + past(Raw::F1)),
        Raw::Up => Key::Arrow(Heading::Up),
        Raw::Down => Key::Arrow(Heading::Down),
        Raw::Left => Key::Arrow(Heading::Left),
        Raw::Right => Key::Arrow(Heading::Right),
        Raw::Enter | Raw::NumPadEnter => Key::Enter,
        Raw::Escape => Key::Escape,
        Raw::Space => Key::Space,
        Raw::Tab => Key::Tab,
        Raw::Backspace => Key::Backspace,
        Raw::Delete => Key::Delete,
        Raw::Home => Key::Home,
        Raw::End => Key::End,
        Raw::PageUp => Key::PageUp,
        Raw::PageDown => Key::PageDown,
        Raw::Minus | Raw::NumPadMinus => Key::Char('-'),
        Raw::Equal | Raw::NumPadPlus => Key::Char('+'),
        Raw::Comma => Key::Char(','),
        Raw::Period => Key::Char('.'),
        Raw::Slash => Key::Char('/'),
        Raw::Backslash => Key::Char('\\'),
        Raw::Semicolon => Key::Char(';'),
        Raw::Apostrophe => Key::Char('\''),
        Raw::Backquote => Key::Char('`'),
        Raw::LeftBracket => Key::Char('['),
        Raw::RightBracket => Key::Char(']'),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(key: Key) -> Input {
        Input::Keystroke(key.into())
    }

    #[test]
    fn on_macos_a_key_goes_by_its_character_and_left_modifiers_count() {
        let mut keyboard = PolledKeyboard::new(true);
        // Both sides are reported whenever either changes.
        for (raw, down) in [
            (Raw::LeftShift, true),
            (Raw::RightShift, false),
            (Raw::LeftSuper, true),
            (Raw::RightSuper, false),
            (Raw::Y, true),
        ] {
            keyboard.key(raw, down);
        }
        keyboard.character('z');
        let (key, place) = (Key::Char('Z'), Key::Char('Y'));
        let redo = Keystroke { place, shift: true, control: true, ..key.into() };
        assert_eq!(keyboard.take_inputs(), [Input::Keystroke(redo)]);
    }

    #[test]
    fn on_macos_an_arrow_types_nothing_and_repeats_until_focus_changes() {
        let (mut keyboard, up) = (PolledKeyboard::new(true), Key::Arrow(Heading::Up));
        for _ in 0..2 {
            keyboard.key(Raw::Up, true);
            keyboard.character('\u{f700}');
        }
        keyboard.release_all();
        keyboard.key(Raw::Up, true);
        let repeat = Input::Keystroke(Keystroke { repeats: true, ..up.into() });
        assert_eq!(keyboard.take_inputs(), [plain(up), repeat, plain(up)]);
    }

    #[test]
    fn on_wayland_a_character_is_put_after_its_key() {
        let (mut keyboard, w) = (PolledKeyboard::new(false), plain(Key::Char('W')));
        keyboard.character('ц');
        keyboard.character('w');
        keyboard.key(Raw::W, true);
        keyboard.key(Raw::W, false);
        assert_eq!(keyboard.take_inputs(), [w, Input::Text('ц'), w, Input::Text('w')]);
    }

    #[test]
    fn the_ends_of_each_numbered_run_are_named() {
        use Raw::*;
        let names = [Key0, Key9, A, Z, NumPad0, NumPad9, F1, F12]
            .map(|raw| translate(raw).unwrap().to_string());
        assert_eq!(names, ["0", "9", "A", "Z", "NumPad0", "NumPad9", "F1", "F12"]);
        assert_eq!(translate(F13), None);
    }
}
