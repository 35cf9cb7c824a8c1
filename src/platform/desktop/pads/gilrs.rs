//! Pads on Windows and macOS.

use std::collections::HashMap;

use gilrs::{Axis, Button, Event, EventType, GilrsBuilder};

use super::outbox::Outbox;
use crate::game::Heading;
use crate::input::PadButton;

pub fn watch(outbox: &Outbox) {
    #[cfg(windows)]
    wait_for_a_pad();
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    let mut pads = HashMap::new();
    loop {
        // Some of the system's events stand for none of gilrs's.
        let Some(Event { id, event, .. }) = gilrs.next_event_blocking(None) else { continue };
        let pad = pads.entry(id).or_insert_with(|| outbox.for_pad(id.into()));
        match event {
            EventType::ButtonPressed(theirs, _) | EventType::ButtonReleased(theirs, _) => {
                if let Some(ours) = button(theirs) {
                    pad.button(ours, matches!(event, EventType::ButtonPressed(..)));
                }
            }
            EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                let state = gilrs.gamepad(id);
                pad.stick(state.value(Axis::LeftStickX), -state.value(Axis::LeftStickY));
            }
            EventType::Disconnected => drop(pads.remove(&id)),
            _ => {}
        }
    }
}

/// Once it is started, gilrs polls Windows every 8 ms, whether there is a pad or not.
#[cfg(windows)]
fn wait_for_a_pad() {
    use windows::Gaming::Input::RawGameController;
    while RawGameController::RawGameControllers().and_then(|pads| pads.Size()).unwrap_or(0) == 0 {
        std::thread::sleep(std::time::Duration::from_secs(1));
    }
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::A,
        Button::East => PadButton::B,
        Button::West => PadButton::X,
        Button::North => PadButton::Y,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Direction(Heading::Up),
        Button::DPadDown => PadButton::Direction(Heading::Down),
        Button::DPadLeft => PadButton::Direction(Heading::Left),
        Button::DPadRight => PadButton::Direction(Heading::Right),
        _ => return None,
    })
}
