//! One game, with a controller in each seat. It knows nothing of time.

use super::turn_queue::TurnQueue;
use crate::ai::autopilot::{Autopilot, Rival, Strength};
use crate::game::{Game, Heading, MoveEvents, NoRoom, Speed, Tile, Turns};
use crate::replay::Recording;

enum Controller {
    /// A human who has yet to press a direction.
    Waiting,
    Keys(TurnQueue),
    Autopilot(Box<Autopilot>),
    Rival(Box<Rival>),
}

pub struct Round {
    game: Game,
    recording: Recording,
    seats: Vec<Controller>,
    /// The computer's turns for the coming move, chosen once however long that move is put off.
    chosen: Turns,
    last_casualty: Option<usize>,
}

impl Round {
    pub fn new(game: Game, strength: Strength) -> Self {
        let controller = |seat: usize| match game.seed().wrapping_add(seat as u64) {
            _ if seat < game.rules().players.into() => Controller::Waiting,
            seed => Controller::Rival(Box::new(Rival::new(game.view(), seat, strength, seed))),
        };
        Self {
            seats: (0..game.rules().snakes()).map(controller).collect(),
            recording: Recording::new(&game),
            chosen: Turns::default(),
            last_casualty: None,
            game,
        }
    }

    /// The round as it stood after `steps`. The rivals think each move over again, which leaves
    /// them in the same mind as they were.
    pub fn resume(recording: &Recording, steps: u32, strength: Strength) -> Result<Self, NoRoom> {
        let mut round = Self::new(recording.start()?, strength);
        for step in 0..steps.min(recording.steps()) {
            round.turns();
            round.step(&recording.turns(step));
        }
        if round.steps() > 0 && !round.game.awaits_key() {
            round.set_autopilot(false);
        }
        Ok(round)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Moves so far, a fatal one included.
    pub fn steps(&self) -> u32 {
        self.recording.steps()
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
        let is_reversed = self.game.snakes()[player].reversed_for() > 0;
        self.queue(player, if is_reversed { pressed.opposite() } else { pressed });
    }

    pub fn queue(&mut self, player: usize, heading: Heading) {
        let (snake, is_stepwise) = (&self.game.snakes()[player], self.is_stepwise());
        let is_starting = self.waiting_for().is_some();
        match &mut self.seats[player] {
            // Whoever is ready first may change their mind, rather than pile up turns.
            seat @ (Controller::Waiting | Controller::Keys(_)) if is_stepwise || is_starting => {
                let needs_a_turn = is_stepwise || snake.length() == 1 || heading != snake.heading();
                let queue = needs_a_turn.then(|| TurnQueue::starting(heading, snake));
                *seat = Controller::Keys(queue.unwrap_or_default());
            }
            Controller::Keys(queue) => queue.push(heading, snake),
            _ => {}
        }
    }

    /// The turns that each player has pressed and not yet made.
    pub fn queues(&self) -> impl Iterator<Item = Vec<Heading>> {
        self.seats.iter().take(self.game.rules().players.into()).map(|seat| match seat {
            Controller::Keys(queue) => queue.headings(),
            _ => Vec::new(),
        })
    }

    pub fn planned_path(&self) -> Vec<Tile> {
        self.autopilots().flat_map(Autopilot::plan).collect()
    }

    /// All the thinking and moving so far. A unit is roughly a microsecond.
    pub fn work(&self) -> u64 {
        self.autopilots().map(Autopilot::work).sum::<u64>()
            + self.game.moves() * self.game.snakes().len().pow(3) as u64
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

    /// Lets the autopilot play to the end.
    pub fn play_out(&mut self, mut after_each_move: impl FnMut(&Game)) {
        self.set_autopilot(true);
        while !self.is_over() {
            self.make_move();
            after_each_move(&self.game);
        }
    }

    fn autopilots(&self) -> impl Iterator<Item = &Autopilot> {
        self.seats.iter().filter_map(|seat| match seat {
            Controller::Autopilot(autopilot) => Some(&**autopilot),
            _ => None,
        })
    }

    fn turns(&mut self) -> Turns {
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
        let events = self.game.step(turns);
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
        events
    }
}
