//! Whether the player's keys reach the window.
//!
//! A screen locker and a desktop's hotkey, such as volume, both grab the keyboard without taking
//! the focus. Only the locker should pause the game, and only it keeps the grab with no key down.

use x11_dl::xlib;

use crate::input::Input;

#[derive(Default)]
pub struct Focus {
    is_lost: bool,
    is_grabbed: bool,
}

impl Focus {
    pub fn change(&mut self, event: &xlib::XFocusChangeEvent) -> Option<Input> {
        let is_leaving = event.type_ == xlib::FocusOut;
        self.is_grabbed = is_leaving && event.mode == xlib::NotifyGrab;
        let is_a_hotkey_ending = event.mode == xlib::NotifyUngrab && !self.is_lost;
        if self.is_grabbed || is_a_hotkey_ending {
            return None;
        }
        self.is_lost = is_leaving;
        Some(if is_leaving { Input::Blur } else { Input::Focus })
    }

    pub fn visibility(&self, event: &xlib::XVisibilityEvent) -> Option<Input> {
        if event.state == xlib::VisibilityFullyObscured {
            Some(Input::Blur)
        } else if self.is_lost {
            None
        } else {
            Some(Input::Focus)
        }
    }

    /// Whether another program has grabbed the keyboard, perhaps only for a hotkey.
    pub fn is_grabbed(&self) -> bool {
        self.is_grabbed
    }

    /// The grab has outlasted its keys.
    pub fn give_up(&mut self) -> Input {
        *self = Self { is_lost: true, is_grabbed: false };
        Input::Blur
    }
}
