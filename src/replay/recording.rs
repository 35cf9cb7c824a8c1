//! Recording a game as it is played.

use super::{Recording, fingerprint_game};
use crate::formats::replay::{MAX_STEPS, PackedTurns};
use crate::game::{Fingerprint, Game, NoRoom, Turns};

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

    pub fn start(&self) -> Result<Game, NoRoom> {
        Game::with_bodies(self.map.clone(), self.rules, self.seed, self.bodies.clone())
    }

    /// Notes the turns of one step.
    pub fn push(&mut self, turns: &Turns) {
        if self.steps() == MAX_STEPS {
            self.ending = None;
        } else {
            turns[..self.rules.snakes()].iter().for_each(|&turn| self.turns.push(turn));
        }
    }

    /// Notes where `game` stands, so that playing back can be checked. Do this before storing.
    pub fn seal(&mut self, game: &Game) {
        self.ending = self.ending.map(|_| game.fingerprint());
    }

    pub fn turns(&self, step: u32) -> Turns {
        let snakes = self.rules.snakes();
        std::array::from_fn(|seat| {
            (seat < snakes).then(|| self.turns.get(step as usize * snakes + seat)).flatten()
        })
    }

    /// The same for all games with this level, these rules and this seed.
    pub fn challenge(&self) -> Fingerprint {
        fingerprint_game(&self.map, &self.rules).number(self.seed)
    }
}
