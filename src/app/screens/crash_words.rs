//! What a snake crashed into, in words.

use crate::game::{Cause, Game, ItemKind, ObstacleKind, Tile};
use crate::text::{Text, t};

/// `None` for a snake that is alive.
pub fn crash_words(game: &Game, snake: usize) -> Option<Text> {
    let crash = game.snakes()[snake].crash()?;
    let is_statue = |tile| game.item_at(tile).is_some_and(|stone| stone.timer.is_some());
    Some(match (crash.cause, game.obstacle_in(crash).kind) {
        (Cause::Fell, _) => t!("crash.fell"),
        (Cause::Spike, _) => t!("crash.spike"),
        (Cause::Starved, _) => t!("crash.starved"),
        (Cause::HeadOn, _) if game.is_contest() => t!("crash.head-on"),
        (_, ObstacleKind::OtherSnake) => other_snake(game, snake, crash.tile?),
        (_, ObstacleKind::OwnBody | ObstacleKind::Neck) => t!("crash.self"),
        (_, ObstacleKind::Edge) => t!("crash.edge"),
        (_, ObstacleKind::Wall) => t!("crash.wall"),
        (_, ObstacleKind::Spike) => t!("crash.into-spike"),
        (_, ObstacleKind::Item(ItemKind::Crate)) => t!("crash.crate"),
        (_, ObstacleKind::Item(ItemKind::Door)) => t!("crash.door"),
        (_, ObstacleKind::Item(ItemKind::Lock)) => t!("crash.lock"),
        (_, ObstacleKind::Item(_)) if crash.tile.is_some_and(is_statue) => t!("crash.statue"),
        (_, ObstacleKind::Item(_)) => t!("crash.stone"),
    })
}

fn other_snake(game: &Game, snake: usize, tile: Tile) -> Text {
    let seat = game.occupant(tile).map(|other| game.seat_of(other));
    match seat {
        _ if !game.is_contest() || seat == Some(game.seat_of(snake)) => t!("crash.twin"),
        // It lost a life in the same move, and is gone from there.
        None => t!("crash.snake"),
        Some(seat) if !game.is_player(seat) => t!("crash.rival"),
        Some(_) if game.rules().players == 1 => t!("crash.you"),
        Some(seat) => t!("crash.player", number = seat + 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Heading, Map, one_turn};
    use crate::options::Options;

    /// What the first snake hits by making these moves and then going straight on.
    fn words(rows: &str, options: &str, moves: &str) -> String {
        let rules = Options::from_line(&format!("edges=solid {options}")).rules();
        let mut game = Game::new(Map::from_text(rows), rules, 1).unwrap();
        for heading in moves.chars().filter_map(Heading::from_letter) {
            game.step(&one_turn(0, heading));
        }
        crash_words(&game, 0).unwrap().to_string()
    }

    #[test]
    fn a_crash_names_what_was_hit() {
        let hit = |top: &str, moves| words(&format!("{top} .... K... F..T"), "", moves);
        assert_eq!(hit("1#..", "R"), "Hit a wall");
        assert_eq!(hit("1...", "U"), "Hit the edge");
        assert_eq!(hit("1D..", "R"), "Hit a shut door");
        assert_eq!(hit("1C#.", "R"), "Hit a stuck crate");
        assert_eq!(hit("1^..", "R"), "Ran into a spike");
        assert_eq!(words("1FFF ...F .... F...", "", "RRRDLU"), "Bit itself");
        assert_eq!(words("1F.. .... .... F...", "twists=statues", "RRDLU"), "Hit a statue");
        assert_eq!(words("1.... ..... ..... F....", "twists=mirror", "RRDD"), "Hit its twin");
    }

    #[test]
    fn a_crash_into_a_snake_says_whose() {
        let rows = "1..... 2FF... ###### .....F";
        let second_goes_right = |options| {
            let rules = Options::from_line(options).rules();
            let mut game = Game::new(Map::from_text(rows), rules, 1).unwrap();
            game.step(&[Some(Heading::Right); _]);
            game.step(&one_turn(0, Heading::Down));
            crash_words(&game, 0).unwrap().to_string()
        };
        assert_eq!(second_goes_right("rivals=1"), "Hit a rival");
        assert_eq!(second_goes_right("players=2"), "Hit player 2");
    }
}
