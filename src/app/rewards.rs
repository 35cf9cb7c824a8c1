//! Which looks for the snake the player's medals have earned. Nothing is stored but the clears.

use std::time::Duration;

use super::progress;
use crate::game::Medal;
use crate::level::Pack;
use crate::options::Options;
use crate::text::{Text, t};
use crate::ui::Context;
use crate::view::SnakeLook;

/// The medal has landed by then, and has had its moment.
const NEWS_DELAY: Duration = Duration::from_millis(1400);

/// Some medals from the built-in packs.
#[derive(Clone, Copy)]
pub struct Price {
    pub count: usize,
    /// The least that counts.
    medal: Medal,
    /// The id of the one pack that they must be from.
    pack: Option<&'static str>,
}

impl Price {
    pub fn of(look: SnakeLook) -> Self {
        let (count, medal, pack) = match look {
            SnakeLook::Grass => (0, Medal::Bronze, None),
            SnakeLook::Coral => (1, Medal::Bronze, None),
            SnakeLook::Glacier => (6, Medal::Bronze, None),
            SnakeLook::Wasp => (5, Medal::Gold, None),
            SnakeLook::Blossom => (20, Medal::Bronze, None),
            SnakeLook::Racer => (3, Medal::Silver, Some("trials")),
            SnakeLook::Chess => (12, Medal::Bronze, Some("puzzles")),
            SnakeLook::Tiger => (24, Medal::Bronze, Some("tour")),
            SnakeLook::Gilded => (30, Medal::Gold, None),
        };
        Self { count, medal, pack }
    }

    pub fn text(self) -> Text {
        let pack = self.pack.and_then(Pack::builtin);
        let medals = match self.medal {
            Medal::Bronze => t!("looks.medals", n = self.count),
            Medal::Silver => t!("looks.silver", n = self.count),
            Medal::Gold => t!("looks.gold", n = self.count),
        };
        match pack {
            _ if self.count == 0 => t!("looks.free"),
            Some(pack) => t!("looks.price-in", medals = medals, pack = &pack.name),
            None => t!("looks.price", medals = medals),
        }
    }
}

#[derive(Clone, Copy)]
struct Won {
    /// The id of its pack.
    pack: Option<&'static str>,
    medal: Medal,
}

/// The medals won so far.
pub struct Medals(Vec<Won>);

impl Medals {
    /// Reads every built-in level, so it is not for each frame.
    pub fn won(cx: &Context) -> Self {
        let mut medals = Vec::new();
        for pack in Pack::builtins() {
            for source in &pack.levels {
                if let Ok(level) = source.load(&Options::default(), cx.platform())
                    && let Some(result) = progress::of_level(source, &level, cx)
                {
                    medals.push(Won { pack: pack.source.builtin_id(), medal: result.medal });
                }
            }
        }
        Self(medals)
    }

    /// How many of them go towards `price`.
    pub fn towards(&self, price: Price) -> usize {
        let counts = |won: &&Won| {
            won.medal >= price.medal && (price.pack.is_none() || price.pack == won.pack)
        };
        self.0.iter().filter(counts).count()
    }

    pub fn has_earned(&self, look: SnakeLook) -> bool {
        let price = Price::of(look);
        self.towards(price) >= price.count
    }

    /// The looks that were earned when one medal of `pack` went from `before` to `now`.
    fn just_earned(&self, pack: &str, before: Option<Medal>, now: Medal) -> Vec<SnakeLook> {
        let mut looks = Vec::new();
        for look in SnakeLook::ALL {
            let price = Price::of(look);
            let is_new = before < Some(price.medal) && now >= price.medal;
            let is_of_pack = price.pack.is_none_or(|wanted| wanted == pack);
            if is_new && is_of_pack && self.towards(price) == price.count {
                looks.push(look);
            }
        }
        looks
    }
}

/// Tells the player of any look that a better medal in a built-in pack has just earned.
pub fn announce(pack: &Pack, before: Option<Medal>, now: Option<Medal>, cx: &mut Context) {
    let (Some(pack), Some(now)) = (pack.source.builtin_id(), now) else { return };
    if Some(now) <= before {
        return;
    }
    let looks = Medals::won(cx).just_earned(pack, before, now);
    if !looks.is_empty() {
        let names = Text::list(looks.into_iter().map(SnakeLook::label));
        cx.notices.set_news_after(NEWS_DELAY, t!("looks.earned", names = names));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_look_is_announced_by_the_medal_that_completes_its_price_and_by_no_other() {
        let mut won = vec![Won { pack: Some("tour"), medal: Medal::Gold }; 3];
        for medal in [Medal::Gold, Medal::Gold, Medal::Silver] {
            won.push(Won { pack: Some("trials"), medal });
        }
        let medals = Medals(won);
        use SnakeLook::*;
        assert_eq!(medals.just_earned("trials", None, Medal::Gold), [Glacier, Wasp, Racer]);
        assert_eq!(medals.just_earned("tour", Some(Medal::Silver), Medal::Gold), [Wasp]);
        assert_eq!(medals.just_earned("trials", Some(Medal::Bronze), Medal::Silver), [Racer]);
        let earned: Vec<_> =
            SnakeLook::ALL.into_iter().filter(|&look| medals.has_earned(look)).collect();
        assert_eq!(earned, [Grass, Coral, Glacier, Wasp, Racer]);
    }

    #[test]
    fn every_look_can_be_earned() {
        let mut best = Vec::new();
        for pack in Pack::builtins() {
            for source in &pack.levels {
                let level = source.load(&Options::default(), &crate::platform::Memory::default());
                best.push(Won { pack: pack.source.builtin_id(), medal: level.unwrap().medal(1) });
            }
        }
        let medals = Medals(best);
        assert!(SnakeLook::ALL.into_iter().all(|look| medals.has_earned(look)));
    }
}
