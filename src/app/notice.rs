//! Messages that take turns at the foot of the window.

use std::collections::VecDeque;
use std::time::Duration;

use crate::gfx::Canvas;
use crate::text::Text;
use crate::view::Ui;

#[derive(Default)]
pub struct Notices {
    problems: VecDeque<Text>,
    /// An answer to what the player just did. It goes first, and only the latest matters.
    news: Option<Text>,
    /// How long the one on show has been there.
    age: Duration,
}

impl Notices {
    pub fn add_problem(&mut self, message: Text) {
        if !self.problems.contains(&message) {
            self.problems.push_back(message);
        }
    }

    pub fn set_news(&mut self, message: Text) {
        (self.news, self.age) = (Some(message), Duration::ZERO);
    }

    /// A notice stays for about as long as it takes to read. Returns whether one has gone.
    pub fn update(&mut self, elapsed: Duration) -> bool {
        let Some(shown) = self.news.as_ref().or(self.problems.front()) else { return false };
        self.age += elapsed;
        if self.age <= Duration::from_millis(600 + 55 * shown.to_string().len().min(200) as u64) {
            return false;
        }
        self.age = Duration::ZERO;
        self.news.take().or_else(|| self.problems.pop_front()).is_some()
    }

    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui) {
        match (&self.news, self.problems.front()) {
            (Some(news), _) => ui.notice(canvas, &ui.say(news), ui.theme.accent),
            (None, Some(problem)) => ui.notice(canvas, &ui.say(problem), ui.theme.alert),
            (None, None) => {}
        }
    }
}
