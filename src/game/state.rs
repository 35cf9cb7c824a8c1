//! A game in progress, and the move that advances it.

use std::sync::Arc;
use std::time::Duration;

use super::food::Foods;
use super::spawn::place_snakes;
use super::{
    Board, Cause, Crash, Fingerprint, FoodKind, Grid, Heading, MAX_SNAKES, Map, NoRoom,
    REVERSED_MOVES, Regions, Rng, Rules, Segment, Snake, Special, Tile, TileKind,
};

/// A heading for each snake; `None` goes straight on.
pub type Turns = [Option<Heading>; MAX_SNAKES];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Snakes cover all the floor that they can reach.
    Filled,
    GoalReached,
    /// No player is left alive, or only one of several snakes is.
    Crashed,
}

/// What one move did to one snake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveEvents {
    pub ate: Option<FoodKind>,
    pub crash: Option<Crash>,
    pub controls_restored: bool,
}

#[derive(Clone, Debug)]
pub struct Game {
    board: Arc<Board>,
    rules: Rules,
    seed: u64,
    snakes: Vec<Snake>,
    occupant: Grid<Option<u8>>,
    foods: Foods,
    moves: u64,
    outcome: Option<Outcome>,
}

impl Game {
    pub fn new(map: Map, rules: Rules, seed: u64) -> Result<Self, NoRoom> {
        let no_room = NoRoom { snakes: rules.snakes(), length: rules.length };
        let board = Board::new(map, rules.edges);
        let plan = Regions::of(&board);
        let mut rng = Rng::new(seed);
        let snakes = place_snakes(&board, &plan, &rules, &mut rng).ok_or(no_room)?;
        let mut occupant = Grid::filled(board.size(), None);
        for (number, snake) in snakes.iter().enumerate() {
            snake.tiles().for_each(|tile| occupant[tile] = Some(number as u8));
        }
        let foods = Foods::new(board.size(), board.map().find(TileKind::Food), rules.specials, rng);
        let mut game = Self {
            board: Arc::new(board),
            rules,
            seed,
            snakes,
            occupant,
            foods,
            moves: 0,
            outcome: None,
        };
        game.survey(&plan);
        game.foods.restock();
        game.food().ok_or(no_room)?;
        Ok(game)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// For recording and sharing a game. No controller may read it.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The players first, then the rivals.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The number of the snake that lies on `tile`, alive or crashed.
    pub fn occupant(&self, tile: Tile) -> Option<usize> {
        self.occupant[tile].map(usize::from)
    }

    /// The plain food; `None` only on a full board.
    pub fn food(&self) -> Option<Tile> {
        self.foods.plain
    }

    pub fn special(&self) -> Option<Special> {
        self.foods.special
    }

    /// The plain food, then any special one.
    pub fn foods(&self) -> impl Iterator<Item = Tile> + use<> {
        self.food().into_iter().chain(self.special().map(|special| special.tile))
    }

    /// Moves made. One in which every snake crashed does not count.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Who won a finished game between several snakes: the survivor, or of several survivors
    /// the one with the highest score. `None` is a draw.
    pub fn winner(&self) -> Option<usize> {
        self.outcome?;
        let best = self.living().map(|(_, snake)| snake.score).max()?;
        let mut leaders = self.living().filter(|(_, snake)| snake.score == best);
        leaders.next().filter(|_| leaders.next().is_none()).map(|(number, _)| number)
    }

    /// The time between moves, which follows the longest player.
    pub fn period(&self) -> Duration {
        self.rules.speed.period(self.players().iter().map(Snake::length).max().unwrap_or(1))
    }

    /// Who would crash if these turns were taken.
    pub fn foresee(&self, turns: &Turns) -> [Option<Crash>; MAX_SNAKES] {
        let mut targets = [None; MAX_SNAKES];
        for (number, snake) in self.living() {
            targets[number] = self.board.step(snake.head(), snake.heading_after(turns[number]));
        }
        let mut crashes = [None; MAX_SNAKES];
        // A crashed snake's tail stays put, which can doom the snake that was following it.
        loop {
            let unharmed = self.living().filter(|&(number, _)| crashes[number].is_none());
            let mut doomed = unharmed.filter_map(|(number, snake)| {
                Some((number, snake, self.collision(number, &targets, &crashes)?))
            });
            let Some((number, snake, cause)) = doomed.next() else { return crashes };
            drop(doomed);
            let heading = snake.heading_after(turns[number]);
            crashes[number] =
                Some(Crash { cause, heading, tile: self.board.landing(snake.head(), heading) });
        }
    }

    /// Moves every living snake at once. Does nothing once the game has an outcome.
    pub fn step(&mut self, turns: &Turns) -> [MoveEvents; MAX_SNAKES] {
        let mut reports = [MoveEvents::default(); MAX_SNAKES];
        if self.outcome.is_some() {
            return reports;
        }
        let crashes = self.foresee(turns);
        // Every tail leaves before any head arrives.
        let mut arrivals = [None; MAX_SNAKES];
        for (number, snake) in self.snakes.iter_mut().enumerate() {
            reports[number].crash = crashes[number];
            snake.crash = snake.crash.or(crashes[number]);
            snake.vacated = None;
            let heading = snake.heading_after(turns[number]);
            let Some(tile) = self.board.step(snake.head(), heading).filter(|_| snake.is_alive())
            else {
                continue;
            };
            arrivals[number] = Some(Segment { tile, heading });
            if self.foods.at(tile).is_none() {
                self.occupant[snake.tail()] = None;
                self.foods.leave(snake.tail());
                snake.vacated = snake.body.pop_back();
            }
        }
        for (number, arrival) in arrivals.into_iter().enumerate() {
            if let Some(head) = arrival {
                reports[number] = self.arrive(number, head);
            }
        }
        self.moves += u64::from(arrivals.iter().any(Option::is_some));
        self.conclude(crashes.iter().any(Option::is_some));
        reports
    }

    /// Identifies the position: the moves, the snakes and the food.
    pub fn fingerprint(&self) -> Fingerprint {
        let with_tile = |print: Fingerprint, tile: Tile| print.number(tile.x).number(tile.y);
        let with_snake = |print: Fingerprint, snake: &Snake| {
            let cause = snake.crash.map_or("", |crash| crash.cause.name());
            snake.tiles().fold(print, with_tile).number(snake.score).bytes(cause.bytes())
        };
        let print = self.snakes.iter().fold(Fingerprint::EMPTY.number(self.moves), with_snake);
        self.foods().fold(print, with_tile)
    }

    fn players(&self) -> &[Snake] {
        &self.snakes[..self.rules.players.into()]
    }

    fn living(&self) -> impl Iterator<Item = (usize, &Snake)> {
        self.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive())
    }

    fn collision(
        &self,
        number: usize,
        targets: &[Option<Tile>],
        crashes: &[Option<Crash>],
    ) -> Option<Cause> {
        let Some(target) = targets[number] else { return Some(Cause::Wall) };
        let head = self.snakes[number].head();
        let meets = |(other, snake): (usize, &Snake)| {
            let swaps = target == snake.head() && targets[other] == Some(head);
            other != number && (targets[other] == Some(target) || swaps)
        };
        if self.living().any(meets) {
            return Some(Cause::HeadOn);
        }
        let owner = self.occupant(target)?;
        let moves_on = crashes[owner].is_none()
            && targets[owner].is_some_and(|tile| self.foods.at(tile).is_none());
        if moves_on && target == self.snakes[owner].tail() {
            None
        } else if owner == number {
            Some(Cause::OwnBody)
        } else {
            Some(Cause::OtherSnake)
        }
    }

    fn arrive(&mut self, number: usize, head: Segment) -> MoveEvents {
        let snake = &mut self.snakes[number];
        snake.body.push_front(head);
        self.occupant[head.tile] = Some(number as u8);
        let ate = self.foods.enter(head.tile);
        snake.score += ate.map_or(0, FoodKind::points);
        snake.eaten += u32::from(ate.is_some());
        let was_reversed = snake.reversed_for > 0;
        snake.reversed_for = match ate {
            Some(FoodKind::Special) => REVERSED_MOVES,
            _ => snake.reversed_for.saturating_sub(1),
        };
        MoveEvents { ate, crash: None, controls_restored: was_reversed && snake.reversed_for == 0 }
    }

    /// Replaces what was eaten, and decides whether the game goes on.
    fn conclude(&mut self, someone_crashed: bool) {
        let last_one_left = self.snakes.len() > 1 && self.living().count() <= 1;
        let over = last_one_left || !self.players().iter().any(Snake::is_alive);
        if someone_crashed && !over {
            // The wreck is a wall from now on, and may shut floor away.
            let wrecked =
                |tile| self.occupant(tile).is_some_and(|owner| !self.snakes[owner].is_alive());
            self.survey(&Regions::without(&self.board, wrecked));
        }
        self.foods.restock();
        let on_target =
            |snake: &Snake| self.rules.goal.is_some_and(|target| snake.eaten >= target.into());
        self.outcome = if over {
            Some(Outcome::Crashed)
        } else if self.food().is_none() {
            Some(Outcome::Filled)
        } else if self.players().iter().any(on_target) {
            Some(Outcome::GoalReached)
        } else {
            self.foods.age_special();
            None
        };
    }

    fn survey(&mut self, plan: &Regions) {
        let heads: Vec<_> = self.living().map(|(_, snake)| snake.head()).collect();
        self.foods.survey(plan, &heads, |tile| self.occupant[tile].is_some());
    }
}
