//! Rewrites a replay's turns so that they deflate better: one snake's after another's, and each as
//! quarter turns to the right of that snake's turn before. Most are then "straight on".

use crate::formats::replay::Recording;
use crate::game::Heading;

pub(super) fn to_relative(run: &Recording) -> Recording {
    let snakes = run.rules.snakes();
    let mut turns = Vec::new();
    for seat in 0..snakes {
        let mut previous = Heading::Right;
        for step in 0..run.steps() as usize {
            let turn = run.turns.get(step * snakes + seat);
            turns.push(turn.map(|heading| rotated(heading, 4 - previous as usize)));
            previous = turn.unwrap_or(previous);
        }
    }
    Recording { turns: turns.into_iter().collect(), ..run.clone() }
}

pub(super) fn to_absolute(run: Recording) -> Recording {
    let steps = run.steps() as usize;
    let mut previous = vec![Heading::Right; run.rules.snakes()];
    let mut turns = Vec::new();
    for step in 0..steps {
        for (seat, previous) in previous.iter_mut().enumerate() {
            let quarters = run.turns.get(seat * steps + step);
            let turn = quarters.map(|quarters| rotated(*previous, quarters as usize));
            turns.push(turn);
            *previous = turn.unwrap_or(*previous);
        }
    }
    Recording { turns: turns.into_iter().collect(), ..run }
}

fn rotated(heading: Heading, quarters: usize) -> Heading {
    Heading::ALL[(heading as usize + quarters) % 4]
}
