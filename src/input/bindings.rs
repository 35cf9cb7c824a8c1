//! Which keys do what. Bindings are data, and the player can change them.

use super::{Action, Key, Keystroke};
use crate::game::Heading;
use crate::text::{Text, t};

/// The first two players' keys steer even a lone player. The others work only with their player.
const SHARING_PLAYERS: usize = 2;

pub struct Binding {
    pub action: Action,
    /// Its name in the settings file.
    pub id: &'static str,
    /// For steering, only the direction.
    name: Text,
    default_keys: &'static [Key],
}

impl Binding {
    pub fn label(&self) -> Text {
        match self.action {
            Action::Steer { player, .. } => t!("keys.steer", player = player + 1, way = &self.name),
            _ => self.name.clone(),
        }
    }
}

const fn command(action: Action, id: &'static str, name: Text, keys: &'static [Key]) -> Binding {
    Binding { action, id, name, default_keys: keys }
}

const fn steer(player: usize, heading: Heading, id: &'static str, keys: &'static [Key]) -> Binding {
    let name = match heading {
        Heading::Up => t!("keys.up"),
        Heading::Down => t!("keys.down"),
        Heading::Left => t!("keys.left"),
        Heading::Right => t!("keys.right"),
    };
    command(Action::Steer { player, heading }, id, name, keys)
}

/// Z and Q are where W and A would be on an AZERTY keyboard.
pub static BINDINGS: [Binding; 27] = {
    use Heading::{Down, Left, Right, Up};
    use Key::{Arrow, Char, NumPad};
    [
        steer(0, Up, "player1_up", &[Arrow(Up), NumPad(8)]),
        steer(0, Down, "player1_down", &[Arrow(Down), NumPad(2)]),
        steer(0, Left, "player1_left", &[Arrow(Left), NumPad(4)]),
        steer(0, Right, "player1_right", &[Arrow(Right), NumPad(6)]),
        steer(1, Up, "player2_up", &[Char('W'), Char('Z')]),
        steer(1, Down, "player2_down", &[Char('S')]),
        steer(1, Left, "player2_left", &[Char('A'), Char('Q')]),
        steer(1, Right, "player2_right", &[Char('D')]),
        command(Action::Pause, "pause", t!("keys.pause"), &[Key::Space, Char('P')]),
        command(Action::Mute, "mute", t!("keys.mute"), &[Char('M')]),
        command(Action::Rewind, "rewind", t!("keys.rewind"), &[Char('R'), Key::Backspace]),
        command(Action::Autopilot, "autopilot", t!("keys.autopilot"), &[Key::Tab]),
        command(Action::Faster, "faster", t!("keys.faster"), &[Char('+')]),
        command(Action::Slower, "slower", t!("keys.slower"), &[Char('-')]),
        command(Action::ShowPath, "show_path", t!("keys.show-path"), &[Char('O')]),
        command(Action::Restart, "restart", t!("keys.restart"), &[Char('X'), Key::Delete]),
        command(Action::Hint, "hint", t!("keys.hint"), &[Char('H')]),
        command(Action::WholeBoard, "toggle_whole_board", t!("keys.whole-board"), &[Char('V')]),
        command(
            Action::Fullscreen,
            "toggle_fullscreen",
            t!("keys.fullscreen"),
            &[Key::Function(11)],
        ),
        steer(2, Up, "player3_up", &[Char('I')]),
        steer(2, Down, "player3_down", &[Char('K')]),
        steer(2, Left, "player3_left", &[Char('J')]),
        steer(2, Right, "player3_right", &[Char('L')]),
        steer(3, Up, "player4_up", &[NumPad(8)]),
        steer(3, Down, "player4_down", &[NumPad(2)]),
        steer(3, Left, "player4_left", &[NumPad(4)]),
        steer(3, Right, "player4_right", &[NumPad(6)]),
    ]
};

/// The keys for each of [`BINDINGS`], in order. Only the usual keypad has two actions: it is
/// player 4's when there is one, and otherwise player 1's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<Vec<Key>>);

impl Default for Bindings {
    fn default() -> Self {
        Self(BINDINGS.iter().map(|binding| binding.default_keys.to_vec()).collect())
    }
}

impl Bindings {
    /// Enter and Escape keep their meaning, so that every menu has a way in and a way out.
    pub fn is_reserved(key: Key) -> bool {
        matches!(key, Key::Enter | Key::Escape)
    }

    /// Steering goes by the key's place, and anything else by what the key says.
    pub fn action(&self, stroke: Keystroke, players: usize) -> Option<Action> {
        if stroke.alt {
            return None;
        }
        if stroke.control {
            match stroke.key {
                Key::Char('Z') if !stroke.shift => return Some(Action::Rewind),
                Key::Char('Z' | 'Y') => return Some(Action::Redo),
                _ => {}
            }
        }
        // Ctrl+S and the like are habits from other programs, and must not turn the snake.
        let may_steer = !(stroke.control && matches!(stroke.key, Key::Char(_)));
        let applies = |action: &Action| match *action {
            Action::Steer { player, .. } => may_steer && player < players.max(SHARING_PLAYERS),
            _ => true,
        };
        let bound = |key| self.holders(key).map(|binding| BINDINGS[binding].action).rfind(applies);
        match bound(stroke.place) {
            Some(steering @ Action::Steer { .. }) => Some(steering),
            _ => bound(stroke.key),
        }
    }

    pub fn keys(&self, binding: usize) -> &[Key] {
        &self.0[binding]
    }

    pub fn keys_for(&self, action: Action) -> &[Key] {
        let binding = BINDINGS.iter().position(|binding| binding.action == action);
        binding.map_or(&[], |binding| self.keys(binding))
    }

    /// An action's first key, for hints.
    pub fn hint(&self, action: Action) -> Text {
        self.keys_for(action).first().map_or(t!("keys.none"), |key| key.label())
    }

    /// Gives a binding these keys, taking them from any other.
    pub fn assign(&mut self, binding: usize, keys: Vec<Key>) {
        let is_usual = keys == BINDINGS[binding].default_keys;
        for (other, held) in BINDINGS.iter().zip(&mut self.0) {
            // The usual keypad is shared by two players, and stays so.
            let is_shared = |key: &Key| is_usual && other.default_keys.contains(key);
            held.retain(|key| !keys.contains(key) || is_shared(key));
        }
        self.0[binding] = keys;
    }

    /// Like [`Self::assign`], but an action that loses its only key gets this one's old keys.
    /// Returns the other binding that changed, if one did.
    pub fn rebind(&mut self, binding: usize, key: Key) -> Option<usize> {
        let before = self.clone();
        self.assign(binding, vec![key]);
        let lost_it = |&other: &usize| other != binding && self.0[other] != before.0[other];
        let loser = before.holders(key).rfind(lost_it)?;
        if self.0[loser].is_empty() {
            let spare = before.0[binding].iter().filter(|&&old| self.holders(old).next().is_none());
            self.0[loser] = spare.copied().collect();
        }
        Some(loser)
    }

    fn holders(&self, key: Key) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.0.len()).filter(move |&binding| self.0[binding].contains(&key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn player(bindings: &Bindings, key: Key, players: usize) -> Option<usize> {
        match bindings.action(key.into(), players)? {
            Action::Steer { player, .. } => Some(player + 1),
            _ => None,
        }
    }

    #[test]
    fn taking_an_actions_only_key_swaps_with_it_and_says_so() {
        let mut bindings = Bindings::default();
        let loser = bindings.rebind(0, Key::Char('M'));
        assert_eq!(loser.map(|loser| BINDINGS[loser].id), Some("mute"));
        assert_eq!(player(&bindings, Key::Char('M'), 1), Some(1));
        assert_eq!(bindings.keys_for(Action::Mute), [Key::Arrow(Heading::Up)]);
    }

    #[test]
    fn the_keypad_is_the_fourth_players_unless_someone_chose_it() {
        let (mut bindings, eight) = (Bindings::default(), Key::NumPad(8));
        bindings.assign(0, BINDINGS[0].default_keys.into());
        assert_eq!([3, 4].map(|players| player(&bindings, eight, players)), [Some(1), Some(4)]);
        bindings.assign(0, vec![eight]);
        assert_eq!(player(&bindings, eight, 4), Some(1));
    }
}
