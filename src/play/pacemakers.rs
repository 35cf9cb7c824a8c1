//! The players by whom the time trials' medals are set: the autopilot, and a bot that is as slow
//! to notice a new apple as a person. `cargo test pacemakers -- --nocapture` prints their moves.

use super::{MatchPlan, Origin, Round};
use crate::ai::rivals::Strength;
use crate::game::{Game, Grid, Heading, Medal, Tile, Turns};
use crate::level::Pack;
use crate::options::Options;
use crate::platform::Memory;

const GAMES: u64 = 15;
/// The moves that go by before the bot turns towards a new apple. Each is 125 ms.
const QUICK: u32 = 1;
const SLOW: u32 = 4;

/// The steps from `start` to each tile that can be reached round the snake.
fn steps_from(start: Tile, game: &Game) -> Grid<Option<u32>> {
    let mut steps = Grid::filled(game.board().size(), None);
    steps[start] = Some(0);
    let mut queue = std::collections::VecDeque::from([start]);
    while let Some(tile) = queue.pop_front() {
        for next in game.board().neighbours(tile) {
            let is_free = game.occupant(next).is_none() || next == game.snakes()[0].tail();
            if steps[next].is_none() && is_free {
                steps[next] = steps[tile].map(|steps| steps + 1);
                queue.push_back(next);
            }
        }
    }
    steps
}

/// Keeps a way to its tail, and goes straight on until it has seen the apple.
fn choose(game: &Game, has_seen_food: bool) -> Option<Heading> {
    let snake = &game.snakes()[0];
    let mut ways = Vec::new();
    for heading in Heading::ALL {
        let Some(tile) = game.board().step(snake.head(), heading) else { continue };
        if game.occupant(tile).is_some() && tile != snake.tail() {
            continue;
        }
        let steps = steps_from(tile, game);
        let is_trapped = steps[snake.tail()].is_none();
        let to_food = if has_seen_food { steps[game.food()?].unwrap_or(u32::MAX) } else { 0 };
        ways.push(((is_trapped, to_food, heading != snake.heading()), heading));
    }
    ways.into_iter().min_by_key(|(cost, _)| *cost).map(|(_, heading)| heading)
}

/// The move on which each apple is eaten. The autopilot plays if there is no `delay`.
fn meals(game: Game, delay: Option<u32>) -> Vec<u64> {
    let mut round = Round::new(game.clone(), Strength::Easy);
    round.set_autopilot(true);
    let mut own = game;
    let mut meals = Vec::new();
    for _ in 0..4000 {
        let game = match delay {
            Some(delay) => {
                let since_meal = own.moves() - meals.last().unwrap_or(&0);
                let mut turns = Turns::default();
                turns[0] = choose(&own, meals.is_empty() || since_meal >= delay.into());
                own.step(&turns);
                &own
            }
            None => {
                round.make_move();
                round.game()
            }
        };
        meals.resize(game.goal_progress(0) as usize, game.moves());
        if game.outcome().is_some() {
            break;
        }
    }
    meals
}

#[test]
fn a_quick_player_takes_gold_and_a_slow_one_silver() {
    let pack = Pack::builtins().iter().find(|pack| pack.is_time_trials()).unwrap();
    let plan = |number| {
        let origin = Origin::Stage { pack: pack.clone().into(), number };
        MatchPlan::load(origin, &Options::default(), &Memory::default()).unwrap()
    };
    let mut medals = Vec::new();
    for delay in [None, Some(QUICK), Some(SLOW)] {
        // The shorter trials are the beginnings of the longest.
        let games: Vec<_> =
            (0..GAMES).map(|seed| meals(plan(3).game(seed).unwrap(), delay)).collect();
        for number in 1..=3 {
            let plan = plan(number);
            let apples = usize::from(plan.config.rules.goal.unwrap());
            let mut moves: Vec<_> = games.iter().filter_map(|game| game.get(apples - 1)).collect();
            moves.sort();
            let median = *moves[moves.len() / 2];
            println!("delay {delay:?}, {apples} apples: median {median} of {moves:?}");
            medals.push(plan.level.unwrap().medal(median));
        }
    }
    assert_eq!(medals[3..], [[Medal::Gold; 3], [Medal::Silver; 3]].concat());
}
