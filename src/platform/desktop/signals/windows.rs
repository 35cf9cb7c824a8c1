//! Ctrl+C, and the closing of the console.

use std::sync::OnceLock;
use std::{io, process};

use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
use windows_sys::Win32::System::Console::{CTRL_C_EVENT, SetConsoleCtrlHandler};

pub type Signal = u32;

pub const INTERRUPT: Signal = CTRL_C_EVENT;

static HANDLER: OnceLock<fn(Signal)> = OnceLock::new();

/// Calls `handle` on the thread that Windows starts for the event. When the console is closing,
/// the process lives only until that call returns.
pub fn listen(handle: fn(Signal)) -> io::Result<()> {
    extern "system" fn on_event(event: u32) -> i32 {
        if let Some(handle) = HANDLER.get() {
            handle(event);
        }
        1
    }
    _ = HANDLER.set(handle);
    // SAFETY: the function has the type that Windows calls.
    if unsafe { SetConsoleCtrlHandler(Some(on_event), 1) } == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

pub fn die_of(_: Signal) {
    process::exit(STATUS_CONTROL_C_EXIT);
}
