//! What stops a lone snake's move.

use crate::game::{Cause, Heading, ItemKind, Tile, TileKind, World, one_turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle {
    /// `None` for a solid edge.
    pub tile: Option<Tile>,
    pub kind: ObstacleKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObstacleKind {
    Edge,
    Wall,
    Spike,
    /// A stone, a lock, a shut door, or a crate that does not give way.
    Item(ItemKind),
    /// The move is straight back.
    Neck,
    OwnBody,
    /// The double that a twist has added.
    OtherSnake,
}

impl World {
    /// What the first snake, or its double, would crash into by going this way, or why it cannot
    /// turn so. A move that is made and ends in a deadly fall has no obstacle.
    pub fn obstacle(&self, heading: Heading) -> Option<Obstacle> {
        let snake = &self.snakes[0];
        if !snake.can_face(heading) {
            return Some(Obstacle { tile: Some(snake.body[1].tile), kind: ObstacleKind::Neck });
        }
        let crash = self.plan(&one_turn(0, heading))[0].crash?;
        let kind = match (crash.cause, crash.tile) {
            (_, None) => ObstacleKind::Edge,
            (Cause::OwnBody, _) => ObstacleKind::OwnBody,
            (Cause::OtherSnake | Cause::HeadOn, _) => ObstacleKind::OtherSnake,
            (_, Some(tile)) => match self.kind_at(tile) {
                Some(item) => ObstacleKind::Item(item),
                None if self.board().map().kinds()[tile] == TileKind::Spike => ObstacleKind::Spike,
                None => ObstacleKind::Wall,
            },
        };
        Some(Obstacle { tile: crash.tile, kind })
    }
}
