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

/// The device has gone away, as when headphones are unplugged or the sound server restarts.
struct Unplugged;

pub struct Speaker {
    mixer: Mixer,
    /// The thread starts at the first sound, so that the device never delays the launch.
    thread: Option<SyncSender<()>>,
}

impl Speaker {
    pub fn new(mixer: Mixer) -> Self {
        Self { mixer, thread: None }
    }

    /// The thread sleeps in silence, so call this whenever the app may have started a sound.
    pub fn wake_if_needed(&mut self) {
        if self.mixer.is_silent() {
            return;
        }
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
            mixer.stop();
        }
    }
}
