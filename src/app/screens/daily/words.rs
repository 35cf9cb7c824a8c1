//! Dates, grades, results and the streak in words.

use crate::level::DailyPuzzle;
use crate::platform::Date;
use crate::store::{KeptDays, Solved};
use crate::text::{Text, t};

pub const WEEKDAYS: [Text; 7] = [
    t!("weekday.mon"),
    t!("weekday.tue"),
    t!("weekday.wed"),
    t!("weekday.thu"),
    t!("weekday.fri"),
    t!("weekday.sat"),
    t!("weekday.sun"),
];
/// The puzzles grow harder through the week.
const GRADES: [Text; 7] = [
    t!("grade.mon"),
    t!("grade.tue"),
    t!("grade.wed"),
    t!("grade.thu"),
    t!("grade.fri"),
    t!("grade.sat"),
    t!("grade.sun"),
];
const MONTHS: [Text; 12] = [
    t!("month.jan"),
    t!("month.feb"),
    t!("month.mar"),
    t!("month.apr"),
    t!("month.may"),
    t!("month.jun"),
    t!("month.jul"),
    t!("month.aug"),
    t!("month.sep"),
    t!("month.oct"),
    t!("month.nov"),
    t!("month.dec"),
];

pub fn month(date: Date) -> Text {
    MONTHS[usize::from(date.month()) - 1].clone()
}

pub fn date(date: Date) -> Text {
    let weekday = WEEKDAYS[date.weekday()].clone();
    t!("date.day", weekday = weekday, day = date.day(), month = month(date))
}

pub fn name(puzzle: DailyPuzzle) -> Text {
    t!("puzzle.daily", number = puzzle.number())
}

/// What kind of puzzle it is.
pub fn grade(puzzle: DailyPuzzle) -> Text {
    let grade = GRADES[puzzle.date().weekday()].clone();
    if puzzle.puzzle().twists.has_gravity() {
        t!("daily.with-gravity", grade = grade)
    } else {
        grade
    }
}

pub fn par(puzzle: DailyPuzzle) -> Text {
    t!("daily.par", par = puzzle.puzzle().par)
}

pub fn moves_against_par(puzzle: DailyPuzzle, solved: Solved) -> Text {
    t!("daily.against-par", moves = t!("moves", n = solved.moves), par = puzzle.puzzle().par)
}

pub fn hints(solved: Solved) -> Text {
    if solved.hints == 0 { t!("daily.no-hints") } else { t!("daily.hints", n = solved.hints) }
}

pub fn streak(kept: &KeptDays, today: Date) -> Text {
    match kept.streak(today) {
        0 => t!("daily.no-streak"),
        days if kept.contains(today) => t!("daily.streak", n = days),
        days => t!("daily.streak-open", n = days),
    }
}
