//! A set of twists, as an option gives it.

use std::fmt;
use std::str::FromStr;

use super::{Double, FoodRequirement, GRAVITY, TWISTS, Twist, gravity};

/// Why a set of twists cannot be played on any map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TwistConflict {
    NoFood { removed_by: &'static Twist, needed_by: &'static Twist },
    NeedsLonePlayer(&'static Twist),
    NotWithGravity(&'static Twist),
}

/// A word that is no twist's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownTwist(pub String);

/// A bit for each place in [`TWISTS`]. Files store the ids, never these bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Twists(u32);

impl Twists {
    pub const NONE: Self = Self(0);

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// In the order of [`TWISTS`].
    pub fn iter(self) -> impl Iterator<Item = &'static Twist> + Clone {
        // It visits only the bits that are set, since every move asks several times.
        let mut left = self.0;
        std::iter::from_fn(move || {
            let twist = TWISTS.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*twist)
        })
    }

    pub fn contains(self, twist: &Twist) -> bool {
        self.0 & bit(twist) != 0
    }

    pub fn toggle(&mut self, twist: &Twist) {
        self.0 ^= bit(twist);
    }

    #[inline]
    pub fn has_gravity(self) -> bool {
        // Every move asks, so this relies on gravity being the last twist.
        self.0 >> (TWISTS.len() - 1) != 0
    }

    pub fn allow_food(self) -> bool {
        self.first_with(FoodRequirement::RemovesFood).is_none()
    }

    pub fn allow_crashes(self) -> bool {
        self.iter().all(|twist| twist.overrides.judge.is_none())
    }

    /// Whether a way to the food that would be safe with no twist is still both safe and a way to it.
    pub fn keep_routes(self) -> bool {
        self.iter().all(|twist| twist.overrides.keeps_routes)
    }

    /// Says why the set cannot be played by this many snakes, if it cannot.
    pub(in crate::game) fn check(self, snakes: usize) -> Result<(), TwistConflict> {
        if self.has_gravity() {
            return match self.iter().find(|&twist| !gravity::goes_with(twist)) {
                Some(other) => Err(TwistConflict::NotWithGravity(other)),
                None if snakes > 1 => Err(TwistConflict::NeedsLonePlayer(&GRAVITY)),
                None => Ok(()),
            };
        }
        if let Some(removed_by) = self.first_with(FoodRequirement::RemovesFood)
            && let Some(needed_by) = self.first_with(FoodRequirement::NeedsFood)
        {
            return Err(TwistConflict::NoFood { removed_by, needed_by });
        }
        match self.doubler() {
            Some(twist) if snakes > 1 => Err(TwistConflict::NeedsLonePlayer(twist)),
            _ => Ok(()),
        }
    }

    pub(in crate::game) fn doubler(self) -> Option<&'static Twist> {
        self.iter().find(|twist| twist.overrides.double.is_some())
    }

    pub(in crate::game) fn double(self) -> Option<Double> {
        self.doubler()?.overrides.double
    }

    fn first_with(self, food_requirement: FoodRequirement) -> Option<&'static Twist> {
        self.iter().find(|twist| twist.overrides.food_requirement == food_requirement)
    }
}

fn bit(twist: &Twist) -> u32 {
    TWISTS.iter().position(|&other| other == twist).map_or(0, |place| 1 << place)
}

impl<'a> FromIterator<&'a Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = &'a Twist>>(twists: I) -> Self {
        Self(twists.into_iter().fold(0, |bits, twist| bits | bit(twist)))
    }
}

impl fmt::Display for Twists {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("none");
        }
        let ids: Vec<_> = self.iter().map(|twist| twist.id).collect();
        f.write_str(&ids.join(","))
    }
}

impl fmt::Debug for Twists {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Ids in any order and letter case, apart by commas or spaces, or `none`.
impl FromStr for Twists {
    type Err = UnknownTwist;

    fn from_str(text: &str) -> Result<Self, UnknownTwist> {
        let mut twists = Self::NONE;
        for word in text.to_lowercase().split([',', '，', ' ']) {
            match TWISTS.into_iter().find(|twist| twist.id == word) {
                Some(twist) => twists.0 |= bit(twist),
                None if word.is_empty() || word == "none" => {}
                None => return Err(UnknownTwist(word.into())),
            }
        }
        Ok(twists)
    }
}
