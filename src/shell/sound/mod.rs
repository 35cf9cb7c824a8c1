//! Sound effects, played on a thread of their own. With no sound device, nothing happens.

#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod device;
#[cfg(any(windows, target_os = "macos"))]
#[path = "cpal.rs"]
mod device;
mod synth;

use std::sync::mpsc::{self, Sender};

use crate::app::Sound;

/// Opens the device at the first sound, so that it never delays the launch.
#[derive(Default)]
pub struct Speaker(Option<Sender<Sound>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let sender = self.0.get_or_insert_with(|| {
            let (sender, sounds) = mpsc::channel();
            #[cfg(any(target_os = "linux", windows, target_os = "macos"))]
            drop(std::thread::Builder::new().spawn(move || device::play_all(&sounds)));
            sender
        });
        _ = sender.send(sound);
    }
}
