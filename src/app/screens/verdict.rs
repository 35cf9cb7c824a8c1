//! What a finished game amounts to: the words for the player, and the entry in the records.

use crate::app::saved::{Placing, Run};
use crate::app::session::Session;
use crate::app::{Contest, Context, Date, Occasion};
use crate::game::{Cause, Game, Outcome};
use crate::level::CAMPAIGN;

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
    pub fn new(
        contest: &Contest,
        game: &Game,
        wins: &[u8],
        assisted: bool,
        new_best: bool,
    ) -> Self {
        let snake = &game.snakes()[0];
        let solo = game.snakes().len() == 1;
        let next_stage = contest.next_stage().is_some() && !assisted;
        let (title, story) = match game.outcome() {
            None => ("Stuck", "The autopilot can do no more".into()),
            Some(Outcome::Crashed) => {
                ("Game over", snake.crash().map_or("", |crash| mishap(crash.cause)).into())
            }
            Some(Outcome::Filled) => ("You win!", format!("Board full in {} moves", game.moves())),
            Some(Outcome::TargetReached) if next_stage || assisted => {
                ("Stage clear!", format!("{} moves", game.moves()))
            }
            Some(Outcome::TargetReached) => ("You win!", "The campaign is complete".into()),
        };
        let won = game.outcome().is_some_and(|outcome| outcome != Outcome::Crashed);
        let verdict = Self {
            won,
            title: title.into(),
            detail: format!(
                "{story} · {} {}",
                if assisted { "Unranked score" } else { "Score" },
                snake.score()
            ),
            new_best,
            question: if won && next_stage { "Next stage?" } else { "Again?" },
            can_rewind: solo && !snake.is_alive() && !contest.autopilot,
            command: contest.command(game.seed()),
        };
        if solo { verdict } else { verdict.for_round(contest, game, wins) }
    }

    fn for_round(self, contest: &Contest, game: &Game, wins: &[u8]) -> Self {
        let decided = wins.iter().any(|&wins| wins >= contest.wins);
        let name = |snake: usize| match (
            snake.checked_sub(contest.rules.players.into()),
            contest.rules.rivals,
        ) {
            (None, _) => format!("Player {}", snake + 1),
            (Some(_), 1) => "The rival".into(),
            (Some(rival), _) => format!("Rival {}", rival + 1),
        };
        let title = match game.winner() {
            None => "Draw".into(),
            Some(winner) if decided => format!("{} wins!", name(winner)),
            Some(winner) => format!("{} scores", name(winner)),
        };
        let first_crash = game
            .snakes()
            .iter()
            .enumerate()
            .find_map(|(number, snake)| Some((number, snake.crash()?.cause)));
        let story = match first_crash {
            None => "No more to eat".into(),
            Some((_, Cause::HeadOn)) => mishap(Cause::HeadOn).into(),
            Some((snake, cause)) => format!("{} {}", name(snake), mishap(cause).to_lowercase()),
        };
        let tally: Vec<_> = wins.iter().map(u8::to_string).collect();
        let question = if decided { "Again?" } else { "Next round?" };
        Self { title, detail: format!("{story} · {}", tally.join("-")), question, ..self }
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

fn placing(contest: &Contest, today: Date) -> Placing {
    match contest.occasion {
        _ if contest.rules.players > 1 => Placing::Nowhere,
        Occasion::Trial => Placing::Nowhere,
        // Another day's challenge may be played, but cannot mend a streak.
        Occasion::Daily(date) if date != today && date != today.previous() => Placing::Nowhere,
        Occasion::Daily(_) => Placing::Daily,
        Occasion::Free(_) | Occasion::Stage(_) => Placing::Table(contest.table()),
    }
}

fn date(contest: &Contest, cx: &Context) -> Date {
    if let Occasion::Daily(date) = contest.occasion { date } else { cx.host.today() }
}

pub fn best_score(contest: &Contest, cx: &Context) -> Option<u32> {
    cx.host
        .records()
        .best(&placing(contest, cx.host.today()), date(contest, cx))
        .map(|run| run.score)
}

/// Saves the replay, the score and any progress. Returns whether the score is a new best.
pub fn file_away(
    contest: &Contest,
    session: &mut Session,
    assisted: bool,
    cx: &mut Context,
) -> bool {
    if matches!(contest.occasion, Occasion::Trial) {
        return false;
    }
    let recording = session.recording();
    let (replay, challenge) = (cx.host.save_replay(recording), recording.challenge().to_string());
    if recording.steps() == 0 {
        return false;
    }
    let (game, snake) = (session.game(), &session.game().snakes()[0]);
    let placing = if assisted { Placing::Nowhere } else { placing(contest, cx.host.today()) };
    let run = Run {
        label: contest.label(),
        score: snake.score(),
        length: snake.length() as u32,
        moves: game.moves(),
        date: date(contest, cx),
        challenge,
        ranked: !assisted && contest.rules.players == 1,
        replay,
    };
    let cleared = match (&contest.occasion, game.outcome()) {
        (Occasion::Stage(index), Some(Outcome::TargetReached | Outcome::Filled)) if !assisted => {
            Some(CAMPAIGN[*index].builtin.id)
        }
        _ => None,
    };
    if let (Occasion::Free(setup), false) = (&contest.occasion, contest.autopilot) {
        cx.setup = setup.clone();
        cx.host.remember_setup(setup);
    }
    let mut new_best = false;
    cx.host.update_records(&mut |records| {
        new_best = records.add(&run, &placing);
        records.cleared.extend(cleared.map(String::from));
    });
    new_best
}
