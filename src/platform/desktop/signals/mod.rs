//! SIGINT, SIGTERM and SIGHUP, and their like on Windows.
//!
//! A command that has something to save calls [`close_on_signal`] and watches [`should_close`].
//! Any other ends at once, and its unfinished files are removed. It dies of the signal, and does
//! not exit, since only then does a shell stop the loop that it is in.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};
use std::time::Duration;
use std::{fs, thread};

use system::Signal;

/// How long closing may take. It can be stuck, as when nobody reads its output.
const GRACE: Duration = Duration::from_secs(4);
const READ_POLL: Duration = Duration::from_millis(50);
const READ_BYTES: usize = 64 << 10;

static CLOSES_ITSELF: AtomicBool = AtomicBool::new(false);
static RECEIVED: OnceLock<Signal> = OnceLock::new();
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// From here on a signal sets [`should_close`], and leaves the ending to the caller.
pub fn close_on_signal() {
    CLOSES_ITSELF.store(true, Ordering::Relaxed);
    listen();
}

pub fn should_close() -> bool {
    RECEIVED.get().is_some()
}

/// Call this last. After Ctrl+C it does not return.
pub fn die_if_interrupted() {
    if let Some(&signal) = RECEIVED.get()
        && signal == system::INTERRUPT
    {
        system::die_of(signal);
    }
}

fn listen() {
    static ONCE: Once = Once::new();
    // Without a handler a signal is a kill, which loses nothing that was written.
    ONCE.call_once(|| _ = system::listen(end));
}

fn end(signal: Signal) {
    if CLOSES_ITSELF.load(Ordering::Relaxed) {
        _ = RECEIVED.set(signal);
        thread::sleep(GRACE);
    }
    // Held to the end, so that no other file is begun.
    let unfinished = unfinished();
    for path in unfinished.iter() {
        _ = fs::remove_file(path);
    }
    system::die_of(signal);
}

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A signal that comes during `work` ends the program only afterwards.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    listen();
    let _held = unfinished();
    work()
}

/// While this lives, a signal that ends the program removes the file.
pub struct Unfinished(PathBuf);

impl Unfinished {
    /// Makes a file with `create`, leaving no moment at which a signal would miss it.
    pub fn create<F: AsRef<Path>>(create: impl FnOnce() -> io::Result<F>) -> io::Result<(Self, F)> {
        listen();
        let mut unfinished = unfinished();
        let file = create()?;
        unfinished.push(file.as_ref().into());
        Ok((Self(file.as_ref().into()), file))
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        unfinished().retain(|path| *path != self.0);
    }
}

/// A pipe or a terminal that seems to end when the program should close.
pub struct UntilSignal {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
}

impl UntilSignal {
    pub fn new(mut source: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(0);
        let mut buffer = vec![0; READ_BYTES];
        thread::Builder::new().spawn(move || {
            loop {
                let chunk = match source.read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    read => read.map(|length| buffer[..length].to_vec()),
                };
                if sender.send(chunk).is_err() {
                    return;
                }
            }
        })?;
        Ok(Self { chunks, chunk: Cursor::default() })
    }
}

impl Read for UntilSignal {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.chunk.position() == self.chunk.get_ref().len() as u64 && !should_close() {
            match self.chunks.recv_timeout(READ_POLL) {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.chunk.read(buffer)
    }
}
