//! The `state` line: where a game stands, as JSON.

use std::io::Write;

use serde::Serialize;

use super::failure::{Failure, acts_on_a_terminal};
use crate::app::final_screen;
use crate::game::{Game, Item, Snake, Tile};

#[derive(Serialize)]
struct State<'a> {
    screen: &'a str,
    moves: u64,
    foods: Vec<[u16; 2]>,
    snakes: Vec<SnakeState>,
    special: Option<[u16; 2]>,
    seed: Option<u64>,
    items: Vec<ItemState>,
    winner: Option<usize>,
}

#[derive(Serialize)]
struct ItemState {
    kind: &'static str,
    at: [u16; 2],
}

#[derive(Serialize)]
struct SnakeState {
    body: Vec<[u16; 2]>,
    score: u32,
    cause: Option<&'static str>,
    reversed: u32,
    lives: u8,
}

/// The screen that a game would be showing on.
pub fn screen_of(game: &Game) -> &'static str {
    match game.outcome() {
        Some(_) => final_screen(game),
        None if game.moves() == 0 || game.awaits_key() => "ready",
        None => "playing",
    }
}

pub fn print(out: &mut dyn Write, screen: &str, game: Option<&Game>) -> Result<(), Failure> {
    let pair = |tile: Tile| [tile.x, tile.y];
    let snake = |snake: &Snake| SnakeState {
        body: snake.tiles().map(pair).collect(),
        score: snake.score(),
        cause: snake.crash().map(|crash| crash.cause.name()),
        reversed: snake.reversed_for(),
        lives: snake.lives(),
    };
    let item = |item: &Item| ItemState { kind: item.kind.name(), at: pair(item.tile) };
    let state = State {
        screen,
        moves: game.map_or(0, |game| game.moves()),
        foods: game.into_iter().flat_map(|game| game.foods()).map(pair).collect(),
        snakes: game.into_iter().flat_map(|game| game.snakes()).map(snake).collect(),
        special: game.and_then(|game| game.star()).map(|special| pair(special.tile)),
        seed: game.map(Game::seed),
        items: game.into_iter().flat_map(|game| game.items()).map(item).collect(),
        winner: game.and_then(|game| game.winner()),
    };
    print_json(out, &state)
}

pub fn print_json(out: &mut dyn Write, value: &impl Serialize) -> Result<(), Failure> {
    let mut line = String::new();
    // JSON escapes only the first 32 characters by itself.
    for character in serde_json::to_string(value).map_err(Failure::new)?.chars() {
        if acts_on_a_terminal(character) {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    Ok(writeln!(out, "{line}")?)
}
