//! Playing at step speed: moves and bumps, keys that wait or are held, undo, restart and hints.

use std::collections::VecDeque;
use std::time::Duration;

use super::Play;
use super::advice::{Advice, Controls};
use super::hint::{Hint, Hints};
use crate::audio::Sound;
use crate::game::{Game, Heading, ItemKind, Obstacle, Tile};
use crate::input::Held;
use crate::ui::{Context, Transition};
use crate::view::Bump;

/// Long enough to read what is in the way.
const BUMP_TIME: Duration = Duration::from_millis(1200);
/// A held key acts no more often than this, however fast the system repeats it.
const HELD_PERIOD: Duration = Duration::from_millis(90);
/// More keys than this during one fall are not a plan.
const MOST_WAITING: usize = 16;

pub struct Stepping {
    pub controls: Controls,
    hints: Hints,
    /// Those that were pressed during a fall.
    waiting: VecDeque<WaitingKey>,
    refusal: Option<Refusal>,
    until_repeat: Duration,
}

struct WaitingKey {
    player: usize,
    pressed: Heading,
}

struct Refusal {
    heading: Heading,
    obstacle: Obstacle,
    age: Duration,
}

impl Stepping {
    pub fn new() -> Self {
        Self {
            controls: Controls::Keys(0),
            hints: Hints::default(),
            waiting: VecDeque::new(),
            refusal: None,
            until_repeat: Duration::ZERO,
        }
    }

    /// For a game that has jumped to another position.
    pub fn reset(&mut self) {
        *self = Self { controls: self.controls, until_repeat: HELD_PERIOD, ..Self::new() };
    }

    pub fn note_move(&mut self, heading: Option<Heading>) {
        self.hints.note_move(heading);
        self.refusal = None;
        self.until_repeat = HELD_PERIOD;
    }

    pub fn is_animated(&self) -> bool {
        self.hints.is_thinking() || self.refusal.is_some() || !self.waiting.is_empty()
    }

    pub fn bump(&self) -> Option<Bump> {
        let Refusal { heading, obstacle, age } = *self.refusal.as_ref()?;
        Some(Bump { heading, tile: obstacle.tile, age: age.div_duration_f32(BUMP_TIME) })
    }
}

impl Play {
    /// A key cuts a slide short, since that hides nothing. A fall is shown to its end.
    pub(super) fn step(&mut self, player: usize, pressed: Heading, cx: &mut Context) -> Transition {
        if !self.must_wait() {
            return self.step_now(player, pressed, cx);
        }
        if self.stepping.waiting.len() < MOST_WAITING {
            self.stepping.waiting.push_back(WaitingKey { player, pressed });
        }
        Transition::Stay
    }

    /// Whether a key has to wait: for a fall, or behind the keys that were pressed during one.
    fn must_wait(&self) -> bool {
        self.falls.is_some() || !self.stepping.waiting.is_empty()
    }

    fn step_now(&mut self, player: usize, pressed: Heading, cx: &mut Context) -> Transition {
        if self.must_crash() {
            return self.crash(cx);
        }
        let heading = self.game_match.live.round.through_controls(0, pressed);
        if let Some(obstacle) = self.game_match.obstacle(heading) {
            self.stepping.refusal = Some(Refusal { heading, obstacle, age: Duration::ZERO });
            cx.play(Sound::Bump);
            return Transition::Stay;
        }
        self.game_match.live.round.steer(player, pressed);
        self.advance(Duration::ZERO, cx)
    }

    pub(super) fn hold(&mut self, held: Held, cx: &mut Context) -> Transition {
        let round = &self.game_match.live.round;
        if self.must_wait() || !self.stepping.until_repeat.is_zero() {
            return Transition::Stay;
        }
        match held {
            Held::Steer { player, heading } => {
                // Leaning on a wall is one bump.
                let way = round.through_controls(0, heading);
                match &mut self.stepping.refusal {
                    Some(refusal) if refusal.heading == way => {
                        refusal.age = refusal.age.min(BUMP_TIME / 2);
                    }
                    _ => return self.step_now(player, heading, cx),
                }
            }
            // Only a fresh press crosses a restart.
            Held::Undo if round.steps() > 0 => self.undo(cx),
            Held::Redo if !self.game_match.would_redo_restart() => return self.redo(cx),
            Held::Undo | Held::Redo => {}
        }
        Transition::Stay
    }

    /// A key that is still waiting is the latest move, so it goes first.
    pub(super) fn undo(&mut self, cx: &mut Context) {
        let was_waiting = self.stepping.waiting.pop_back().is_some();
        if !was_waiting && self.game_match.can_undo() {
            self.rewind(cx);
            cx.play(Sound::Undo);
        }
    }

    pub(super) fn redo(&mut self, cx: &mut Context) -> Transition {
        if self.game_match.would_redo_restart() {
            let started = self.game_match.redo_restart();
            return self.open_round(started, cx);
        }
        self.stepping.waiting.clear();
        self.game_match.redo_move();
        self.advance(Duration::ZERO, cx)
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        self.keeper.note_key(&self.game_match.plan, cx);
        self.stepping.refusal = None;
        self.stepping.waiting.clear();
        self.stepping.hints.ask(&mut self.game_match);
        self.stepping.hints.think(&mut self.game_match, cx.platform());
        self.keeper.save(&self.game_match, cx);
    }

    /// Comes after the clock has moved on.
    pub(super) fn update_stepping(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        let stepping = &mut self.stepping;
        stepping.until_repeat = stepping.until_repeat.saturating_sub(elapsed);
        if let Some(refusal) = &mut stepping.refusal {
            refusal.age += elapsed;
        }
        stepping.refusal.take_if(|refusal| refusal.age >= BUMP_TIME);
        if stepping.hints.is_thinking() {
            stepping.hints.think(&mut self.game_match, cx.platform());
            if !stepping.hints.is_thinking() {
                self.keeper.save(&self.game_match, cx);
            }
        }
        if self.game_match.live.is_gliding() || self.game_match.live.round.is_over() {
            return Transition::Stay;
        }
        if let Some(WaitingKey { player, pressed }) = self.stepping.waiting.pop_front() {
            return self.step_now(player, pressed, cx);
        }
        if !self.is_ready() && self.must_crash() { self.crash(cx) } else { Transition::Stay }
    }

    fn must_crash(&self) -> bool {
        self.game_match.ends_when_stuck() && self.game_match.is_stuck()
    }

    fn crash(&mut self, cx: &mut Context) -> Transition {
        let ahead = self.game_match.game().snakes()[0].heading();
        self.game_match.live.round.queue(0, ahead);
        self.advance(Duration::ZERO, cx)
    }

    pub(super) fn advice(&self, cx: &Context) -> Option<Advice> {
        let Self { game_match, stepping, .. } = self;
        let is_stuck = self.falls.is_none() && game_match.is_stuck();
        if let Some(refusal) = &stepping.refusal
            && !is_stuck
        {
            Some(Advice::of_bump(refusal.obstacle.kind))
        } else if let Some(hint) = stepping.hints.shown() {
            Some(Advice::of_hint(hint, stepping.controls, game_match, cx))
        } else if is_stuck {
            Some(Advice::stuck())
        } else if self.falls.is_none() && is_on_shut_exit(game_match.game()) {
            Some(Advice::shut_exit())
        } else if game_match.live.round.steps() == 0 && game_match.can_undo() {
            Some(Advice::restarted())
        } else {
            None
        }
    }

    /// The tile that a hint says to move to.
    pub(super) fn hinted_tile(&self) -> Option<Tile> {
        let Hint::Move { heading, .. } = self.stepping.hints.shown()? else { return None };
        let game = self.game_match.game();
        game.board().adjacent(game.snakes()[0].head(), heading)
    }
}

fn is_on_shut_exit(game: &Game) -> bool {
    let head = game.snakes()[0].head();
    game.items_of(ItemKind::Exit).any(|exit| exit.tile == head) && !game.exit_is_open()
}
