mod drawn;
mod effort;
mod fillable;
mod handover;
mod items;
mod twists;
mod winning;

use super::Autopilot;
use crate::ai::rivals::{Rival, Strength};
use crate::game::{Edges, Game, Grid, Map, Mode, Rules, Size, Tile, TileKind, Turns};

pub fn rules(edges: Edges) -> Rules {
    Rules { edges, ..Mode::Classic.rules() }
}

pub fn twisted(twists: &str) -> Rules {
    Rules { twists: twists.parse().unwrap(), ..rules(Edges::Solid) }
}

fn drawn(width: u16, height: u16, mut is_wall: impl FnMut(Tile) -> bool) -> Map {
    let kind = |tile| if is_wall(tile) { TileKind::Wall } else { TileKind::Floor };
    Map::new(Grid::from_fn(Size::new(width, height), kind)).unwrap()
}

pub fn game_on(level: &Map, rules: Rules, seed: u64) -> Game {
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
