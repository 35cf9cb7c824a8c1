//! The sound device on Windows and macOS.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{CLOSE_AFTER, Unplugged};
use crate::audio::Mixer;

pub struct Device {
    _stream: cpal::Stream,
    has_failed: Arc<AtomicBool>,
}

impl Device {
    pub fn open(mixer: &Mixer) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let channels = usize::from(config.channels);
        let rate = config.sample_rate;
        let mixer = mixer.clone();
        let mut mono = Vec::new();
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            mono.resize(samples.len() / channels, 0.0);
            mixer.fill(&mut mono, rate);
            for (frame, &sample) in samples.chunks_mut(channels).zip(&mono) {
                frame.fill(sample);
            }
        };
        let has_failed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&has_failed);
        let fail = move |_| flag.store(true, Ordering::Relaxed);
        let stream = device.build_output_stream(&config, fill, fail, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, has_failed })
    }

    /// Lets the stream pull from the mixer, until there is a long silence or the device goes away.
    /// An open stream costs as much in silence as in sound, and keeps the machine awake.
    pub fn play(&self, wakes: &Receiver<()>) -> Result<(), Unplugged> {
        while wakes.recv_timeout(CLOSE_AFTER).is_ok() {
            if self.has_failed.load(Ordering::Relaxed) {
                return Err(Unplugged);
            }
        }
        Ok(())
    }
}
