//! The rules, on boards written as text and on seeded random games.

mod contests;
mod copies;
mod gravity;
mod legend;
mod moves;
mod properties;
mod starts;
mod twists;

use super::*;

const SOLID: Rules = Rules { edges: Edges::Solid, ..Mode::Classic.rules() };
const DUEL: Rules = Rules { players: 2, ..SOLID };

fn game(text: &str, rules: Rules) -> Game {
    Game::new(Map::from_text(text), rules, 1).unwrap()
}

/// Plays one word a move, with one letter for each snake.
fn play(game: &mut Game, moves: &str) {
    for word in moves.split_whitespace() {
        let mut turns = Turns::default();
        for (turn, letter) in turns.iter_mut().zip(word.chars()) {
            *turn = Heading::ALL.into_iter().find(|heading| heading.letter() == letter);
        }
        game.step(&turns);
    }
}

fn body(game: &Game, snake: usize) -> String {
    let tiles: Vec<_> = game.snakes()[snake].tiles().map(|tile| tile.to_string()).collect();
    tiles.join(" ")
}

fn causes(game: &Game) -> Vec<Option<Cause>> {
    game.snakes().iter().map(|snake| snake.crash().map(|crash| crash.cause)).collect()
}

/// The tiles that hold this kind, in reading order.
fn items(game: &Game, kind: ItemKind) -> String {
    let mut tiles: Vec<_> = game.items_of(kind).map(|item| item.tile).collect();
    tiles.sort_by_key(|tile| (tile.y, tile.x));
    tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ")
}

fn with(twists: &str, rules: Rules) -> Rules {
    Rules { twists: twists.parse().unwrap(), ..rules }
}
