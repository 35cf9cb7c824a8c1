//! Recording a game as it is played.

use super::turns::PackedTurns;
use crate::formats::score_key::fingerprint_game;
use crate::game::{Body, Fingerprint, Game, Map, Rules, StartError, Turns};

/// A recording ends here, even if the game goes on: four weeks at the classic speed.
pub const MAX_STEPS: u32 = 1 << 24;

/// A game as its start and its turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub map: Map,
    pub rules: Rules,
    pub seed: u64,
    /// How each seat's snake starts.
    pub(crate) bodies: Vec<Body>,
    /// Each seat's turn in each step, a fatal one included.
    pub(crate) turns: PackedTurns,
    /// The position after the last step. `None` if the game went on past [`MAX_STEPS`].
    pub(crate) ending: Option<Fingerprint>,
}

impl Recording {
    /// For a game that has not moved yet.
    pub fn new(game: &Game) -> Self {
        Self {
            map: game.board().map().clone(),
            rules: *game.rules(),
            seed: game.seed(),
            bodies: game.starting_bodies().into(),
            turns: PackedTurns::default(),
            ending: Some(game.fingerprint()),
        }
    }

    /// Calls of [`Game::step`], a fatal one included.
    pub fn steps(&self) -> u32 {
        (self.turns.count() / self.rules.snakes()) as u32
    }

    pub fn start(&self) -> Result<Game, StartError> {
        Game::with_bodies(self.map.clone(), self.rules, self.seed, self.bodies.clone())
    }

    /// Notes the turns of one step.
    pub fn push(&mut self, turns: &Turns) {
        if self.steps() == MAX_STEPS {
            self.ending = None;
        } else {
            for &turn in &turns[..self.rules.snakes()] {
                self.turns.push(turn);
            }
        }
    }

    /// Forgets what came after `steps`.
    pub fn truncate(&mut self, steps: u32) {
        self.turns.truncate(steps as usize * self.rules.snakes());
    }

    /// Notes where `game` stands, so that playing back can be checked. Do this before storing.
    pub fn seal(&mut self, game: &Game) {
        if self.ending.is_some() {
            self.ending = Some(game.fingerprint());
        }
    }

    pub fn turns(&self, step: u32) -> Turns {
        let snakes = self.rules.snakes();
        let mut turns = Turns::default();
        for (seat, turn) in turns.iter_mut().enumerate().take(snakes) {
            *turn = self.turns.get(step as usize * snakes + seat);
        }
        turns
    }

    pub fn is_of(&self, map: &Map, rules: &Rules) -> bool {
        self.map == *map && self.rules == rules.under_version(self.rules.version())
    }

    /// The same for all games with this level, these rules and this seed.
    pub fn challenge(&self) -> Fingerprint {
        fingerprint_game(&self.map, &self.rules).number(self.seed)
    }
}
