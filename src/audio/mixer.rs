//! Adds the effects to the music.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::effect::Effect;
use super::music::Music;
use super::score::Track;
use super::sound::Sound;

const MOST_EFFECTS: usize = 4;
/// The effects' share of a sample's range. A track's voices have the rest, so nothing clips.
pub(super) const EFFECTS_ROOM: f32 = 0.7;

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume(pub u8);

impl Volume {
    pub const OFF: Self = Self(0);
    pub const SOFT: Self = Self(50);
    pub const FULL: Self = Self(100);
    const NOTCH: u8 = 25;

    /// The next notch up, or down if `step` is negative. It wraps, as every dial does.
    pub fn turned(self, step: i32) -> Self {
        match self {
            Self::OFF if step < 0 => Self::FULL,
            Self::FULL if step > 0 => Self::OFF,
            Self(percent) if step < 0 => Self((percent - 1) / Self::NOTCH * Self::NOTCH),
            Self(percent) => Self((percent / Self::NOTCH + 1) * Self::NOTCH),
        }
    }

    fn gain(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

#[derive(Default)]
struct Playing {
    effects: Vec<Effect>,
    music: Music,
    starts: u64,
}

/// The app starts sounds, and the platform pulls samples from a clone, on any thread. Samples are
/// of one channel, from -1 to 1, and `rate` is how many there are in a second.
#[derive(Clone, Default)]
pub struct Mixer(Arc<Mutex<Playing>>);

impl Mixer {
    /// `semitones` raises its pitch.
    pub fn play(&self, sound: Sound, volume: Volume, semitones: u8) {
        if volume == Volume::OFF {
            return;
        }
        let Playing { effects, starts, .. } = &mut *self.playing();
        effects.push(Effect::new(sound.tune(), volume.gain(), semitones));
        while effects.len() > MOST_EFFECTS
            || effects.iter().map(|effect| effect.level).sum::<f32>() > EFFECTS_ROOM
        {
            effects.remove(0);
        }
        *starts += 1;
    }

    /// Fades to that track, or to silence. Asking again for the same one changes nothing.
    pub fn set_music(&self, track: Option<Track>, volume: Volume) {
        let track = if volume == Volume::OFF { None } else { track };
        let Playing { music, starts, .. } = &mut *self.playing();
        if track.is_some() && track != music.wanted {
            *starts += 1;
        }
        music.wanted = track;
        music.volume = volume.gain();
    }

    /// The one that is playing, and not fading out.
    pub fn track(&self) -> Option<Track> {
        self.playing().music.wanted
    }

    /// Drops what would come too late, after a time in which nothing pulled samples.
    pub fn skip(&self) {
        let mut playing = self.playing();
        playing.effects.clear();
        playing.music.cut();
    }

    /// How many effects and tracks have been started. A change is a reason to wake the device.
    pub fn starts(&self) -> u64 {
        self.playing().starts
    }

    /// While this holds, a platform need pull no samples.
    pub fn is_silent(&self) -> bool {
        !self.has_effects() && self.playing().music.is_silent()
    }

    pub fn has_effects(&self) -> bool {
        !self.playing().effects.is_empty()
    }

    pub fn fill(&self, samples: &mut [f32], rate: u32) {
        self.fill_music(samples, rate);
        self.add_effects(samples, rate);
    }

    pub fn fill_music(&self, samples: &mut [f32], rate: u32) {
        self.playing().music.fill(samples, rate);
    }

    pub fn add_effects(&self, samples: &mut [f32], rate: u32) {
        let step = 1.0 / rate as f32;
        let effects = &mut self.playing().effects;
        for effect in effects.iter_mut() {
            for sample in samples.iter_mut() {
                *sample += effect.sample(step);
            }
        }
        effects.retain(|effect| !effect.is_over());
    }

    fn playing(&self) -> MutexGuard<'_, Playing> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
