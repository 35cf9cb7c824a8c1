//! The sound device on Windows and macOS.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Unplayed;
use super::synth::Mixer;
use crate::app::Sound;

/// An open stream costs as much in silence as in sound, and keeps the machine awake.
const CLOSE_AFTER: Duration = Duration::from_secs(20);

pub struct Device {
    _stream: cpal::Stream,
    to_mixer: Sender<Sound>,
    has_failed: Arc<AtomicBool>,
}

impl Device {
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let (channels, mut mixer) = (config.channels.into(), Mixer::new(config.sample_rate.0));
        let (to_mixer, arrivals) = mpsc::channel();
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            arrivals.try_iter().for_each(|sound| mixer.start(sound));
            for frame in samples.chunks_mut(channels) {
                frame.fill(mixer.next_sample().unwrap_or(0.0));
            }
        };
        let has_failed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&has_failed);
        let fail = move |_| flag.store(true, Ordering::Relaxed);
        let stream = device.build_output_stream(&config, fill, fail, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, to_mixer, has_failed })
    }

    /// Plays `first` and all that follow, until there is a long silence or the device goes away.
    pub fn play_from(&self, first: Sound, sounds: &Receiver<Sound>) -> Result<(), Unplayed> {
        let later = std::iter::from_fn(|| sounds.recv_timeout(CLOSE_AFTER).ok());
        [first].into_iter().chain(later).try_for_each(|sound| {
            if self.has_failed.load(Ordering::Relaxed) {
                return Err(Unplayed(sound));
            }
            self.to_mixer.send(sound).map_err(|unsent| Unplayed(unsent.0))
        })
    }
}
