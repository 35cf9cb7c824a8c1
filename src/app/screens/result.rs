//! A lone player's result in words: the figure, how it compares, and the small print.

use crate::app::scoring::Standing;
use crate::game::{Game, Medal};
use crate::play::{FULL_SPEED, Match, Time, is_cleared, length_to_clear, seconds};
use crate::store::Mark;
use crate::text::{Text, t};

pub struct ResultWords {
    pub headline: Text,
    pub detail: Text,
    pub footnote: Text,
}

impl ResultWords {
    pub fn new(game_match: &Match, standing: Standing) -> Self {
        let Match { plan, pace, .. } = game_match;
        let game = game_match.game();
        let comparison = comparison(game_match, standing);
        let par = plan.level.as_ref().and_then(|level| level.par);
        let has_won = game.outcome().is_some() && !game.is_lost();
        let mut notes = Vec::new();
        let (headline, detail) = if game_match.is_puzzle() && !has_won {
            (t!("over.oops"), t!("over.undo-is-free"))
        } else if let Some(shortfall) = shortfall(game_match) {
            notes.extend(standing.best.map(|best| t!("best", score = best)));
            shortfall
        } else if let Some(par) = par
            && has_won
            && !plan.is_time_trial()
        {
            notes.extend(game_match.time().map(Text::from));
            // A first clear has its medal, and nothing to be compared with.
            if matches!(standing.best, Some(Mark::Time(_) | Mark::Moves(_))) {
                notes.extend(comparison);
            }
            let is_gold = game.moves() <= par.into();
            let par = if !is_gold {
                t!("over.par", par = par)
            } else if game_match.hints.gave_move {
                t!("over.hinted-par", par = par)
            } else {
                t!("over.at-par", par = par)
            };
            (t!("moves", n = game.moves()), par)
        } else {
            notes.extend(next_medal(game_match));
            let headline = match game_match.time() {
                Some(time) => time.into(),
                None if game.goal().is_some() => t!("moves", n = game.moves()),
                None => t!("over.score", score = game.snakes()[0].score()),
            };
            (headline, comparison.unwrap_or_default())
        };
        // The line has room for two notes, and a slowed game must say so.
        if *pace < FULL_SPEED {
            notes.insert(0, t!("over.slowed", percent = *pace));
        }
        notes.extend(standing.attempt.map(|attempt| t!("over.attempt", n = attempt)));
        let join = |first, last| t!("over.and", first = first, last = last);
        let footnote = notes.into_iter().take(2).reduce(join).unwrap_or_default();
        Self { headline, detail, footnote }
    }
}

/// With the best run before it.
fn comparison(game_match: &Match, standing: Standing) -> Option<Text> {
    if game_match.is_helped {
        return Some(t!("over.unranked"));
    }
    let behind = match (game_match.time(), standing.best) {
        (Some(time), Some(Mark::Time(best))) => Some(time.tenths_behind(best)),
        _ => None,
    };
    Some(match behind {
        Some(tenths @ ..0) => t!("over.new-best-by", seconds = seconds(tenths)),
        _ if standing.is_new_best => t!("over.new-best"),
        Some(0) => t!("over.level"),
        Some(tenths) => t!("over.behind", seconds = seconds(tenths)),
        None => t!("best", score = standing.best?),
    })
}

/// How near a game came to a goal that it missed: a headline, and a line below it.
fn shortfall(game_match: &Match) -> Option<(Text, Text)> {
    let game = game_match.game();
    if is_cleared(game) {
        return None;
    }
    let Some(needed) = game.goal() else {
        return if game_match.plan.is_stage() { short_of_length(game) } else { None };
    };
    if needed == 0 {
        return Some((t!("over.not-out"), t!("over.exit-left")));
    }
    let eaten = game.goal_progress(0).min(needed);
    Some((Mark::Short { eaten, needed }.into(), to_go(eaten as usize, needed as usize)))
}

/// For a stage that is cleared by filling half of it.
fn short_of_length(game: &Game) -> Option<(Text, Text)> {
    let needed = length_to_clear(game)?;
    let length: usize = game.snakes().iter().map(|snake| snake.length()).sum();
    Some((t!("over.length", length = length, needed = needed), to_go(length, needed)))
}

fn to_go(done: usize, needed: usize) -> Text {
    match needed.saturating_sub(done) {
        0 => t!("over.exit-left"),
        left if left * 4 <= needed => t!("over.to-go", n = left),
        left => t!("over.far-to-go", n = left),
    }
}

/// In a time trial, the time of the medal above the one that this finish is worth.
fn next_medal(Match { plan, live, .. }: &Match) -> Option<Text> {
    if !plan.is_time_trial() {
        return None;
    }
    let level = plan.level.as_ref()?;
    match level.medal(live.game().moves()) {
        Medal::Gold => None,
        Medal::Silver => Some(t!("over.gold-time", time = Time::for_medal(Medal::Gold, level)?)),
        Medal::Bronze => {
            Some(t!("over.silver-time", time = Time::for_medal(Medal::Silver, level)?))
        }
    }
}
