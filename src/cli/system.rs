//! The date, chance and the language, as the system gives them.

use std::hash::{BuildHasher, RandomState};
use std::time::SystemTime;

use crate::game::Rng;
use crate::play::Date;
use crate::text::Language;

pub fn today() -> Date {
    Date::at(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs()))
}

/// The standard hasher's keys come from the operating system.
pub fn entropy() -> Rng {
    Rng::new(RandomState::new().hash_one(SystemTime::now()))
}

/// Short enough to read out to a friend.
pub fn short_seed(rng: &mut Rng) -> u64 {
    rng.below(100_000_000).into()
}

pub fn language() -> Language {
    sys_locale::get_locale().and_then(|locale| Language::from_code(&locale)).unwrap_or_default()
}
