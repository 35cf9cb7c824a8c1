//! A match on the board: keys to turns, and what follows each round.

mod advice;
mod bar;
mod briefing;
mod card;
mod falls;
mod hint;
mod hud;
mod keeping;
mod music;
mod opening;
mod paint;
mod pointer;
mod reloading;
mod stepping;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use advice::Controls;
use bar::BarButton;
use card::CardState;
use falls::FallSounds;
use keeping::Keeper;
use stepping::Stepping;

use super::daily::DailyResult;
use super::over::{Over, final_screen};
use super::pause::Pause;
use super::verdict::Verdict;
use crate::app::scoring;
use crate::audio::{MealStreak, Sound};
use crate::game::{Event, Game, Heading, MoveEvents};
use crate::gfx::{Canvas, Point};
use crate::input::{Action, Button, Choice, Keymap};
use crate::level::DailyPuzzle;
use crate::options::Options;
use crate::play::{FULL_SPEED, Match};
use crate::text::{Text, t};
use crate::ui::{Context, Next, Refresh, Reply, Screen, Soundtrack, Transition, Watch};
use crate::view::Painting;

const ANNOUNCEMENT: Duration = Duration::from_millis(1500);

pub struct Play {
    game_match: Match,
    painting: Option<Arc<Painting>>,
    keeper: Keeper,
    past_runs: hud::PastRuns,
    card: CardState,
    /// How much longer to say that the controls are back to normal.
    announcement: Duration,
    stepping: Stepping,
    falls: Option<FallSounds>,
    meals: MealStreak,
    shows_path: bool,
    level_files: Watch,
    /// Why the level's latest save is not the one being played.
    reload_problem: Option<Text>,
}

impl Play {
    fn begin_round(&mut self, cx: &mut Context) {
        let game_match = &mut self.game_match;
        // A game that is under way keeps its standing, but today's puzzle counts whenever it began.
        let puzzle_day = game_match.plan.daily_puzzle().map(DailyPuzzle::date);
        if !game_match.can_undo() || puzzle_day == Some(cx.today()) {
            game_match.is_out_of_date = game_match.plan.is_out_of_date(cx.today());
        }
        let is_timed = !game_match.live.round.is_stepwise();
        let pace = if is_timed { cx.pace().min(game_match.pace) } else { FULL_SPEED };
        if cx.settings.ghost && is_timed && !game_match.plan.autopilot {
            game_match.live.ghost = scoring::ghost(game_match, pace, cx);
        }
        game_match.sync_ghost();
        self.past_runs = hud::PastRuns::of(game_match, pace, cx);
        self.announcement = Duration::ZERO;
        self.stepping.reset();
        self.falls = None;
        self.meals = MealStreak::default();
        self.keeper.begin(game_match, cx);
    }

    /// Files the round, and starts the one that `next` asks for.
    fn start_round(&mut self, next: Next, cx: &mut Context) -> Transition {
        self.keeper.record(&self.game_match, cx);
        if next == Next::Restart {
            self.game_match.forget_rounds();
        }
        let game = self.game_match.game();
        let is_unsolved = self.game_match.is_puzzle() && game.winner().is_none();
        let started = match next {
            _ if is_unsolved => self.game_match.restart_puzzle(),
            Next::SameSeed => self.game_match.start_round(self.game_match.game().seed()),
            _ => self.game_match.next_round(cx.fresh_seed()),
        };
        self.open_round(started, cx)
    }

    /// Shows the round that the match has just started, or leaves if it could not.
    fn open_round(&mut self, started: Result<(), Text>, cx: &mut Context) -> Transition {
        if let Err(reason) = started {
            cx.show_problem(reason);
            return Transition::Back;
        }
        self.begin_round(cx);
        // The card has been read, unless the day has changed meanwhile.
        self.card = self.card.for_next_round(self.game_match.game(), cx);
        if self.game_match.is_out_of_date {
            self.offer_card();
        }
        Transition::Stay
    }

    fn offer_card(&mut self) {
        if !self.has_begun() {
            self.card = CardState::Waiting;
        }
    }

    fn has_begun(&self) -> bool {
        !self.is_ready() || self.game_match.live.round.steps() > 0
    }

    fn following_stage(&self, cx: &mut Context) -> Transition {
        let Some(stage) = self.game_match.plan.next_stage() else { return Transition::Back };
        match cx.load(stage, &Options::default()) {
            Ok(plan) => Transition::Back.then(Transition::play(plan)),
            Err(reason) => {
                cx.show_problem(reason);
                Transition::Back
            }
        }
    }

    fn advance(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        if self.has_begun() {
            self.card = CardState::Gone(self.card.board_room(&self.game_match, cx));
        }
        let count = self.game_match.live.count();
        let moves = self.game_match.advance(elapsed, cx.pace());
        if self.game_match.live.count() != count {
            cx.play(Sound::Tick);
        }
        if !moves.is_empty() {
            self.note_moves(&moves, cx);
        } else if let Some(falls) = &mut self.falls {
            match self.game_match.live.falling() {
                Some(falling) => falls.play_until(falling.time, cx),
                None => self.falls = None,
            }
        } else {
            return Transition::Stay;
        }
        // A last move that has a fall is shown before its verdict.
        let ends = self.falls.is_none() && self.game_match.live.round.is_over();
        if ends { self.conclude(cx) } else { Transition::Stay }
    }

    fn note_moves(&mut self, moves: &[MoveEvents], cx: &mut Context) {
        if !self.game_match.live.tempo().is_a_blur() {
            for events in moves {
                self.announce(events, cx);
            }
        }
        let last_turns = self.game_match.live.round.last_turns();
        self.stepping.note_move(last_turns.and_then(|turns| turns[0]));
        self.keeper.note_move();
        self.falls = FallSounds::of(&self.game_match.live);
    }

    fn announce(&mut self, events: &MoveEvents, cx: &mut Context) {
        let game = self.game_match.game();
        for sound in Sound::of_move(events, game) {
            let semitones = if sound == Sound::Eat { self.meals.eat(game.moves()) } else { 0 };
            cx.play_higher(sound, semitones);
        }
        for event in events.iter() {
            if let Event::ControlsRestored { snake } = *event
                && snake < game.rules().players.into()
            {
                self.announcement = ANNOUNCEMENT;
            }
        }
    }

    fn conclude(&mut self, cx: &mut Context) -> Transition {
        let standing = self.keeper.record(&self.game_match, cx);
        self.keeper.save(&self.game_match, cx);
        if let Some(result) = DailyResult::of(&self.game_match) {
            cx.play(Sound::Win);
            return Transition::list(result);
        }
        let verdict = Verdict::new(&self.game_match, standing, cx);
        if verdict.is_happy {
            cx.play(Sound::Win);
        }
        let board_room = self.card.board_room(&self.game_match, cx);
        Transition::list(Over::new(verdict, &self.game_match, board_room, cx))
    }

    fn pause(&self, cx: &Context) -> Transition {
        Transition::list(Pause::new(&self.game_match, self.card.board_room(&self.game_match, cx)))
    }

    fn rewind(&mut self, cx: &mut Context) {
        if !self.game_match.is_puzzle() {
            self.keeper.note_help(&mut self.game_match, cx);
        }
        self.game_match.rewind();
        self.stepping.reset();
        self.falls = None;
        self.keeper.begin(&self.game_match, cx);
    }

    fn steer(&mut self, player: usize, pressed: Heading, cx: &mut Context) -> Transition {
        self.keeper.note_key(&self.game_match.plan, cx);
        cx.seats.note_steering(player);
        // News of the last game would hide the foot of this one.
        if self.is_ready() {
            cx.notices.dismiss_news();
        }
        if self.game_match.live.round.is_stepwise() {
            return self.step(player, pressed, cx);
        }
        self.game_match.live.round.steer(player, pressed);
        Transition::Stay
    }

    fn click(&mut self, point: Point, cx: &mut Context) -> Transition {
        match pointer::action_at(point, &self.game_match, self.card, cx) {
            Some(Action::Steer { player, heading }) => {
                self.stepping.controls = Controls::Pointer;
                self.steer(player, heading, cx)
            }
            Some(meant) => self.act(meant, cx),
            None => Transition::Stay,
        }
    }

    fn is_ready(&self) -> bool {
        self.game_match.live.round.waiting_for().is_some()
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        if self.game_match.live.round.is_over() && self.falls.is_some() {
            final_screen(self.game_match.game())
        } else if self.is_ready() {
            "ready"
        } else {
            "playing"
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let buttons = bar::buttons(&self.game_match);
        let is_ready = self.is_ready();
        let Match { plan, live, .. } = &mut self.game_match;
        let is_watching = live.round.is_on_autopilot();
        let is_stepwise = live.round.is_stepwise();
        match action {
            // The verdict is on its way, and only taking back a loss may come before it.
            Action::Rewind | Action::Restart if live.game().is_lost() && self.falls.is_some() => {
                let next = if action == Action::Rewind { Next::Rewind } else { Next::SameSeed };
                return self.reply(Reply::Game(next), cx);
            }
            _ if live.round.is_over() && self.falls.is_some() => {}
            Action::Autopilot if plan.config.rules.twists.has_gravity() => {
                cx.show_news(t!("gravity.no-autopilot"));
            }
            Action::Steer { player, heading } => {
                self.stepping.controls = Controls::Keys(player);
                return self.steer(player, heading, cx);
            }
            Action::Held(held) if is_stepwise => return self.hold(held, cx),
            Action::Back if plan.is_test_play() => return Transition::Back,
            Action::Blur if is_ready || is_stepwise => {}
            Action::Back | Action::Pause | Action::Blur | Action::Press(_, Button::Right) => {
                live.stop_counting();
                self.keeper.save(&self.game_match, cx);
                return self.pause(cx);
            }
            Action::Press(point, Button::Left) => return self.click(point, cx),
            Action::Choose(place) => return self.act(buttons[place].action(), cx),
            Action::Autopilot if plan.config.rules.players == 1 => {
                self.keeper.note_key(plan, cx);
                live.set_autopilot(!is_watching);
                self.keeper.note_help(&mut self.game_match, cx);
                self.keeper.save(&self.game_match, cx);
            }
            Action::Faster if is_watching => live.set_speed(live.tempo().changed(1), FULL_SPEED),
            Action::Slower if is_watching => live.set_speed(live.tempo().changed(-1), FULL_SPEED),
            Action::ShowPath if is_watching => self.shows_path = !self.shows_path,
            Action::WholeBoard => {
                cx.change_settings(|settings| settings.whole_board = !settings.whole_board);
            }
            Action::Rewind if is_stepwise => self.undo(cx),
            Action::Redo if is_stepwise => return self.redo(cx),
            Action::Restart if buttons.contains(&BarButton::Restart) => {
                let next = if self.game_match.is_puzzle() { Next::SameSeed } else { Next::Again };
                return self.start_round(next, cx);
            }
            Action::Hint if buttons.contains(&BarButton::Hint) => self.ask_for_hint(cx),
            _ => {}
        }
        Transition::Stay
    }

    fn choices(&self, _cx: &Context) -> Vec<Choice> {
        bar::buttons(&self.game_match).iter().map(|button| button.choice()).collect()
    }

    fn keymap(&self) -> Keymap {
        Keymap::Game { players: self.game_match.game().rules().players.into() }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        self.announcement = self.announcement.saturating_sub(elapsed);
        self.keeper.update(elapsed, &self.game_match, cx);
        match self.advance(elapsed, cx) {
            Transition::Stay => self.update_stepping(elapsed, cx),
            verdict => verdict,
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        let Reply::Game(next) = reply else { return Transition::Stay };
        match next {
            Next::Resume => self.game_match.live.count_in(),
            Next::Rewind => self.rewind(cx),
            Next::Hint => {
                self.rewind(cx);
                return self.act(Action::Hint, cx);
            }
            Next::Leave if self.game_match.plan.is_own_setup() => return Transition::Home,
            Next::Leave => return Transition::Back,
            Next::SameSeed | Next::Again | Next::Restart => return self.start_round(next, cx),
            Next::ChooseReading => return self.readings(cx),
            Next::FollowingStage => return self.following_stage(cx),
        }
        Transition::Stay
    }

    /// A save that cannot be played leaves the game as it is.
    fn poll(&mut self, cx: &mut Context) -> Refresh {
        if !self.level_files.sees_change(cx) {
            return Refresh::Unchanged;
        }
        self.level_files = reloading::watch(&self.game_match.plan, cx);
        match reloading::reload(&self.game_match, cx) {
            Ok(reloaded) => {
                self.keeper.record(&self.game_match, cx);
                *self = Self {
                    shows_path: self.shows_path,
                    ..Self::of(reloaded, Keeper::afresh(), cx)
                };
                Refresh::Restarted
            }
            Err(reason) => {
                self.reload_problem = Some(t!("play.keeping-level", reason = reason));
                Refresh::Repaint
            }
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.keeper.leave(&self.game_match, cx);
        cx.level_look = Options::default();
    }

    fn is_animated(&self, _cx: &Context) -> bool {
        self.game_match.live.is_moving() || self.stepping.is_animated()
    }

    fn soundtrack(&self, cx: &Context) -> Soundtrack {
        music::of(&self.game_match, cx.ui().scenery)
    }

    fn is_lingering(&self, cx: &Context) -> bool {
        let live = &self.game_match.live;
        let has_stopped = live.round.is_over() || live.until_next_move().is_none();
        has_stopped && cx.ui().has_motion() && live.scene().is_lingering()
    }

    fn linger(&mut self, elapsed: Duration) {
        self.game_match.live.linger(elapsed);
    }

    fn game(&self) -> Option<&Game> {
        Some(self.game_match.game())
    }

    fn until_next_move(&self) -> Option<Duration> {
        self.game_match.live.until_next_move()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        self.paint_match(canvas, cx);
    }
}
