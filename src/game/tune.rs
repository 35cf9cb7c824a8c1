//! Sounds, as data for whatever can play them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Square,
    Triangle,
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub from_hertz: u16,
    pub to_hertz: u16,
    pub millis: u16,
}

impl Note {
    pub const fn slide(from_hertz: u16, to_hertz: u16, millis: u16) -> Self {
        Self { from_hertz, to_hertz, millis }
    }

    pub const fn steady(hertz: u16, millis: u16) -> Self {
        Self::slide(hertz, hertz, millis)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tune {
    pub wave: Wave,
    /// In percent; at most 25, so that four at once do not clip.
    pub volume: u8,
    pub notes: &'static [Note],
}

impl Tune {
    pub const fn new(wave: Wave, volume: u8, notes: &'static [Note]) -> Self {
        Self { wave, volume, notes }
    }
}
