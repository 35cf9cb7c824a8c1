//! The sound effects, whose tunes are in `assets/sounds.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::tune::Tune;
use crate::game::{Event, ItemKind, MoveEvents, Twist, World};

static TUNES: LazyLock<HashMap<&str, Tune>> = LazyLock::new(|| {
    let mut tunes = HashMap::new();
    for line in include_str!("../../assets/sounds.txt").lines() {
        if let Some((name, notation)) = line.split_once(" = ")
            && let Some(tune) = Tune::parse(notation)
        {
            tunes.insert(name, tune);
        }
    }
    tunes
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tick,
    Select,
    Win,
    Medal,
    Eat,
    Star,
    Bonus,
    Poison,
    Key,
    Push,
    Doors,
    Crash,
    ControlsBack,
    Bump,
    Undo,
    Land,
    Splash,
    Twist(&'static Twist),
}

impl Sound {
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        use Sound::*;
        [
            Tick,
            Select,
            Win,
            Medal,
            Eat,
            Star,
            Bonus,
            Poison,
            Key,
            Push,
            Doors,
            Crash,
            ControlsBack,
            Bump,
            Undo,
            Land,
            Splash,
        ]
        .into_iter()
        .chain(crate::game::TWISTS.map(Twist))
    }

    pub fn tune(self) -> &'static Tune {
        let name = match self {
            Self::Tick => "tick",
            Self::Select => "select",
            Self::Win => "win",
            Self::Medal => "medal",
            Self::Eat => "eat",
            Self::Star => "star",
            Self::Bonus => "bonus",
            Self::Poison => "poison",
            Self::Key => "key",
            Self::Push => "push",
            Self::Doors => "doors",
            Self::Crash => "crash",
            Self::ControlsBack => "controls-back",
            Self::Bump => "bump",
            Self::Undo => "undo",
            Self::Land => "land",
            Self::Splash => "splash",
            Self::Twist(twist) => &format!("twist.{}", twist.id),
        };
        TUNES.get(name).expect("a test finds the tune of every sound")
    }

    /// What a move sounds like, with each sound once. What comes of a fall is left out, since
    /// it is heard later.
    pub fn of_move(events: &MoveEvents, world: &World) -> Vec<Self> {
        let has_fall = events.iter().any(|event| matches!(event, Event::Fell(_)));
        let mut sounds = Vec::new();
        for sound in events.iter().filter_map(|&event| Self::of_event(event, world)) {
            let is_later = has_fall && matches!(sound, Self::Doors | Self::Crash);
            if !is_later && !sounds.contains(&sound) {
                sounds.push(sound);
            }
        }
        sounds
    }

    /// What a rival does is silent.
    fn of_event(event: Event, world: &World) -> Option<Self> {
        let (snake, sound) = match event {
            Event::Took { snake, kind: ItemKind::Food, .. } => (snake, Self::Eat),
            Event::Took { snake, kind: ItemKind::Star, .. } => (snake, Self::Star),
            Event::Took { snake, kind: ItemKind::Poison, .. } => (snake, Self::Poison),
            Event::Took { snake, kind: ItemKind::Key, .. } => (snake, Self::Key),
            Event::Took { snake, .. } => (snake, Self::Bonus),
            Event::Pushed { snake, .. } => (snake, Self::Push),
            Event::Crashed { snake, .. } => (snake, Self::Crash),
            Event::ControlsRestored { snake } => (snake, Self::ControlsBack),
            Event::Gone { kind: ItemKind::Door, .. } => return Some(Self::Doors),
            Event::Twist { twist, .. } => return Some(Self::Twist(twist)),
            _ => return None,
        };
        world.is_player(snake).then_some(sound)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Heading, Map, Mode, Rules};

    #[test]
    fn every_sound_has_a_tune_and_every_tune_a_sound() {
        assert!(Sound::all().all(|sound| !sound.tune().tones.is_empty()));
        assert_eq!(Sound::all().count(), TUNES.len());
    }

    #[test]
    fn a_players_meal_is_heard_once_and_a_rivals_not_at_all() {
        let sounds = |rows, players, rivals| {
            let rules = Rules { players, rivals, ..Mode::Classic.rules() };
            let mut game = Game::new(Map::from_text(rows), rules, 1).unwrap();
            let events = game.step(&[Some(Heading::Right); _]);
            Sound::of_move(&events, &game)
        };
        assert_eq!(sounds("1F.. .... 2F.. ...F", 2, 0), [Sound::Eat]);
        assert_eq!(sounds("1... .... 2F.. ...F", 1, 1), []);
    }
}
