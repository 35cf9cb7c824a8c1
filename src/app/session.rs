//! One game being played: who steers each snake, and when the moves fall.

use std::time::Duration;

use super::Sound;
use super::tempo::{LONGEST_FRAME, Tempo, phase};
use super::turn_queue::TurnQueue;
use crate::autopilot::{Autopilot, Rival, Strength};
use crate::game::{Game, Heading, Tile, Turns};
use crate::replay::{Playback, Recording};
use crate::view::{Meal, Scene};

/// A human's move into a crash waits this long for a late turn.
const GRACE: Duration = Duration::from_millis(60);
/// Fast-forward slows down rather than plan for longer than about this many microseconds a frame.
const WORK_A_FRAME: u64 = 9_000;

enum Controller {
    /// A human who has yet to press a direction.
    Waiting,
    Keys(TurnQueue),
    Autopilot(Box<Autopilot>),
    Rival(Box<Rival>),
}

pub struct Session {
    game: Game,
    recording: Recording,
    controllers: Vec<Controller>,
    /// The computer's turns for the coming move, chosen once however long that move is held.
    chosen: Option<Turns>,
    /// Since the last move.
    waited: Duration,
    meals: Vec<Meal>,
    last_casualty: Option<usize>,
    pub tempo: Tempo,
    pub ghost: Option<Playback>,
}

impl Session {
    /// `game` may be under way, with `recording` holding its moves so far.
    pub fn new(game: Game, recording: Recording, strength: Strength) -> Self {
        let controller = |snake: usize| match (snake < game.rules().players.into(), game.moves()) {
            (true, 0) => Controller::Waiting,
            (true, _) => Controller::Keys(TurnQueue::default()),
            (false, _) => Controller::Rival(Box::new(Rival::new(
                &game,
                snake,
                strength,
                game.seed().wrapping_add(snake as u64),
            ))),
        };
        let controllers = (0..game.snakes().len()).map(controller).collect();
        // The first move is due at once, so the first key is answered in the next frame.
        let waited = game.period();
        Self {
            game,
            recording,
            controllers,
            chosen: None,
            waited,
            meals: Vec::new(),
            last_casualty: None,
            tempo: Tempo::default(),
            ghost: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn recording(&mut self) -> &Recording {
        self.recording.seal(&self.game);
        &self.recording
    }

    /// The snake that crashed most recently.
    pub fn last_casualty(&self) -> Option<usize> {
        self.last_casualty
    }

    /// The first player who has not pressed a direction yet.
    pub fn waiting_for(&self) -> Option<usize> {
        self.controllers.iter().position(|controller| matches!(controller, Controller::Waiting))
    }

    pub fn is_on_autopilot(&self) -> bool {
        self.autopilots().next().is_some()
    }

    pub fn is_stuck(&self) -> bool {
        self.autopilots().any(Autopilot::is_stuck)
    }

    /// Hands the players' snakes to the autopilot, or back.
    pub fn set_autopilot(&mut self, on: bool) {
        for (snake, controller) in
            self.controllers.iter_mut().enumerate().take(self.game.rules().players.into())
        {
            *controller = if on {
                Controller::Autopilot(Box::new(Autopilot::new(&self.game, snake)))
            } else {
                Controller::Keys(TurnQueue::default())
            };
        }
        self.chosen = None;
        self.set_tempo(Tempo::default());
    }

    pub fn set_tempo(&mut self, tempo: Tempo) {
        let shown = phase(self.waited, self.period());
        self.tempo = tempo;
        self.waited = self.period().mul_f64(shown.into());
    }

    /// A direction key, as pressed. All such keys steer a lone player.
    pub fn steer(&mut self, player: usize, pressed: Heading) {
        let player = player.min(usize::from(self.game.rules().players) - 1);
        let snake = &self.game.snakes()[player];
        let heading = if snake.reversed_for() > 0 { pressed.opposite() } else { pressed };
        let not_started = self.waiting_for().is_some();
        match &mut self.controllers[player] {
            // Whoever is ready first may change their mind, rather than pile up turns.
            controller @ (Controller::Waiting | Controller::Keys(_)) if not_started => {
                *controller = Controller::Keys(TurnQueue::starting(heading, snake));
            }
            Controller::Keys(queue) => queue.push(heading, snake),
            _ => {}
        }
    }

    /// Makes the moves that fall due in `elapsed`, and returns their sounds.
    pub fn advance(&mut self, elapsed: Duration) -> Vec<Sound> {
        let mut sounds = Vec::new();
        if self.waiting_for().is_some() {
            return sounds;
        }
        let was_held = self.is_held();
        self.waited += elapsed.min(LONGEST_FRAME);
        let work_limit = self.work() + WORK_A_FRAME;
        while self.waited >= self.period() && self.game.outcome().is_none() && !self.is_stuck() {
            let turns = self.turns();
            let fatal = self.kills_a_human(&turns);
            if fatal && self.waited < self.period() + GRACE {
                break;
            }
            // A turn that came late starts a whole new move, so the next is not rushed.
            self.waited =
                if was_held || fatal { Duration::ZERO } else { self.waited - self.period() };
            self.step(&turns, &mut sounds);
            if !self.is_on_autopilot() || self.work() > work_limit {
                self.waited = self.waited.min(self.period());
                break;
            }
        }
        sounds
    }

    pub fn until_next_move(&self) -> Option<Duration> {
        let due = self.period() + if self.is_held() { GRACE } else { Duration::ZERO };
        self.waiting_for().is_none().then(|| due.saturating_sub(self.waited))
    }

    pub fn planned_path(&self) -> Vec<Tile> {
        self.autopilots().flat_map(Autopilot::plan).collect()
    }

    pub fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::still(&self.game);
        for (look, controller) in scene.looks.iter_mut().zip(&self.controllers) {
            if let Controller::Keys(queue) = controller {
                *look = queue.last();
            }
        }
        scene.ghost = self.ghost.as_ref().map(Playback::game);
        if !self.tempo.is_a_blur() {
            (scene.phase, scene.meals) = (phase(self.waited, self.period()), &self.meals);
        }
        scene
    }

    fn period(&self) -> Duration {
        self.tempo.apply(self.game.period())
    }

    /// Whether the coming move fell due, and was put off.
    fn is_held(&self) -> bool {
        self.chosen.is_some()
    }

    fn autopilots(&self) -> impl Iterator<Item = &Autopilot> {
        self.controllers.iter().filter_map(|controller| match controller {
            Controller::Autopilot(autopilot) => Some(&**autopilot),
            _ => None,
        })
    }

    /// Moves cost something too, even when they need no planning.
    fn work(&self) -> u64 {
        self.autopilots().map(Autopilot::work).sum::<u64>()
            + self.game.moves() * self.game.snakes().len().pow(3) as u64
    }

    fn turns(&mut self) -> Turns {
        let mut turns = self.chosen.unwrap_or_default();
        for ((turn, controller), snake) in
            turns.iter_mut().zip(&mut self.controllers).zip(self.game.snakes())
        {
            *turn = match controller {
                Controller::Keys(queue) => queue.next(),
                _ if turn.is_some() || !snake.is_alive() => *turn,
                Controller::Autopilot(autopilot) => Some(autopilot.choose(&self.game)),
                Controller::Rival(rival) => Some(rival.choose(&self.game)),
                Controller::Waiting => None,
            };
        }
        self.chosen = Some(turns);
        turns
    }

    fn kills_a_human(&self, turns: &Turns) -> bool {
        let fates = self.controllers.iter().zip(self.game.foresee(turns));
        fates
            .into_iter()
            .any(|(controller, crash)| matches!(controller, Controller::Keys(_)) && crash.is_some())
    }

    fn step(&mut self, turns: &Turns, sounds: &mut Vec<Sound>) {
        let reports = self.game.step(turns);
        self.chosen = None;
        self.recording.push(turns);
        let casualty = (0..self.game.snakes().len()).find(|&snake| reports.crash(snake).is_some());
        self.last_casualty = casualty.or(self.last_casualty);
        Meal::note(&mut self.meals, &self.game, &reports);
        for (controller, snake) in self.controllers.iter_mut().zip(self.game.snakes()) {
            if let Controller::Keys(queue) = controller {
                queue.advance(snake);
            }
        }
        if self.ghost.as_mut().is_some_and(|ghost| ghost.step().is_none()) {
            self.ghost = None;
        }
        if !self.tempo.is_a_blur() {
            sounds.extend(reports.sounds(&self.game).map(Sound::Tune));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Edges, Map, Mode, Rules};
    use Heading::{Down, Left, Right, Up};

    fn session(board: &str, rules: Rules) -> Session {
        let game = Game::new(Map::from_text(board), rules, 1).unwrap();
        let recording = Recording::new(&game);
        Session::new(game, recording, Strength::Easy)
    }

    fn solid() -> Session {
        session("1... .... .... ...*", Rules { edges: Edges::Solid, ..Mode::Classic.rules() })
    }

    fn wait(session: &mut Session, millis: u32) {
        (0..millis).for_each(|_| _ = session.advance(Duration::from_millis(1)));
    }

    fn head(session: &Session) -> Tile {
        session.game.snakes()[0].head()
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut session = solid();
        session.steer(0, Right);
        wait(&mut session, 1);
        session.advance(Duration::from_secs(5));
        wait(&mut session, 99);
        assert_eq!(session.game.moves(), 1);
        wait(&mut session, 1);
        assert_eq!(session.game.moves(), 2);
    }

    #[test]
    fn a_turn_up_to_60_ms_late_saves_the_snake() {
        for (late, alive) in [(59, true), (60, false)] {
            let mut session = solid();
            session.steer(0, Right);
            wait(&mut session, 3 * 151 + late);
            session.steer(0, Down);
            wait(&mut session, 151);
            assert_eq!(
                (session.game.snakes()[0].is_alive(), head(&session)),
                (alive, Tile::new(3, alive.into()))
            );
        }
    }

    #[test]
    fn three_turns_are_kept_in_order_and_the_eyes_follow_the_last() {
        let mut session = solid();
        [Right, Down, Right, Down].into_iter().for_each(|heading| session.steer(0, heading));
        assert_eq!(session.scene().looks[0], Some(Right));
        wait(&mut session, 3 * 151 + 1);
        assert_eq!(head(&session), Tile::new(3, 1));
    }

    #[test]
    fn a_reversal_queued_before_growing_does_not_delay_the_next_turn() {
        let mut session = session("1*.. .... .... ....", Mode::Classic.rules());
        [Right, Left, Down].into_iter().for_each(|heading| session.steer(0, heading));
        wait(&mut session, 152);
        assert_eq!(head(&session), Tile::new(1, 1));
    }

    #[test]
    fn two_players_wait_for_each_other() {
        let mut session =
            session("1... .... ...2 ...*", Rules { players: 2, ..Mode::Classic.rules() });
        session.steer(0, Up);
        session.steer(0, Right);
        wait(&mut session, 500);
        assert_eq!((session.waiting_for(), session.game.moves()), (Some(1), 0));
        session.steer(1, Left);
        wait(&mut session, 1);
        assert_eq!(head(&session), Tile::new(1, 0));
    }

    #[test]
    fn special_food_reverses_the_keys() {
        let mut session =
            session(&"........ ".repeat(8), Rules { specials: true, ..Mode::Classic.rules() });
        session.steer(0, Right);
        while session.game.snakes()[0].reversed_for() == 0 {
            assert!(session.game.outcome().is_none());
            if session.game.special().is_some_and(|special| special.tile.x == head(&session).x) {
                session.steer(0, Down);
            }
            wait(&mut session, 1);
        }
        let pressed = session.game.snakes()[0].heading().clockwise();
        session.steer(0, pressed);
        wait(&mut session, 151);
        assert_eq!(session.game.snakes()[0].heading(), pressed.opposite());
    }
}
