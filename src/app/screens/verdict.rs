//! The words for a finished game.

use crate::app::MatchPlan;
use crate::app::scoring::Standing;
use crate::app::session::Session;
use crate::game::{Cause, Outcome};

pub struct Verdict {
    pub won: bool,
    pub title: String,
    pub detail: String,
    pub new_best: bool,
    pub question: &'static str,
    pub can_rewind: bool,
    pub command: Option<String>,
}

impl Verdict {
    pub fn new(plan: &MatchPlan, session: &Session, wins: &[u8], standing: Standing) -> Self {
        let game = session.game();
        let snake = &game.snakes()[0];
        let solo = game.snakes().len() == 1;
        let next_stage = plan.next_stage().is_some() && !standing.assisted;
        let (title, story) = match game.outcome() {
            None => ("Stuck", "The autopilot can do no more".into()),
            Some(Outcome::Crashed) => {
                ("Game over", snake.crash().map_or("", |crash| mishap(crash.cause)).into())
            }
            Some(Outcome::Filled) => ("You win!", format!("Board full in {} moves", game.moves())),
            Some(Outcome::GoalReached) if next_stage || !standing.campaign_complete => {
                ("Stage clear!", format!("{} moves", game.moves()))
            }
            Some(Outcome::GoalReached) => ("You win!", "The campaign is complete".into()),
        };
        let won = game.outcome().is_some_and(|outcome| outcome != Outcome::Crashed);
        let verdict = Self {
            won,
            title: title.into(),
            detail: format!(
                "{story} · {} {}",
                if standing.ranked { "Score" } else { "Unranked score" },
                snake.score()
            ),
            new_best: standing.new_best,
            question: if won && next_stage { "Next stage?" } else { "Again?" },
            can_rewind: solo && !snake.is_alive() && !plan.autopilot,
            command: plan.command(game.seed()),
        };
        if solo { verdict } else { verdict.for_round(plan, session, wins) }
    }

    fn for_round(self, plan: &MatchPlan, session: &Session, wins: &[u8]) -> Self {
        let game = session.game();
        let decided = wins.iter().any(|&wins| wins >= plan.wins);
        let name = |snake: usize| match (
            snake.checked_sub(plan.rules.players.into()),
            plan.rules.rivals,
        ) {
            (None, _) => format!("Player {}", snake + 1),
            (Some(_), 1) => "The rival".into(),
            (Some(rival), _) => format!("Rival {}", rival + 1),
        };
        let title = match game.winner() {
            None if game.outcome().is_none() => return self,
            None => "Draw".into(),
            Some(winner) if decided => format!("{} wins!", name(winner)),
            Some(winner) => format!("{} scores", name(winner)),
        };
        let story =
            match session.last_casualty().filter(|_| game.outcome() == Some(Outcome::Crashed)) {
                None => "No more to eat".into(),
                Some(snake) => match game.snakes()[snake].crash().map(|crash| crash.cause) {
                    Some(Cause::HeadOn) | None => mishap(Cause::HeadOn).into(),
                    Some(_)
                        if game.winner().is_none()
                            && game.snakes().iter().all(|snake| !snake.is_alive()) =>
                    {
                        "No snake is left".into()
                    }
                    Some(cause) => format!("{} {}", name(snake), mishap(cause).to_lowercase()),
                },
            };
        let tally: Vec<_> = wins.iter().map(u8::to_string).collect();
        let question = if decided { "Again?" } else { "Next round?" };
        let mut detail = format!("{story} · {}", tally.join("-"));
        if self.new_best {
            detail += &format!(" · Score {}", game.snakes()[0].score());
        }
        Self { title, detail, question, ..self }
    }
}

fn mishap(cause: Cause) -> &'static str {
    match cause {
        Cause::Wall => "Hit a wall",
        Cause::OwnBody => "Bit itself",
        Cause::OtherSnake => "Hit a snake",
        Cause::HeadOn => "Head-on crash",
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::app::Setup;
    use crate::game::{Heading, Mode};
    use crate::level::CAMPAIGN;
    use crate::replay::Recording;

    fn played(plan: &MatchPlan, begin: impl FnOnce(&mut Session)) -> Session {
        let game = plan.game(1).unwrap();
        let recording = Recording::new(&game);
        let mut session = Session::new(game, recording, plan.strength);
        begin(&mut session);
        while session.game().outcome().is_none() {
            session.advance(Duration::from_millis(50));
        }
        session
    }

    #[test]
    fn a_round_is_blamed_on_the_crash_that_ended_it() {
        let setup = Setup { mode: Mode::Arcade, players: 2, rivals: 1, ..Setup::default() };
        let plan = MatchPlan::free(&setup, |_| Err(())).unwrap();
        let session = played(&plan, |session| {
            session.steer(0, Heading::Up);
            session.steer(1, Heading::Left);
        });
        let verdict = Verdict::new(&plan, &session, &[0, 0, 1], Standing::default());
        assert_eq!(verdict.detail, "Player 2 hit a wall · 0-0-1");
    }

    #[test]
    fn a_draw_blames_nobody() {
        let setup = Setup { mode: Mode::Arcade, players: 2, ..Setup::default() };
        let plan = MatchPlan::free(&setup, |_| Err(())).unwrap();
        let session = played(&plan, |session| {
            session.steer(0, Heading::Up);
            session.steer(1, Heading::Down);
        });
        let verdict = Verdict::new(&plan, &session, &[0, 0], Standing::default());
        assert_eq!([verdict.title, verdict.detail], ["Draw", "No snake is left · 0-0"]);
    }

    #[test]
    fn an_unfinished_round_is_stuck_and_not_drawn() {
        let plan = MatchPlan::free(&Setup { players: 2, ..Setup::default() }, |_| Err(())).unwrap();
        let game = plan.game(1).unwrap();
        let session = Session::new(game.clone(), Recording::new(&game), plan.strength);
        assert_eq!(Verdict::new(&plan, &session, &[0, 0], Standing::default()).title, "Stuck");
    }

    #[test]
    fn the_last_stage_wins_the_campaign_only_once_all_are_cleared() {
        let plan = MatchPlan::stage(CAMPAIGN.len() - 1);
        let session = played(&plan, |session| session.set_autopilot(true));
        let title = |campaign_complete| {
            let standing = Standing { campaign_complete, ..Standing::default() };
            Verdict::new(&plan, &session, &[0], standing).title
        };
        assert_eq!([title(false), title(true)], ["Stage clear!", "You win!"]);
    }
}
