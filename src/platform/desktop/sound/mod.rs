//! Plays the mixer on a thread of its own. With no sound device, nothing happens.

#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod device;
#[cfg(any(windows, target_os = "macos"))]
#[path = "cpal.rs"]
mod device;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::audio::Mixer;

/// How long to stay silent after finding no device, before looking again.
const RETRY: Duration = Duration::from_secs(1);
/// A device is let go when it has been silent, with no wake, for this long.
const CLOSE_AFTER: Duration = Duration::from_secs(10);
/// How often to wake the thread with no new sound. It is how music finds a device that is back.
const REMIND_EVERY: Duration = Duration::from_secs(4);

/// The device has gone away, as when headphones are unplugged or the sound server restarts.
struct Unplugged;

pub struct Speaker {
    mixer: Mixer,
    /// The thread starts at the first sound, so that the device never delays the launch.
    thread: Option<SyncSender<()>>,
    /// The mixer's count of sounds at the last wake.
    starts: u64,
    woken: Instant,
}

impl Speaker {
    pub fn new(mixer: Mixer) -> Self {
        Self { mixer, thread: None, starts: 0, woken: Instant::now() }
    }

    /// The thread sleeps in silence, so call this whenever the app may have started a sound.
    /// While the app `is_busy` an open device stays open, so that no effect comes late.
    pub fn wake_if_needed(&mut self, is_busy: bool) {
        let starts = self.mixer.starts();
        let is_wanted = self.thread.is_some() && (is_busy || self.mixer.track().is_some());
        let is_due = is_wanted && self.woken.elapsed() >= REMIND_EVERY;
        if starts == self.starts && !is_due {
            return;
        }
        self.starts = starts;
        self.woken = Instant::now();
        let thread = self.thread.get_or_insert_with(|| {
            let (sender, wakes) = mpsc::sync_channel(1);
            let mixer = self.mixer.clone();
            #[cfg(any(target_os = "linux", windows, target_os = "macos"))]
            drop(thread::Builder::new().spawn(move || play_all(&mixer, &wakes)));
            sender
        });
        _ = thread.try_send(());
    }
}

/// Plays until the speaker is dropped. A device that goes away is opened again at the next wake.
#[cfg(any(target_os = "linux", windows, target_os = "macos"))]
fn play_all(mixer: &Mixer, wakes: &Receiver<()>) {
    while wakes.recv().is_ok() {
        if mixer.is_silent() {
            continue;
        }
        let opened = Instant::now();
        let is_unusable = match device::Device::open(mixer) {
            Some(device) => device.play(wakes).is_err() && opened.elapsed() < RETRY,
            None => true,
        };
        if is_unusable {
            thread::sleep(RETRY);
            // What was started meanwhile would come late.
            mixer.skip();
        }
    }
}
