//! Turns inputs into actions, in the way that the top screen asks for.

use super::{Action, Bindings, Input, Key, Keystroke};
use crate::game::Heading;

/// What a screen uses the keyboard for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keymap {
    Game {
        players: usize,
    },
    /// The keys bound to `commands` work too, and outrank Space and the letters.
    Menu {
        commands: &'static [Action],
        repeats: bool,
    },
    Drawing,
    Typing,
    /// The next key is wanted for its own sake: its place, or else what it says.
    Binding {
        by_place: bool,
    },
}

/// Something that can be picked on a screen, by a script or a shortcut.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The same in every language.
    pub id: String,
    pub shortcuts: &'static [Shortcut],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// With or without Shift.
    Plain(Key),
    Control(Key),
    ControlShift(Key),
}

impl Keymap {
    pub const MENU: Self = Self::Menu { commands: &[], repeats: true };

    pub fn action(
        self,
        input: Input,
        bindings: &Bindings,
        choices: impl FnOnce() -> Vec<Choice>,
    ) -> Option<Action> {
        match input {
            Input::Keystroke(stroke) => self.key(stroke, bindings, choices),
            Input::Text(character) => (self == Self::Typing).then_some(Action::Type(character)),
            Input::Press(point, button) => Some(Action::Press(point, button)),
            Input::Move(point) => Some(Action::Point(point)),
            Input::Release => Some(Action::Release),
            Input::Scroll(notches) => Some(Action::Scroll(notches)),
            Input::Blur => Some(Action::Blur),
            Input::Focus | Input::Resize(_) => None,
        }
    }

    fn key(
        self,
        stroke: Keystroke,
        bindings: &Bindings,
        choices: impl FnOnce() -> Vec<Choice>,
    ) -> Option<Action> {
        let Keystroke { key, repeats, .. } = stroke;
        let players = if let Self::Game { players } = self { players } else { 1 };
        let bound = bindings.action(stroke, players).filter(|_| !stroke.alt);
        let shortcut = || chosen(stroke, &choices());
        let action = match (self, key) {
            (_, Key::Enter) if stroke.alt => Some(Action::Fullscreen),
            (_, Key::Escape) | (Self::Binding { .. }, Key::Enter) => Some(Action::Back),
            (Self::Binding { by_place }, _) => {
                Some(Action::Bind(if by_place { stroke.place } else { key }))
            }
            (_, Key::Function(_)) if bound == Some(Action::Fullscreen) => bound,
            (Self::Game { .. }, _) => bound,
            (Self::Typing, Key::Backspace) => return Some(Action::Erase),
            (Self::Typing, Key::Enter) => Some(Action::Confirm),
            (Self::Typing, _) => None,
            (Self::Drawing, _) => match (cursor_heading(key), key) {
                (Some(heading), _) if stroke.shift => return Some(Action::Trail(heading)),
                (Some(heading), _) => return Some(Action::Move(heading)),
                (_, Key::Space | Key::Enter) => Some(Action::Confirm),
                (_, Key::Delete | Key::Backspace) => Some(Action::Erase),
                _ => shortcut(),
            },
            (Self::Menu { commands, repeats: takes_repeats }, _) => {
                let everywhere = [Action::Mute, Action::Fullscreen];
                let command = bound.filter(|it| commands.contains(it) || everywhere.contains(it));
                match (navigation(key), command, bound) {
                    _ if repeats && !takes_repeats => None,
                    (Some(action), ..) => return Some(action),
                    (_, Some(_), _) => command,
                    _ if matches!(key, Key::Enter | Key::Space) => Some(Action::Confirm),
                    // A letter that a layout has put in a steering key's place keeps its shortcut.
                    (_, _, Some(Action::Steer { heading, .. })) => {
                        match (key != stroke.place).then(shortcut).flatten() {
                            None => return Some(Action::Move(heading)),
                            shortcut => shortcut,
                        }
                    }
                    _ => shortcut(),
                }
            }
        };
        action.filter(|_| !repeats)
    }
}

/// Menus need these keys, so there they outrank whatever the player has bound to them.
fn navigation(key: Key) -> Option<Action> {
    match key {
        Key::Arrow(heading) => Some(Action::Move(heading)),
        Key::Home => Some(Action::First),
        Key::End => Some(Action::Last),
        Key::PageUp => Some(Action::PageBack),
        Key::PageDown => Some(Action::PageOn),
        _ => None,
    }
}

fn cursor_heading(key: Key) -> Option<Heading> {
    match key {
        Key::Arrow(heading) => Some(heading),
        Key::NumPad(8) => Some(Heading::Up),
        Key::NumPad(2) => Some(Heading::Down),
        Key::NumPad(4) => Some(Heading::Left),
        Key::NumPad(6) => Some(Heading::Right),
        _ => None,
    }
}

fn chosen(stroke: Keystroke, choices: &[Choice]) -> Option<Action> {
    let pressed = match (stroke.control, stroke.shift) {
        (true, true) => Shortcut::ControlShift(stroke.key),
        (true, false) => Shortcut::Control(stroke.key),
        (false, _) => Shortcut::Plain(stroke.key),
    };
    choices.iter().position(|choice| choice.shortcuts.contains(&pressed)).map(Action::Choose)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn action(keymap: Keymap, stroke: Keystroke) -> Option<Action> {
        keymap.action(Input::Keystroke(stroke), &Bindings::default(), Vec::new)
    }

    #[test]
    fn steering_goes_by_place_and_commands_by_letter() {
        let dvorak =
            |letter, place| Keystroke { place: Key::Char(place), ..Key::Char(letter).into() };
        let game = Keymap::Game { players: 1 };
        let down = Action::Steer { player: 1, heading: Heading::Down };
        assert_eq!(action(game, dvorak('O', 'S')), Some(down));
        assert_eq!(action(game, dvorak('P', 'R')), Some(Action::Pause));
    }

    #[test]
    fn y_answers_a_question_where_it_is_in_the_place_of_z() {
        let qwertz = Input::Keystroke(Keystroke { place: Key::Char('Z'), ..Key::Char('Y').into() });
        let yes =
            || vec![Choice { id: "yes".into(), shortcuts: &[Shortcut::Plain(Key::Char('Y'))] }];
        let keys = Bindings::default();
        assert_eq!(Keymap::MENU.action(qwertz, &keys, yes), Some(Action::Choose(0)));
        assert_eq!(Keymap::MENU.action(qwertz, &keys, Vec::new), Some(Action::Move(Heading::Up)));
    }

    #[test]
    fn a_held_key_moves_through_a_menu_but_neither_confirms_nor_steers() {
        let held = |key: Key| Keystroke { repeats: true, ..key.into() };
        let up = Key::Arrow(Heading::Up);
        assert_eq!(action(Keymap::MENU, held(up)), Some(Action::Move(Heading::Up)));
        assert_eq!(action(Keymap::MENU, held(Key::Enter)), None);
        assert_eq!(action(Keymap::Game { players: 1 }, held(up)), None);
    }

    #[test]
    fn alt_enter_is_full_screen_even_while_typing() {
        let stroke = Keystroke { alt: true, ..Key::Enter.into() };
        assert_eq!(action(Keymap::Typing, stroke), Some(Action::Fullscreen));
    }
}
