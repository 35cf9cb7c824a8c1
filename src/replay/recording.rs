//! A game as its start and its turns.

use crate::game::{Fingerprint, Game, Heading, Map, NoRoom, Rules, Turns};

/// A recording ends here, even if the game goes on: four weeks at the classic speed.
pub const MAX_STEPS: u32 = 1 << 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub map: Map,
    pub rules: Rules,
    pub seed: u64,
    /// Calls of [`Game::step`], a fatal one included.
    pub(super) steps: u32,
    /// Two bits for each snake's heading in each step, lowest bits first.
    pub(super) headings: Vec<u8>,
    /// The position after the last step, once sealed.
    pub(super) ending: Fingerprint,
}

impl Recording {
    /// For a game that has not moved yet.
    pub fn new(game: &Game) -> Self {
        Self {
            map: game.board().map().clone(),
            rules: *game.rules(),
            seed: game.seed(),
            steps: 0,
            headings: Vec::new(),
            ending: game.fingerprint(),
        }
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn start(&self) -> Result<Game, NoRoom> {
        Game::new(self.map.clone(), self.rules, self.seed)
    }

    /// Notes the step that `game` has just taken.
    pub fn push(&mut self, game: &Game) {
        if self.steps == MAX_STEPS {
            return;
        }
        let first = self.steps as usize * self.rules.snakes();
        for (slot, snake) in (first..).zip(game.snakes()) {
            if slot % 4 == 0 {
                self.headings.push(0);
            }
            let heading = snake.crash().map_or(snake.heading(), |crash| crash.heading);
            self.headings[slot / 4] |= (heading as u8) << (slot % 4 * 2);
        }
        self.steps += 1;
        if self.steps == MAX_STEPS {
            self.ending = game.fingerprint();
        }
    }

    /// Notes where `game` stands, so that playing back can be checked. Do this before storing.
    pub fn seal(&mut self, game: &Game) {
        if self.steps < MAX_STEPS {
            self.ending = game.fingerprint();
        }
    }

    pub(super) fn turns(&self, step: u32) -> Turns {
        let mut turns = Turns::default();
        let snakes = self.rules.snakes();
        for (slot, turn) in (step as usize * snakes..).zip(&mut turns[..snakes]) {
            *turn = Some(Heading::ALL[usize::from(self.headings[slot / 4] >> (slot % 4 * 2) & 3)]);
        }
        turns
    }

    /// The game as it stood after `steps`, with its recording so far.
    pub fn rewound(&self, steps: u32) -> Result<(Game, Self), NoRoom> {
        let mut game = self.start()?;
        let mut recording = Self::new(&game);
        for step in 0..steps.min(self.steps) {
            game.step(&self.turns(step));
            recording.push(&game);
        }
        Ok((game, recording))
    }

    /// The same for all games with this level, these rules and this seed.
    pub fn challenge(&self) -> Fingerprint {
        super::fingerprint_rules(self.map.fingerprint(), &self.rules).number(self.seed)
    }
}
