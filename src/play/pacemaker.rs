//! The bot by which the time trials' medals are set. Like a person, it takes a move to notice a
//! new apple. `cargo test pacemaker -- --nocapture` prints its figures.

use std::collections::VecDeque;

use super::{MatchPlan, Origin};
use crate::game::{Game, Grid, Heading, Medal, Tile, Turns};
use crate::level::Pack;
use crate::options::Options;
use crate::platform::Memory;

const GAMES: u64 = 15;
const MOST_MOVES: u64 = 4000;

/// The steps from `start` to each tile that can be reached round the snake.
fn steps_from(start: Tile, game: &Game) -> Grid<Option<u32>> {
    let mut steps = Grid::filled(game.board().size(), None);
    steps[start] = Some(0);
    let mut queue = VecDeque::from([start]);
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

/// The move on which each apple is eaten.
fn meals(mut game: Game) -> Vec<u64> {
    let mut meals = Vec::new();
    while game.outcome().is_none() && game.moves() < MOST_MOVES {
        let has_seen_food = meals.last().is_none_or(|&meal| game.moves() > meal);
        let mut turns = Turns::default();
        turns[0] = choose(&game, has_seen_food);
        game.step(&turns);
        meals.resize(game.goal_progress(0) as usize, game.moves());
    }
    meals
}

#[test]
fn gold_is_just_within_the_bots_usual_time() {
    let pack = Pack::builtins().iter().find(|pack| pack.is_time_trials()).unwrap();
    let plan = |number| {
        let origin = Origin::Stage { pack: pack.clone().into(), number };
        MatchPlan::load(origin, &Options::default(), &Memory::default()).unwrap()
    };
    // The shorter trials are the beginnings of the longest.
    let games: Vec<_> = (0..GAMES).map(|seed| meals(plan(3).game(seed).unwrap())).collect();
    for plan in [1, 2, 3].map(plan) {
        let apples = usize::from(plan.config.rules.goal.unwrap());
        let mut moves: Vec<_> = games.iter().filter_map(|game| game.get(apples - 1)).collect();
        moves.sort();
        let median = *moves[moves.len() / 2];
        println!("{apples} apples: a median of {median} moves, of {moves:?}");
        let gold = plan.level.unwrap().moves_for(Medal::Gold).unwrap();
        assert!((median..median * 105 / 100).contains(&gold), "gold is {gold} moves");
    }
}
