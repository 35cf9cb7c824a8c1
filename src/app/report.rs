//! What the script verbs `state` and `text` report, for any platform to write as JSON.

use serde::Serialize;

use super::App;
use super::screens::final_screen;
use crate::game::{Game, Item, Snake, Tile};
use crate::gfx::{Canvas, Rect, TextReport};

/// Where a game stands.
#[derive(Default, Serialize)]
pub struct State {
    screen: &'static str,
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

/// The words and entries on screen.
#[derive(Serialize)]
pub struct Words {
    text: Vec<String>,
    entries: Vec<String>,
    clipped: Vec<String>,
    missing: Vec<char>,
    /// Only on a touch screen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    targets: Vec<TargetState>,
}

#[derive(Serialize)]
struct TargetState {
    id: String,
    at: [i32; 2],
    size: [i32; 2],
}

pub fn state(app: &App) -> State {
    let screen = app.screen_name();
    match app.game() {
        Some(game) => State { screen, ..state_of_game(game) },
        None => State { screen, ..State::default() },
    }
}

/// With the screen that the game would be showing on.
pub fn state_of_game(game: &Game) -> State {
    let screen = match game.outcome() {
        Some(_) => final_screen(game),
        None if game.moves() == 0 || game.awaits_key() => "ready",
        None => "playing",
    };
    State {
        screen,
        moves: game.moves(),
        foods: game.foods().map(pair).collect(),
        snakes: game.snakes().iter().map(snake_state).collect(),
        special: game.star().map(|star| pair(star.tile)),
        seed: Some(game.seed()),
        items: game.items().iter().map(item_state).collect(),
        winner: game.winner(),
    }
}

pub fn words(app: &mut App) -> Words {
    let report = Canvas::read(app.window(), |canvas| app.paint(canvas));
    // That was not shown to anyone.
    app.needs_paint = true;
    let TextReport { text, clipped, missing, targets: noted } = report;
    let mut targets = Vec::new();
    if app.cx.is_touch {
        for target in noted {
            let Rect { x, y, width, height } = target.area;
            targets.push(TargetState { id: target.id, at: [x, y], size: [width, height] });
        }
    }
    Words { text, entries: app.entries(), clipped, missing, targets }
}

fn snake_state(snake: &Snake) -> SnakeState {
    SnakeState {
        body: snake.tiles().map(pair).collect(),
        score: snake.score(),
        cause: snake.crash().map(|crash| crash.cause.name()),
        reversed: snake.reversed_for(),
        lives: snake.lives(),
    }
}

fn item_state(item: &Item) -> ItemState {
    ItemState { kind: item.kind.name(), at: pair(item.tile) }
}

fn pair(tile: Tile) -> [u16; 2] {
    [tile.x, tile.y]
}
