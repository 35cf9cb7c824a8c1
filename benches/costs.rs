//! What painting, stepping, reading levels and planning cost, at the usual size and at about ten
//! times that. Compare figures only within one run.
//!
//! The modules are compiled in from source, so that measuring them makes none of them public.
#![allow(dead_code, unused_imports, reason = "only part of each module is measured")]

#[path = "../src/ai/mod.rs"]
mod ai;
#[path = "../src/formats/mod.rs"]
mod formats;
#[path = "../src/game/mod.rs"]
mod game;
#[path = "../src/gfx/mod.rs"]
mod gfx;
#[path = "../src/level/mod.rs"]
mod level;
#[path = "../src/options/mod.rs"]
mod options;
/// Without the desktop, which would bring in the whole app.
#[path = "../src/platform"]
mod platform {
    mod date;
    mod errors;
    mod memory;
    mod seam;
    pub use date::Date;
    pub use errors::explain;
    pub use memory::Memory;
    pub use seam::*;
}
#[path = "../src/play/mod.rs"]
mod play;
#[path = "../src/setup/mod.rs"]
mod setup;
#[path = "../src/text/mod.rs"]
mod text;
#[path = "../src/view/mod.rs"]
mod view;

use std::hint::black_box;
use std::time::{Duration, Instant};

use ai::autopilot::Autopilot;
use formats::replay::Recording;
use game::{
    Edges, Game, Heading, ItemKind, Map, Mode, Rules, Size, Tile, TileKind, Turns, one_turn,
};
use gfx::{Canvas, Rect};
use image::{GrayImage, ImageFormat, Luma};
use play::Timeline;
use view::hud::Hud;
use view::{BoardView, DEFAULT_WINDOW, Scene, Theme, Ui};

const SOLID: Rules = Rules { edges: Edges::Solid, ..Mode::Classic.rules() };

/// The quickest of many batches, in microseconds a call: the one least disturbed by other work.
fn micros(mut call: impl FnMut()) -> f64 {
    let mut batch = |calls: u32| {
        let start = Instant::now();
        for _ in 0..calls {
            call();
        }
        start.elapsed()
    };
    let calls = (Duration::from_millis(10).div_duration_f64(batch(1)) as u32).max(1);
    (0..25).map(|_| batch(calls)).min().unwrap().as_secs_f64() * 1e6 / f64::from(calls)
}

fn row(what: &str, usual: f64, larger: f64) {
    println!("{what:<58} {usual:>10.3} {larger:>10.3} {:>7.1}x", larger / usual);
}

/// A fixed cycle on an even board: along the rows, and back up the first column.
fn round_trip(game: &Game) -> Turns {
    let Tile { x, y } = game.snakes()[0].head();
    let Size { width, height } = game.board().size();
    let heading = match (x, y % 2) {
        (0, _) if y > 0 => Heading::Up,
        (_, 0) if x < width - 1 => Heading::Right,
        (_, 1) if x > 1 || y == height - 1 => Heading::Left,
        _ => Heading::Down,
    };
    one_turn(0, heading)
}

fn open_game(side: u16) -> Game {
    Game::new(Map::open(Size::new(side, side)), SOLID, 1).unwrap()
}

fn grown(side: u16, length: usize) -> Game {
    let mut game = open_game(side);
    while game.snakes()[0].length() < length {
        game.step(&round_trip(&game));
    }
    game
}

/// By bytes, which is the system's `memset` at any level of optimisation.
fn fill(window: Rect) -> f64 {
    let mut buffer = vec![0; 4 * (window.width * window.height) as usize];
    micros(|| black_box(&mut buffer).fill(black_box(0x12_u8)))
}

fn paint(game: &Game, window: Rect) -> f64 {
    let ui = Ui::new(Theme::DEFAULT, window, false);
    let mut canvas = Canvas::new(window);
    micros(|| {
        let view = BoardView::fit(&ui, ui.field(), game.board().size());
        Scene { phase: 0.5, ..Scene::still(game) }.paint(&mut canvas, ui.field(), &view);
        Hud { status: "Best 399".into(), ..Hud::default() }.paint(&mut canvas, &ui, ui.hud(), game);
        black_box(&canvas);
    })
}

fn step(start: &Game) -> f64 {
    const MOVES: u32 = 10_000;
    let run = || {
        let mut game = start.clone();
        for _ in 0..MOVES {
            black_box(game.step(&round_trip(&game)));
        }
    };
    micros(run) / f64::from(MOVES)
}

/// The mean over games played by a greedy snake, which is not timed.
fn twisted_step(side: u16) -> f64 {
    let twists = "walls,warp,flip,drift,poison,keys,crates,statues,bonuses".parse().unwrap();
    let record = |seed| {
        let start =
            Game::new(Map::open(Size::new(side, side)), Rules { twists, ..SOLID }, seed).unwrap();
        let mut game = start.clone();
        let mut played = Vec::new();
        while game.outcome().is_none() && played.len() < 2000 {
            let kinds = [ItemKind::Food, ItemKind::Key, ItemKind::Crate];
            played.push(game::samples::alone(game::samples::forage(&game, 0, &kinds)));
            game.step(&played[played.len() - 1]);
        }
        (start, played)
    };
    let games: Vec<_> = (1..=5).map(record).collect();
    let run = || {
        for (start, played) in &games {
            let mut game = start.clone();
            for turns in played {
                black_box(game.step(turns));
            }
        }
    };
    micros(run) / games.iter().map(|(_, played)| played.len()).sum::<usize>() as f64
}

fn read(pixels_a_tile: u32) -> f64 {
    let level = level::terrain(Size::new(40, 40), 1);
    let is_wall = |x, y| {
        level.kinds()[Tile::new((x / pixels_a_tile) as u16, (y / pixels_a_tile) as u16)]
            == TileKind::Wall
    };
    let picture = GrayImage::from_fn(40 * pixels_a_tile, 40 * pixels_a_tile, |x, y| {
        Luma([if is_wall(x, y) { 0 } else { 255 }])
    });
    let mut png = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).unwrap();
    micros(|| {
        assert_eq!(
            level::read(png.get_ref(), level::ReadOptions::default(), &level::Legend::default())
                .unwrap()
                .map,
            level
        )
    })
}

/// The mean over one whole game, for each food.
fn plan(side: u16) -> f64 {
    let mut game = open_game(side);
    let start = Instant::now();
    let mut pilot = Autopilot::new(game.view(), 0);
    while game.outcome().is_none() {
        game.step(&one_turn(0, pilot.choose(game.view())));
    }
    start.elapsed().as_secs_f64() * 1e6 / f64::from(game.snakes()[0].eaten())
}

/// From the start to the far end of a replay and back.
fn seek(moves: u32) -> f64 {
    let mut game = open_game(64);
    let mut recording = Recording::new(&game);
    for _ in 0..moves {
        let turns = round_trip(&game);
        game.step(&turns);
        recording.push(&turns);
    }
    recording.seal(&game);
    let mut timeline = Timeline::new(recording).unwrap();
    micros(|| {
        timeline.seek(moves);
        timeline.seek(0);
    })
}

fn main() {
    let large_window = Rect::sized(1900, 2020);
    let full = grown(20, 399);
    println!("{:<58} {:>10} {:>10} {:>8}", "microseconds", "usual", "larger", "growth");
    let plain = fill(DEFAULT_WINDOW);
    let painted = paint(&full, DEFAULT_WINDOW);
    row("plain fill: 600x640, 1900x2020", plain, fill(large_window));
    row("paint a full 20x20 board: 600x640, 1900x2020", painted, paint(&full, large_window));
    row(
        "paint a full board in 600x640: 20x20, 64x64",
        painted,
        paint(&grown(64, 4095), DEFAULT_WINDOW),
    );
    row(
        "step: 200 long on 20x20, 2000 long on 64x64",
        step(&grown(20, 200)),
        step(&grown(64, 2000)),
    );
    row("step with every food twist: 20x20, 64x64", twisted_step(20), twisted_step(64));
    row("read a level: 640x640, 2040x2040 pixels", read(16), read(51));
    row("plan for a food: 20x20, 64x64", plan(20), plan(64));
    row("seek in a replay: 200,000 moves, 2,000,000", seek(200_000), seek(2_000_000));
    println!("\npainting a full board costs {:.1}x a plain fill", painted / plain);
}
