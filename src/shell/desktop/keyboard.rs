//! Turns the raw key events of any platform and layout into inputs, in order.

use crate::app::{Input, Key};

/// A Russian layout reports no keys, only these characters, in the places of the Latin ones.
const CYRILLIC: &str = "йцукенгшщзфывапролдячсмить";
const LATIN: &str = "QWERTYUIOPASDFGHJKLZXCVBNM";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RawKey {
    Key(Key),
    Shift,
    Control,
    Alt,
}

#[derive(Default)]
pub struct Keyboard {
    held: Vec<RawKey>,
    /// Whether the last event was a key going down, which a character that follows belongs to.
    key_just_fell: bool,
    pub inputs: Vec<Input>,
    /// Alt+F4, which Windows leaves to the program.
    pub wants_to_close: bool,
}

impl Keyboard {
    pub fn key(&mut self, raw: RawKey, down: bool) {
        let repeats = self.held.contains(&raw);
        self.held.retain(|&held| held != raw);
        self.held.extend(down.then_some(raw));
        self.key_just_fell = false;
        if let (RawKey::Key(key), true) = (raw, down) {
            self.key_just_fell = true;
            self.press(key, repeats);
        }
    }

    pub fn character(&mut self, character: char) {
        let had_a_key = std::mem::take(&mut self.key_just_fell);
        // Ukrainian has і where Russian has ы.
        let lower =
            character.to_lowercase().next().map(|lower| if lower == 'і' { 'ы' } else { lower });
        if let Some((_, latin)) = CYRILLIC
            .chars()
            .zip(LATIN.chars())
            .find(|&(cyrillic, _)| Some(cyrillic) == lower && !had_a_key)
        {
            self.press(Key::Char(latin), false);
        }
        if !character.is_control() {
            self.inputs.push(Input::Text(character));
        }
    }

    /// A key that is let go in another window is never reported, so forget them all.
    pub fn focus_changed(&mut self) {
        self.held.clear();
    }

    fn press(&mut self, key: Key, repeats: bool) {
        let holds = |modifier| self.held.contains(&modifier);
        let input = match key {
            Key::Function(4) if holds(RawKey::Alt) => return self.wants_to_close = true,
            Key::Tab if holds(RawKey::Alt) => return,
            // Held with Shift, an arrow goes on drawing in the editor.
            Key::Arrow(_) if holds(RawKey::Shift) => Input::Shift(key),
            _ if repeats => Input::Repeat(key),
            _ if holds(RawKey::Control) => Input::Control(key),
            _ if holds(RawKey::Shift) => Input::Shift(key),
            _ => Input::Key(key),
        };
        self.inputs.push(input);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const W: Key = Key::Char('W');

    #[test]
    fn a_held_key_repeats_until_it_is_released_or_focus_changes() {
        let mut keyboard = Keyboard::default();
        [true, true, false, true].into_iter().for_each(|down| keyboard.key(RawKey::Key(W), down));
        keyboard.focus_changed();
        keyboard.key(RawKey::Key(W), true);
        assert_eq!(
            keyboard.inputs,
            [Input::Key(W), Input::Repeat(W), Input::Key(W), Input::Key(W)]
        );
    }

    #[test]
    fn a_held_arrow_keeps_its_shift() {
        let (mut keyboard, up) = (Keyboard::default(), Key::Arrow(crate::game::Heading::Up));
        [RawKey::Shift, RawKey::Key(up), RawKey::Key(up)]
            .into_iter()
            .for_each(|raw| keyboard.key(raw, true));
        assert_eq!(keyboard.inputs, [Input::Shift(up); 2]);
    }

    #[test]
    fn a_cyrillic_letter_presses_its_key_once() {
        let mut keyboard = Keyboard::default();
        keyboard.character('Ц');
        keyboard.key(RawKey::Key(W), true);
        keyboard.character('ц');
        keyboard.character('\u{1b}');
        assert_eq!(
            keyboard.inputs,
            [Input::Key(W), Input::Text('Ц'), Input::Key(W), Input::Text('ц')]
        );
    }

    #[test]
    fn alt_tab_is_not_a_tab_and_alt_f4_closes() {
        let mut keyboard = Keyboard::default();
        [RawKey::Alt, RawKey::Key(Key::Tab), RawKey::Key(Key::Function(4))]
            .into_iter()
            .for_each(|raw| keyboard.key(raw, true));
        assert_eq!((keyboard.inputs, keyboard.wants_to_close), (vec![], true));
    }
}
