//! When each of a move's falls is shown. Times count from the end of the snake's slide.

use std::time::Duration;

use crate::game::{Event, Fall, FallEnd, Faller, ItemKind, MoveEvents, Tile, World};

/// The first row takes this long, and a fall four times as far twice as long.
const FIRST_ROW: Duration = Duration::from_millis(105);
const DOORS: Duration = Duration::from_millis(160);
const LANDING: Duration = Duration::from_millis(120);
const SPARKS: Duration = Duration::from_millis(240);
const SPLASH: Duration = Duration::from_millis(380);
/// In tiles: how far a snake slides on to a spike.
pub(super) const IMPALED: f32 = 0.5;

/// One fall, in time.
#[derive(Clone, Copy, Debug)]
pub struct TimedFall {
    pub fall: Fall,
    pub start: Duration,
    /// When it lands, or meets the spike or the bottom edge.
    pub impact: Duration,
    /// In tiles: how far it goes in all.
    depth: f32,
}

impl TimedFall {
    /// `height` is the faller's, in tiles.
    fn new(fall: Fall, start: Duration, height: u16) -> Self {
        let rows = f32::from(fall.rows);
        let (to_impact, depth) = match fall.end {
            FallEnd::Landed | FallEnd::Exit => (rows, rows),
            FallEnd::Spike(_) => (rows + IMPALED, rows + IMPALED),
            FallEnd::Out => (rows + 0.25, rows + f32::from(height) + 1.0),
        };
        Self { fall, start, impact: start + time_to_fall(to_impact), depth }
    }

    /// The last tile that it is on.
    pub(super) fn last_tile(&self) -> Tile {
        Tile::new(self.fall.from.x, self.fall.from.y + self.fall.rows)
    }

    /// In tiles, below its last tile. It is negative for as long as it has yet to get there.
    pub(super) fn offset(&self, time: Duration) -> f32 {
        let pace = time.saturating_sub(self.start).div_duration_f32(FIRST_ROW);
        (pace * pace).min(self.depth) - f32::from(self.fall.rows)
    }

    /// How far its dust, sparks or splash is along, from 0 to 1, while there is any.
    pub(super) fn aftermath(&self, time: Duration) -> Option<f32> {
        let since = time.checked_sub(self.impact)?;
        (since < self.aftermath_time()).then(|| since.div_duration_f32(self.aftermath_time()))
    }

    fn aftermath_time(&self) -> Duration {
        match self.fall.end {
            FallEnd::Landed => LANDING,
            FallEnd::Exit => Duration::ZERO,
            FallEnd::Spike(_) => SPARKS,
            FallEnd::Out => SPLASH,
        }
    }

    fn end(&self) -> Duration {
        (self.impact + self.aftermath_time()).max(self.start + time_to_fall(self.depth))
    }
}

fn time_to_fall(tiles: f32) -> Duration {
    Duration::from_micros((FIRST_ROW.as_micros() as f32 * tiles.sqrt()) as u64)
}

/// All that falls in one move. It is empty for most.
#[derive(Clone, Debug, Default)]
pub struct Settling {
    /// By column. In each, those before the doors come first.
    pub falls: Vec<TimedFall>,
    /// When the doors begin to open, if they do.
    pub doors: Option<Duration>,
}

impl Settling {
    pub fn of(events: &MoveEvents, world: &World) -> Self {
        let mut settling = Self::default();
        let height = |faller| {
            let rows = || world.snakes()[0].tiles().map(|tile| tile.y);
            match faller {
                Faller::Snake => 1 + rows().max().unwrap_or(0) - rows().min().unwrap_or(0),
                Faller::Crate => 1,
            }
        };
        for event in events.iter() {
            match *event {
                Event::Fell(fall) => {
                    let start = settling.doors.map_or(Duration::ZERO, |doors| doors + DOORS);
                    settling.falls.push(TimedFall::new(fall, start, height(fall.faller)));
                }
                Event::Gone { kind: ItemKind::Door, .. } => {
                    let at_rest = settling.falls.iter().map(|fall| fall.impact).max();
                    settling.doors = Some(at_rest.unwrap_or_default());
                }
                _ => {}
            }
        }
        settling.falls.sort_by_key(|timed| timed.fall.from.x);
        if settling.falls.is_empty() { Self::default() } else { settling }
    }

    /// Each crate looks up its falls in every frame, and thousands can fall at once.
    pub(super) fn in_column(&self, x: u16) -> &[TimedFall] {
        let start = self.falls.partition_point(|timed| timed.fall.from.x < x);
        let end = self.falls.partition_point(|timed| timed.fall.from.x <= x);
        &self.falls[start..end]
    }

    pub fn duration(&self) -> Duration {
        let doors = self.doors.map(|doors| doors + DOORS);
        self.falls.iter().map(TimedFall::end).chain(doors).max().unwrap_or_default()
    }

    /// How far the doors have opened, from 0 to 1.
    pub(super) fn doors_share(&self, time: Duration) -> Option<f32> {
        Some(time.saturating_sub(self.doors?).div_duration_f32(DOORS).min(1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::samples::gravity_game;
    use crate::game::{Heading, one_turn};

    fn settling(rows: &str) -> Settling {
        let mut game = gravity_game(rows, "");
        let events = game.step(&one_turn(0, Heading::Right));
        Settling::of(&events, &game)
    }

    #[test]
    fn a_fall_speeds_up_and_takes_as_long_as_it_needs() {
        assert_eq!(settling("1..E ##.. .... ....").duration(), Duration::ZERO);
        let long = settling("1..E #... .... .... .... ####");
        let offsets = [0, 1, 2, 3].map(|n| long.falls[0].offset(FIRST_ROW * n).round());
        assert_eq!(offsets, [-4.0, -3.0, 0.0, 0.0]);
        assert_eq!(long.duration(), 2 * FIRST_ROW + LANDING);
    }

    #[test]
    fn what_the_doors_held_waits_for_them_and_they_for_all_else() {
        let settling = settling("1K.E #... .D.. .... ####");
        let [first, second] = settling.falls[..] else { panic!("{settling:?}") };
        assert_eq!(settling.doors, Some(first.impact));
        assert_eq!(second.start, first.impact + DOORS);
    }
}
