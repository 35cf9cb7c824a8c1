//! What stops a lone snake's move.

use crate::game::{Cause, Crash, Heading, ItemKind, Tile, TileKind, World, one_turn};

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
    /// Whether the first snake has an obstacle on every side.
    pub fn is_boxed_in(&self) -> bool {
        self.outcome().is_none() && Heading::ALL.into_iter().all(|way| self.obstacle(way).is_some())
    }

    /// What the first snake, or its double, would crash into by going this way, or why it cannot
    /// turn so. A move that is made and ends in a deadly fall has no obstacle.
    pub fn obstacle(&self, heading: Heading) -> Option<Obstacle> {
        let snake = &self.snakes[0];
        if !snake.can_face(heading) {
            return Some(Obstacle { tile: Some(snake.body[1].tile), kind: ObstacleKind::Neck });
        }
        let crash = self.plan(&one_turn(0, heading))[0].crash?;
        Some(self.obstacle_in(crash))
    }

    /// What a crash of the coming move or of the last one is into.
    pub fn obstacle_in(&self, crash: Crash) -> Obstacle {
        let kind = match (crash.cause, crash.tile) {
            (_, None) => ObstacleKind::Edge,
            (Cause::OwnBody, _) => ObstacleKind::OwnBody,
            (Cause::OtherSnake | Cause::HeadOn, _) => ObstacleKind::OtherSnake,
            (_, Some(tile)) => match (self.kind_at(tile), self.board().map().kinds()[tile]) {
                (Some(item), _) if item.is_solid() => ObstacleKind::Item(item),
                // Another snake may have opened it in the same move.
                (_, TileKind::Door) => ObstacleKind::Item(ItemKind::Door),
                (_, TileKind::Spike) => ObstacleKind::Spike,
                _ => ObstacleKind::Wall,
            },
        };
        Obstacle { tile: crash.tile, kind }
    }
}
