//! One game, with a controller in each seat. It knows nothing of time.

use super::checkpoints::Checkpoints;
use super::stopwatch::Stopwatch;
use super::turn_queue::TurnQueue;
use crate::ai::autopilot::Autopilot;
use crate::ai::rivals::{Rival, RivalState, Strength};
use crate::formats::replay::Recording;
use crate::game::{Game, Heading, MoveEvents, Speed, StartError, Tile, Turns};

enum Controller {
    /// A human who has yet to press a direction.
    Waiting,
    Keys(TurnQueue),
    Autopilot(Box<Autopilot>),
    Rival(Box<Rival>),
}

/// All that a round needs to go on from an earlier step.
#[derive(Clone)]
struct Snapshot {
    game: Game,
    stopwatch: Stopwatch,
    rivals: Vec<Rival>,
    last_casualty: Option<usize>,
}

pub struct Round {
    game: Game,
    stopwatch: Stopwatch,
    recording: Recording,
    seats: Vec<Controller>,
    /// The computer's turns for the coming move, chosen once however long that move is put off.
    chosen: Turns,
    last_casualty: Option<usize>,
    /// `None` if it cannot be rewound.
    checkpoints: Option<Checkpoints<Snapshot>>,
}

impl Round {
    pub fn new(game: Game, strength: Strength) -> Self {
        let mut rivals = Vec::new();
        for seat in game.rules().players.into()..game.rules().snakes() {
            let seed = game.seed().wrapping_add(seat as u64);
            rivals.push(Rival::new(game.view(), seat, strength, seed));
        }
        Self {
            seats: seats(&game, rivals),
            recording: Recording::new(&game),
            chosen: Turns::default(),
            last_casualty: None,
            checkpoints: None,
            stopwatch: Stopwatch::default(),
            game,
        }
    }

    /// One that [`Self::rewind_to`] works on, unless it is a timed contest, which never goes back.
    pub fn rewindable(game: Game, strength: Strength) -> Self {
        let mut round = Self::new(game, strength);
        if !round.game.is_contest() || round.is_stepwise() {
            round.checkpoints = Some(Checkpoints::new(round.snapshot(), round.game.board().size()));
        }
        round
    }

    /// The round as `recording` left it, ready to go on. A rival with no saved state has to think
    /// through the whole of it.
    pub fn resume(
        recording: &Recording,
        strength: Strength,
        rival_states: &[RivalState],
    ) -> Result<Self, StartError> {
        let mut round = Self::rewindable(recording.start()?, strength);
        let rivals = round.seats.iter_mut().skip(recording.rules.players.into());
        for (seat, &state) in rivals.zip(rival_states) {
            if let Controller::Rival(rival) = seat {
                rival.restore(state, recording.steps());
            }
        }
        round.repeat_steps((0..recording.steps()).map(|step| recording.turns(step)));
        Ok(round)
    }

    /// The round as `recording` left it, only to be looked at. No rival thinks, so it is quick.
    pub fn replayed(recording: &Recording) -> Result<Self, StartError> {
        let mut round = Self::new(recording.start()?, Strength::Easy);
        for step in 0..recording.steps() {
            round.step(&recording.turns(step));
        }
        Ok(round)
    }

    /// Takes back every step after `steps`, and gives the players their snakes.
    pub fn rewind_to(&mut self, steps: u32) {
        let Some(checkpoints) = &mut self.checkpoints else { return };
        let (taken_at, snapshot) = checkpoints.back_to(steps).clone();
        let turns: Vec<_> = (taken_at..steps).map(|step| self.recording.turns(step)).collect();
        self.recording.truncate(taken_at);
        self.seats = seats(&snapshot.game, snapshot.rivals);
        self.game = snapshot.game;
        self.stopwatch = snapshot.stopwatch;
        self.last_casualty = snapshot.last_casualty;
        self.chosen = Turns::default();
        self.repeat_steps(turns);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stopwatch(&self) -> &Stopwatch {
        &self.stopwatch
    }

    /// Moves so far, a fatal one included.
    pub fn steps(&self) -> u32 {
        self.recording.steps()
    }

    /// The turns of the latest step, if there is one.
    pub fn last_turns(&self) -> Option<Turns> {
        Some(self.recording.turns(self.steps().checked_sub(1)?))
    }

    pub fn recording(&self) -> Recording {
        let mut recording = self.recording.clone();
        recording.seal(&self.game);
        recording
    }

    /// The snake that crashed most recently.
    pub fn last_casualty(&self) -> Option<usize> {
        self.last_casualty
    }

    /// The first player who has not pressed a direction yet.
    pub fn waiting_for(&self) -> Option<usize> {
        self.seats.iter().position(|seat| matches!(seat, Controller::Waiting))
    }

    pub fn is_on_autopilot(&self) -> bool {
        self.autopilots().next().is_some()
    }

    /// Whether the game has ended, or the autopilot can do no more.
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some() || self.autopilots().any(Autopilot::is_stuck)
    }

    /// Whether keys make the moves, and not the clock.
    pub fn is_stepwise(&self) -> bool {
        self.game.rules().speed == Speed::Step && !self.is_on_autopilot()
    }

    /// Whether every living player has chosen a turn.
    pub fn has_all_turns(&self) -> bool {
        self.seats.iter().zip(self.game.snakes()).all(|(seat, snake)| match seat {
            Controller::Waiting => false,
            Controller::Keys(queue) => queue.next().is_some() || !snake.is_alive(),
            _ => true,
        })
    }

    /// Hands the players' snakes to the autopilot, or back.
    pub fn set_autopilot(&mut self, on: bool) {
        for player in 0..self.game.rules().players.into() {
            self.chosen[player] = None;
            self.seats[player] = if on {
                Controller::Autopilot(Box::new(Autopilot::new(self.game.view(), player)))
            } else {
                Controller::Keys(TurnQueue::default())
            };
        }
    }

    /// A direction key, as pressed. All such keys steer a lone player.
    pub fn steer(&mut self, player: usize, pressed: Heading) {
        let player = player.min(usize::from(self.game.rules().players) - 1);
        self.queue(player, self.through_controls(player, pressed));
    }

    /// The way that a key leads, or the key that leads a way: they differ while controls are reversed.
    pub fn through_controls(&self, player: usize, heading: Heading) -> Heading {
        if self.game.snakes()[player].reversed_for() > 0 { heading.opposite() } else { heading }
    }

    pub fn queue(&mut self, player: usize, heading: Heading) {
        let snake = &self.game.snakes()[player];
        let is_stepwise = self.is_stepwise();
        // Whoever is ready first may change their mind, rather than pile up turns.
        let replaces_turns = is_stepwise || self.waiting_for().is_some();
        match &mut self.seats[player] {
            Controller::Autopilot(_) | Controller::Rival(_) => {}
            Controller::Keys(queue) if !replaces_turns => queue.push(heading, snake),
            seat => {
                let needs_a_turn = is_stepwise || snake.length() == 1 || heading != snake.heading();
                let queue = if needs_a_turn {
                    TurnQueue::starting(heading, snake)
                } else {
                    TurnQueue::default()
                };
                *seat = Controller::Keys(queue);
            }
        }
    }

    /// The turns that each player has pressed and not yet made.
    pub fn queues(&self) -> impl Iterator<Item = Vec<Heading>> {
        self.seats.iter().take(self.game.rules().players.into()).map(|seat| match seat {
            Controller::Keys(queue) => queue.headings(),
            _ => Vec::new(),
        })
    }

    pub fn rival_states(&self) -> Vec<RivalState> {
        self.rivals().map(Rival::saved_state).collect()
    }

    pub fn planned_path(&self) -> Vec<Tile> {
        self.autopilots().flat_map(Autopilot::plan).collect()
    }

    /// All the thinking and moving so far. A unit is roughly a microsecond.
    pub fn work(&self) -> u64 {
        let planning: u64 = self.autopilots().map(Autopilot::work).sum();
        // A rough cost of a move with its rivals' thinking, which grows quickly with their number.
        let cost_of_a_move = self.game.snakes().len().pow(3) as u64;
        planning + self.game.moves() * cost_of_a_move
    }

    /// Whether the coming move would crash a snake that a human steers.
    pub fn is_fatal(&mut self) -> bool {
        let turns = self.turns();
        let mut fates = self.seats.iter().zip(self.game.foresee(&turns));
        fates.any(|(seat, crash)| matches!(seat, Controller::Keys(_)) && crash.is_some())
    }

    pub fn make_move(&mut self) -> MoveEvents {
        let turns = self.turns();
        self.step(&turns)
    }

    fn autopilots(&self) -> impl Iterator<Item = &Autopilot> {
        self.seats.iter().filter_map(|seat| match seat {
            Controller::Autopilot(autopilot) => Some(&**autopilot),
            _ => None,
        })
    }

    fn rivals(&self) -> impl Iterator<Item = &Rival> {
        self.seats.iter().filter_map(|seat| match seat {
            Controller::Rival(rival) => Some(&**rival),
            _ => None,
        })
    }

    /// The turns of the coming move.
    pub fn turns(&mut self) -> Turns {
        let seats = self.seats.iter_mut().zip(self.game.snakes());
        for (turn, (seat, snake)) in self.chosen.iter_mut().zip(seats) {
            *turn = match seat {
                Controller::Keys(queue) => queue.next(),
                _ if turn.is_some() || !snake.is_alive() => *turn,
                Controller::Autopilot(autopilot) => Some(autopilot.choose(self.game.view())),
                Controller::Rival(rival) => Some(rival.choose(self.game.view())),
                Controller::Waiting => None,
            };
        }
        self.chosen
    }

    fn step(&mut self, turns: &Turns) -> MoveEvents {
        let events = self.stopwatch.step(&mut self.game, turns);
        self.recording.push(turns);
        self.chosen = Turns::default();
        let casualty = (0..self.game.snakes().len()).find(|&snake| events.crash(snake).is_some());
        self.last_casualty = casualty.or(self.last_casualty);
        for (number, (seat, snake)) in self.seats.iter_mut().zip(self.game.snakes()).enumerate() {
            match seat {
                Controller::Keys(_) if self.game.awaits_key() => *seat = Controller::Waiting,
                Controller::Keys(queue) if events.drops_turns(number) => {
                    *queue = TurnQueue::default()
                }
                Controller::Keys(queue) => queue.advance(snake),
                _ => {}
            }
        }
        self.keep_checkpoint();
        events
    }

    fn repeat_steps(&mut self, steps: impl IntoIterator<Item = Turns>) {
        for turns in steps {
            for seat in &mut self.seats {
                if let Controller::Rival(rival) = seat {
                    rival.follow(self.game.view());
                }
            }
            self.step(&turns);
        }
        if self.steps() > 0 && !self.game.awaits_key() {
            self.set_autopilot(false);
        }
    }

    fn keep_checkpoint(&mut self) {
        let Some(mut checkpoints) = self.checkpoints.take() else { return };
        if checkpoints.is_due(self.steps()) {
            checkpoints.add(self.steps(), self.snapshot());
        }
        self.checkpoints = Some(checkpoints);
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            game: self.game.clone(),
            stopwatch: self.stopwatch.clone(),
            rivals: self.rivals().cloned().collect(),
            last_casualty: self.last_casualty,
        }
    }
}

/// The players, who have yet to press a key, and then the rivals.
fn seats(game: &Game, rivals: Vec<Rival>) -> Vec<Controller> {
    let players = (0..game.rules().players).map(|_| Controller::Waiting);
    players.chain(rivals.into_iter().map(|rival| Controller::Rival(Box::new(rival)))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Map, Mode, Rules, Size};

    #[test]
    fn a_resumed_round_has_the_same_rivals_who_think_over_only_its_last_moves() {
        let play_to = |round: &mut Round, steps| {
            while round.steps() < steps && !round.is_over() {
                round.steer(0, Heading::Up);
                round.make_move();
            }
            round.recording()
        };
        let thinking = |round: &Round| round.rivals().map(|rival| rival.visits).sum::<u64>();
        for strength in Strength::ALL {
            let rules = Rules { rivals: 2, speed: Speed::Step, lives: 9, ..Mode::Classic.rules() };
            let game = Game::new(Map::open(Size::new(50, 30)), rules, 3).unwrap();
            let mut round = Round::rewindable(game, strength);
            let mut saves = Vec::new();
            for steps in 150..160 {
                saves.push((play_to(&mut round, steps), round.rival_states()));
            }
            let all_the_thinking = thinking(&round);
            let whole = play_to(&mut round, 200);
            assert_eq!(whole.steps(), 200);
            for (recording, rival_states) in &saves {
                let mut resumed = Round::resume(recording, strength, rival_states).unwrap();
                assert!(thinking(&resumed) * 10 < all_the_thinking);
                assert_eq!(play_to(&mut resumed, 200), whole);
                resumed.rewind_to(recording.steps());
                assert_eq!(play_to(&mut resumed, 200), whole);
            }
            let mut of_release_1_1 = Round::resume(&saves[0].0, strength, &[]).unwrap();
            assert_eq!(play_to(&mut of_release_1_1, 200), whole);
        }
    }

    #[test]
    fn after_an_undo_the_rivals_go_on_as_they_did_before() {
        let rules = Rules { rivals: 3, speed: Speed::Step, lives: 9, ..Mode::Classic.rules() };
        let game = Game::new(Map::open(Size::new(30, 30)), rules, 3).unwrap();
        let mut round = Round::rewindable(game, Strength::Medium);
        let play_to = |round: &mut Round, steps| {
            while round.steps() < steps {
                round.steer(0, Heading::Up);
                round.make_move();
            }
            round.recording()
        };
        let recordings: Vec<_> = (0..=100).map(|steps| play_to(&mut round, steps)).collect();
        assert!(!round.is_over());
        for steps in [99, 96, 65, 31, 0] {
            round.rewind_to(steps);
            assert_eq!(round.recording(), recordings[steps as usize]);
            assert_eq!(play_to(&mut round, 100), recordings[100]);
        }
    }
}
