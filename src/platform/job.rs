//! Work that could hold up a frame: done in the background, or a slice at a time.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::seam::{Platform, Wait};

/// It leaves the rest of a frame for painting.
const TIME_A_SLICE: Duration = Duration::from_millis(10);
/// The clock is read this many times in the usual amount of work.
const STEPS_A_SLICE: usize = 16;

pub struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    pub fn start(
        platform: &dyn Platform,
        wait: Wait,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Self {
        let (sender, result) = mpsc::channel();
        platform.in_background(Box::new(move || _ = sender.send(work())), wait);
        Self(result)
    }

    /// `None` while the work goes on.
    pub fn poll(&self) -> Option<T> {
        self.0.try_recv().ok()
    }

    /// Waits for the result.
    pub fn finish(self) -> T {
        self.0.recv().expect("a platform does the work that it is given")
    }
}

impl dyn Platform + '_ {
    /// Does one frame's share of long work, which is the `usual` amount unless there is a
    /// [`Platform::frame_clock`]. `advance` does the amount that it is given, and may answer.
    pub fn slice<T>(&self, usual: usize, mut advance: impl FnMut(usize) -> Option<T>) -> Option<T> {
        let Some(start) = self.frame_clock() else { return advance(usual) };
        while self.frame_clock()? < start + TIME_A_SLICE {
            if let Some(answer) = advance(usual.div_ceil(STEPS_A_SLICE)) {
                return Some(answer);
            }
        }
        None
    }
}
