//! Sound effects, played on a thread of their own. With no sound device, nothing happens.

#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod device;
#[cfg(any(windows, target_os = "macos"))]
#[path = "cpal.rs"]
mod device;
mod synth;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crate::app::Sound;

/// How long to stay silent after finding no device, before looking again.
const RETRY: Duration = Duration::from_secs(1);

/// The sound that a device was given when it turned out to have gone away.
struct Unplayed(Sound);

/// Opens the device at the first sound, so that it never delays the launch.
#[derive(Default)]
pub struct Speaker(Option<Sender<Sound>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let sender = self.0.get_or_insert_with(|| {
            let (sender, sounds) = mpsc::channel();
            #[cfg(any(target_os = "linux", windows, target_os = "macos"))]
            drop(std::thread::Builder::new().spawn(move || play_all(&sounds)));
            sender
        });
        _ = sender.send(sound);
    }
}

/// Plays until the sender is dropped. A device that goes away, as when headphones are unplugged
/// or the sound server restarts, is opened again.
#[cfg(any(target_os = "linux", windows, target_os = "macos"))]
fn play_all(sounds: &Receiver<Sound>) {
    let mut unplayed = None;
    while let Some(sound) = unplayed.take().or_else(|| sounds.recv().ok()) {
        let opened = Instant::now();
        match device::Device::open().map(|device| device.play_from(sound, sounds)) {
            Some(Ok(())) => {}
            Some(Err(Unplayed(sound))) if opened.elapsed() > RETRY => unplayed = Some(sound),
            _ => {
                std::thread::sleep(RETRY);
                sounds.try_iter().for_each(drop);
            }
        }
    }
}
