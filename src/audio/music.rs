//! Fades from one track to the next, and keeps its place through a pause.

use super::score::Track;
use super::sequencer::Sequencer;

const FADE_SECONDS: f32 = 0.3;

#[derive(Default)]
pub struct Music {
    pub wanted: Option<Track>,
    /// From 0 to 1.
    pub volume: f32,
    /// The track that `sequencer` has a place in, even while it is silent.
    loaded: Option<Track>,
    sequencer: Option<Sequencer>,
    gain: f32,
    /// The gain that a fade to silence starts from, so that it takes as long at any volume.
    loudest: f32,
}

impl Music {
    pub fn is_silent(&self) -> bool {
        self.wanted.is_none() && self.gain == 0.0
    }

    /// Skips the rest of a fade to silence.
    pub fn cut(&mut self) {
        self.gain = 0.0;
    }

    pub fn fill(&mut self, samples: &mut [f32], rate: u32) {
        samples.fill(0.0);
        if self.is_silent() {
            return;
        }
        if self.gain == 0.0 && self.wanted != self.loaded {
            self.loaded = self.wanted;
            self.sequencer = self.wanted.and_then(|track| track.score().ok()).map(Sequencer::new);
        }
        let Some(sequencer) = &mut self.sequencer else { return };
        sequencer.add_to(samples, rate);
        let target = if self.wanted == self.loaded { self.volume } else { 0.0 };
        if target > 0.0 {
            self.loudest = target.max(self.gain);
        }
        let most = self.loudest / (FADE_SECONDS * rate as f32);
        for sample in samples {
            self.gain += (target - self.gain).clamp(-most, most);
            *sample *= self.gain;
        }
    }
}
