//! Plays a score round and round, making each sample as it is asked for.

use super::instrument::Note;
use super::score::{Cue, Score};

pub struct Sequencer {
    score: Score,
    next_step: usize,
    /// Samples until the next step.
    wait: usize,
    notes: [Note; 4],
}

impl Sequencer {
    pub fn new(score: Score) -> Self {
        Self { score, next_step: 0, wait: 0, notes: Default::default() }
    }

    pub fn add_to(&mut self, mut samples: &mut [f32], rate: u32) {
        while !samples.is_empty() {
            if self.wait == 0 {
                self.begin_step(rate);
            }
            let (now, later) = samples.split_at_mut(self.wait.min(samples.len()));
            for note in &mut self.notes {
                note.add_to(now);
            }
            self.wait -= now.len();
            samples = later;
        }
    }

    /// Each note dies within its own steps, so none is cut off by the next or by the loop's end.
    fn begin_step(&mut self, rate: u32) {
        let Score { tempo, volumes, steps } = &self.score;
        self.wait = step_samples(*tempo, rate);
        for (voice, note) in self.notes.iter_mut().enumerate() {
            if let Cue::Play(instrument, pitch) = steps[self.next_step][voice] {
                let later = steps[self.next_step + 1..].iter();
                let held = later.take_while(|step| step[voice] == Cue::Hold).count();
                let level = f32::from(volumes[voice]) / 100.0;
                *note = Note::new(instrument, pitch, level, (1 + held) * self.wait, rate);
            }
        }
        self.next_step = (self.next_step + 1) % steps.len();
    }
}

/// A step is half a beat.
pub fn step_samples(tempo: u16, rate: u32) -> usize {
    (rate as usize * 30 / usize::from(tempo)).max(1)
}
