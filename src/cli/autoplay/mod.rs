//! `snake autoplay`: many autopilot games with no window, and what they came to.

mod summary;
#[cfg(test)]
mod tests;
mod trace;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use summary::{GameResult, Summary};
use trace::Trace;

use super::failure::Failure;
use super::progress::Progress;
use crate::ai::rivals::Strength;
use crate::cli::files;
use crate::formats::replay::Recording;
use crate::game::Game;
use crate::play::Round;
use crate::text::Text;

/// How many finished games a thread may hold while earlier ones are still being played.
const BACKLOG: usize = 8;
/// More threads than this only cost memory.
const MAX_JOBS: usize = 256;

pub struct Batch {
    pub first_seed: u64,
    pub games: u32,
    /// `None` uses every core.
    pub jobs: Option<usize>,
    pub json: bool,
    pub trace: Option<PathBuf>,
    /// Where the replay goes, in a run of one game.
    pub record: Option<PathBuf>,
    /// Of the rivals, if the rules have any.
    pub strength: Strength,
}

type GameFromSeed<'a> = &'a (dyn Fn(u64) -> Result<Game, Text> + Sync);

pub fn run(batch: &Batch, new_game: GameFromSeed, out: &mut dyn Write) -> Result<(), Failure> {
    let mut summary = Summary::new(batch.first_seed);
    let mut recording = None;
    let mut start_error = None;
    let mut play = |trace_file: &mut dyn Write| {
        play_all(batch, new_game, |played| {
            let played = match played {
                Ok(played) => played,
                Err(reason) => {
                    start_error = Some(reason.clone());
                    return Err(io::Error::other(reason));
                }
            };
            summary.add(played.result);
            recording = played.recording;
            if let Some(trace) = played.trace {
                trace.write_line(trace_file)?;
            }
            Ok(())
        })
    };
    let finished = match &batch.trace {
        Some(path) => files::write_with(path, play),
        None => play(&mut io::sink()).map_err(Failure::new),
    };
    // A game that cannot start is no fault of the trace file.
    if let Some(reason) = start_error {
        return Err(Failure::new(reason));
    }
    finished?;
    if let Some((path, recording)) = batch.record.as_ref().zip(recording) {
        files::write(path, &recording.to_bytes())?;
    }
    if batch.json {
        summary.write_json(out)?;
    } else {
        summary.write_text(out)?;
    }
    Ok(())
}

struct Played {
    result: GameResult,
    trace: Option<Trace>,
    recording: Option<Recording>,
}

/// Hands each game to `take` in the order of the seeds, however many threads play them.
fn play_all(
    batch: &Batch,
    new_game: GameFromSeed,
    mut take: impl FnMut(Result<Played, Text>) -> io::Result<()>,
) -> io::Result<()> {
    let games = batch.games as usize;
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let jobs = batch.jobs.unwrap_or_else(cores).min(games).clamp(1, MAX_JOBS);
    let mut progress = Progress::new();
    let began = Instant::now();
    thread::scope(|scope| {
        let mut receivers = Vec::new();
        for first in 0..jobs {
            let (sender, receiver) = mpsc::sync_channel(BACKLOG);
            receivers.push(receiver);
            thread::Builder::new().spawn_scoped(scope, move || {
                for number in (first..games).step_by(jobs) {
                    if sender.send(play_one(batch, new_game, number)).is_err() {
                        return;
                    }
                }
            })?;
        }
        for (done, receiver) in (1..=games).zip(receivers.iter().cycle()) {
            take(receiver.recv().map_err(io::Error::other)?)?;
            let seconds_left = began.elapsed().as_secs_f64() / done as f64 * (games - done) as f64;
            progress.show(format_args!("{done}/{games} games, {seconds_left:.0} s left"));
        }
        Ok(())
    })
}

fn play_one(batch: &Batch, new_game: GameFromSeed, number: usize) -> Result<Played, Text> {
    let game = new_game(batch.first_seed.wrapping_add(number as u64))?;
    let mut trace = batch.trace.is_some().then(|| Trace::start(&game));
    let began = Instant::now();
    let mut round = Round::new(game, batch.strength);
    round.set_autopilot(true);
    while !round.is_over() {
        let turn = round.turns()[0];
        let heading = round.game().snakes()[0].heading_after(turn);
        let events = round.make_move();
        if let Some(trace) = &mut trace {
            trace.follow(round.game(), heading, &events);
        }
    }
    let recording = batch.record.is_some().then(|| round.recording());
    Ok(Played { result: GameResult::of(round.game(), began.elapsed()), trace, recording })
}
