//! Work that could hold up a frame, and its result.

use std::sync::mpsc::{self, Receiver};

use super::seam::{Platform, Wait};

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
