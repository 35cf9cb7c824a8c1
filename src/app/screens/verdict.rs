//! The words for a finished round, and what to offer next.

use super::next::Next;
use crate::app::scoring::Standing;
use crate::app::{Context, progress};
use crate::game::{Cause, Game, Medal, Outcome};
use crate::play::{FULL_SPEED, Match, Origin};
use crate::text::{Text, t};

pub struct Verdict {
    /// A player has something to celebrate.
    pub is_happy: bool,
    /// What happened, in small letters.
    pub story: Text,
    /// The result, in large ones.
    pub headline: Text,
    /// How the result compares.
    pub detail: Text,
    pub medal: Option<Medal>,
    pub next: Next,
    pub next_label: Text,
    /// This clear leaves none of its pack to do, and the ending comes next.
    pub ends_pack: bool,
}

impl Verdict {
    pub fn new(game_match: &Match, standing: Standing, cx: &Context) -> Self {
        let mut verdict = Self::of_round(game_match, standing);
        let Origin::Stage { pack, .. } = &game_match.plan.origin else { return verdict };
        if standing.is_clear {
            let has_next = game_match.plan.next_stage().is_some();
            verdict.ends_pack =
                (standing.is_first_clear || !has_next) && progress::completed(pack, cx).is_some();
            (verdict.next, verdict.next_label) = match has_next {
                _ if verdict.ends_pack => (Next::Leave, t!("over.ending")),
                true => (Next::FollowingStage, t!("over.next-stage")),
                false => (Next::Leave, t!("over.map")),
            };
        } else if verdict.is_happy
            && !game_match.is_under_way()
            && (game_match.is_helped || !game_match.plan.is_as_made())
        {
            verdict.detail =
                if game_match.is_helped { t!("over.helped-clear") } else { t!("over.other-rules") };
        }
        verdict
    }

    fn of_round(game_match: &Match, standing: Standing) -> Self {
        let Match { plan, is_helped, pace, .. } = game_match;
        let (game, snake) = (game_match.game(), &game_match.game().snakes()[0]);
        let moves = t!("moves", n = game.moves());
        let story = match game.outcome() {
            None => t!("over.stuck"),
            Some(Outcome::Crashed) => {
                let crash = game.snakes().iter().find_map(|snake| snake.crash());
                crash.map(|crash| mishap(crash.cause)).unwrap_or_default()
            }
            Some(Outcome::Filled) => t!("over.filled", moves = &moves),
            Some(Outcome::GoalReached)
                if standing.is_clear && matches!(plan.origin, Origin::Stage { .. }) =>
            {
                t!("over.stage-clear")
            }
            Some(Outcome::GoalReached) => t!("over.goal"),
        };
        let best = match standing.best {
            _ if standing.is_new_best => Some(t!("over.new-best")),
            _ if *is_helped => Some(t!("over.unranked")),
            best => best.map(|best| t!("best", score = best)),
        };
        let assist = (*pace < FULL_SPEED).then(|| t!("assist.at", percent = *pace));
        let mut verdict = Self {
            is_happy: game.outcome().is_some_and(|outcome| outcome != Outcome::Crashed),
            story,
            headline: t!("over.score", score = snake.score()),
            detail: Text::list(best.into_iter().chain(assist.clone())),
            medal: plan
                .level
                .as_ref()
                .filter(|_| standing.is_clear)
                .map(|level| level.medal(game.moves())),
            next: Next::Again,
            next_label: t!("over.again"),
            ends_pack: false,
        };
        if game.is_contest() {
            verdict.judge_contest(game_match, standing);
        } else if let Some(par) =
            plan.level.as_ref().and_then(|level| level.par).filter(|_| verdict.is_happy)
        {
            let par = if game.moves() <= par.into() {
                t!("over.at-par", par = par)
            } else {
                t!("over.par", par = par)
            };
            (verdict.headline, verdict.detail) =
                (moves, Text::list([par].into_iter().chain(assist)));
        } else if game_match.is_puzzle() && !verdict.is_happy {
            (verdict.headline, verdict.detail) = (t!("over.oops"), t!("over.undo-is-free"));
        }
        verdict
    }

    fn judge_contest(&mut self, game_match: &Match, standing: Standing) {
        let (game, is_decided) = (game_match.game(), game_match.is_decided());
        let Some(outcome) = game.outcome() else { return };
        self.is_happy = game.winner().is_some_and(|winner| winner < game.rules().players.into());
        self.headline = match game.winner() {
            Some(0) if game.rules().players == 1 && is_decided => t!("over.you-win"),
            Some(0) if game.rules().players == 1 => t!("over.your-round"),
            Some(winner) if is_decided => t!("over.wins", name = name(game, winner)),
            Some(winner) => t!("over.scores", name = name(game, winner)),
            None if game.is_lost() && game.snakes().iter().any(|snake| snake.is_alive()) => {
                t!("over.lost")
            }
            None => t!("over.draw"),
        };
        let casualty = game_match
            .live
            .round
            .last_casualty()
            .and_then(|at| Some((at, game.snakes()[at].crash()?)));
        self.story = match (outcome, casualty) {
            (Outcome::GoalReached, _) => t!("over.goal"),
            (Outcome::Filled, _) | (_, None) => t!("over.no-food"),
            (_, Some((_, crash))) if crash.cause == Cause::HeadOn => mishap(Cause::HeadOn),
            _ if game.snakes().iter().all(|snake| !snake.is_alive()) => t!("over.nobody-left"),
            (_, Some((snake, crash))) => {
                t!("over.blame", name = name(game, snake), mishap = mishap(crash.cause))
            }
        };
        let tally: Vec<_> = game_match.wins.iter().map(u8::to_string).collect();
        let rounds = t!("over.rounds", tally = tally.join("-"));
        let record = standing
            .is_new_best
            .then(|| t!("over.new-best-score", score = game.snakes()[0].score()));
        self.detail = Text::list([rounds].into_iter().chain(record));
        if !is_decided {
            self.next_label = t!("over.next-round");
        }
    }
}

fn name(game: &Game, snake: usize) -> Text {
    match (snake.checked_sub(game.rules().players.into()), game.rules().rivals) {
        (None, _) => t!("name.player", number = snake + 1),
        (Some(_), 1) => t!("name.only-rival"),
        (Some(rival), _) => t!("name.rival", number = rival + 1),
    }
}

fn mishap(cause: Cause) -> Text {
    match cause {
        Cause::Wall => t!("crash.wall"),
        Cause::OwnBody => t!("crash.self"),
        Cause::OtherSnake => t!("crash.snake"),
        Cause::HeadOn => t!("crash.head-on"),
    }
}
