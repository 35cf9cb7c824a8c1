//! The sound device on Windows and macOS.

use std::sync::mpsc::{self, Receiver};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::synth::Mixer;
use crate::app::Sound;

/// Plays until the sender is dropped. `None` if there is no device.
pub fn play_all(sounds: &Receiver<Sound>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, mut mixer) = (usize::from(config.channels), Mixer::new(config.sample_rate.0));
    let (forward, arrivals) = mpsc::channel();
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        arrivals.try_iter().for_each(|sound| mixer.start(sound));
        for frame in samples.chunks_mut(channels) {
            frame.fill(mixer.next_sample().unwrap_or(0.0));
        }
    };
    let stream = device.build_output_stream(&config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;
    sounds.iter().try_for_each(|sound| forward.send(sound)).ok()
}
