//! Turns inputs into actions, in the way that the top screen asks for.

use std::cell::LazyCell;

use super::{Action, Bindings, Input, Key, Keystroke, PadButton, PadPress, Seats};
use crate::game::Heading;

/// What a screen uses the keyboard and the pads for.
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
    /// Whether holding a shortcut picks it again and again.
    pub repeats: bool,
}

impl Choice {
    pub fn new(id: impl Into<String>, shortcuts: &'static [Shortcut]) -> Self {
        Self { id: id.into(), shortcuts, repeats: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// With or without Shift.
    Plain(Key),
    Control(Key),
    ControlShift(Key),
    Pad(PadButton),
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
            Input::Keystroke(stroke) => {
                let choices = LazyCell::new(choices);
                let action = self.key_action(stroke, bindings, || choices.as_slice())?;
                if !stroke.repeats {
                    return Some(action);
                }
                match action {
                    Action::Choose(place) if choices[place].repeats => Some(action),
                    _ => self.repeated(action),
                }
            }
            Input::Text(character) if self == Self::Typing => Some(Action::Type(character)),
            Input::Press(point, button) => Some(Action::Press(point, button)),
            Input::Move(point) => Some(Action::Point(point)),
            Input::Release => Some(Action::Release),
            Input::Scroll(notches) => Some(Action::Scroll(notches)),
            Input::Blur => Some(Action::Blur),
            // These are for `Gestures`.
            Input::Touch(_) | Input::TouchScreen | Input::PixelRatio(_) => None,
            Input::Text(_) | Input::Pad(..) | Input::Focus | Input::Resize(_) => None,
        }
    }

    /// Steering gives the pad a seat, if it has none yet.
    pub fn pad_action(
        self,
        press: PadPress,
        seats: &mut Seats,
        choices: &[Choice],
    ) -> Option<Action> {
        let command = pad_command(press.button);
        let shortcut = Shortcut::Pad(press.button);
        let action = match (self, press.button) {
            (_, PadButton::B) | (Self::Binding { .. }, _) => Action::Back,
            (Self::Game { players }, PadButton::Direction(heading)) => {
                Action::Steer { player: seats.join(press.pad, players)?, heading }
            }
            (Self::Game { .. }, _) => command?,
            (Self::Menu { commands, .. }, _)
                if command.is_some_and(|it| commands.contains(&it)) =>
            {
                command?
            }
            (_, PadButton::Direction(heading)) => Action::Move(heading),
            (_, PadButton::A | PadButton::Start) => Action::Confirm,
            (_, PadButton::LeftBumper) => Action::PageBack,
            (_, PadButton::RightBumper) => Action::PageOn,
            _ => Action::Choose(choices.iter().position(|it| it.shortcuts.contains(&shortcut))?),
        };
        if press.repeats { self.repeated(action) } else { Some(action) }
    }

    fn key_action<'a>(
        self,
        stroke: Keystroke,
        bindings: &Bindings,
        choices: impl FnOnce() -> &'a [Choice],
    ) -> Option<Action> {
        let key = stroke.key;
        if key == Key::Enter && stroke.alt {
            return Some(Action::Fullscreen);
        }
        if key == Key::Escape {
            return Some(Action::Back);
        }
        let players = if let Self::Game { players } = self { players } else { 1 };
        let bound = bindings.action(stroke, players);
        // A function key types nothing, so it works in a text field and in the editor too.
        let is_fullscreen_key =
            matches!(key, Key::Function(_)) && bound == Some(Action::Fullscreen);
        match self {
            Self::Binding { .. } if key == Key::Enter => Some(Action::Back),
            Self::Binding { by_place: true } => Some(Action::Bind(stroke.place)),
            Self::Binding { by_place: false } => Some(Action::Bind(key)),
            _ if is_fullscreen_key => bound,
            Self::Game { .. } => bound,
            Self::Typing => typing_action(key),
            Self::Drawing => drawing_action(stroke).or_else(|| shortcut(stroke, choices())),
            Self::Menu { commands, .. } => menu_action(stroke, bound, commands, choices),
        }
    }

    /// What holding the key of `action` does again and again. The system sends a key's repeats, at
    /// the pace that the player has set; only this, and [`Choice::repeats`], say which count.
    fn repeated(self, action: Action) -> Option<Action> {
        use Action::{Erase, EraseAhead, First, Last, Move, PageBack, PageOn, Trail};
        let repeats = match self {
            Self::Typing => matches!(action, Move(_) | Erase | EraseAhead),
            Self::Drawing => matches!(action, Move(_) | Trail(_)),
            Self::Menu { repeats, .. } => {
                repeats && matches!(action, Move(_) | First | Last | PageBack | PageOn)
            }
            Self::Game { .. } => return action.held(),
            Self::Binding { .. } => false,
        };
        repeats.then_some(action)
    }
}

/// What a button does in a game. The catalogues' `.pad` rows name these.
fn pad_command(button: PadButton) -> Option<Action> {
    match button {
        PadButton::Start => Some(Action::Pause),
        PadButton::X => Some(Action::Rewind),
        PadButton::Y => Some(Action::Hint),
        PadButton::Select => Some(Action::Restart),
        PadButton::LeftBumper => Some(Action::Slower),
        PadButton::RightBumper => Some(Action::Faster),
        PadButton::A => Some(Action::Redo),
        PadButton::B | PadButton::Direction(_) => None,
    }
}

fn typing_action(key: Key) -> Option<Action> {
    match key {
        Key::Arrow(heading) if heading.dx() != 0 => Some(Action::Move(heading)),
        Key::Home => Some(Action::First),
        Key::End => Some(Action::Last),
        Key::Delete => Some(Action::EraseAhead),
        Key::Backspace => Some(Action::Erase),
        Key::Enter => Some(Action::Confirm),
        _ => None,
    }
}

fn drawing_action(stroke: Keystroke) -> Option<Action> {
    if let Some(heading) = cursor_heading(stroke.key) {
        return Some(if stroke.shift { Action::Trail(heading) } else { Action::Move(heading) });
    }
    match stroke.key {
        Key::Space | Key::Enter => Some(Action::Confirm),
        Key::Delete | Key::Backspace => Some(Action::Erase),
        _ => None,
    }
}

/// `bound` is what the key would do in a game.
fn menu_action<'a>(
    stroke: Keystroke,
    bound: Option<Action>,
    commands: &[Action],
    choices: impl FnOnce() -> &'a [Choice],
) -> Option<Action> {
    if let Some(action) = navigation(stroke.key) {
        return Some(action);
    }
    if let Some(action) = bound
        && (commands.contains(&action) || matches!(action, Action::Mute | Action::Fullscreen))
    {
        return Some(action);
    }
    if matches!(stroke.key, Key::Enter | Key::Space) {
        return Some(Action::Confirm);
    }
    let Some(Action::Steer { heading, .. }) = bound else { return shortcut(stroke, choices()) };
    // A letter that a layout has put in a steering key's place keeps its shortcut.
    if stroke.key != stroke.place
        && let Some(action) = shortcut(stroke, choices())
    {
        return Some(action);
    }
    Some(Action::Move(heading))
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

fn shortcut(stroke: Keystroke, choices: &[Choice]) -> Option<Action> {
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
    use crate::input::Held;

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
    fn a_letter_with_control_never_steers_but_an_arrow_does() {
        let with_control = |key: Key| Keystroke { control: true, ..key.into() };
        let game = Keymap::Game { players: 4 };
        for letter in "WASDQIJKL".chars() {
            assert_eq!(action(game, with_control(Key::Char(letter))), None, "{letter}");
            assert_eq!(action(Keymap::MENU, with_control(Key::Char(letter))), None, "{letter}");
        }
        let c_in_the_place_of_i =
            Keystroke { place: Key::Char('I'), ..with_control(Key::Char('C')) };
        assert_eq!(action(game, c_in_the_place_of_i), None);
        let up = Action::Steer { player: 0, heading: Heading::Up };
        assert_eq!(action(game, with_control(Key::Arrow(Heading::Up))), Some(up));
    }

    #[test]
    fn control_z_undoes_and_control_y_redoes_wherever_the_layout_puts_them() {
        let game = Keymap::Game { players: 1 };
        let control = |letter, place| Keystroke {
            control: true,
            place: Key::Char(place),
            ..Key::Char(letter).into()
        };
        assert_eq!(action(game, control('Z', 'W')), Some(Action::Rewind));
        assert_eq!(action(game, control('Y', 'Z')), Some(Action::Redo));
        assert_eq!(
            action(game, Keystroke { shift: true, ..control('Z', 'Z') }),
            Some(Action::Redo)
        );
    }

    #[test]
    fn y_answers_a_question_where_it_is_in_the_place_of_z() {
        let qwertz = Input::Keystroke(Keystroke { place: Key::Char('Z'), ..Key::Char('Y').into() });
        let yes = || vec![Choice::new("yes", &[Shortcut::Plain(Key::Char('Y'))])];
        let keys = Bindings::default();
        assert_eq!(Keymap::MENU.action(qwertz, &keys, yes), Some(Action::Choose(0)));
        assert_eq!(Keymap::MENU.action(qwertz, &keys, Vec::new), Some(Action::Move(Heading::Up)));
    }

    #[test]
    fn a_held_key_moves_through_a_menu_and_a_game_is_told_that_it_is_held() {
        let held = |key: Key| Keystroke { repeats: true, ..key.into() };
        let up = Key::Arrow(Heading::Up);
        assert_eq!(action(Keymap::MENU, held(up)), Some(Action::Move(Heading::Up)));
        assert_eq!(action(Keymap::MENU, held(Key::Enter)), None);
        let game = Keymap::Game { players: 1 };
        let steers = Held::Steer { player: 0, heading: Heading::Up };
        assert_eq!(action(game, held(up)), Some(Action::Held(steers)));
        assert_eq!(action(game, held(Key::Char('X'))), None);
    }

    #[test]
    fn a_held_shortcut_repeats_only_if_its_choice_does() {
        let choices = || {
            let save = Choice::new("save", &[Shortcut::Control(Key::Char('S'))]);
            let undo = Choice::new("undo", &[Shortcut::Control(Key::Char('Z'))]);
            vec![save, Choice { repeats: true, ..undo }]
        };
        let hold = |keymap: Keymap, key: Key| {
            let stroke = Keystroke { repeats: true, control: true, ..key.into() };
            keymap.action(Input::Keystroke(stroke), &Bindings::default(), choices)
        };
        assert_eq!(hold(Keymap::Drawing, Key::Char('Z')), Some(Action::Choose(1)));
        assert_eq!(hold(Keymap::Drawing, Key::Char('S')), None);
        assert_eq!(hold(Keymap::Typing, Key::Delete), Some(Action::EraseAhead));
    }

    #[test]
    fn alt_enter_is_full_screen_even_while_typing() {
        let stroke = Keystroke { alt: true, ..Key::Enter.into() };
        assert_eq!(action(Keymap::Typing, stroke), Some(Action::Fullscreen));
    }
}
