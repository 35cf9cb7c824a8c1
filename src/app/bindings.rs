//! Which keys do what. Bindings are data, and the player can change them.

use super::Key;
use crate::game::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer { player: usize, heading: Heading },
    Pause,
    Mute,
    Rewind,
    Autopilot,
    Faster,
    Slower,
    ShowPath,
}

pub struct Binding {
    pub action: Action,
    /// Its name in the settings file.
    pub id: &'static str,
    pub label: &'static str,
    default_keys: &'static [Key],
}

const fn binding(
    action: Action,
    id: &'static str,
    label: &'static str,
    default_keys: &'static [Key],
) -> Binding {
    Binding { action, id, label, default_keys }
}

const fn steer(player: usize, heading: Heading) -> Action {
    Action::Steer { player, heading }
}

/// Z and Q are where W and A would be on an AZERTY keyboard.
pub const BINDINGS: [Binding; 15] = {
    use Heading::{Down, Left, Right, Up};
    use Key::{Arrow, Char, NumPad};
    [
        binding(steer(0, Up), "player1_up", "Player 1 up", &[Arrow(Up), NumPad(8)]),
        binding(steer(0, Down), "player1_down", "Player 1 down", &[Arrow(Down), NumPad(2)]),
        binding(steer(0, Left), "player1_left", "Player 1 left", &[Arrow(Left), NumPad(4)]),
        binding(steer(0, Right), "player1_right", "Player 1 right", &[Arrow(Right), NumPad(6)]),
        binding(steer(1, Up), "player2_up", "Player 2 up", &[Char('W'), Char('Z')]),
        binding(steer(1, Down), "player2_down", "Player 2 down", &[Char('S')]),
        binding(steer(1, Left), "player2_left", "Player 2 left", &[Char('A'), Char('Q')]),
        binding(steer(1, Right), "player2_right", "Player 2 right", &[Char('D')]),
        binding(Action::Pause, "pause", "Pause", &[Key::Space, Char('P')]),
        binding(Action::Mute, "mute", "Mute", &[Char('M')]),
        binding(Action::Rewind, "rewind", "Rewind after a crash", &[Char('R'), Key::Backspace]),
        binding(Action::Autopilot, "autopilot", "Autopilot on or off", &[Key::Tab]),
        binding(Action::Faster, "faster", "Watch faster", &[Char('+')]),
        binding(Action::Slower, "slower", "Watch slower", &[Char('-')]),
        binding(Action::ShowPath, "show_path", "Show its path", &[Char('O')]),
    ]
};

/// The keys for each of [`BINDINGS`], in order. No key has two actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings([Vec<Key>; BINDINGS.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(BINDINGS.map(|binding| binding.default_keys.to_vec()))
    }
}

impl Bindings {
    /// Enter and Escape keep their meaning, so that every menu has a way in and a way out.
    pub fn is_reserved(key: Key) -> bool {
        matches!(key, Key::Enter | Key::Escape)
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.holder(key).map(|binding| BINDINGS[binding].action)
    }

    pub fn keys(&self, binding: usize) -> &[Key] {
        &self.0[binding]
    }

    /// The name of an action's first key, for hints.
    pub fn hint(&self, action: Action) -> String {
        let keys = BINDINGS.iter().zip(&self.0).find(|(binding, _)| binding.action == action);
        match keys.and_then(|(_, keys)| keys.first()) {
            Some(Key::Char(character)) => character.to_string(),
            Some(key) => key.to_string(),
            None => "(no key)".into(),
        }
    }

    /// Gives a binding these keys, taking them from any other.
    pub fn assign(&mut self, binding: usize, keys: Vec<Key>) {
        self.0.iter_mut().for_each(|other| other.retain(|key| !keys.contains(key)));
        self.0[binding] = keys;
    }

    /// Like [`Self::assign`], but an action that loses its only key gets this one's old keys.
    pub fn rebind(&mut self, binding: usize, key: Key) {
        let (loser, old_keys) = (self.holder(key), self.0[binding].clone());
        self.assign(binding, vec![key]);
        if let Some(loser) = loser.filter(|&loser| self.0[loser].is_empty()) {
            self.0[loser] = old_keys;
        }
    }

    fn holder(&self, key: Key) -> Option<usize> {
        self.0.iter().position(|keys| keys.contains(&key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_an_actions_only_key_swaps_with_it() {
        let mut bindings = Bindings::default();
        bindings.rebind(0, Key::Char('M'));
        assert_eq!(bindings.action(Key::Char('M')), Some(steer(0, Heading::Up)));
        assert_eq!(bindings.action(Key::NumPad(8)), Some(Action::Mute));
    }
}
