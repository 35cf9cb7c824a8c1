//! The one thing to try after a game, chosen by what the player has done.

use std::sync::Arc;

use super::pack_map::open_pack;
use crate::app::progress;
use crate::level::{DailyPuzzle, Pack};
use crate::options::Options;
use crate::play::{MatchPlan, Origin};
use crate::setup::{Daily, DailyKind};
use crate::store::Placing;
use crate::text::{Text, t};
use crate::ui::{Context, Transition};

/// Each of these is a kind of game of its own, so a newcomer is shown them first, in this order.
const INTRODUCTIONS: [(&str, Text); 3] =
    [("tour", t!("try.tour")), ("puzzles", t!("try.puzzle")), ("trials", t!("try.time-trial"))];

pub struct Suggestion {
    pub label: Text,
    origin: Origin,
}

impl Suggestion {
    /// Never the game that was just played.
    pub fn after(played: &MatchPlan, cx: &Context) -> Option<Self> {
        let streak = cx.store.records().streak(cx.today());
        let daily = || Self::daily(played, cx);
        Self::longer_trial(played, cx)
            .or_else(|| if streak > 0 { daily() } else { None })
            .or_else(|| Self::introduction(played, cx))
            .or_else(daily)
            .or_else(|| Self::unfinished_pack(played, cx))
    }

    /// Leaving it leads to its pack, as if it had been chosen there.
    pub fn open(&self, cx: &mut Context) -> Result<Transition, Text> {
        let play = Transition::play(cx.load(self.origin.clone(), &Options::default())?);
        let beneath = match &self.origin {
            Origin::Stage { pack, .. } => open_pack(pack.clone(), Options::default(), cx),
            _ => Transition::Stay,
        };
        Ok(Transition::Home.then(beneath).then(play))
    }

    fn longer_trial(played: &MatchPlan, cx: &Context) -> Option<Self> {
        let Origin::Stage { pack, number } = &played.origin else { return None };
        if !pack.is_time_trials() {
            return None;
        }
        let next = first_to_clear(pack, cx).filter(|next| next > number)?;
        Some(Self::stage(t!("try.named", name = pack.levels[next - 1].title()), pack, next))
    }

    fn daily(played: &MatchPlan, cx: &Context) -> Option<Self> {
        let date = cx.today();
        if let Some(puzzle) = DailyPuzzle::on(date)
            && !cx.store.records().daily_puzzles.contains_key(&date)
            && played.daily_puzzle() != Some(puzzle)
        {
            return Some(Self {
                label: t!("try.daily-puzzle"),
                origin: Origin::Level(puzzle.source()),
            });
        }
        let kind = DailyKind::Challenge;
        let has_score = cx.store.records().best(&Placing::Daily(kind, date)).is_some();
        if has_score || played.daily().is_some() {
            return None;
        }
        Some(Self { label: t!("try.daily"), origin: Origin::Daily(Daily { date, kind }) })
    }

    fn introduction(played: &MatchPlan, cx: &Context) -> Option<Self> {
        for (id, label) in INTRODUCTIONS {
            let pack = other_packs(played).find(|pack| pack.source.builtin_id() == Some(id));
            if let Some(pack) = pack
                && !is_cleared(pack, 1, cx)
            {
                return Some(Self::stage(label, pack, 1));
            }
        }
        None
    }

    fn unfinished_pack(played: &MatchPlan, cx: &Context) -> Option<Self> {
        for pack in other_packs(played) {
            if let Some(number) = first_to_clear(pack, cx) {
                let label = t!("try.stage", pack = &pack.name, number = number);
                return Some(Self::stage(label, pack, number));
            }
        }
        // A time can always be bettered.
        let trials = other_packs(played).find(|pack| pack.is_time_trials())?;
        Some(Self::stage(t!("try.better-time"), trials, 1))
    }

    fn stage(label: Text, pack: &Pack, number: usize) -> Self {
        Self { label, origin: Origin::Stage { pack: Arc::new(pack.clone()), number } }
    }
}

/// The built-in ones, but for any that was just played.
fn other_packs(played: &MatchPlan) -> impl Iterator<Item = &'static Pack> {
    Pack::builtins().iter().filter(move |other| match &played.origin {
        Origin::Stage { pack, .. } => pack.source != other.source,
        _ => true,
    })
}

fn is_cleared(pack: &Pack, number: usize, cx: &Context) -> bool {
    let source = &pack.levels[number - 1];
    let level = source.load(&Options::default(), cx.platform());
    level.is_ok_and(|level| progress::of_level(source, &level, cx).is_some())
}

fn first_to_clear(pack: &Pack, cx: &Context) -> Option<usize> {
    (1..=pack.levels.len()).find(|&number| !is_cleared(pack, number, cx))
}
