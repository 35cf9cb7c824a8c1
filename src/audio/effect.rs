//! A sound effect that is playing.

use super::instrument::next_noise;
use super::tune::{Tone, Tune, Wave};

/// Each tone swells for this long, so that it does not click.
const ATTACK_SECONDS: f32 = 0.003;

pub struct Effect {
    wave: Wave,
    /// The most that a sample can be.
    pub level: f32,
    /// What every frequency is multiplied by.
    pitch: f32,
    /// Those that have yet to end.
    tones: &'static [Tone],
    /// Into the first of the remaining tones.
    seconds: f32,
    phase: f32,
    seed: u32,
    noise: f32,
}

impl Effect {
    pub fn new(tune: &'static Tune, volume: f32, semitones: u8) -> Self {
        Self {
            wave: tune.wave,
            level: volume * f32::from(tune.volume) / 100.0,
            pitch: (f32::from(semitones) / 12.0).exp2(),
            tones: &tune.tones,
            seconds: 0.0,
            phase: 0.0,
            seed: 1,
            noise: 0.0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.tones.is_empty()
    }

    /// The next sample, of which each lasts `step` seconds.
    pub fn sample(&mut self, step: f32) -> f32 {
        let Some(tone) = self.tones.first() else { return 0.0 };
        let [from, to, millis] = [tone.from_hertz, tone.to_hertz, tone.millis].map(f32::from);
        let progress = self.seconds * 1000.0 / millis;
        self.phase += step * self.pitch * (from + (to - from) * progress);
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            // Noise holds one random level for each turn of the wave.
            self.noise = next_noise(&mut self.seed);
        }
        let wave = match self.wave {
            Wave::Square => (0.5 - self.phase).signum(),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Noise => self.noise,
        };
        let envelope = (self.seconds / ATTACK_SECONDS).min(1.0 - progress * progress);
        self.seconds += step;
        if self.seconds * 1000.0 >= millis {
            self.seconds = 0.0;
            self.tones = &self.tones[1..];
        }
        wave * envelope * self.level
    }
}
