//! The day's puzzle and its two boards, the calendar of past puzzles, and the one streak.

mod calendar;
mod message;
mod page;
mod result;
mod today;
mod week;
mod words;

pub use page::DailyPage;
pub use result::DailyResult;
pub use today::TodaysPuzzle;
