//! A round played in time, as in the window.

use std::time::Duration;

use super::clock::{FULL_SPEED, LONGEST_FRAME, MoveAttempt, MoveClock, Mover, Tempo};
use super::playback::Playback;
use super::round::Round;
use crate::game::{Game, MoveEvents};
use crate::view::{Falling, Scene};

/// A human's move into a crash waits this long for a late turn.
const GRACE: Duration = Duration::from_millis(60);
/// Fast-forward slows down rather than plan for longer than about this many microseconds a frame.
const WORK_A_FRAME: u64 = 9_000;
const COUNT_IN: Duration = Duration::from_secs(1);

pub struct LiveRound {
    pub round: Round,
    /// An earlier run of the same game, which moves in step.
    pub ghost: Option<Playback>,
    clock: MoveClock,
    count_in: Duration,
    /// The coming move fell due, and was put off.
    is_put_off: bool,
}

impl LiveRound {
    /// The first move is due at once, so the first key is answered in the next frame.
    pub fn new(round: Round) -> Self {
        let mut clock = MoveClock::default();
        clock.finish_move(round.game());
        Self { round, ghost: None, clock, count_in: Duration::ZERO, is_put_off: false }
    }

    pub fn game(&self) -> &Game {
        self.round.game()
    }

    pub fn tempo(&self) -> Tempo {
        self.clock.tempo()
    }

    /// `pace` is the speed assist, in percent. It slows only a human's game.
    pub fn set_speed(&mut self, tempo: Tempo, pace: u8) {
        let is_timed = !self.round.is_on_autopilot() && !self.round.is_stepwise();
        self.clock.set_speed(tempo, if is_timed { pace } else { FULL_SPEED }, self.round.game());
    }

    /// Gives the player a second to get ready, unless the game waits for a key anyway.
    pub fn count_in(&mut self) {
        if self.is_running() {
            self.count_in = COUNT_IN;
        }
    }

    /// The ghost is left behind, since it cannot go back.
    pub fn rewind_to(&mut self, steps: u32) {
        self.round.rewind_to(steps);
        self.clock = MoveClock::default();
        self.clock.finish_move(self.round.game());
        self.ghost = None;
        self.is_put_off = false;
        self.stop_counting();
        self.count_in();
    }

    pub fn stop_counting(&mut self) {
        self.count_in = Duration::ZERO;
    }

    pub fn set_autopilot(&mut self, on: bool) {
        self.round.set_autopilot(on);
        self.stop_counting();
        self.is_put_off = false;
        self.set_speed(Tempo::default(), FULL_SPEED);
        if !on {
            self.count_in();
        }
    }

    /// 3, 2, 1, then 0 once the count-in is over.
    pub fn count(&self) -> i32 {
        (self.count_in.as_micros() * 3).div_ceil(COUNT_IN.as_micros()) as i32
    }

    /// Makes the moves that fall due in `elapsed`, or at step speed the one that keys have chosen.
    pub fn advance(&mut self, elapsed: Duration) -> Vec<MoveEvents> {
        let elapsed = elapsed.min(LONGEST_FRAME);
        let spare = elapsed.checked_sub(self.count_in);
        self.count_in = self.count_in.saturating_sub(elapsed);
        let Some(spare) = spare else { return Vec::new() };
        if self.round.is_stepwise() && self.round.has_all_turns() && !self.round.is_over() {
            self.clock.finish_move(self.round.game());
        }
        let work_limit = self.round.work() + WORK_A_FRAME;
        let Self { round, is_put_off, clock, .. } = self;
        let moves = clock
            .advance(spare, &mut FrameMoves { round, is_put_off, work_limit, has_moved: false });
        for _ in &moves {
            if let Some(ghost) = &mut self.ghost
                && ghost.step().is_none()
            {
                self.ghost = None;
            }
        }
        moves
    }

    /// Lets the last move be played out, and makes no other.
    pub fn linger(&mut self, elapsed: Duration) {
        self.clock.linger(elapsed.min(LONGEST_FRAME), self.round.game());
    }

    /// `None` while it waits for a key.
    pub fn until_next_move(&self) -> Option<Duration> {
        let grace = if self.is_put_off { GRACE } else { Duration::ZERO };
        self.is_running().then(|| self.count_in + self.clock.until_due(self.game(), grace))
    }

    /// Whether the picture changes with time alone.
    pub fn is_moving(&self) -> bool {
        self.until_next_move().is_some() || self.is_gliding()
    }

    /// Whether the last move is still being shown.
    pub fn is_gliding(&self) -> bool {
        !self.clock.until_due(self.game(), Duration::ZERO).is_zero()
    }

    /// While the last move, in which something fell, is on show.
    pub fn falling(&self) -> Option<Falling<'_>> {
        self.clock.falling(self.game())
    }

    pub fn scene(&self) -> Scene<'_> {
        let mut scene = self.clock.scene(self.game());
        for (turn, queue) in scene.queued_turns.iter_mut().zip(self.round.queues()) {
            *turn = queue.last().copied();
        }
        Scene { ghost: self.ghost.as_ref().map(Playback::game), ..scene }
    }

    /// Whether the next move comes with time, and not with a key.
    fn is_running(&self) -> bool {
        self.round.waiting_for().is_none() && !self.round.is_stepwise()
    }
}

/// The moves of one frame: one for a human, and for the autopilot as many as there is time to plan.
struct FrameMoves<'a> {
    round: &'a mut Round,
    is_put_off: &'a mut bool,
    work_limit: u64,
    has_moved: bool,
}

impl Mover for FrameMoves<'_> {
    fn game(&self) -> &Game {
        self.round.game()
    }

    fn try_move(&mut self, overdue: Duration) -> MoveAttempt {
        let round = &mut *self.round;
        let has_done_enough =
            self.has_moved && (!round.is_on_autopilot() || round.work() > self.work_limit);
        let lacks_keys =
            round.waiting_for().is_some() || (round.is_stepwise() && !round.has_all_turns());
        if has_done_enough || lacks_keys || round.is_over() {
            return MoveAttempt::Idle;
        }
        let is_fatal = !round.is_stepwise() && round.is_fatal();
        if is_fatal && overdue < GRACE {
            *self.is_put_off = true;
            return MoveAttempt::PutOff;
        }
        self.has_moved = true;
        let is_late = std::mem::take(self.is_put_off) || is_fatal;
        let events = round.make_move();
        if is_late { MoveAttempt::MadeLate(events) } else { MoveAttempt::Made(events) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::rivals::Strength;
    use crate::game::{Edges, Heading, Map, Mode, Rules, Speed, Tile};
    use Heading::{Down, Left, Right, Up};

    fn live(board: &str, rules: Rules) -> LiveRound {
        let game = Game::new(Map::from_text(board), rules, 1).unwrap();
        LiveRound::new(Round::new(game, Strength::Easy))
    }

    fn solid() -> LiveRound {
        live("1... .... .... ...*", Rules { edges: Edges::Solid, ..Mode::Classic.rules() })
    }

    fn wait(live: &mut LiveRound, millis: u32) {
        for _ in 0..millis {
            live.advance(Duration::from_millis(1));
        }
    }

    fn head(live: &LiveRound) -> Tile {
        live.game().snakes()[0].head()
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut live = solid();
        live.round.steer(0, Right);
        wait(&mut live, 1);
        live.advance(Duration::from_secs(5));
        wait(&mut live, 99);
        assert_eq!(live.game().moves(), 1);
        wait(&mut live, 1);
        assert_eq!(live.game().moves(), 2);
    }

    #[test]
    fn a_turn_up_to_60_ms_late_saves_the_snake() {
        for (late, alive) in [(59, true), (60, false)] {
            let mut live = solid();
            live.round.steer(0, Right);
            wait(&mut live, 3 * 151 + late);
            live.round.steer(0, Down);
            wait(&mut live, 151);
            assert_eq!(
                (live.game().snakes()[0].is_alive(), head(&live)),
                (alive, Tile::new(3, alive.into()))
            );
        }
    }

    #[test]
    fn three_turns_are_kept_in_order_and_the_eyes_follow_the_last() {
        let mut live = solid();
        for heading in [Right, Down, Right, Down] {
            live.round.steer(0, heading);
        }
        assert_eq!(live.scene().queued_turns[0], Some(Right));
        wait(&mut live, 3 * 151 + 1);
        assert_eq!(head(&live), Tile::new(3, 1));
    }

    #[test]
    fn a_reversal_queued_before_growing_does_not_delay_the_next_turn() {
        let mut live = live("1*.. .... .... ....", Mode::Classic.rules());
        for heading in [Right, Left, Down] {
            live.round.steer(0, heading);
        }
        wait(&mut live, 152);
        assert_eq!(head(&live), Tile::new(1, 1));
    }

    #[test]
    fn two_players_wait_for_each_other() {
        let mut live = live("1... .... ...2 ...*", Rules { players: 2, ..Mode::Classic.rules() });
        live.round.steer(0, Up);
        live.round.steer(0, Right);
        wait(&mut live, 500);
        assert_eq!((live.round.waiting_for(), live.game().moves()), (Some(1), 0));
        live.round.steer(1, Left);
        wait(&mut live, 1);
        assert_eq!(head(&live), Tile::new(1, 0));
    }

    #[test]
    fn a_star_reverses_the_keys() {
        let mut live = live(&"........ ".repeat(8), Rules { stars: true, ..Mode::Classic.rules() });
        live.round.steer(0, Right);
        while live.game().snakes()[0].reversed_for() == 0 {
            assert!(live.game().outcome().is_none());
            if live.game().star().is_some_and(|star| star.tile.x == head(&live).x) {
                live.round.steer(0, Down);
            }
            wait(&mut live, 1);
        }
        let pressed = live.game().snakes()[0].heading().clockwise();
        live.round.steer(0, pressed);
        wait(&mut live, 151);
        assert_eq!(live.game().snakes()[0].heading(), pressed.opposite());
    }

    #[test]
    fn at_step_speed_each_key_is_one_move_however_fast_they_come() {
        let rules = Rules { speed: Speed::Step, length: 2, ..Mode::Classic.rules() };
        let mut live = live(".1...... ........ ........ .......*", rules);
        for heading in [Right, Right, Left, Right, Right, Down] {
            live.round.steer(0, heading);
            live.advance(Duration::ZERO);
        }
        wait(&mut live, 2000);
        assert_eq!((live.game().moves(), head(&live)), (5, Tile::new(5, 1)));
    }

    #[test]
    fn the_assist_slows_the_moves() {
        let mut live = live("1... .... .... ...*", Mode::Classic.rules());
        live.set_speed(Tempo::default(), 50);
        live.round.steer(0, Right);
        wait(&mut live, 10 * 302 - 1);
        assert_eq!(live.game().moves(), 10);
    }
}
