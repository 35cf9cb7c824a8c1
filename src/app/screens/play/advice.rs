//! What the bar says in place of a level's caption: a hint, or why the snake does not move.

use super::hint::Hint;
use crate::game::{Heading, ItemKind, ObstacleKind};
use crate::input::{Action, Key};
use crate::play::Match;
use crate::text::{Device, Text, t};
use crate::ui::Context;

pub struct Advice {
    /// In place of the level's name and goal.
    pub heading: Option<Text>,
    pub words: Text,
    pub is_warning: bool,
}

/// How the player last moved, so that a hint can speak of the same.
#[derive(Clone, Copy)]
pub enum Controls {
    /// Those of this player, since a lone player may use the first's or the second's.
    Keys(usize),
    Pointer,
}

impl Advice {
    fn warning(words: Text) -> Self {
        Self { heading: None, words, is_warning: true }
    }

    pub fn stuck() -> Self {
        Self::warning(t!("bar.stuck"))
    }

    pub fn shut_exit() -> Self {
        Self::warning(t!("bar.shut-exit"))
    }

    pub fn restarted() -> Self {
        Self { heading: None, words: t!("bar.restarted"), is_warning: false }
    }

    pub fn of_bump(kind: ObstacleKind) -> Self {
        Self::warning(match kind {
            ObstacleKind::Edge => t!("bump.edge"),
            ObstacleKind::Wall => t!("bump.wall"),
            ObstacleKind::Spike => t!("bump.spike"),
            ObstacleKind::Item(ItemKind::Crate) => t!("bump.crate"),
            ObstacleKind::Item(ItemKind::Door) => t!("bump.door"),
            ObstacleKind::Item(ItemKind::Lock) => t!("bump.lock"),
            ObstacleKind::Item(_) => t!("bump.stone"),
            ObstacleKind::Neck => t!("bump.neck"),
            ObstacleKind::OwnBody => t!("bump.body"),
            ObstacleKind::OtherSnake => t!("bump.double"),
        })
    }

    pub fn of_hint(hint: Hint, controls: Controls, game_match: &Match, cx: &Context) -> Self {
        let level = game_match.plan.level.as_ref();
        let words = match hint {
            Hint::Idea => level.and_then(|level| level.idea.clone()).unwrap_or_default(),
            Hint::OnTrack { moves_left } => {
                t!("hint.on-track", moves = t!("moves", n = moves_left))
            }
            Hint::Thinking => t!("hint.thinking"),
            Hint::WentBack { moves } => t!("hint.went-back", moves = t!("moves", n = moves)),
            Hint::Move { heading, moves_left } => {
                let moves = t!("moves", n = moves_left);
                let pressed = game_match.live.round.through_controls(0, heading);
                match controls {
                    Controls::Pointer => t!("hint.tile", moves = moves),
                    Controls::Keys(player) => {
                        t!("hint.way", key = key_for(player, pressed, cx), moves = moves)
                    }
                }
            }
            Hint::Impossible => t!("hint.impossible"),
            Hint::GaveUp => t!("hint.gave-up"),
        };
        let has_gold_to_lose =
            !game_match.hints.gave_move && level.is_some_and(|level| level.par.is_some());
        let warns = has_gold_to_lose && hint.leads_on();
        Self { heading: warns.then_some(t!("hint.next-costs")), words, is_warning: false }
    }
}

/// A pad and a finger have only directions.
fn key_for(player: usize, heading: Heading, cx: &Context) -> Text {
    let arrow = Key::Arrow(heading);
    if cx.device != Device::Keys {
        return arrow.label();
    }
    let first_key = |player| cx.settings.keys.keys_for(Action::Steer { player, heading }).first();
    [player, 0, 1].into_iter().find_map(first_key).unwrap_or(&arrow).label()
}
