//! What the player is playing with, which prompts are worded for.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// The keyboard and the mouse.
    #[default]
    Keys,
    Touch,
    Pad,
}

impl Device {
    /// What may follow a message's id in a catalogue to reword it for this device, best first.
    pub(super) fn suffixes(self) -> &'static [&'static str] {
        match self {
            Self::Keys => &[],
            Self::Touch => &[".touch", ".no-keys"],
            Self::Pad => &[".pad", ".no-keys"],
        }
    }
}
