//! The words for a finished round, and what to offer next.

use std::cmp::Ordering;
use std::sync::Arc;

use super::crash_words::crash_words;
use super::result::ResultWords;
use crate::app::progress;
use crate::app::scoring::Standing;
use crate::game::{Cause, Game, Medal, Outcome};
use crate::level::Pack;
use crate::play::{Match, Origin, RaceResult};
use crate::text::{Text, t};
use crate::ui::{Context, Next};
use crate::view::Scenery;

pub struct Verdict {
    /// A player has something to celebrate.
    pub is_happy: bool,
    /// What happened, in small letters.
    pub summary: Text,
    /// The result, in large ones.
    pub headline: Text,
    /// How the result compares.
    pub detail: Text,
    /// The small print, which may be empty.
    pub footnote: Text,
    pub medal: Option<Medal>,
    /// What Enter does.
    pub next: Next,
    pub next_label: Text,
    /// The pack of which this clear leaves nothing to do. Its ending comes next.
    pub completed_pack: Option<Arc<Pack>>,
}

impl Verdict {
    pub fn new(game_match: &Match, standing: Standing, cx: &Context) -> Self {
        let mut verdict = Self::of_round(game_match, standing);
        if let Some(race) = race_result(game_match) {
            verdict.summary = race;
        }
        if verdict.is_happy
            && let Some(reason) = why_no_clear(game_match)
        {
            verdict.detail = reason;
        }
        let Origin::Stage { pack, .. } = &game_match.plan.origin else { return verdict };
        // A time trial is there to be raced again.
        if standing.is_clear && !pack.is_time_trials() {
            let has_next = game_match.plan.next_stage().is_some();
            let may_end_pack = standing.is_first_clear || !has_next;
            if may_end_pack && progress::completed(pack, cx).is_some() {
                verdict.completed_pack = Some(pack.clone());
                verdict.offer(Next::Leave, t!("over.ending"));
            } else if has_next {
                verdict.offer(Next::FollowingStage, t!("over.next-stage"));
            } else {
                verdict.offer(Next::Leave, t!("over.map"));
            }
        }
        verdict
    }

    fn offer(&mut self, next: Next, label: Text) {
        self.next = next;
        self.next_label = label;
    }

    fn of_round(game_match: &Match, standing: Standing) -> Self {
        let plan = &game_match.plan;
        let game = game_match.game();
        let is_stage_clear = standing.is_clear && plan.is_stage() && !plan.is_time_trial();
        let ResultWords { headline, detail, footnote } = ResultWords::new(game_match, standing);
        let mut verdict = Self {
            is_happy: game.outcome().is_some_and(|outcome| outcome != Outcome::Crashed),
            summary: summary(game_match, is_stage_clear),
            headline,
            detail,
            footnote,
            medal: None,
            next: Next::Again,
            next_label: t!("over.again"),
            completed_pack: None,
        };
        if standing.is_clear {
            verdict.medal = progress::medal_of(game_match);
        }
        if game.is_contest() {
            verdict.footnote = Text::EMPTY;
            verdict.judge_contest(game_match, standing);
        } else if game_match.is_puzzle() && game.is_lost() && !plan.autopilot {
            verdict.offer(Next::Rewind, t!("over.undo"));
        } else if game.goal().is_some() && game.is_lost() {
            verdict.next_label = t!("over.try-again");
        }
        verdict
    }

    fn judge_contest(&mut self, game_match: &Match, standing: Standing) {
        let game = game_match.game();
        let is_decided = game_match.is_decided();
        let Some(outcome) = game.outcome() else { return };
        self.is_happy = game.winner().is_some_and(|winner| game.is_player(winner));
        self.headline = match game.winner() {
            Some(0) if game.rules().players == 1 && is_decided => t!("over.you-win"),
            Some(0) if game.rules().players == 1 => t!("over.your-round"),
            Some(winner) if is_decided => t!("over.wins", name = name(game_match, winner)),
            Some(winner) => t!("over.scores", name = name(game_match, winner)),
            None if game.is_lost() && has_survivor(game) => t!("over.lost"),
            None => t!("over.draw"),
        };
        self.summary = match outcome {
            Outcome::GoalReached if game.is_lost() => t!("over.outraced"),
            Outcome::GoalReached => t!("over.goal"),
            Outcome::Filled => t!("over.no-food"),
            Outcome::Crashed => last_crash(game_match).unwrap_or(t!("over.no-food")),
        };
        let tally: Vec<_> = game_match.wins.iter().map(u8::to_string).collect();
        let mut details = vec![t!("over.rounds", tally = tally.join("-"))];
        let is_lost_stage = game_match.plan.is_stage() && !self.is_happy;
        if !self.is_happy
            && game.rules().players == 1
            && let Some(needed @ 1..) = game.goal()
        {
            details.push(t!("over.ate", done = game.goal_progress(0), goal = needed));
        } else if standing.is_new_best && game.goal().is_none() && !is_lost_stage {
            details.push(t!("over.new-best-score", score = game.snakes()[0].score()));
        }
        self.detail = Text::list(details);
        if !is_decided {
            self.next_label = t!("over.next-round");
        }
    }
}

/// For a win where there was a medal to be had.
fn why_no_clear(game_match: &Match) -> Option<Text> {
    let plan = &game_match.plan;
    let has_par = plan.level.as_ref().is_some_and(|level| level.par.is_some());
    let offers_medal = plan.is_stage() || has_par;
    if !offers_medal || game_match.is_under_way() {
        None
    } else if game_match.is_helped {
        Some(t!("over.helped-clear"))
    } else if !plan.is_as_made() {
        Some(t!("over.other-rules"))
    } else {
        None
    }
}

/// Against a friend's ghost.
fn race_result(game_match: &Match) -> Option<Text> {
    let ghost = game_match.ghost()?;
    let game = game_match.game();
    if game_match.is_helped || (game_match.is_puzzle() && game.is_lost()) {
        return None;
    }
    Some(match RaceResult::of(game).cmp(&ghost.result) {
        Ordering::Greater => t!("ghost.beaten"),
        Ordering::Equal => t!("ghost.tie"),
        Ordering::Less => t!("ghost.wins", result = ghost.result.text()),
    })
}

fn summary(game_match: &Match, is_stage_clear: bool) -> Text {
    let game = game_match.game();
    match game.outcome() {
        None => t!("over.stuck"),
        Some(Outcome::Crashed) if game_match.ends_when_stuck() => t!("over.no-move"),
        Some(Outcome::Crashed) => {
            (0..game.snakes().len()).find_map(|snake| crash_words(game, snake)).unwrap_or_default()
        }
        Some(Outcome::Filled) => t!("over.filled", moves = t!("moves", n = game.moves())),
        Some(Outcome::GoalReached) if is_stage_clear => t!("over.stage-clear"),
        Some(Outcome::GoalReached) => t!("over.goal"),
    }
}

/// The crash that ended a contest's round.
fn last_crash(game_match: &Match) -> Option<Text> {
    let game = game_match.game();
    let snake = game_match.live.round.last_casualty()?;
    let cause = game.snakes()[snake].crash()?.cause;
    let is_lone_player = snake == 0 && game.rules().players == 1;
    Some(if cause == Cause::HeadOn || (is_lone_player && has_survivor(game)) {
        crash_words(game, snake)?
    } else if has_survivor(game) {
        t!("over.blame", name = name(game_match, snake), mishap = crash_words(game, snake)?)
    } else {
        t!("over.nobody-left")
    })
}

fn has_survivor(game: &Game) -> bool {
    game.snakes().iter().any(|snake| snake.is_alive())
}

fn name(game_match: &Match, snake: usize) -> Text {
    let game = game_match.game();
    let players = usize::from(game.rules().players);
    if snake < players {
        t!("name.player", number = snake + 1)
    } else if game.rules().rivals == 1 && game_match.plan.config.scenery == Scenery::LAIR {
        t!("name.serpent")
    } else if game.rules().rivals == 1 {
        t!("name.only-rival")
    } else {
        t!("name.rival", number = snake - players + 1)
    }
}
