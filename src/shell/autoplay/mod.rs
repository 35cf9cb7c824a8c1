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
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use summary::{Score, Summary};
use trace::Trace;

use super::atomic;
use super::failure::Failure;
use crate::autopilot::{Autopilot, Rival, Strength};
use crate::game::{Game, NoRoom, Turns};
use crate::replay::Recording;

/// How many finished games a thread may hold while earlier ones are still being played.
const BACKLOG: usize = 8;
/// More threads than this only cost memory.
const MAX_JOBS: usize = 256;

pub struct Options {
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

type NewGame<'a> = &'a (dyn Fn(u64) -> Result<Game, NoRoom> + Sync);

pub fn run(options: &Options, new_game: NewGame, out: &mut dyn Write) -> Result<(), Failure> {
    let mut summary = Summary::new(options.first_seed);
    let mut recording = None;
    match &options.trace {
        None => play_all(options, new_game, |played| {
            summary.add(played.score);
            recording = played.recording;
            Ok(())
        })
        .map_err(Failure::new)?,
        Some(path) => {
            let mut no_room = None;
            let written = atomic::write_with(path, |file| {
                play_all(options, new_game, |played| {
                    summary.add(played.score);
                    recording = played.recording;
                    played.trace.map_or(Ok(()), |trace| trace.write_line(file))
                })
                .inspect_err(|error| no_room = no_room_in(error))
            });
            // A game that cannot start is no fault of the trace file.
            no_room.map_or(written, |no_room| Err(Failure::new(no_room)))?;
        }
    }
    if let Some((path, recording)) = options.record.as_ref().zip(recording) {
        atomic::write(path, &recording.to_bytes())?;
    }
    Ok(if options.json { summary.write_json(out) } else { summary.write_text(out) }?)
}

/// Plays until the game ends or is stuck, with the autopilot for each player.
fn play(game: &mut Game, strength: Strength, mut each_move: impl FnMut(&Game, &Turns)) {
    let players = usize::from(game.rules().players);
    let mut pilots: Vec<_> = (0..players).map(|snake| Autopilot::new(game, snake)).collect();
    let rival = |snake| Rival::new(game, snake, strength, game.seed());
    let mut rivals: Vec<_> = (players..game.rules().snakes()).map(rival).collect();
    while game.outcome().is_none() {
        let mut turns = Turns::default();
        let headings = pilots.iter_mut().map(|pilot| pilot.choose(game));
        let headings = headings.chain(rivals.iter_mut().map(|rival| rival.choose(game)));
        turns.iter_mut().zip(headings).for_each(|(turn, heading)| *turn = Some(heading));
        if pilots.iter().any(Autopilot::is_stuck) {
            return;
        }
        game.step(&turns);
        each_move(game, &turns);
    }
}

struct Played {
    score: Score,
    trace: Option<Trace>,
    recording: Option<Recording>,
}

/// Hands each game to `take` in the order of the seeds, however many threads play them.
fn play_all(
    options: &Options,
    new_game: NewGame,
    mut take: impl FnMut(Played) -> io::Result<()>,
) -> io::Result<()> {
    let games = options.games as usize;
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let jobs = options.jobs.unwrap_or_else(cores).min(games).clamp(1, MAX_JOBS);
    let bar = progress_bar(options.games);
    thread::scope(|scope| {
        let start = |first: usize| {
            let (sender, receiver) = mpsc::sync_channel(BACKLOG);
            let play_share = move || {
                let mut share = (first..games).step_by(jobs);
                share.all(|number| sender.send(play_one(options, new_game, number)).is_ok())
            };
            thread::Builder::new().spawn_scoped(scope, play_share).map(|_| receiver)
        };
        let receivers = (0..jobs).map(start).collect::<io::Result<Vec<_>>>()?;
        for receiver in receivers.iter().cycle().take(games) {
            take(receiver.recv().map_err(io::Error::other)?.map_err(io::Error::other)?)?;
            bar.inc(1);
        }
        Ok(())
    })
}

fn play_one(options: &Options, new_game: NewGame, number: usize) -> Result<Played, NoRoom> {
    let mut game = new_game(options.first_seed.wrapping_add(number as u64))?;
    let mut trace = options.trace.is_some().then(|| Trace::start(&game));
    let mut recording = options.record.is_some().then(|| Recording::new(&game));
    let began = Instant::now();
    play(&mut game, options.strength, |game, turns| {
        trace.iter_mut().for_each(|trace| trace.follow(game));
        recording.iter_mut().for_each(|recording| recording.push(turns));
    });
    recording.iter_mut().for_each(|recording| recording.seal(&game));
    Ok(Played { score: Score::of(&game, began.elapsed()), trace, recording })
}

fn no_room_in(error: &io::Error) -> Option<NoRoom> {
    error.get_ref()?.downcast_ref().copied()
}

/// Drawn on standard error if that is a terminal, and wiped when dropped.
fn progress_bar(games: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    let bar = ProgressBar::new(games.into())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}
