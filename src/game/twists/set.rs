//! A set of twists, as an option gives it.

use std::fmt;
use std::str::FromStr;

use super::{Double, FoodRequirement, TWISTS, Twist};
use crate::text::{Language, Text, closest, t};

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

    pub fn allow_food(self) -> bool {
        self.with_appetite(FoodRequirement::RemovesFood).is_none()
    }

    /// Whether a way to the food that would be safe with no twist is still both safe and a way to it.
    pub fn keep_routes(self) -> bool {
        self.iter().all(|twist| twist.overrides.keeps_routes)
    }

    /// Says why the set cannot be played by this many snakes, if it cannot.
    pub(in crate::game) fn check(self, snakes: usize) -> Result<(), Text> {
        let remover = self.with_appetite(FoodRequirement::RemovesFood);
        if let Some((remover, needy)) = remover.zip(self.with_appetite(FoodRequirement::NeedsFood))
        {
            let others = TWISTS
                .iter()
                .filter(|twist| twist.overrides.food_requirement == FoodRequirement::Indifferent);
            let others = Text::list(others.map(|twist| twist.word()));
            let (twist, other) = (remover.word(), needy.word());
            return Err(t!("twists.no-food", twist = twist, other = other, others = others));
        }
        match self.doubler() {
            Some(twist) if snakes > 1 => Err(t!("twists.not-alone", twist = twist.word())),
            _ => Ok(()),
        }
    }

    pub(in crate::game) fn doubler(self) -> Option<&'static Twist> {
        self.iter().find(|twist| twist.overrides.double.is_some())
    }

    pub(in crate::game) fn double(self) -> Option<Double> {
        self.doubler()?.overrides.double
    }

    fn with_appetite(self, food_requirement: FoodRequirement) -> Option<&'static Twist> {
        self.iter().find(|twist| twist.overrides.food_requirement == food_requirement)
    }
}

impl Twist {
    /// How a message names it: in English by its id, which is what a flag takes.
    pub(in crate::game) fn word(&self) -> Text {
        let in_language = |language| match language {
            Language::English => (language, self.id.into()),
            _ => (language, Text::from(self.name).say(language)),
        };
        Text::Translated(Language::ALL.map(in_language).into())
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
        let ids: Vec<_> = self.iter().map(|twist| twist.id).collect();
        f.write_str(&if ids.is_empty() { "none".into() } else { ids.join(",") })
    }
}

impl fmt::Debug for Twists {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Ids in any order and letter case, apart by commas or spaces, or `none`.
impl FromStr for Twists {
    type Err = Text;

    fn from_str(text: &str) -> Result<Self, Text> {
        let text = text.to_lowercase();
        let words = text.split([',', '，', ' ']).filter(|word| !["", "none"].contains(word));
        let find = |word: &str| {
            TWISTS.into_iter().find(|twist| twist.id == word).ok_or_else(|| {
                let ids = TWISTS.map(|twist| twist.id);
                match closest(word, ids) {
                    Some(id) => t!("twists.misspelt", word = word, id = id),
                    None => t!("twists.unknown", word = word, ids = ids.join(", ")),
                }
            })
        };
        words.map(find).collect()
    }
}
