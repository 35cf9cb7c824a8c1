//! When the loop makes a frame and how long it sleeps. The time is always passed in.

use std::time::{Duration, Instant};

use crate::app::FRAME;
use crate::input::Input;

/// A signal does not wake the loop, so this is the longest that one goes unanswered.
const LONGEST_SLEEP: Duration = Duration::from_millis(250);
/// How long a value must stay the same to count as settled.
const QUIET_TIME: Duration = Duration::from_millis(400);

pub struct Pacer {
    updated: Instant,
    last_frame: Instant,
    next_frame: Instant,
}

impl Pacer {
    /// The first frame is due at once.
    pub fn new(now: Instant) -> Self {
        Self { updated: now, last_frame: now, next_frame: now }
    }

    pub fn timeout(&self, now: Instant) -> Duration {
        self.next_frame.saturating_duration_since(now)
    }

    /// Whether to make a frame. A key is answered at once, but a moving pointer, which may
    /// report a thousand times a second, only brings the next frame forward.
    pub fn is_due(&mut self, now: Instant, inputs: &[Input]) -> bool {
        if !inputs.is_empty() {
            self.next_frame = self.next_frame.min((self.last_frame + FRAME).max(now));
        }
        now >= self.next_frame || inputs.iter().any(|input| !matches!(input, Input::Move(_)))
    }

    /// The time since this was last asked.
    pub fn take_elapsed(&mut self, now: Instant) -> Duration {
        now - std::mem::replace(&mut self.updated, now)
    }

    /// Plans the frame after one that began at `now`, for an app that can be left for `wake`.
    pub fn finish_frame(&mut self, now: Instant, wake: Duration) {
        // Keep to the beat while there is one, but never hurry to make up lost frames.
        let on_the_beat = now >= self.next_frame && now - self.next_frame < FRAME / 2;
        let start = if on_the_beat && wake <= FRAME { self.next_frame } else { now };
        self.last_frame = now;
        self.next_frame = start + wake.clamp(FRAME, LONGEST_SLEEP);
    }
}

/// Gives the last of a run of values, such as the sizes of a window being dragged.
pub struct Debounce<T>(Option<(T, Instant)>);

impl<T> Default for Debounce<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Debounce<T> {
    pub fn change(&mut self, value: T, now: Instant) {
        self.0 = Some((value, now));
    }

    pub fn take_last(&mut self) -> Option<T> {
        self.0.take().map(|(value, _)| value)
    }

    pub fn take_settled(&mut self, now: Instant) -> Option<T> {
        self.0.take_if(|(_, changed)| now - *changed >= QUIET_TIME).map(|(value, _)| value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Point;
    use crate::input::Key;

    const MS: Duration = Duration::from_millis(1);
    const HOUR: Duration = Duration::from_secs(3600);

    /// The frames in ten seconds, on a machine that oversleeps by `late`, while the pointer
    /// reports every `pointer`.
    fn frames(wake: Duration, late: Duration, pointer: Duration) -> u32 {
        let start = Instant::now();
        let (mut pacer, mut now, mut frames) = (Pacer::new(start), start, 0);
        let mut simulated = Duration::ZERO;
        while now - start < 10_000 * MS {
            let timeout = pacer.timeout(now);
            now += (timeout + late).min(pointer);
            let moved = (pointer < timeout).then_some(Input::Move(Point::default()));
            if pacer.is_due(now, moved.as_slice()) {
                frames += 1;
                simulated += pacer.take_elapsed(now);
                assert_eq!(simulated, now - start, "no time is lost or counted twice");
                pacer.finish_frame(now, wake);
            }
        }
        frames
    }

    #[test]
    fn play_runs_at_sixty_frames_a_second_though_every_sleep_overruns() {
        assert_eq!(frames(FRAME, 2 * MS, HOUR), 601);
        assert_eq!(frames(Duration::ZERO, 2 * MS, HOUR), 601);
    }

    #[test]
    fn a_still_screen_wakes_four_times_a_second() {
        assert_eq!(frames(HOUR, Duration::ZERO, HOUR), 41);
        assert_eq!(frames(Duration::MAX, Duration::ZERO, HOUR), 41);
    }

    #[test]
    fn a_quick_pointer_is_followed_at_the_frame_rate() {
        for wake in [FRAME, HOUR] {
            assert!((580..=601).contains(&frames(wake, Duration::ZERO, MS)));
        }
    }

    #[test]
    fn a_key_is_answered_between_frames() {
        let start = Instant::now();
        let mut pacer = Pacer::new(start);
        pacer.finish_frame(start, FRAME);
        assert!(!pacer.is_due(start + MS, &[]));
        assert!(pacer.is_due(start + MS, &[Input::Keystroke(Key::Space.into())]));
    }

    #[test]
    fn frames_lost_to_a_stall_are_not_made_up() {
        let start = Instant::now();
        let (mut pacer, woken) = (Pacer::new(start), start + 500 * MS);
        pacer.finish_frame(start, FRAME);
        pacer.finish_frame(woken, FRAME);
        assert_eq!(pacer.timeout(woken), FRAME);
    }

    #[test]
    fn only_the_last_of_a_run_settles_and_only_once() {
        let (start, mut sizes) = (Instant::now(), Debounce::default());
        sizes.change(600, start);
        sizes.change(700, start + 300 * MS);
        let seen = [500, 700, 900].map(|ms| sizes.take_settled(start + ms * MS));
        assert_eq!(seen, [None, Some(700), None]);
    }
}
