//! The effects as short tunes, and a mixer that turns them into samples.

use crate::app::Sound;

const MAX_VOICES: usize = 4;
/// Each note swells for this long, so that it does not click.
const ATTACK_SECONDS: f32 = 0.003;

#[derive(Clone, Copy)]
enum Wave {
    Square,
    Triangle,
    Noise,
}

struct Note {
    from_hertz: f32,
    to_hertz: f32,
    seconds: f32,
}

const fn slide(from_hertz: f32, to_hertz: f32, seconds: f32) -> Note {
    Note { from_hertz, to_hertz, seconds }
}

const fn note(hertz: f32, seconds: f32) -> Note {
    slide(hertz, hertz, seconds)
}

struct Tune {
    wave: Wave,
    volume: f32,
    notes: &'static [Note],
}

fn tune(sound: Sound) -> Tune {
    let (wave, volume, notes): (_, _, &'static [Note]) = match sound {
        Sound::Eat => {
            (Wave::Square, 0.12, const { &[slide(440.0, 660.0, 0.04), note(880.0, 0.07)] })
        }
        Sound::Special => (
            Wave::Square,
            0.12,
            const {
                &[
                    note(784.0, 0.06),
                    note(1047.0, 0.06),
                    note(1319.0, 0.06),
                    slide(1319.0, 330.0, 0.22),
                ]
            },
        ),
        Sound::ControlsBack => {
            (Wave::Triangle, 0.25, const { &[slide(330.0, 990.0, 0.14), note(990.0, 0.1)] })
        }
        Sound::Crash => (Wave::Noise, 0.25, const { &[slide(2600.0, 180.0, 0.38)] }),
        Sound::Win => (
            Wave::Square,
            0.12,
            const {
                &[
                    note(523.0, 0.1),
                    note(659.0, 0.1),
                    note(784.0, 0.1),
                    note(1047.0, 0.16),
                    note(784.0, 0.08),
                    note(1047.0, 0.35),
                ]
            },
        ),
        Sound::Tick => (Wave::Triangle, 0.14, const { &[note(740.0, 0.03)] }),
        Sound::Select => (Wave::Triangle, 0.2, const { &[note(660.0, 0.035), note(990.0, 0.06)] }),
    };
    Tune { wave, volume, notes }
}

struct Voice {
    tune: Tune,
    /// Into the first of the remaining notes.
    seconds: f32,
    phase: f32,
    noise: u32,
}

impl Voice {
    fn sample(&mut self, step: f32) -> f32 {
        let Some(note) = self.tune.notes.first() else { return 0.0 };
        let progress = self.seconds / note.seconds;
        self.phase += step * (note.from_hertz + (note.to_hertz - note.from_hertz) * progress);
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
        if self.seconds >= note.seconds {
            (self.seconds, self.tune.notes) = (0.0, &self.tune.notes[1..]);
        }
        level * envelope * self.tune.volume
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
        self.voices.push(Voice { tune: tune(sound), seconds: 0.0, phase: 0.0, noise: 1 });
    }

    /// From -1 to 1; `None` once everything has died away.
    pub fn next_sample(&mut self) -> Option<f32> {
        self.voices.retain(|voice| !voice.tune.notes.is_empty());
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
        use Sound::*;
        for sound in [Eat, Special, ControlsBack, Crash, Win, Tick, Select] {
            let samples = samples(&[sound]);
            assert!((1000..44_100).contains(&samples.len()), "{sound:?}");
            assert!(samples.iter().any(|sample| sample.abs() > 0.1), "{sound:?}");
            assert!(
                samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01,
                "{sound:?}"
            );
        }
    }

    #[test]
    fn a_pile_of_effects_never_clips() {
        assert!(samples(&[Sound::Crash; 20]).iter().all(|sample| sample.abs() <= 1.0));
    }
}
