//! Tells what one finger means: a tap, a swipe that steers, a drag that scrolls, or a pencil.

use std::time::Duration;

use super::{Action, Button, Keymap, Touch};
use crate::game::Heading;
use crate::gfx::Point;

// In CSS pixels.
/// A finger that moves less than this is still tapping.
const WOBBLE: f32 = 10.0;
const FIRST_TURN: f32 = 14.0;
/// Longer, so that the hook at the end of a flick is no turn.
const LATER_TURN: f32 = 22.0;
/// A stroke this long counts even if it is near the diagonal.
const SURE_TURN: f32 = 48.0;
// In CSS pixels a second.
const SLOWEST_GLIDE: f32 = 40.0;
/// A touch that stops a faster glide than this is no tap.
const CAUGHT_GLIDE: f32 = 400.0;

/// A swipe is clear once it has gone this many times as far one way as the other.
const CLEAR_LEAD: f32 = 1.5;
/// The share of its speed that a glide loses in a second, at the rate that it starts with.
const FRICTION: f32 = 3.5;
/// A drag's speed is its average over about this many seconds.
const SPEED_MEMORY: f32 = 0.05;

pub struct Gestures {
    /// Pixels in a CSS pixel.
    ratio: f32,
    stroke: Option<Stroke>,
    glide: Option<Glide>,
}

struct Stroke {
    /// It ends if the screen changes under the finger, as at a crash.
    keymap: Keymap,
    start: Point,
    last: Point,
    is_tap: bool,
    /// The last turn, and where the next is measured from.
    heading: Option<Heading>,
    corner: Point,
    /// How far it has dragged down since the last frame.
    travel: i32,
    /// Downwards, in pixels a second.
    speed: f32,
}

/// A list goes on scrolling after a flick.
struct Glide {
    from: Point,
    to: Point,
    speed: f32,
}

impl Gestures {
    pub fn set_ratio(&mut self, percent: u16) {
        self.ratio = f32::from(percent.max(1)) / 100.0;
    }

    pub fn actions(&mut self, touch: Touch, keymap: Keymap) -> Vec<Action> {
        if let Touch::Down(point) = touch {
            return self.begin(point, keymap);
        }
        let Some(mut stroke) = self.stroke.take() else { return Vec::new() };
        if stroke.keymap != keymap {
            return Vec::new();
        }
        match touch {
            Touch::Move(point) => {
                let action = stroke.move_to(point, self.ratio);
                self.stroke = Some(stroke);
                action.into_iter().collect()
            }
            Touch::Up if stroke.is_tap => {
                vec![Action::Press(stroke.start, Button::Left), Action::Release]
            }
            _ => {
                if touch == Touch::Up && stroke.speed.abs() > SLOWEST_GLIDE * self.ratio {
                    let Stroke { start, last, speed, .. } = stroke;
                    self.glide = Some(Glide { from: start, to: last, speed });
                }
                vec![Action::Release]
            }
        }
    }

    fn begin(&mut self, point: Point, keymap: Keymap) -> Vec<Action> {
        let speed = self.glide.take().map_or(0.0, |glide| glide.speed.abs());
        let draws = keymap == Keymap::Drawing;
        let is_second_finger = self.stroke.is_some();
        self.stroke = Some(Stroke {
            keymap,
            start: point,
            last: point,
            is_tap: !draws && speed < CAUGHT_GLIDE * self.ratio,
            heading: None,
            corner: point,
            travel: 0,
            speed: 0.0,
        });
        let mut actions = if is_second_finger { vec![Action::Release] } else { Vec::new() };
        actions.push(if draws { Action::Press(point, Button::Left) } else { Action::Point(point) });
        actions
    }

    /// Times a drag, and carries a glide on.
    pub fn update(&mut self, elapsed: Duration) -> Option<Action> {
        let seconds = elapsed.as_secs_f32();
        if let Some(stroke) = &mut self.stroke {
            let travel = std::mem::take(&mut stroke.travel) as f32;
            stroke.speed = (stroke.speed * SPEED_MEMORY + travel) / (SPEED_MEMORY + seconds);
        }
        let Glide { from, to, speed } = self.glide.take()?;
        let speed = speed * (1.0 - FRICTION * seconds).max(0.0);
        if speed.abs() > SLOWEST_GLIDE * self.ratio {
            self.glide = Some(Glide { from, to, speed });
        }
        Some(Action::Drag { from, to, down: (speed * seconds) as i32 })
    }

    /// Whether `update` is wanted at every frame.
    pub fn is_moving(&self) -> bool {
        let is_dragging = |stroke: &Stroke| stroke.travel != 0 || stroke.speed.abs() >= 1.0;
        self.glide.is_some() || self.stroke.as_ref().is_some_and(is_dragging)
    }

    /// A glide belongs to the screen that it began on.
    pub fn stop_gliding(&mut self) {
        self.glide = None;
    }
}

impl Default for Gestures {
    fn default() -> Self {
        Self { ratio: 1.0, stroke: None, glide: None }
    }
}

impl Stroke {
    fn move_to(&mut self, point: Point, ratio: f32) -> Option<Action> {
        let distance = (point.x - self.start.x).abs().max((point.y - self.start.y).abs());
        if distance as f32 > WOBBLE * ratio {
            self.is_tap = false;
        }
        match self.keymap {
            Keymap::Drawing => Some(Action::Point(point)),
            _ if self.is_tap => None,
            Keymap::Game { .. } => {
                self.turn(point, ratio).map(|heading| Action::Steer { player: 0, heading })
            }
            _ => {
                let down = point.y - self.last.y;
                self.last = point;
                self.travel += down;
                Some(Action::Drag { from: self.start, to: point, down })
            }
        }
    }

    /// Each straight leg of a stroke is one turn, however long. So in a puzzle it is one move.
    fn turn(&mut self, point: Point, ratio: f32) -> Option<Heading> {
        let Point { x, y } = point.moved(-self.corner.x, -self.corner.y);
        let reach = |way: &Heading| x * way.dx() + y * way.dy();
        let heading = Heading::ALL.into_iter().max_by_key(reach)?;
        let along = reach(&heading) as f32 / ratio;
        let across = x.abs().min(y.abs()) as f32 / ratio;
        if self.heading == Some(heading) {
            if along >= WOBBLE {
                self.corner = point;
            }
            return None;
        }
        let least = if self.heading.is_none() { FIRST_TURN } else { LATER_TURN };
        let is_clear = along >= least && along >= across * CLEAR_LEAD;
        let is_long_first = self.heading.is_none() && along >= SURE_TURN;
        if is_clear || along >= SURE_TURN {
            self.corner = point;
        }
        if !is_clear && !is_long_first {
            return None;
        }
        self.heading = Some(heading);
        self.heading
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Heading::{Down, Left, Right, Up};

    const GAME: Keymap = Keymap::Game { players: 1 };

    /// The turns of a stroke through `corners`, in CSS pixels, which is reported in small steps.
    fn turns(corners: &[(i32, i32)], ratio: i32) -> Vec<Heading> {
        let mut gestures = Gestures::default();
        gestures.set_ratio(ratio as u16 * 100);
        let mut actions = gestures.actions(Touch::Down(Point::default()), GAME);
        let mut from = (0, 0);
        for &to in corners {
            for step in 1..=20 {
                let between = |from: i32, to: i32| ratio * (from + (to - from) * step / 20);
                let point = Point::new(between(from.0, to.0), between(from.1, to.1));
                actions.extend(gestures.actions(Touch::Move(point), GAME));
            }
            from = to;
        }
        let heading = |action| match action {
            Action::Steer { heading, .. } => Some(heading),
            _ => None,
        };
        actions.into_iter().filter_map(heading).collect()
    }

    #[test]
    fn each_clear_leg_of_a_stroke_is_one_turn_before_the_finger_lifts() {
        for ratio in [1, 2, 3] {
            assert_eq!(turns(&[(15, 2)], ratio), [Right]);
            assert_eq!(turns(&[(20, -300)], ratio), [Up]);
            assert_eq!(turns(&[(60, 0), (60, 35), (20, 35)], ratio), [Right, Down, Left]);
            assert_eq!(turns(&[(8, 3)], ratio), [], "a wobble");
            assert_eq!(turns(&[(90, 0), (95, 15)], ratio), [Right], "a hook");
            assert_eq!(turns(&[(60, 55), (110, 115), (170, 170)], ratio), [Right], "a diagonal");
        }
    }

    #[test]
    fn a_finger_that_was_down_at_a_crash_presses_nothing() {
        let mut gestures = Gestures::default();
        gestures.actions(Touch::Down(Point::new(5, 5)), GAME);
        assert_eq!(gestures.actions(Touch::Up, Keymap::MENU), []);
    }

    #[test]
    fn a_flick_glides_to_a_stop_and_a_finger_that_rested_does_not() {
        let glide = |frames_at_rest| {
            let frame = Duration::from_millis(16);
            let mut gestures = Gestures::default();
            gestures.actions(Touch::Down(Point::new(0, 500)), Keymap::MENU);
            for step in 1..=5 + frames_at_rest {
                gestures.actions(Touch::Move(Point::new(0, 500 - 20 * step.min(5))), Keymap::MENU);
                gestures.update(frame);
            }
            assert_eq!(gestures.actions(Touch::Up, Keymap::MENU), [Action::Release]);
            let mut glided = 0;
            while let Some(Action::Drag { down, .. }) = gestures.update(frame) {
                glided += down;
            }
            assert!(!gestures.is_moving());
            glided
        };
        assert!((-400..-150).contains(&glide(0)), "{}", glide(0));
        assert_eq!(glide(20), 0);
    }
}
