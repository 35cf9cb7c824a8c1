//! What minifb lacks on macOS: the screen's size, full screen, the focus, the pointer, and a
//! Quit that saves.

mod pointer;

use std::time::Duration;

use objc2::rc::Retained;
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::{NSApplication, NSScreen, NSWindow, NSWindowStyleMask};
use pointer::Pointer;

use super::monitor::{Monitor, ORDINARY_DPI};
use super::polled::PolledWindow;
use super::window::{ChooseSize, Window, WindowState, open_minifb};
use crate::gfx::{Frames, Rect};
use crate::input::Input;
use crate::text::Text;

pub fn open(choose_size: ChooseSize) -> Result<Box<dyn Window>, Text> {
    let failure = || Text::verbatim("cannot open a window except on the main thread");
    let main_thread = MainThreadMarker::new().ok_or_else(failure)?;
    // minifb measures in points, so the system does the scaling.
    let size = choose_size(NSScreen::mainScreen(main_thread).map(|screen| {
        let size = screen.frame().size;
        Monitor { area: Rect::sized(size.width as i32, size.height as i32), dpi: ORDINARY_DPI }
    }));
    let window = open_minifb(size, false)?;
    // SAFETY: minifb's handle is its `NSWindow`.
    let native = unsafe { Retained::retain(window.get_window_handle().cast::<NSWindow>()) };
    let native = native.ok_or_else(failure)?;
    quit_by_closing(&native, main_thread);
    let pointer = Pointer::watch(&native);
    Ok(Box::new(MacWindow { pointer, polled: PolledWindow::new(window, size), native }))
}

/// The menu's Quit would end the process on the spot, before anything is saved.
fn quit_by_closing(window: &NSWindow, main_thread: MainThreadMarker) -> Option<()> {
    let menu =
        NSApplication::sharedApplication(main_thread).mainMenu()?.itemAtIndex(0)?.submenu()?;
    let mut items = (0..menu.numberOfItems()).filter_map(|index| menu.itemAtIndex(index));
    let quit = items.find(|item| item.action() == Some(sel!(terminate:)))?;
    // SAFETY: every window answers `performClose:`, and the item's hold on its target is weak.
    unsafe {
        quit.setTarget(Some(window));
        quit.setAction(Some(sel!(performClose:)));
    }
    Some(())
}

struct MacWindow {
    pointer: Pointer,
    polled: PolledWindow,
    native: Retained<NSWindow>,
}

impl Window for MacWindow {
    fn is_open(&self) -> bool {
        self.polled.is_open()
    }

    fn wait(&mut self, timeout: Duration, shown: &Frames) -> Result<Vec<Input>, Text> {
        let mut inputs = self.polled.wait(timeout, shown)?;
        inputs.extend(self.pointer.take_inputs());
        inputs.extend(self.polled.note_focus(self.native.isKeyWindow()));
        Ok(inputs)
    }

    fn present(&mut self, frames: &Frames) -> Result<(), Text> {
        self.polled.present(frames)
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        if (self.state() == WindowState::Fullscreen) != fullscreen {
            self.native.toggleFullScreen(None);
        }
    }

    fn state(&self) -> WindowState {
        let is_fullscreen = self.native.styleMask().contains(NSWindowStyleMask::FullScreen);
        if is_fullscreen { WindowState::Fullscreen } else { WindowState::Normal }
    }
}
