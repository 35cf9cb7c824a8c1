//! Work that would hold up a frame, done on another thread.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// How long a frame waits for a job. Most thumbnails take less, and so never flicker in.
const PATIENCE: Duration = Duration::from_millis(2);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Waiting {
    Briefly,
    /// As a script does, so that its frames repeat.
    UntilDone,
}

pub struct Job<T>(Receiver<T>);

pub enum JobState<T> {
    Done(T),
    Running,
    /// No thread could be started.
    Lost,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, answer) = mpsc::channel();
        _ = std::thread::Builder::new().spawn(move || _ = sender.send(work()));
        Self(answer)
    }

    pub fn poll(&self, waiting: Waiting) -> JobState<T> {
        match self.0.recv_timeout(if waiting == Waiting::Briefly {
            PATIENCE
        } else {
            Duration::MAX
        }) {
            Ok(answer) => JobState::Done(answer),
            Err(RecvTimeoutError::Timeout) => JobState::Running,
            Err(RecvTimeoutError::Disconnected) => JobState::Lost,
        }
    }
}
