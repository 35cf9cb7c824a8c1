//! Turns tunes into samples.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::sound::Sound;
use super::tune::{Note, Tune, Wave};

const MAX_VOICES: usize = 4;
/// Each note swells for this long, so that it does not click.
const ATTACK_SECONDS: f32 = 0.003;

struct Voice {
    tune: &'static Tune,
    /// Those that have yet to end.
    notes: &'static [Note],
    /// Into the first of the remaining notes.
    seconds: f32,
    phase: f32,
    noise: u32,
}

impl Voice {
    /// The next sample, of which each lasts `step` seconds.
    fn sample(&mut self, step: f32) -> f32 {
        let Some(note) = self.notes.first() else { return 0.0 };
        let [from, to, millis] = [note.from_hertz, note.to_hertz, note.millis].map(f32::from);
        let progress = self.seconds * 1000.0 / millis;
        self.phase += step * (from + (to - from) * progress);
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            // Noise holds one random level for each turn of the wave.
            self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        }
        let level = match self.tune.wave {
            Wave::Square => (0.5 - self.phase).signum(),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Noise => self.noise.cast_signed() as f32 / i32::MAX as f32,
        };
        let envelope = (self.seconds / ATTACK_SECONDS).min(1.0 - progress * progress);
        self.seconds += step;
        if self.seconds * 1000.0 >= millis {
            self.seconds = 0.0;
            self.notes = &self.notes[1..];
        }
        level * envelope * f32::from(self.tune.volume) / 100.0
    }
}

/// The app starts sounds, and the platform pulls samples from a clone, on any thread.
#[derive(Clone, Default)]
pub struct Mixer {
    voices: Arc<Mutex<Vec<Voice>>>,
}

impl Mixer {
    pub fn play(&self, sound: Sound) {
        let mut voices = self.voices();
        if voices.len() == MAX_VOICES {
            voices.remove(0);
        }
        let tune = sound.tune();
        voices.push(Voice { tune, notes: &tune.notes, seconds: 0.0, phase: 0.0, noise: 1 });
    }

    pub fn stop(&self) {
        self.voices().clear();
    }

    /// While this holds, a platform need pull no samples.
    pub fn is_silent(&self) -> bool {
        self.voices().is_empty()
    }

    /// Gives the next samples of one channel, each from -1 to 1.
    pub fn fill(&self, samples: &mut [f32], samples_a_second: u32) {
        let step = 1.0 / samples_a_second as f32;
        let mut voices = self.voices();
        for sample in samples {
            *sample = voices.iter_mut().map(|voice| voice.sample(step)).sum();
        }
        voices.retain(|voice| !voice.notes.is_empty());
    }

    fn voices(&self) -> MutexGuard<'_, Vec<Voice>> {
        self.voices.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples(sounds: &[Sound]) -> Vec<f32> {
        let mixer = Mixer::default();
        for &sound in sounds {
            mixer.play(sound);
        }
        let mut samples = Vec::new();
        while !mixer.is_silent() {
            let mut sample = [0.0];
            mixer.fill(&mut sample, 44_100);
            samples.extend(sample);
        }
        samples
    }

    #[test]
    fn every_effect_is_short_audible_and_free_of_clicks() {
        for sound in Sound::all() {
            let samples = samples(&[sound]);
            assert!((1000..44_100).contains(&samples.len()), "{sound:?}");
            assert!(samples.iter().any(|sample| sample.abs() > 0.08), "{sound:?}");
            assert!(
                samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01,
                "{sound:?}"
            );
        }
    }

    #[test]
    fn a_pile_of_effects_never_clips() {
        for sound in Sound::all() {
            assert!(samples(&[sound; 20]).iter().all(|sample| sample.abs() <= 1.0));
        }
    }
}
