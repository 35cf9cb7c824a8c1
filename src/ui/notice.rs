//! Messages that take turns at the foot of the window.

use std::collections::VecDeque;
use std::time::Duration;

use crate::gfx::Canvas;
use crate::text::Text;
use crate::view::Ui;

const TIME_TO_NOTICE: Duration = Duration::from_millis(600);
const TIME_A_LETTER: Duration = Duration::from_millis(55);
/// A longer notice gets no more time, so that it does not hold up the rest.
const MOST_LETTERS: usize = 200;

#[derive(Default)]
pub struct Notices {
    problems: VecDeque<Text>,
    /// An answer to what the player just did. It goes first, and only the latest matters.
    news: Option<Text>,
    /// News that is held back, and for how much longer.
    coming: Option<(Text, Duration)>,
    /// How long the one on show has been there.
    age: Duration,
}

impl Notices {
    pub fn add_problem(&mut self, message: Text) {
        if !self.problems.contains(&message) {
            self.problems.push_back(message);
        }
    }

    pub fn withdraw(&mut self, message: &Text) {
        self.problems.retain(|problem| problem != message);
    }

    pub fn set_news(&mut self, message: Text) {
        self.news = Some(message);
        self.age = Duration::ZERO;
    }

    pub fn set_news_after(&mut self, delay: Duration, message: Text) {
        self.coming = Some((message, delay));
    }

    pub fn dismiss_news(&mut self) {
        self.coming = None;
        if self.news.take().is_some() {
            self.age = Duration::ZERO;
        }
    }

    /// A notice stays for about as long as it takes to read. Returns whether one came or went.
    pub fn update(&mut self, elapsed: Duration) -> bool {
        if let Some((message, delay)) = self.coming.take() {
            if delay <= elapsed {
                self.set_news(message);
                return true;
            }
            self.coming = Some((message, delay - elapsed));
        }
        let Some(shown) = self.news.as_ref().or(self.problems.front()) else { return false };
        self.age += elapsed;
        let letters = shown.to_string().len().min(MOST_LETTERS) as u32;
        if self.age <= TIME_TO_NOTICE + TIME_A_LETTER * letters {
            return false;
        }
        self.age = Duration::ZERO;
        if self.news.is_some() {
            self.news = None;
        } else {
            self.problems.pop_front();
        }
        true
    }

    /// A panel may have its buttons at the foot of the window, so news goes above it.
    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui, has_panel: bool) {
        match (&self.news, self.problems.front()) {
            (Some(news), _) if has_panel => ui.high_notice(canvas, &ui.say(news), ui.theme.accent),
            (Some(news), _) => ui.notice(canvas, &ui.say(news), ui.theme.accent),
            (None, Some(problem)) => ui.notice(canvas, &ui.say(problem), ui.theme.alert),
            (None, None) => {}
        }
    }
}
