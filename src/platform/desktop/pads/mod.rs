//! Gamepads. They are found and read on threads of their own, which wake the loop.

#[cfg(target_os = "linux")]
mod evdev;
#[cfg(any(windows, target_os = "macos"))]
mod gilrs;
mod outbox;

use std::sync::mpsc::{self, Receiver};
use std::thread;

#[cfg(target_os = "linux")]
use evdev::watch;
#[cfg(any(windows, target_os = "macos"))]
use gilrs::watch;
use outbox::Outbox;

use super::window::Waker;
use crate::input::{Input, PadEvent};

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
fn watch(_outbox: &Outbox) {}

pub struct Gamepads {
    inbox: Receiver<Input>,
    is_focused: bool,
}

impl Gamepads {
    /// Returns at once. If there are no pads to be had, the game plays without them.
    pub fn start(waker: Waker) -> Self {
        let (sender, inbox) = mpsc::channel();
        let outbox = Outbox::new(sender, waker);
        _ = thread::Builder::new().spawn(move || watch(&outbox));
        Self { inbox, is_focused: true }
    }

    /// Adds the pads' inputs to the window's. Every program hears a pad, so while another has
    /// the focus they are not meant for the game.
    pub fn add_to(&mut self, inputs: &mut Vec<Input>) {
        for input in inputs.iter() {
            match input {
                Input::Blur => self.is_focused = false,
                Input::Focus => self.is_focused = true,
                _ => {}
            }
        }
        for input in self.inbox.try_iter() {
            if self.is_focused || matches!(input, Input::Pad(_, PadEvent::Unplug)) {
                inputs.push(input);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::PadButton;

    #[test]
    fn without_the_focus_only_unplugging_is_heard() {
        let (sender, inbox) = mpsc::channel();
        let mut pads = Gamepads { inbox, is_focused: true };
        let press = Input::Pad(0, PadEvent::Press(PadButton::A));
        let unplug = Input::Pad(1, PadEvent::Unplug);
        let mut heard = |mut inputs| {
            sender.send(press).unwrap();
            sender.send(unplug).unwrap();
            pads.add_to(&mut inputs);
            inputs
        };
        assert_eq!(heard(vec![Input::Blur]), [Input::Blur, unplug]);
        assert_eq!(heard(vec![]), [unplug]);
        assert_eq!(heard(vec![Input::Focus]), [Input::Focus, press, unplug]);
    }
}
