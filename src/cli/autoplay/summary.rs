//! Running totals over the games played, as text or JSON.

use std::collections::HashSet;
use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use crate::game::{Game, Outcome, Regions, Snake};

/// How one game went.
#[derive(Clone, Copy, Debug)]
pub struct GameResult {
    has_won: bool,
    is_alive: bool,
    fill: f64,
    /// The best of the players'.
    points: u32,
    moves: u64,
    time: Duration,
}

impl GameResult {
    pub fn of(game: &Game, time: Duration) -> Self {
        let players = game.players();
        let has_won = (game.outcome() == Some(Outcome::GoalReached) && !game.is_lost())
            || game.winner().is_some_and(|winner| winner < players.len());
        Self {
            has_won,
            is_alive: players.iter().any(Snake::is_alive),
            fill: fill(game),
            points: players.iter().map(Snake::score).max().unwrap_or(0),
            moves: game.moves(),
            time,
        }
    }
}

/// The share of the floor that they can reach that lies under the players' snakes and any double.
fn fill(game: &Game) -> f64 {
    let board = game.board();
    // A snake can go only where its double can.
    let blocks_double =
        |tile| game.double_tile(tile).is_some_and(|it| it == tile || !board.is_floor(it));
    let regions = Regions::without(board, blocks_double);
    let mut covered = HashSet::new();
    for (number, snake) in game.snakes().iter().enumerate() {
        if game.is_player(number) {
            covered.extend(snake.tiles());
        }
    }
    let reached = regions.all().iter().filter(|room| room.iter().any(|it| covered.contains(it)));
    covered.len() as f64 / reached.map(Vec::len).sum::<usize>() as f64
}

#[derive(Default, Serialize)]
pub struct Summary {
    first_seed: u64,
    games: u32,
    won: u32,
    /// Alive, with nothing more to be gained.
    stuck: u32,
    crashed: u32,
    fill: Spread,
    score: Spread,
    moves: Spread,
    seconds: Spread,
}

impl Summary {
    pub fn new(first_seed: u64) -> Self {
        Self { first_seed, ..Self::default() }
    }

    pub fn add(&mut self, result: GameResult) {
        self.games += 1;
        if result.has_won {
            self.won += 1;
        } else if result.is_alive {
            self.stuck += 1;
        } else {
            self.crashed += 1;
        }
        self.fill.add(result.fill);
        self.score.add(result.points.into());
        self.moves.add(result.moves as f64);
        self.seconds.add(result.time.as_secs_f64());
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer(&mut *out, self)?;
        writeln!(out)
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { first_seed, games, won, stuck, crashed, .. } = self;
        writeln!(out, "games  {games}, from seed {first_seed}")?;
        writeln!(out, "ended  {won} won, {stuck} stuck, {crashed} crashed")?;
        // Rounded down, so that only a full board shows as 100%.
        let percent = |share: f64| format!("{:.1}%", (share * 1000.0).floor() / 10.0);
        writeln!(out, "fill   {}", self.fill.describe(percent))?;
        writeln!(out, "score  {}", self.score.describe(|score| format!("{score:.0}")))?;
        writeln!(out, "moves  {}", self.moves.describe(|moves| format!("{moves:.0}")))?;
        writeln!(out, "time   {}", self.seconds.describe(|seconds| format!("{seconds:.3} s")))
    }
}

/// Kept up by Welford's method, so that memory does not grow with the games.
#[derive(Default, Serialize)]
struct Spread {
    mean: f64,
    /// The sample's standard deviation.
    sd: f64,
    min: f64,
    max: f64,
    #[serde(skip)]
    count: f64,
    #[serde(skip)]
    squares: f64,
}

impl Spread {
    fn add(&mut self, value: f64) {
        self.min = if self.count == 0.0 { value } else { self.min.min(value) };
        self.max = self.max.max(value);
        self.count += 1.0;
        let from_old_mean = value - self.mean;
        self.mean += from_old_mean / self.count;
        self.squares += from_old_mean * (value - self.mean);
        self.sd = (self.squares / (self.count - 1.0).max(1.0)).sqrt();
    }

    fn describe(&self, show: impl Fn(f64) -> String) -> String {
        let [mean, sd, min, max] = [self.mean, self.sd, self.min, self.max].map(show);
        format!("mean {mean}, sd {sd}, from {min} to {max}")
    }
}
