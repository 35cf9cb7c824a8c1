//! Signals on Linux and macOS.

use std::{io, mem, ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

pub type Signal = i32;

pub const INTERRUPT: Signal = SIGINT;

/// Calls `handle` on a thread of its own at the first signal.
pub fn listen(handle: fn(Signal)) -> io::Result<()> {
    let mut wanted = vec![SIGINT, SIGTERM];
    // A long job that was started with `nohup` must outlive its terminal.
    if !is_ignored(SIGHUP) {
        wanted.push(SIGHUP);
    }
    let mut signals = Signals::new(wanted)?;
    thread::Builder::new().spawn(move || signals.forever().next().map(handle))?;
    Ok(())
}

pub fn die_of(signal: Signal) {
    _ = signal_hook::low_level::emulate_default_handler(signal);
}

fn is_ignored(signal: Signal) -> bool {
    // SAFETY: with no new action, this only writes the present one.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
