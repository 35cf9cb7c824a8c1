mod drawn;
mod effort;
mod fillable;
mod handover;
mod items;
mod rivals;
mod twists;
mod winning;

use super::{Autopilot, Rival, Strength};
use crate::game::{Edges, Game, Grid, Map, Mode, MoveEvents, Rules, Size, Tile, TileKind, Turns};

fn rules(edges: Edges) -> Rules {
    Rules { edges, ..Mode::Classic.rules() }
}

fn twisted(twists: &str) -> Rules {
    Rules { twists: twists.parse().unwrap(), ..rules(Edges::Solid) }
}

fn drawn(width: u16, height: u16, mut is_wall: impl FnMut(Tile) -> bool) -> Map {
    let kind = |tile| if is_wall(tile) { TileKind::Wall } else { TileKind::Floor };
    Map::new(Grid::from_fn(Size::new(width, height), kind)).unwrap()
}

fn game_on(level: &Map, rules: Rules, seed: u64) -> Game {
    Game::new(level.clone(), rules, seed).unwrap()
}

/// Plays the first snake until the game ends or the autopilot gives up.
fn fly(game: &mut Game, mut before_move: impl FnMut(&Game, &Autopilot, &Turns)) {
    let mut pilot = Autopilot::new(game.view(), 0);
    while game.outcome().is_none() && !pilot.is_stuck() {
        let turns = crate::game::samples::alone(Some(pilot.choose(game.view())));
        before_move(game, &pilot, &turns);
        game.step(&turns);
    }
}

fn flown(mut game: Game) -> Game {
    fly(&mut game, |_, _, _| {});
    game
}

/// Makes one move, with a rival in each of the `rivals`' seats in order. Any others go straight on.
fn step_with(game: &mut Game, rivals: &mut [Rival]) -> MoveEvents {
    let mut turns = Turns::default();
    turns.iter_mut().zip(rivals).for_each(|(turn, rival)| *turn = Some(rival.choose(game.view())));
    game.step(&turns)
}
