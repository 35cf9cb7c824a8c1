//! Turns tunes into samples.

use crate::audio::{Note, Sound, Tune, Wave};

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
    fn sample(&mut self, step: f32) -> f32 {
        let Some(note) = self.notes.first() else { return 0.0 };
        let [from, to, millis] = [note.from_hertz, note.to_hertz, note.millis].map(f32::from);
        let progress = self.seconds * 1000.0 / millis;
        self.phase += step * (from + (to - from) * progress);
        if self.phase >= 1.0 {
            self.phase -= 1.0;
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

pub struct Mixer {
    seconds_a_sample: f32,
    voices: Vec<Voice>,
}

impl Mixer {
    pub fn new(samples_a_second: u32) -> Self {
        Self { seconds_a_sample: 1.0 / samples_a_second as f32, voices: Vec::new() }
    }

    pub fn start(&mut self, sound: Sound) {
        if self.voices.len() == MAX_VOICES {
            self.voices.remove(0);
        }
        let tune = sound.tune();
        self.voices.push(Voice { tune, notes: &tune.notes, seconds: 0.0, phase: 0.0, noise: 1 });
    }

    /// From -1 to 1; `None` once everything has died away.
    pub fn next_sample(&mut self) -> Option<f32> {
        self.voices.retain(|voice| !voice.notes.is_empty());
        self.voices
            .iter_mut()
            .map(|voice| voice.sample(self.seconds_a_sample))
            .reduce(|sum, sample| sum + sample)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples(sounds: &[Sound]) -> Vec<f32> {
        let mut mixer = Mixer::new(44_100);
        sounds.iter().for_each(|&sound| mixer.start(sound));
        std::iter::from_fn(|| mixer.next_sample()).collect()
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
