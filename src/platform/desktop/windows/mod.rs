//! The window on Windows. minifb opens it, and from then on its messages are read here: minifb
//! drops letters, brief clicks and Alt+F4, and can neither sleep until a message nor present
//! part of a frame.

pub mod console;
mod keys;
mod messages;

use std::ptr;
use std::sync::Arc;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::HiDpi::*;
use windows_sys::Win32::UI::Input::Ime::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::monitor::Monitor;
use super::window::{ChooseSize, Waker, Window, WindowState, open_minifb};
use crate::gfx::{Frames, Rect};
use crate::input::Input;
use crate::text::Text;

pub fn open(choose_size: ChooseSize) -> Result<Box<dyn Window>, Text> {
    // SAFETY: these take and return plain values.
    let (primary, dpi) = unsafe {
        // Otherwise Windows stretches the picture, which blurs it.
        SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
        // Otherwise a sleep is rounded up to 16 ms, and every few frames one is missed.
        timeBeginPeriod(1);
        (MonitorFromPoint(POINT::default(), MONITOR_DEFAULTTOPRIMARY), GetDpiForSystem())
    };
    let primary = monitor_info(primary);
    let size = choose_size(Some(Monitor { area: rect(primary.rcMonitor), dpi }));
    let window = open_minifb(size, false)?;
    let handle = window.get_window_handle();
    let mut opened = Win32Window {
        handle,
        pixels: Vec::new(),
        windowed: None,
        caret: Some(size),
        _window: window,
    };
    messages::listen_to(handle, size);
    opened.centre(size, rect(primary.rcWork));
    opened.set_icon();
    opened.set_caret(None);
    Ok(Box::new(opened))
}

/// `handle` is valid for as long as this lives, which every `unsafe` call here relies on.
struct Win32Window {
    handle: HWND,
    /// The latest frame, whole: a scrolling board would tear if it were shown strip by strip.
    pixels: Vec<u32>,
    /// In full screen, where to go back to.
    windowed: Option<WINDOWPLACEMENT>,
    caret: Option<Rect>,
    _window: minifb::Window,
}

impl Win32Window {
    /// Windows would cascade it, partly under the task bar, and minifb sizes its frame unscaled.
    fn centre(&self, size: Rect, room: Rect) {
        let mut frame = RECT { left: 0, top: 0, right: size.width, bottom: size.height };
        // SAFETY: Windows only writes the rectangle.
        unsafe {
            let dpi = GetDpiForWindow(self.handle);
            AdjustWindowRectExForDpi(&raw mut frame, WS_OVERLAPPEDWINDOW, 0, 0, dpi);
        }
        let area = room.centred(rect(frame).width, rect(frame).height);
        place(self.handle, Rect { y: area.y.max(room.y), ..area });
    }

    fn set_icon(&self) {
        // SAFETY: a resource's number is passed in place of its name; the build script gives 1.
        unsafe {
            let icon = LoadIconW(GetModuleHandleW(ptr::null()), ptr::without_provenance(1));
            for size in [ICON_SMALL, ICON_BIG] {
                SendMessageW(self.handle, WM_SETICON, size as usize, icon as isize);
            }
        }
    }
}

impl Window for Win32Window {
    fn is_open(&self) -> bool {
        !messages::was_closed()
    }

    fn wait(&mut self, timeout: Duration, shown: &Frames) -> Result<Vec<Input>, Text> {
        let repaint = |area| put(self.handle, shown.bounds(), &self.pixels, &[area]);
        Ok(messages::wait(timeout, &repaint))
    }

    fn waker(&mut self) -> Waker {
        // A pointer cannot go to another thread, but a handle is only a number.
        let handle = self.handle as usize;
        // SAFETY: any thread may post, and posting to a window that has closed only fails.
        Arc::new(move || _ = unsafe { PostMessageW(handle as HWND, WM_NULL, 0, 0) })
    }

    fn present(&mut self, frames: &Frames) -> Result<(), Text> {
        frames.update(&mut self.pixels);
        put(self.handle, frames.bounds(), &self.pixels, frames.damage());
        Ok(())
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        // SAFETY: Windows reads or writes only the placement, whose length is given.
        unsafe {
            let style = GetWindowLongW(self.handle, GWL_STYLE) as u32;
            if !fullscreen && let Some(windowed) = self.windowed.take() {
                // Shrink first, or the frame comes back around a window of the monitor's size.
                SetWindowPlacement(self.handle, &raw const windowed);
                SetWindowLongW(self.handle, GWL_STYLE, (style | WS_OVERLAPPEDWINDOW) as i32);
                let in_place = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
                SetWindowPos(self.handle, ptr::null_mut(), 0, 0, 0, 0, in_place);
            } else if fullscreen && self.windowed.is_none() {
                let length = size_of::<WINDOWPLACEMENT>() as u32;
                let windowed =
                    self.windowed.insert(WINDOWPLACEMENT { length, ..Default::default() });
                GetWindowPlacement(self.handle, windowed);
                SetWindowLongW(self.handle, GWL_STYLE, (style & !WS_OVERLAPPEDWINDOW) as i32);
                let monitor = MonitorFromWindow(self.handle, MONITOR_DEFAULTTONEAREST);
                place(self.handle, rect(monitor_info(monitor).rcMonitor));
            }
        }
    }

    fn maximise(&mut self) {
        // SAFETY: this takes plain values.
        unsafe { ShowWindow(self.handle, SW_MAXIMIZE) };
    }

    fn state(&self) -> WindowState {
        // SAFETY: this takes a plain value.
        let is_maximised = unsafe { IsZoomed(self.handle) } != 0;
        if self.windowed.is_some() {
            WindowState::Fullscreen
        } else if is_maximised {
            WindowState::Maximised
        } else {
            WindowState::Normal
        }
    }

    fn set_caret(&mut self, caret: Option<Rect>) {
        if caret == self.caret {
            return;
        }
        // SAFETY: a null context stands for the default one, or for none. Windows only reads the
        // form, and the context that is taken is given back.
        unsafe {
            if caret.is_some() != self.caret.is_some() {
                let which = if caret.is_some() { IACE_DEFAULT } else { 0 };
                ImmAssociateContextEx(self.handle, ptr::null_mut(), which);
            }
            if let Some(Rect { x, y, .. }) = caret {
                let form = COMPOSITIONFORM {
                    dwStyle: CFS_POINT,
                    ptCurrentPos: POINT { x, y },
                    rcArea: RECT::default(),
                };
                let context = ImmGetContext(self.handle);
                ImmSetCompositionWindow(context, &raw const form);
                ImmReleaseContext(self.handle, context);
            }
        }
        self.caret = caret;
    }
}

/// Copies these areas of a frame to the same places in the window.
fn put(handle: HWND, bounds: Rect, pixels: &[u32], areas: &[Rect]) {
    assert_eq!(pixels.len(), (bounds.width * bounds.height) as usize);
    // SAFETY: each bitmap is whole rows of the frame, from within its bounds.
    unsafe {
        let context = GetDC(handle);
        for area in areas {
            let area = area.intersect(bounds);
            if area.is_empty() {
                continue;
            }
            let header = BITMAPINFOHEADER {
                biSize: size_of::<BITMAPINFOHEADER>() as u32,
                biWidth: bounds.width,
                // Negative for rows that run downwards.
                biHeight: -area.height,
                biPlanes: 1,
                biBitCount: 32,
                ..Default::default()
            };
            let format = BITMAPINFO { bmiHeader: header, ..Default::default() };
            let rows = pixels[(area.y * bounds.width) as usize..].as_ptr().cast();
            let Rect { x, y, .. } = area;
            let width = area.width as u32;
            let height = area.height as u32;
            let format = &raw const format;
            let colours = DIB_RGB_COLORS;
            SetDIBitsToDevice(context, x, y, width, height, x, 0, 0, height, rows, format, colours);
        }
        ReleaseDC(handle, context);
    }
}

fn place(handle: HWND, Rect { x, y, width, height }: Rect) {
    let flags = SWP_NOZORDER | SWP_FRAMECHANGED;
    // SAFETY: this takes plain values.
    unsafe { SetWindowPos(handle, ptr::null_mut(), x, y, width, height, flags) };
}

fn monitor_info(monitor: HMONITOR) -> MONITORINFO {
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: Windows only writes the structure, whose size is given.
    unsafe { GetMonitorInfoW(monitor, &raw mut info) };
    info
}

fn rect(RECT { left, top, right, bottom }: RECT) -> Rect {
    Rect::new(left, top, right - left, bottom - top)
}
