//! The player by whom the tour's pars are set: a bot that takes the shortest way, but is as slow as
//! a person to notice a change.
//! `cargo test tour_pars -- --include-ignored --nocapture` prints its moves.

use std::time::Duration;

use super::{MatchPlan, Origin};
use crate::ai::rivals::{Rival, Strength};
use crate::game::{Event, Game, Outcome, one_turn};
use crate::level::Pack;
use crate::options::Options;
use crate::platform::Memory;

const GAMES: u64 = 21;
/// To see that something is taken, find the next thing and press a key.
const REACTION: Duration = Duration::from_millis(250);
const MOST_MOVES: u32 = 600;

/// `None` if it does not clear the stage.
fn moves_to_clear(mut game: Game) -> Option<u64> {
    let mut bot = Rival::new(game.view(), 0, Strength::Medium, game.seed());
    let period = game.rules().speed.period(game.snakes()[0].length());
    let delay = (REACTION + period / 2).as_micros() / period.as_micros();
    let mut unaware = 0;
    for _ in 0..MOST_MOVES {
        let straight = game.snakes()[0].heading();
        let drifts = unaware > 0 && game.arrival(0, straight).is_some();
        let heading = if drifts { straight } else { bot.choose(game.view()) };
        unaware = unaware.max(1) - 1;
        let events = game.step(&one_turn(0, heading));
        if events.iter().any(|event| matches!(event, Event::Took { .. })) {
            unaware = delay;
        }
        if let Some(outcome) = game.outcome() {
            return (outcome == Outcome::GoalReached).then_some(game.moves());
        }
    }
    None
}

/// A lone stage that is left to chance has the bot's median for its par, rounded up to a five.
fn check(stages: impl IntoIterator<Item = usize>) {
    let pack = Pack::builtin("tour").unwrap();
    for number in stages {
        let origin = Origin::Stage { pack: pack.clone().into(), number };
        let plan = MatchPlan::load(origin, &Options::default(), &Memory::default()).unwrap();
        let Some(par) = plan.level.as_ref().unwrap().par else { continue };
        let game = plan.game(0).unwrap();
        if game.is_left_to_chance() && !game.is_contest() {
            let games = (0..GAMES).map(|seed| plan.game(seed).unwrap());
            let mut moves: Vec<_> = games.filter_map(moves_to_clear).collect();
            moves.sort();
            println!("stage {number}: {moves:?}");
            assert_eq!(
                moves[moves.len() / 2].next_multiple_of(5),
                u64::from(par),
                "stage {number}"
            );
        }
    }
}

#[test]
fn the_first_stage_and_the_fastest_have_the_bots_par() {
    check([1, 15]);
}

#[test]
#[ignore = "slow"]
fn every_stage_has_the_bots_par() {
    check(1..=24);
}
