//! Games for the tests of what is drawn.

use crate::game::{Game, Heading, ItemKind, Map, Mode, Rules, Size, Turns};

pub fn open_game(size: Size, players: u8) -> Game {
    Game::new(Map::open(size), Rules { players, ..Mode::Classic.rules() }, 1).unwrap()
}

/// Each snake takes the safe step that leads most directly to something worth taking.
pub fn greedy(game: &Game) -> Turns {
    let wanted = || {
        game.items().iter().filter(|it| {
            !matches!(it.kind, ItemKind::Stone | ItemKind::Lock | ItemKind::Target | ItemKind::Door)
        })
    };
    std::array::from_fn(|seat| {
        let snake = game.snakes().get(seat)?;
        let steps = Heading::ALL.into_iter().filter(|&way| snake.can_face(way));
        let safe = steps.filter_map(|way| Some((way, game.arrival(seat, way)?)));
        let best =
            safe.min_by_key(|(_, tile)| wanted().map(|item| item.tile.distance(*tile)).min());
        best.map(|(way, _)| way)
    })
}
