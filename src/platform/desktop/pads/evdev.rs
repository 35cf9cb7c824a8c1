//! Pads on Linux, from the kernel's event devices. gilrs would need libudev's headers to build.

use std::{io, thread};

use evdevil::event::{Abs, EventKind, InputEvent, Key, KeyState, Syn};
use evdevil::{AbsInfo, Evdev};

use super::outbox::{Outbox, PadOutbox};
use crate::game::Heading::{self, Down, Left, Right, Up};
use crate::input::PadButton;

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// Sleeps until a device is plugged in, and gives each pad a thread.
pub fn watch(outbox: &Outbox) {
    let Ok(devices) = evdevil::enumerate_hotplug() else { return };
    // Most that fail are keyboards and mice, which only the desktop may open.
    for (number, (_, device)) in devices.flatten().enumerate() {
        if let Some(layout) = Layout::of(&device)
            && let Ok(mut reader) = device.into_reader()
        {
            let pad = outbox.for_pad(number);
            _ = thread::Builder::new().spawn(move || layout.read(reader.events(), pad));
        }
    }
}

/// What differs from one pad to another.
struct Layout {
    vendor: u16,
    stick_x: AbsInfo,
    stick_y: AbsInfo,
}

impl Layout {
    /// `None` if it is not a gamepad.
    fn of(device: &Evdev) -> Option<Self> {
        if !device.supported_keys().ok()?.contains(Key::BTN_SOUTH) {
            return None;
        }
        let range = |axis| device.abs_info(axis).unwrap_or(AbsInfo::new(0, 0));
        let vendor = device.input_id().ok()?.vendor();
        Some(Self { vendor, stick_x: range(Abs::X), stick_y: range(Abs::Y) })
    }

    /// Returns when the pad is unplugged, which its device reports as an error.
    fn read(&self, events: impl Iterator<Item = io::Result<InputEvent>>, mut pad: PadOutbox) {
        let mut x = 0.0;
        let mut y = 0.0;
        for event in events.map_while(Result::ok) {
            match event.kind() {
                EventKind::Key(key) => {
                    if let Some(button) = self.button(key.key()) {
                        pad.button(button, key.state() != KeyState::RELEASED);
                    }
                }
                EventKind::Abs(axis) => match axis.abs() {
                    Abs::X => x = lean(axis.value(), self.stick_x),
                    Abs::Y => y = lean(axis.value(), self.stick_y),
                    Abs::HAT0X => hat(&pad, axis.value(), Left, Right),
                    Abs::HAT0Y => hat(&pad, axis.value(), Up, Down),
                    _ => {}
                },
                // Halfway through a report, one axis is new and the other old.
                EventKind::Syn(end) if end.syn() == Syn::REPORT => pad.stick(x, y),
                _ => {}
            }
        }
    }

    fn button(&self, key: Key) -> Option<PadButton> {
        // These drivers go by a button's place. The rest follow the Xbox's, whose X is "north".
        let is_by_place = matches!(self.vendor, SONY | NINTENDO);
        Some(match key {
            Key::BTN_SOUTH => PadButton::A,
            Key::BTN_EAST => PadButton::B,
            Key::BTN_WEST if is_by_place => PadButton::X,
            Key::BTN_NORTH if is_by_place => PadButton::Y,
            Key::BTN_X => PadButton::X,
            Key::BTN_Y => PadButton::Y,
            Key::BTN_TL => PadButton::LeftBumper,
            Key::BTN_TR => PadButton::RightBumper,
            Key::BTN_SELECT => PadButton::Select,
            Key::BTN_START => PadButton::Start,
            Key::BTN_DPAD_UP => PadButton::Direction(Up),
            Key::BTN_DPAD_DOWN => PadButton::Direction(Down),
            Key::BTN_DPAD_LEFT => PadButton::Direction(Left),
            Key::BTN_DPAD_RIGHT => PadButton::Direction(Right),
            _ => return None,
        })
    }
}

/// From -1 to 1.
fn lean(value: i32, range: AbsInfo) -> f32 {
    let least = range.minimum() as f32;
    let most = range.maximum() as f32;
    if most > least { 2.0 * (value as f32 - least) / (most - least) - 1.0 } else { 0.0 }
}

/// Most D-pads are two axes, each at -1, 0 or 1.
fn hat(pad: &PadOutbox, value: i32, negative: Heading, positive: Heading) {
    pad.button(PadButton::Direction(negative), value < 0);
    pad.button(PadButton::Direction(positive), value > 0);
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::sync::{Arc, mpsc};

    use evdevil::event::EventType;

    use super::*;
    use crate::input::PadButton::{A, Direction, Start, X, Y};
    use crate::input::{Input, PadEvent, Pads};

    const MICROSOFT: u16 = 0x045e;

    fn event(line: &str) -> InputEvent {
        let words: Vec<_> = line.split_whitespace().collect();
        let hex = |word| u16::from_str_radix(word, 16).unwrap();
        InputEvent::new(
            EventType::from_raw(hex(words[0])),
            hex(words[1]),
            words[2].parse().unwrap(),
        )
    }

    /// What the loop hears from a pad that sends `file` and is then pulled out.
    fn heard(vendor: u16, range: AbsInfo, file: &str) -> Vec<PadEvent> {
        let lines = file.lines().filter(|line| !line.starts_with('#'));
        let gone = std::iter::repeat_with(|| Err(io::Error::from_raw_os_error(libc::ENODEV)));
        let (sender, inbox) = mpsc::channel();
        let wakes = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&wakes);
        let waker = Arc::new(move || _ = counter.fetch_add(1, Ordering::Relaxed));
        let pad = Outbox::new(sender, waker).for_pad(5);
        let layout = Layout { vendor, stick_x: range, stick_y: range };
        layout.read(lines.map(|line| Ok(event(line))).chain(gone), pad);

        let mut events = Vec::new();
        for input in inbox {
            let Input::Pad(5, event) = input else { panic!("{input:?}") };
            events.push(event);
        }
        assert_eq!(wakes.load(Ordering::Relaxed), events.len());
        assert_eq!(events.pop(), Some(PadEvent::Unplug));
        events
    }

    fn presses(events: Vec<PadEvent>) -> Vec<PadButton> {
        let mut pads = Pads::default();
        events.into_iter().filter_map(|event| Some(pads.input(0, event)?.button)).collect()
    }

    #[test]
    fn an_xbox_pads_events_become_presses() {
        let events = heard(MICROSOFT, AbsInfo::new(-32768, 32767), include_str!("xbox.events"));
        let ways = [Left, Right, Up, Down].map(Direction);
        assert_eq!(presses(events), [[A, X, Y, Start], ways].concat());
    }

    #[test]
    fn sonys_north_is_y_and_its_stick_rests_at_128() {
        let file = "1 133 1\n1 134 1\n3 0 128\n3 1 128\n0 0 0\n3 0 0\n0 0 0\n1 221 1";
        let events = heard(SONY, AbsInfo::new(0, 255), file);
        assert_eq!(presses(events), [Y, X, Direction(Left), Direction(Down)]);
    }

    #[test]
    fn a_trembling_stick_or_a_missing_one_wakes_nobody() {
        let file = "3 0 120\n0 0 0\n3 1 140\n0 0 0\n3 0 131\n0 0 0";
        assert_eq!(heard(SONY, AbsInfo::new(0, 255), file), []);
        assert_eq!(heard(SONY, AbsInfo::new(0, 0), file), []);
    }
}
