//! Turns keys, fingers, pads and pastes into actions for the top screen.

use super::App;
use super::screens::open_code;
use crate::gfx::Rect;
use crate::input::{Action, Input, Key, Keymap, Keystroke, PadEvent, PadPress, Pads, Touch};
use crate::text::{Device, t};

/// A text field is given no more of a paste than this, which is more than any holds.
const LONGEST_PASTE: usize = 1000;

impl App {
    pub fn input(&mut self, input: Input) {
        self.follow_focus(input);
        match input {
            Input::Pad(pad, event) => return self.pad_input(pad, event),
            // What is let go meanwhile may never be reported.
            Input::Blur => self.pads = Pads::default(),
            _ => {}
        }
        let Some(top) = self.screens.last() else { return };
        if std::mem::take(&mut self.skips_text) && matches!(input, Input::Text(_)) {
            return;
        }
        if let Input::Resize(window) = input {
            self.resize(window);
            return;
        }
        let keymap = top.keymap();
        if let Input::Keystroke(stroke) = input
            && stroke.is_paste()
            && matches!(keymap, Keymap::Menu { .. } | Keymap::Typing)
        {
            if let Some(text) = self.clipboard() {
                self.paste(&text);
            }
            return;
        }
        let choices = || top.choices(&self.cx);
        if let Some(action) = keymap.action(input, &self.cx.settings.keys, choices) {
            self.act(action);
        }
        self.follow_touch(input, keymap);
        // A phone's own keyboard sends keys.
        let is_typing_by_touch = self.cx.device == Device::Touch && keymap == Keymap::Typing;
        if let Some(device) = input.device()
            && !is_typing_by_touch
        {
            self.use_device(device);
        }
        let has_character = matches!(
            input,
            Input::Keystroke(Keystroke { key: Key::Char(_) | Key::Space, control: false, .. })
        );
        self.skips_text = has_character && keymap != Keymap::Typing && self.is_typing();
    }

    /// Turning a phone round takes both hands, so it pauses a game.
    fn resize(&mut self, window: Rect) {
        let was_upright = self.cx.ui().is_upright();
        self.cx.window = window;
        self.needs_paint = true;
        if self.cx.ui().is_upright() != was_upright {
            self.act(Action::Blur);
        }
    }

    /// The layout changes only once a finger or a button lifts, so that it hits what it aimed at.
    fn follow_touch(&mut self, input: Input, keymap: Keymap) {
        if let Input::Touch(touch) = input {
            for action in self.gestures.actions(touch, keymap) {
                self.act(action);
            }
        }
        match input {
            Input::TouchScreen | Input::Touch(Touch::Up) => self.cx.is_touch = true,
            Input::Release => self.cx.is_touch = false,
            Input::PixelRatio(percent) => {
                self.cx.pixel_ratio = percent;
                self.gestures.set_ratio(percent);
            }
            _ => return,
        }
        self.needs_paint = true;
    }

    /// Comes after the action, since other words may move what was aimed at.
    fn use_device(&mut self, device: Device) {
        self.needs_paint |= device != self.cx.device;
        self.cx.device = device;
    }

    fn pad_input(&mut self, pad: usize, event: PadEvent) {
        if let Some(press) = self.pads.input(pad, event) {
            self.press_pad(press);
            self.use_device(Device::Pad);
        }
        if event == PadEvent::Unplug
            && let Some(player) = self.cx.seats.leave(pad)
            && let Some(Keymap::Game { players }) = self.screens.last().map(|top| top.keymap())
            // A lone player may have put it down for the keys.
            && (players > 1 || self.cx.device == Device::Pad)
        {
            self.cx.show_news(t!("pad.unplugged", player = player + 1));
            self.act(Action::Pause);
        }
    }

    pub(super) fn press_pad(&mut self, press: PadPress) {
        let Some(top) = self.screens.last() else { return };
        let choices = top.choices(&self.cx);
        if let Some(action) = top.keymap().pad_action(press, &mut self.cx.seats, &choices) {
            // In the game that it may lead to, the same button is Redo.
            if action == Action::Confirm {
                self.pads.stop_repeating();
            }
            self.act(action);
        }
    }

    /// Opens the code in `text`. In the editor, only a text field takes it.
    pub fn paste(&mut self, text: &str) {
        if self.screens.iter().any(|screen| screen.holds_work()) {
            let words: Vec<_> = text.split_whitespace().take(LONGEST_PASTE).collect();
            for character in words.join(" ").chars().take(LONGEST_PASTE) {
                if self.is_typing() && !character.is_control() {
                    self.act(Action::Type(character));
                }
            }
        } else if self.is_open() {
            match open_code(text, &self.cx) {
                Ok(opened) => self.apply(opened),
                Err(reason) => self.cx.show_problem(reason),
            }
            self.needs_paint = true;
        }
    }

    pub fn clipboard(&self) -> Option<String> {
        self.cx.platform().pasted()
    }
}
