//! The two boards that everyone gets on a day.

use serde::{Deserialize, Serialize};

use crate::game::{Mode, Rng, Rules, Size, TWISTS, Twists};
use crate::options::Config;
use crate::platform::Date;
use crate::text::{Text, t};

/// The mix draws on only the first twists, so that a new one changes no day's board.
const MIXED_TWISTS: usize = 14;
/// From this day, as [`Date::number`] gives it, the mix leaves out the pairs that make a poor daily.
const FIRST_SIFTED_DAY: u64 = 20_270_201;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DailyKind {
    /// Terrain.
    Challenge,
    /// An open board with two twists.
    Mix,
}

impl DailyKind {
    pub fn title(self) -> Text {
        match self {
            Self::Challenge => t!("daily.challenge"),
            Self::Mix => t!("daily.mix"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub date: Date,
    pub kind: DailyKind,
}

impl Daily {
    pub fn seed(self) -> u64 {
        self.date.number()
    }

    pub fn config(self) -> Config {
        match self.kind {
            DailyKind::Challenge => Config { size: Size::new(25, 25), ..Config::of(Mode::Terrain) },
            DailyKind::Mix => {
                let arcade = Config::of(Mode::Arcade);
                let rules = Rules { speed: Mode::Classic.rules().speed, ..arcade.rules };
                let mut pairs = twist_pairs(&rules);
                if self.date.number() >= FIRST_SIFTED_DAY {
                    // With no food nothing is left to the seed, so each such day would be the same.
                    pairs.retain(|pair| pair.allow_food() && pair.allow_crashes());
                }
                let twists = Rng::new(self.seed()).pick(&pairs).unwrap_or_default();
                Config { size: Size::new(17, 15), rules: Rules { twists, ..rules }, ..arcade }
            }
        }
    }
}

/// Two twists that go with each other and with `rules`.
pub fn twist_pair(rules: &Rules, rng: &mut Rng) -> Twists {
    rng.pick(&twist_pairs(rules)).unwrap_or_default()
}

fn twist_pairs(rules: &Rules) -> Vec<Twists> {
    let mut pairs = Vec::new();
    for (place, one) in TWISTS.iter().enumerate().take(MIXED_TWISTS) {
        for other in &TWISTS[..place] {
            let mut twists = Twists::NONE;
            twists.toggle(one);
            twists.toggle(other);
            let mixed = Rules { twists, ..*rules };
            if mixed.check().is_ok() {
                pairs.push(twists);
            }
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options::Options;
    use crate::play::{MatchPlan, Origin};

    fn mix(day: u64) -> Daily {
        Daily { date: Date::at(day * 86_400), kind: DailyKind::Mix }
    }

    #[test]
    fn every_days_mix_has_two_twists_and_can_be_started() {
        for daily in (20_800..21_200).map(mix) {
            let plan = MatchPlan::new(Origin::Daily(daily), &Options::default(), None);
            assert_eq!(plan.game(daily.seed()).unwrap().rules().twists.iter().count(), 2);
        }
    }

    /// 2027-02-01.
    const FEBRUARY: u64 = 20_850;

    #[test]
    fn from_february_every_mix_has_food_and_can_be_lost() {
        assert_eq!(mix(FEBRUARY).date.number(), FIRST_SIFTED_DAY);
        for daily in (FEBRUARY..FEBRUARY + 400).map(mix) {
            let twists = daily.config().rules.twists.to_string();
            assert!(!twists.contains("peace") && !twists.contains("trail"), "{}", daily.date);
        }
    }

    #[test]
    fn a_days_mix_is_pinned() {
        let days = [20_820, 20_823, 20_832, FEBRUARY - 1, FEBRUARY, FEBRUARY + 1];
        assert_eq!(
            days.map(|day| mix(day).config().rules.twists.to_string()),
            [
                "mirror,trail",
                "mirror,trail",
                "mirror,trail",
                "flip,crates",
                "warp,drift",
                "dark,bonuses"
            ]
        );
        assert_eq!(mix(20_833).config().rules.twists.to_string(), "poison,holes");
    }
}
