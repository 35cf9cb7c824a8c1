//! What one note of music sounds like. A sample costs a few multiplications, and no `sin`.

/// A note swells and dies away over these times, so that neither end clicks.
const ATTACK_SECONDS: f32 = 0.005;
const RELEASE_SECONDS: f32 = 0.03;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Instrument {
    #[default]
    Triangle,
    Square,
    Reed,
    Flute,
    Bell,
    Pluck,
    Kick,
    Snare,
    Hat,
}

impl Instrument {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "triangle" => Some(Self::Triangle),
            "square" => Some(Self::Square),
            "reed" => Some(Self::Reed),
            "flute" => Some(Self::Flute),
            "bell" => Some(Self::Bell),
            "pluck" => Some(Self::Pluck),
            _ => None,
        }
    }

    /// The seconds in which a note falls to about a third of its level.
    fn decay(self) -> f32 {
        match self {
            Self::Triangle | Self::Flute => 2.0,
            Self::Square | Self::Reed => 0.9,
            Self::Bell => 0.55,
            Self::Pluck => 0.16,
            Self::Kick => 0.06,
            Self::Snare => 0.035,
            Self::Hat => 0.012,
        }
    }
}

pub fn hertz(pitch: u8) -> f32 {
    440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2()
}

/// White noise from -1 to 1.
pub fn next_noise(state: &mut u32) -> f32 {
    *state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    state.cast_signed() as f32 / i32::MAX as f32
}

/// A note that is sounding. Its times are in samples.
#[derive(Default)]
pub struct Note {
    instrument: Instrument,
    age: usize,
    length: usize,
    rate: f32,
    level: f32,
    phase: f32,
    /// Turns of the wave in a sample.
    speed: f32,
    seed: u32,
    noise: f32,
}

impl Note {
    pub fn new(instrument: Instrument, pitch: u8, level: f32, length: usize, rate: u32) -> Self {
        let rate = rate as f32;
        // Below a thousandth of its level it is not worth computing.
        let length = length.min((7.0 * instrument.decay() * rate) as usize);
        let speed = (hertz(pitch) / rate).min(1.0);
        Self { instrument, length, rate, level, speed, ..Self::default() }
    }

    pub fn add_to(&mut self, samples: &mut [f32]) {
        let attack = 1.0 / (ATTACK_SECONDS * self.rate);
        let release = 1.0 / (RELEASE_SECONDS * self.rate);
        let decay = 1.0 - 1.0 / (self.instrument.decay() * self.rate);
        // A kick is a tone that drops as it dies.
        let bend = if self.instrument == Instrument::Kick { decay.sqrt() } else { 1.0 };
        for sample in samples.iter_mut().take(self.length - self.age) {
            let ends = (self.age as f32 * attack).min((self.length - self.age) as f32 * release);
            *sample += self.wave() * self.level * ends.min(1.0);
            self.level *= decay;
            self.speed *= bend;
            self.age += 1;
        }
    }

    /// From -1 to 1. Edges slope, since upright ones would alias into a harsh buzz.
    fn wave(&mut self) -> f32 {
        self.phase += self.speed;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.noise = next_noise(&mut self.seed);
        }
        let triangle = 4.0 * (self.phase - 0.5).abs() - 1.0;
        match self.instrument {
            Instrument::Triangle => triangle,
            Instrument::Square | Instrument::Pluck => (3.0 * triangle).clamp(-0.8, 0.8),
            // High for a quarter of the time, and so a third as far below zero as above.
            Instrument::Reed => (4.0 * triangle - 5.0 / 3.0).clamp(-1.0 / 3.0, 1.0),
            Instrument::Flute | Instrument::Bell | Instrument::Kick => {
                triangle * (1.5 - 0.5 * triangle * triangle)
            }
            Instrument::Snare | Instrument::Hat => 0.7 * self.noise,
        }
    }
}
