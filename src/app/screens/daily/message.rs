//! The few lines that a player copies for friends. They show nothing of the board or the route.

use super::words;
use crate::game::Medal;
use crate::level::DailyPuzzle;
use crate::store::Solved;
use crate::text::{Text, t};
use crate::ui::{Context, Transition};

/// The snake in the message is this long at par, and grows with the moves beyond it.
const SQUARES_AT_PAR: u64 = 6;
const MOST_SQUARES_OVER: u64 = 4;

pub fn copy(puzzle: DailyPuzzle, solved: Solved, cx: &mut Context) -> Result<Transition, Text> {
    cx.copy(&message(puzzle, solved, cx))?;
    Ok(Transition::Stay)
}

fn message(puzzle: DailyPuzzle, solved: Solved, cx: &Context) -> String {
    let ui = cx.ui();
    let medal = match solved.medal {
        Medal::Gold => '🥇',
        Medal::Silver => '🥈',
        Medal::Bronze => '🥉',
    };
    let mut lines = vec![
        ui.say(t!("daily.message", puzzle = words::name(puzzle))),
        snake(solved.moves, puzzle.puzzle().par.into()),
        format!("{medal} {}", ui.say(words::moves_against_par(puzzle, solved))),
        format!("💡 {}", ui.say(words::hints(solved))),
    ];
    let streak = cx.store.records().streak(cx.today());
    if streak > 1 && puzzle.date() == cx.today() {
        lines.push(format!("🔥 {}", ui.say(t!("daily.streak", n = streak))));
    }
    if let Some(address) = cx.platform().address() {
        lines.push(format!("{address}?daily-puzzle&date={}", puzzle.date()));
    }
    lines.join("\n")
}

fn snake(moves: u64, par: u64) -> String {
    let over = (moves.saturating_sub(par) * SQUARES_AT_PAR).div_ceil(par.max(1));
    let at_par = "🟩".repeat(SQUARES_AT_PAR as usize);
    format!("🐍{at_par}{}🍎", "🟨".repeat(over.min(MOST_SQUARES_OVER) as usize))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_snake_grows_with_the_moves_over_par_but_keeps_to_one_line() {
        let over = |moves| snake(moves, 12).matches('🟨').count();
        assert_eq!([12, 13, 14, 18, 900].map(over), [0, 1, 1, 3, 4]);
    }
}
