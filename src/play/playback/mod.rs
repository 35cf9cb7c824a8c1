//! Playing a recording: forwards step by step, or to any point.

#[cfg(test)]
mod tests;

use super::stopwatch::{Stopwatch, Time};
use crate::formats::replay::{Recording, ReplayError};
use crate::game::{Game, MoveEvents};

/// Seeking replays at most the steps between two bookmarks, and their number bounds the memory.
const MAX_BOOKMARKS: u32 = 32;
const MIN_BOOKMARK_SPACING: u32 = 4096;

#[derive(Clone, Debug)]
pub struct Playback {
    recording: Recording,
    game: Game,
    stopwatch: Stopwatch,
    position: u32,
}

impl Playback {
    pub fn new(recording: Recording) -> Result<Self, ReplayError> {
        let game = recording.start().map_err(|_| ReplayError::Damaged)?;
        Ok(Self { recording, game, stopwatch: Stopwatch::default(), position: 0 })
    }

    /// `None` unless the recording has that many steps.
    pub fn at(recording: Recording, steps: u32) -> Option<Self> {
        let mut playback = Self::new(recording).ok()?;
        playback.advance_to(steps);
        (playback.position == steps).then_some(playback)
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stopwatch(&self) -> &Stopwatch {
        &self.stopwatch
    }

    /// `None` for a game that has no clock.
    pub fn time(&self) -> Option<Time> {
        self.stopwatch.time(&self.game)
    }

    /// Steps taken so far.
    pub fn position(&self) -> u32 {
        self.position
    }

    pub fn length(&self) -> u32 {
        self.recording.steps()
    }

    pub fn is_finished(&self) -> bool {
        self.position == self.length()
    }

    /// `None` at the end.
    pub fn step(&mut self) -> Option<MoveEvents> {
        if self.is_finished() {
            return None;
        }
        let events = self.stopwatch.step(&mut self.game, &self.recording.turns(self.position));
        self.position += 1;
        Some(events)
    }

    pub fn advance_to(&mut self, position: u32) {
        while self.position < position.min(self.length()) {
            self.step();
        }
    }

    /// Plays to the end, and checks that it is the end that was recorded.
    pub fn verify(&mut self) -> Result<(), ReplayError> {
        self.advance_to(self.length().saturating_sub(1));
        let ended_early = self.game.outcome().is_some() && !self.is_finished();
        self.step();
        let ends_elsewhere = self.recording.ending.is_some_and(|it| it != self.game.fingerprint());
        if ended_early || ends_elsewhere {
            return Err(ReplayError::EndsDifferently);
        }
        Ok(())
    }
}

#[derive(Clone, Debug)]
struct Bookmark {
    game: Game,
    stopwatch: Stopwatch,
}

/// A verified playback that can also go backwards.
#[derive(Clone, Debug)]
pub struct Timeline {
    pub playback: Playback,
    bookmarks: Vec<Bookmark>,
    spacing: u32,
}

impl Timeline {
    pub fn new(recording: Recording) -> Result<Self, ReplayError> {
        let mut playback = Playback::new(recording)?;
        let spacing = playback.length().div_ceil(MAX_BOOKMARKS).max(MIN_BOOKMARK_SPACING);
        let mut bookmarks = Vec::new();
        for position in (0..playback.length().max(1)).step_by(spacing as usize) {
            playback.advance_to(position);
            bookmarks.push(Bookmark {
                game: playback.game.clone(),
                stopwatch: playback.stopwatch.clone(),
            });
        }
        playback.verify()?;
        let mut timeline = Self { playback, bookmarks, spacing };
        timeline.seek(0);
        Ok(timeline)
    }

    pub fn seek(&mut self, position: u32) {
        let bookmark = (position / self.spacing).min(self.bookmarks.len() as u32 - 1);
        let marked = bookmark * self.spacing;
        if !(marked..=position).contains(&self.playback.position) {
            let Bookmark { game, stopwatch } = self.bookmarks[bookmark as usize].clone();
            self.playback.game = game;
            self.playback.stopwatch = stopwatch;
            self.playback.position = marked;
        }
        self.playback.advance_to(position);
    }
}
