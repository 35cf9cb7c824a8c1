//! Gamepads: what a platform says of them, and the presses that come of it.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::time::Duration;

use crate::game::Heading;

/// How far a stick must lean to count, in percent.
const DEAD_ZONE: i32 = 50;
/// How much a stick may waver before it counts as let go, or as turned another way.
const WAVER: i32 = 15;
const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(100);
/// A stall counts for no more than this, so that it does not turn a brief press into a repeat.
const LONGEST_UPDATE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadEvent {
    /// Nothing happens if the button is held already.
    Press(PadButton),
    Release(PadButton),
    /// The left stick, from -100 to 100. Positive is right and down.
    Stick {
        x: i8,
        y: i8,
    },
    Unplug,
}

/// Named for what is in its place on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    Select,
    Start,
    /// The D-pad, or the stick.
    Direction(Heading),
}

impl PadButton {
    /// Each with its name in scripts, and its index in the W3C's standard mapping.
    pub const ALL: [(Self, &str, usize); 12] = [
        (Self::A, "A", 0),
        (Self::B, "B", 1),
        (Self::X, "X", 2),
        (Self::Y, "Y", 3),
        (Self::LeftBumper, "LB", 4),
        (Self::RightBumper, "RB", 5),
        (Self::Select, "Select", 8),
        (Self::Start, "Start", 9),
        (Self::Direction(Heading::Up), "Up", 12),
        (Self::Direction(Heading::Down), "Down", 13),
        (Self::Direction(Heading::Left), "Left", 14),
        (Self::Direction(Heading::Right), "Right", 15),
    ];

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn from_standard(wanted: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|&(.., index)| index == wanted).map(|(button, ..)| button)
    }
}

/// Reads a button's name in any letter case.
impl FromStr for PadButton {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match Self::ALL.into_iter().find(|(_, name, _)| name.eq_ignore_ascii_case(text)) {
            Some((button, ..)) => Ok(button),
            None => {
                let names = Self::ALL.map(|(_, name, _)| name).join(", ");
                Err(format!("`{text}` is not a pad's button; use one of {names}"))
            }
        }
    }
}

/// A button going down, or a stick leaning a new way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadPress {
    pub pad: usize,
    pub button: PadButton,
    /// It is being held.
    pub repeats: bool,
}

#[derive(Default)]
struct Pad {
    held: Vec<PadButton>,
    stick: Option<Heading>,
}

impl Pad {
    fn holds(&self, button: PadButton) -> bool {
        self.held.contains(&button) || self.stick.map(PadButton::Direction) == Some(button)
    }
}

struct Repeat {
    press: PadPress,
    due_in: Duration,
}

/// What is held on every pad, by the platform's number for it.
#[derive(Default)]
pub struct Pads {
    pads: BTreeMap<usize, Pad>,
    /// The latest press, while it is held, if it is a direction, undo or redo.
    repeat: Option<Repeat>,
}

impl Pads {
    pub fn input(&mut self, number: usize, event: PadEvent) -> Option<PadPress> {
        let pad = self.pads.entry(number).or_default();
        let mut pressed = None;
        match event {
            PadEvent::Press(button) if pad.held.contains(&button) => {}
            PadEvent::Press(button) => {
                pad.held.push(button);
                pressed = Some(button);
            }
            PadEvent::Release(button) => pad.held.retain(|&held| held != button),
            PadEvent::Stick { x, y } => {
                let heading = stick_heading(x.into(), y.into(), pad.stick);
                if heading != pad.stick {
                    pad.stick = heading;
                    pressed = heading.map(PadButton::Direction);
                }
            }
            PadEvent::Unplug => *pad = Pad::default(),
        }
        if let Some(Repeat { press, .. }) = self.repeat
            && press.pad == number
            && !pad.holds(press.button)
        {
            self.repeat = None;
        }

        let press = PadPress { pad: number, button: pressed?, repeats: false };
        self.repeat = match press.button {
            PadButton::Direction(_) | PadButton::X | PadButton::A => {
                Some(Repeat { press, due_in: FIRST_REPEAT })
            }
            _ => None,
        };
        Some(press)
    }

    /// Returns a repeat, if one has come due.
    pub fn update(&mut self, elapsed: Duration) -> Option<PadPress> {
        let repeat = self.repeat.as_mut()?;
        repeat.due_in = repeat.due_in.saturating_sub(elapsed.min(LONGEST_UPDATE));
        if !repeat.due_in.is_zero() {
            return None;
        }
        repeat.due_in = NEXT_REPEAT;
        Some(PadPress { repeats: true, ..repeat.press })
    }

    pub fn stop_repeating(&mut self) {
        self.repeat = None;
    }

    pub fn is_repeating(&self) -> bool {
        self.repeat.is_some()
    }
}

/// Keeps to `before` while it can, so that a stick on a diagonal or at the edge of the dead zone
/// does not chatter.
fn stick_heading(x: i32, y: i32, before: Option<Heading>) -> Option<Heading> {
    let lean = |heading: Heading| {
        let favour = if Some(heading) == before { WAVER } else { 0 };
        x * heading.dx() + y * heading.dy() + favour
    };
    let furthest = Heading::ALL.into_iter().max_by_key(|&heading| lean(heading))?;
    if lean(furthest) >= DEAD_ZONE { Some(furthest) } else { None }
}

#[cfg(test)]
mod tests {
    use Heading::{Down, Right, Up};
    use PadButton::Direction;

    use super::*;

    fn presses(path: &[(i8, i8)]) -> Vec<PadButton> {
        let mut pads = Pads::default();
        let presses = path.iter().filter_map(|&(x, y)| pads.input(0, PadEvent::Stick { x, y }));
        presses.map(|press| press.button).collect()
    }

    /// When repeats come in the next `millis`.
    fn repeat_times(pads: &mut Pads, millis: u64) -> Vec<u64> {
        let times = (10..=millis).step_by(10);
        times.filter(|_| pads.update(Duration::from_millis(10)).is_some()).collect()
    }

    #[test]
    fn a_drifting_stick_does_nothing_and_a_wavering_one_presses_once() {
        assert_eq!(presses(&[(20, -30), (-49, 49), (0, 0)]), []);
        assert_eq!(presses(&[(52, 0), (45, 0), (55, 0), (36, 0), (100, 0)]), [Direction(Right)]);
        assert_eq!(presses(&[(0, -128), (0, -30), (0, -60)]), [Direction(Up); 2]);
    }

    #[test]
    fn a_stick_rolled_round_its_rim_turns_once_just_past_the_diagonal() {
        let to_the_diagonal = [(100, 0), (72, 70), (68, 74), (74, 68)];
        assert_eq!(presses(&to_the_diagonal), [Direction(Right)]);
        let past_it = [(100, 0), (60, 80), (72, 70), (0, 100)];
        assert_eq!(presses(&past_it), [Direction(Right), Direction(Down)]);
    }

    #[test]
    fn a_held_direction_repeats_unlike_start_and_only_until_it_is_let_go() {
        for end in [PadEvent::Release(Direction(Up)), PadEvent::Unplug] {
            let mut pads = Pads::default();
            pads.input(3, PadEvent::Press(PadButton::Start));
            assert_eq!(repeat_times(&mut pads, 600), [0; 0]);
            pads.input(3, PadEvent::Press(Direction(Up)));
            assert_eq!(pads.input(3, PadEvent::Press(Direction(Up))), None);
            pads.input(4, end);
            assert_eq!(repeat_times(&mut pads, 600), [400, 500, 600]);
            pads.input(3, end);
            assert!(!pads.is_repeating());
        }
    }

    #[test]
    fn a_stall_brings_no_repeat() {
        let mut pads = Pads::default();
        pads.input(0, PadEvent::Stick { x: 0, y: 100 });
        assert_eq!(pads.update(Duration::from_secs(5)), None);
    }

    #[test]
    fn the_standard_mapping_has_triggers_that_are_not_used() {
        let buttons = [0, 7, 9, 12].map(PadButton::from_standard);
        assert_eq!(
            buttons,
            [Some(PadButton::A), None, Some(PadButton::Start), Some(Direction(Up))]
        );
    }
}
