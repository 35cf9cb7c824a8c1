//! How each seat's snake is coloured and marked.

use super::{Ramp, Theme};
use crate::gfx::Colour;

/// What tells snakes apart besides colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Diamonds,
    Bands,
    Stripe,
    Chevrons,
    Spots,
    Rails,
    Rings,
    Hoops,
    Hearts,
    Checks,
    Wedges,
    Sparkles,
    /// No seat's own: it comes with horns and spines.
    Serpent,
}

impl Pattern {
    /// One for each seat. The rest are for looks.
    pub const ALL: [Self; 7] = [
        Self::Diamonds,
        Self::Bands,
        Self::Stripe,
        Self::Chevrons,
        Self::Spots,
        Self::Rails,
        Self::Rings,
    ];

    /// `along` runs from 0 to 1 over a tile, and `across` is in tiles from the spine.
    pub fn covers(self, along: f32, across: f32) -> bool {
        let from_middle = (along - 0.5).abs();
        match self {
            Self::Diamonds => from_middle + across * 1.3 < 0.27,
            Self::Bands => from_middle < 0.14,
            Self::Stripe => across < 0.08,
            Self::Chevrons => (along + across - 0.6).abs() < 0.1,
            Self::Spots => (from_middle - 0.25).abs() < 0.1 && across < 0.11,
            Self::Rails => (across - 0.19).abs() < 0.06,
            Self::Serpent => ((along + 1.2 * across) % 0.5 - 0.25).abs() < 0.075 && across < 0.26,
            Self::Rings => (0.015..0.055).contains(&(from_middle * from_middle + across * across)),
            Self::Hoops => from_middle < 0.24,
            Self::Hearts => {
                // Two round lobes towards the head, and a point behind.
                let lobe = (along - 0.62) * (along - 0.62) + (across - 0.12) * (across - 0.12);
                lobe < 0.018 || (along < 0.6 && across < (along - 0.24) * 0.75)
            }
            Self::Checks => (along < 0.5) == (across < 0.12),
            Self::Wedges => (from_middle - 0.25).abs() < 0.11 - across * 0.3,
            Self::Sparkles => from_middle * across < 0.009 && from_middle + across < 0.3,
        }
    }
}

/// A snake's colours and markings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Livery {
    pub ramp: Ramp,
    pub pattern: Pattern,
    /// `None` takes a shade of the ramp.
    pub markings: Option<Colour>,
}

impl Livery {
    pub fn of(theme: &Theme, seat: usize) -> Self {
        Self { ramp: theme.snakes[seat], pattern: Pattern::ALL[seat], markings: None }
    }

    /// The colour of the markings.
    pub fn mark(self) -> Colour {
        if let Some(markings) = self.markings {
            return markings;
        }
        let is_dark = matches!(self.pattern, Pattern::Bands | Pattern::Spots | Pattern::Rings);
        if is_dark && self.ramp.dark != self.ramp.base { self.ramp.dark } else { self.ramp.light }
    }
}
