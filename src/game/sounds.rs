//! What each event sounds like.

use super::{Event, ItemKind, MoveEvents, Note, Tune, Wave, World};

impl MoveEvents {
    /// Each sound once. What a rival does is silent.
    pub fn sounds(&self, world: &World) -> impl Iterator<Item = &'static Tune> + use<> {
        let mut tunes = Vec::new();
        for tune in self.iter().filter_map(|event| event.sound(world)) {
            if !tunes.contains(&tune) {
                tunes.push(tune);
            }
        }
        tunes.into_iter()
    }
}

impl Event {
    fn sound(&self, world: &World) -> Option<&'static Tune> {
        let (snake, tune) = match *self {
            Self::Took { snake, kind: ItemKind::Food, .. } => (snake, &EAT),
            Self::Took { snake, kind: ItemKind::Star, .. } => (snake, &STAR),
            Self::Took { snake, kind: ItemKind::Poison, .. } => (snake, &POISON),
            Self::Took { snake, kind: ItemKind::Key, .. } => (snake, &KEY),
            Self::Took { snake, .. } => (snake, &BONUS),
            Self::Pushed { snake, .. } => (snake, &PUSH),
            Self::Crashed { snake, .. } => (snake, &CRASH),
            Self::ControlsRestored { snake } => (snake, &CONTROLS_BACK),
            Self::Gone { kind: ItemKind::Door, .. } => return Some(&DOORS),
            Self::Twist { twist, .. } => return Some(&twist.tune),
            _ => return None,
        };
        (world.seat_of(snake) < world.rules().players.into()).then_some(tune)
    }
}

const fn note(hertz: u16, millis: u16) -> Note {
    Note::steady(hertz, millis)
}

static EAT: Tune = Tune::new(Wave::Square, 12, &[Note::slide(440, 660, 40), note(880, 70)]);
static STAR: Tune = Tune::new(
    Wave::Square,
    12,
    &[note(784, 60), note(1047, 60), note(1319, 60), Note::slide(1319, 330, 220)],
);
static BONUS: Tune =
    Tune::new(Wave::Square, 12, &[note(988, 50), note(1319, 50), note(1568, 50), note(1976, 120)]);
static POISON: Tune =
    Tune::new(Wave::Square, 12, &[Note::slide(330, 233, 110), Note::slide(277, 139, 200)]);
static KEY: Tune = Tune::new(Wave::Triangle, 22, &[note(1568, 45), note(2093, 110)]);
static PUSH: Tune = Tune::new(Wave::Noise, 12, &[Note::slide(420, 260, 80)]);
static DOORS: Tune =
    Tune::new(Wave::Triangle, 25, &[note(196, 90), note(294, 90), note(392, 90), note(587, 200)]);
static CRASH: Tune = Tune::new(Wave::Noise, 25, &[Note::slide(2600, 180, 380)]);
static CONTROLS_BACK: Tune =
    Tune::new(Wave::Triangle, 25, &[Note::slide(330, 990, 140), note(990, 100)]);

#[cfg(test)]
pub(super) static TUNES: [&Tune; 9] =
    [&EAT, &STAR, &BONUS, &POISON, &KEY, &PUSH, &DOORS, &CRASH, &CONTROLS_BACK];
