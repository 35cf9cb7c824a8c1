//! What a pad's reader tells the loop.

use std::sync::mpsc::Sender;

use crate::input::{Input, PadButton, PadEvent};
use crate::platform::desktop::window::Waker;

/// A stick at rest trembles within this many percent, which must not keep waking the loop.
const TREMOR: i8 = 20;
/// Nor must a stick that is held, so it is reported in steps of this many percent.
const STICK_STEP: i8 = 5;

#[derive(Clone)]
pub struct Outbox {
    sender: Sender<Input>,
    waker: Waker,
}

impl Outbox {
    pub fn new(sender: Sender<Input>, waker: Waker) -> Self {
        Self { sender, waker }
    }

    pub fn for_pad(&self, number: usize) -> PadOutbox {
        PadOutbox { outbox: self.clone(), number, stick: PadEvent::Stick { x: 0, y: 0 } }
    }
}

/// Dropping it unplugs the pad.
pub struct PadOutbox {
    outbox: Outbox,
    number: usize,
    /// As it was last sent.
    stick: PadEvent,
}

impl PadOutbox {
    pub fn button(&self, button: PadButton, is_down: bool) {
        self.send(if is_down { PadEvent::Press(button) } else { PadEvent::Release(button) });
    }

    /// Each from -1 to 1. Positive is right and down.
    pub fn stick(&mut self, x: f32, y: f32) {
        let stick = PadEvent::Stick { x: percent(x), y: percent(y) };
        if stick != self.stick {
            self.stick = stick;
            self.send(stick);
        }
    }

    fn send(&self, event: PadEvent) {
        if self.outbox.sender.send(Input::Pad(self.number, event)).is_ok() {
            (self.outbox.waker)();
        }
    }
}

impl Drop for PadOutbox {
    fn drop(&mut self) {
        self.send(PadEvent::Unplug);
    }
}

fn percent(lean: f32) -> i8 {
    let percent = (lean.clamp(-1.0, 1.0) * 100.0).round() as i8;
    if percent.abs() < TREMOR { 0 } else { percent / STICK_STEP * STICK_STEP }
}
