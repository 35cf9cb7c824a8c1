//! `snake.exe` is a console program, so that terminals wait for it and get its exit code. Started
//! from Explorer it has no use for a console, and tells of a failure in a window.

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::ptr;

use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::System::Threading::{GetStartupInfoW, STARTF_USESHOWWINDOW, STARTUPINFOW};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// Closes a console that was opened for this program alone. From Windows 11 24H2 on, the
/// manifest sees to it that none opens.
pub fn close_if_unwanted() {
    let mut startup = STARTUPINFOW::default();
    let mut processes = [0; 2];
    // SAFETY: Windows writes only the structure and two ids, and no handle is in use yet.
    unsafe {
        GetStartupInfoW(&raw mut startup);
        // Explorer says how to show the window. A terminal that runs it directly does not.
        if startup.dwFlags & STARTF_USESHOWWINDOW != 0
            && GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1
            && io::stdout().is_terminal()
            && io::stderr().is_terminal()
        {
            FreeConsole();
            for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(stream, ptr::null_mut());
            }
        }
    }
}

/// Shows `message` in a window if there is no standard error for it to be read on.
pub fn show_if_unread(message: &str) {
    if io::stderr().as_raw_handle().is_null() {
        let [text, title] =
            [message, "Pixel Snake"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
        // SAFETY: both strings end in zero.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}
