//! Hands the mixer's samples to the page, which has no thread to pull them on.

use serde::Deserialize;

use super::host;
use crate::audio::Mixer;

const EFFECTS_RATE: u32 = 44_100;
/// Music is queued this far ahead, which outlasts a slow frame and a still screen's sleep.
const SECONDS_AHEAD: f32 = 0.4;
const PIECES_A_SECOND: u32 = 8;

/// What `musicQueue` in `page/output.js` answers.
#[derive(Deserialize)]
struct Queue {
    /// The speaker's own, since pieces that were resampled one by one would click where they meet.
    rate: u32,
    seconds: f32,
}

/// Each effect is short and goes whole, so a slow frame cannot break it up.
pub fn play_effects(mixer: &Mixer) {
    let mut samples = Vec::new();
    while mixer.has_effects() {
        let mut piece = [0.0; 512];
        mixer.add_effects(&mut piece, EFFECTS_RATE);
        samples.extend(piece);
    }
    send("play", EFFECTS_RATE, &samples);
}

/// Returns whether music is playing, and so must be queued again soon.
pub fn queue_music(mixer: &Mixer) -> bool {
    if mixer.is_silent() {
        return false;
    }
    let Some(Queue { rate, mut seconds }) = host::ask("musicQueue", host::NOTHING) else {
        return false;
    };
    // A fade to silence goes whole, since a hidden page gets no more frames.
    let is_ending = mixer.track().is_none();
    let mut samples = Vec::new();
    while !mixer.is_silent() && (is_ending || seconds < SECONDS_AHEAD) {
        let start = samples.len();
        samples.resize(start + (rate / PIECES_A_SECOND) as usize, 0.0);
        mixer.fill_music(&mut samples[start..], rate);
        seconds += 1.0 / PIECES_A_SECOND as f32;
    }
    send("playMusic", rate, &samples);
    !is_ending
}

fn send(function: &str, rate: u32, samples: &[f32]) {
    if !samples.is_empty() {
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        host::exchange(function, [rate], &bytes);
    }
}
