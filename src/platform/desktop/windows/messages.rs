//! The window's procedure, which turns messages into inputs.

use std::cell::{Cell, RefCell};
use std::ptr;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{GetUpdateRect, ScreenToClient, ValidateRect};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture, VK_F4};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::keys;
use crate::gfx::{Point, Rect};
use crate::input::{Button, Input};
use crate::platform::desktop::window::canvas_size;

type Repaint<'a> = &'a dyn Fn(Rect);

#[derive(Default)]
struct Inbox {
    inputs: Vec<Input>,
    size: Rect,
    pointer: Point,
    /// Turns of the wheel that do not make a notch yet.
    wheel: i32,
    /// The first half of a character that comes in two messages.
    surrogate: Option<u16>,
    was_closed: bool,
}

thread_local! {
    /// Never borrowed across a call that sends messages, since the procedure would be re-entered.
    static INBOX: RefCell<Inbox> = RefCell::default();
    /// Set during [`wait`]. While the window is dragged, Windows runs the loop itself, and the
    /// procedure is the only place from which to draw.
    static REPAINT: Cell<*const Repaint<'static>> = const { Cell::new(ptr::null()) };
}

pub fn listen_to(handle: HWND, size: Rect) {
    let mut at = POINT::default();
    // SAFETY: the window is open, and the procedure has the type that Windows calls.
    unsafe {
        // A window that opens under a still pointer is told that it moved.
        GetCursorPos(&raw mut at);
        ScreenToClient(handle, &raw mut at);
        SetWindowLongPtrW(handle, GWLP_WNDPROC, procedure as *const () as _);
    }
    INBOX.set(Inbox { size, pointer: Point::new(at.x, at.y), ..Inbox::default() });
}

pub fn was_closed() -> bool {
    INBOX.with_borrow(|inbox| inbox.was_closed)
}

pub fn wait(timeout: Duration, repaint: Repaint) -> Vec<Input> {
    let is_idle = INBOX.with_borrow(|inbox| inbox.inputs.is_empty());
    let millis = if is_idle { timeout.as_micros().div_ceil(1000) as u32 } else { 0 };
    let mut message = MSG::default();
    REPAINT.set((&raw const repaint).cast());
    // SAFETY: Windows only writes the message, and is then handed it back.
    unsafe {
        MsgWaitForMultipleObjectsEx(0, ptr::null(), millis, QS_ALLINPUT, MWMO_INPUTAVAILABLE);
        // A log-off ends the process once its next message is answered, so that is left unread.
        while !was_closed() && PeekMessageW(&raw mut message, ptr::null_mut(), 0, 0, PM_REMOVE) != 0
        {
            TranslateMessage(&raw const message);
            DispatchMessageW(&raw const message);
        }
    }
    REPAINT.set(ptr::null());
    INBOX.with_borrow_mut(|inbox| std::mem::take(&mut inbox.inputs))
}

unsafe extern "system" fn procedure(handle: HWND, message: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    INBOX.with_borrow_mut(|inbox| inbox.receive(message, w, l));
    // SAFETY: the handle and parameters are what Windows documents for each message, and
    // `REPAINT` is null except while what it points to lives.
    unsafe {
        match message {
            WM_PAINT => {
                let mut area = RECT::default();
                GetUpdateRect(handle, &raw mut area, 0);
                ValidateRect(handle, ptr::null());
                if let Some(repaint) = REPAINT.get().as_ref() {
                    repaint(super::rect(area));
                }
            }
            WM_LBUTTONDOWN | WM_RBUTTONDOWN => _ = SetCapture(handle),
            WM_LBUTTONUP | WM_RBUTTONUP => _ = ReleaseCapture(),
            WM_DPICHANGED => super::place(handle, super::rect(*(l as *const RECT))),
            // Alt would open the window's menu, or beep. Alt+F4 is left to Windows.
            WM_SYSKEYDOWN if w != usize::from(VK_F4) => {}
            WM_SYSKEYUP | WM_SYSCHAR | WM_CLOSE => {}
            _ => return DefWindowProcW(handle, message, w, l),
        }
    }
    0
}

impl Inbox {
    fn receive(&mut self, message: u32, w: WPARAM, l: LPARAM) {
        let point = Point::new((l as i16).into(), ((l >> 16) as i16).into());
        let input = match message {
            WM_KEYDOWN | WM_SYSKEYDOWN => keys::keystroke(w as u16, l as u32).map(Input::Keystroke),
            WM_CHAR => self.character(w as u16).map(Input::Text),
            WM_MOUSEMOVE if point != self.pointer => {
                self.pointer = point;
                Some(Input::Move(point))
            }
            WM_LBUTTONDOWN => Some(Input::Press(point, Button::Left)),
            WM_RBUTTONDOWN => Some(Input::Press(point, Button::Right)),
            WM_LBUTTONUP | WM_RBUTTONUP => Some(Input::Release),
            WM_MOUSEWHEEL => {
                self.wheel -= i32::from((w >> 16) as i16);
                let notches = self.wheel / WHEEL_DELTA as i32;
                self.wheel %= WHEEL_DELTA as i32;
                (notches != 0).then_some(Input::Scroll(notches))
            }
            WM_SIZE
                if w != SIZE_MINIMIZED as usize && canvas_size(point.x, point.y) != self.size =>
            {
                self.size = canvas_size(point.x, point.y);
                Some(Input::Resize(self.size))
            }
            // The game stands still while its window is dragged, so it had better pause.
            WM_KILLFOCUS | WM_ENTERSIZEMOVE => Some(Input::Blur),
            WM_SETFOCUS | WM_EXITSIZEMOVE => Some(Input::Focus),
            _ => None,
        };
        self.inputs.extend(input);
        self.was_closed |= message == WM_CLOSE || message == WM_QUERYENDSESSION;
    }

    fn character(&mut self, unit: u16) -> Option<char> {
        let units = self.surrogate.take().into_iter().chain([unit]);
        let decoded = char::decode_utf16(units).last()?;
        self.surrogate = decoded.is_err().then_some(unit);
        decoded.ok().filter(|character| !character.is_control())
    }
}
