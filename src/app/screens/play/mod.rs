//! A match on the board: keys to turns, and what follows each round.

mod bar;
mod briefing;
mod hint;
mod hud;
mod keeping;
mod pointer;
mod reloading;

use std::time::Duration;

use bar::BarButton;
use hint::Hint;
use keeping::is_kept;

use super::layout;
use super::over::Over;
use super::pause::Pause;
use super::verdict::Verdict;
use crate::app::left_games;
use crate::app::scoring;
use crate::audio::Sound;
use crate::game::{Event, Game};
use crate::gfx::Canvas;
use crate::input::{Action, Button, Choice, Keymap};
use crate::options::{Options, Scope};
use crate::play::{FULL_SPEED, Match, MatchPlan, Origin};
use crate::text::Text;
use crate::ui::{Context, Next, Refresh, Reply, Screen, Transition, Watch, short_error};
use crate::view::Scene;

/// Well within the ten seconds that a kill may lose.
const AUTOSAVE: Duration = Duration::from_secs(4);
const ANNOUNCEMENT: Duration = Duration::from_millis(1500);

pub struct Play {
    game_match: Match,
    /// The round is in the records as it stands.
    is_recorded: bool,
    /// Its first key will end any game that was left. Only looking at the board does not.
    ends_left_games: bool,
    best: Option<u32>,
    /// Since the oldest move that is not saved, if there is one.
    unsaved_for: Option<Duration>,
    /// How much longer to say that the controls are back to normal.
    announcement: Duration,
    hint: Option<Hint>,
    shows_path: bool,
    level_files: Watch,
    /// Why the level's latest save is not the one being played.
    reload_problem: Option<Text>,
}

impl Play {
    pub fn new(plan: MatchPlan, cx: &mut Context) -> Result<Self, Text> {
        let game_match = Match::new(plan, cx.flags.seed, cx.fresh_seed())?;
        let mut play =
            Self { ends_left_games: is_kept(&game_match.plan), ..Self::of(game_match, cx) };
        play.begin_round(cx);
        Ok(play)
    }

    /// The game that was left, and the pause menu to put over it.
    pub fn continued(cx: &mut Context) -> Result<Transition, Text> {
        let mut play = Self::of(left_games::take(cx)?, cx);
        if play.game_match.live.round.is_over() {
            play.game_match.next_round(cx.fresh_seed())?;
        }
        play.begin_round(cx);
        let pause = play.pause();
        Ok(Transition::push(play).then(pause))
    }

    fn of(game_match: Match, cx: &Context) -> Self {
        Self {
            level_files: reloading::watch(&game_match.plan, cx),
            game_match,
            is_recorded: false,
            ends_left_games: false,
            best: None,
            unsaved_for: None,
            announcement: Duration::ZERO,
            hint: None,
            shows_path: true,
            reload_problem: None,
        }
    }

    fn begin_round(&mut self, cx: &mut Context) {
        let Match { plan, live, pace, is_out_of_date, .. } = &mut self.game_match;
        if live.round.steps() == 0 {
            *is_out_of_date = plan.is_out_of_date(cx.today());
        }
        let options = plan.level.as_ref().map_or(&plan.chosen, |level| &level.options);
        cx.level_look = options.filtered(|row| row.scope == Scope::Look);
        let pace = if live.round.is_stepwise() { FULL_SPEED } else { assist(cx).min(*pace) };
        if cx.settings.ghost && !plan.autopilot && !live.round.is_stepwise() {
            live.ghost = scoring::ghost(plan, &live.round.recording(), pace, cx);
            live.ghost.iter_mut().for_each(|ghost| ghost.advance_to(live.round.steps()));
            live.ghost.take_if(|ghost| ghost.position() < live.round.steps());
        }
        self.best = scoring::best_score(&self.game_match, pace, cx);
        (self.is_recorded, self.announcement, self.hint) = (false, Duration::ZERO, None);
        self.save(cx);
    }

    /// Files the round, and lets `start` put another in its place.
    fn start(
        &mut self,
        cx: &mut Context,
        start: impl FnOnce(&mut Match, u64, &Context) -> Result<(), Text>,
    ) -> Transition {
        self.record(cx);
        if let Err(reason) = start(&mut self.game_match, cx.fresh_seed(), cx) {
            cx.show_problem(reason);
            return Transition::Back;
        }
        self.level_files = reloading::watch(&self.game_match.plan, cx);
        self.begin_round(cx);
        Transition::Stay
    }

    fn advance(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        let counted = self.game_match.live.count();
        let moves = self.game_match.advance(elapsed, assist(cx));
        let live = &self.game_match.live;
        if live.count() != counted {
            cx.play(Sound::Tick);
        }
        for events in moves.iter().filter(|_| !live.tempo().is_a_blur()) {
            for sound in Sound::of_move(events, live.game()) {
                cx.play(sound);
            }
            let players = live.game().rules().players.into();
            if events
                .iter()
                .any(|event| matches!(*event, Event::ControlsRestored { snake } if snake < players))
            {
                self.announcement = ANNOUNCEMENT;
            }
        }
        if moves.is_empty() {
            return Transition::Stay;
        }
        self.hint = None;
        self.unsaved_for.get_or_insert_default();
        if self.game_match.live.round.is_over() { self.conclude(cx) } else { Transition::Stay }
    }

    fn conclude(&mut self, cx: &mut Context) -> Transition {
        let standing = self.record(cx);
        self.save(cx);
        let verdict = Verdict::new(&self.game_match, standing, cx);
        if verdict.is_happy {
            cx.play(Sound::Win);
        }
        Transition::list(Over::new(verdict, &self.game_match))
    }

    fn pause(&self) -> Transition {
        Transition::list(Pause::new(&self.game_match))
    }

    fn rewind(&mut self, cx: &mut Context) {
        if !self.game_match.is_puzzle() {
            self.bank_score(cx);
        }
        self.game_match.rewind();
        (self.is_recorded, self.hint) = (false, None);
        self.save(cx);
    }

    fn is_ready(&self) -> bool {
        self.game_match.live.round.waiting_for().is_some()
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        if self.is_ready() { "ready" } else { "playing" }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        if matches!(action, Action::Steer { .. } | Action::Autopilot)
            && std::mem::take(&mut self.ends_left_games)
        {
            left_games::file_all(cx);
        }
        let (tools, is_ready) = (bar::tools(&self.game_match), self.is_ready());
        let Match { plan, live, .. } = &mut self.game_match;
        let watching = live.round.is_on_autopilot();
        match action {
            Action::Steer { player, heading } => {
                live.round.steer(player, heading);
                if live.round.is_stepwise() {
                    return self.advance(Duration::ZERO, cx);
                }
            }
            Action::Back if matches!(plan.origin, Origin::Trial) => return Transition::Back,
            Action::Blur if is_ready || live.round.is_stepwise() => {}
            Action::Back | Action::Pause | Action::Blur | Action::Press(_, Button::Right) => {
                live.stop_counting();
                self.save(cx);
                return self.pause();
            }
            Action::Press(point, Button::Left) => {
                let meant = pointer::action_at(point, &self.game_match, cx);
                return meant.map_or(Transition::Stay, |action| self.act(action, cx));
            }
            Action::Choose(place) => return self.act(tools[place].action(), cx),
            Action::Autopilot if plan.config.rules.players == 1 => {
                live.set_autopilot(!watching);
                self.bank_score(cx);
                self.save(cx);
            }
            Action::Faster if watching => live.set_speed(live.tempo().changed(1), assist(cx)),
            Action::Slower if watching => live.set_speed(live.tempo().changed(-1), assist(cx)),
            Action::ShowPath if watching => self.shows_path ^= true,
            Action::WholeBoard => cx.change_settings(|settings| settings.whole_board ^= true),
            Action::Rewind if tools.contains(&BarButton::Undo) && live.round.steps() > 0 => {
                self.rewind(cx)
            }
            Action::Restart if tools.contains(&BarButton::Restart) => {
                return self.start(cx, |game_match, _, _| {
                    game_match.start_round(game_match.game().seed())
                });
            }
            Action::Hint if tools.contains(&BarButton::Hint) => {
                self.hint.get_or_insert_with(|| Hint::new(live.game()));
            }
            _ => {}
        }
        Transition::Stay
    }

    fn choices(&self, _cx: &Context) -> Vec<Choice> {
        bar::tools(&self.game_match).into_iter().map(BarButton::choice).collect()
    }

    fn keymap(&self) -> Keymap {
        Keymap::Game { players: self.game_match.game().rules().players.into() }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        self.announcement = self.announcement.saturating_sub(elapsed);
        self.hint.iter_mut().for_each(Hint::think);
        self.unsaved_for = self.unsaved_for.map(|time| time + elapsed);
        if self.unsaved_for.is_some_and(|time| time >= AUTOSAVE) {
            self.save(cx);
        }
        self.advance(elapsed, cx)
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
            Next::Leave => {
                let is_own_setup = self.game_match.plan.is_own_setup();
                return if is_own_setup { Transition::Home } else { Transition::Back };
            }
            Next::SameSeed => {
                return self.start(cx, |game_match, _, _| {
                    game_match.start_round(game_match.game().seed())
                });
            }
            Next::Again => {
                return self.start(cx, |game_match, seed, _| game_match.next_round(seed));
            }
            Next::Restart => {
                return self.start(cx, |game_match, seed, _| {
                    game_match.forget_rounds();
                    game_match.next_round(seed)
                });
            }
            Next::FollowingStage => {
                self.reload_problem = None;
                return self.start(cx, |game_match, seed, cx| {
                    let Some(stage) = game_match.plan.next_stage() else { return Ok(()) };
                    let plan = MatchPlan::load(stage, &Options::default(), cx.platform())
                        .map_err(short_error)?;
                    *game_match = Match::new(plan, cx.flags.seed, seed)?;
                    Ok(())
                });
            }
        }
        Transition::Stay
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        self.reload_if_saved(cx)
    }

    fn leave(&mut self, cx: &mut Context) {
        self.record(cx);
        if is_kept(&self.game_match.plan) {
            cx.store.drop_game();
        }
        cx.level_look = Options::default();
    }

    fn suspend(&mut self, cx: &mut Context) {
        if !is_kept(&self.game_match.plan) || !self.game_match.is_under_way() {
            return self.leave(cx);
        }
        self.note_played(cx);
        self.save(cx);
        cx.store.leave_game();
    }

    fn is_animated(&self, _cx: &Context) -> bool {
        self.game_match.live.is_moving() || self.hint.as_ref().is_some_and(Hint::is_thinking)
    }

    fn game(&self) -> Option<&Game> {
        Some(self.game_match.game())
    }

    fn until_next_move(&self) -> Option<Duration> {
        self.game_match.live.until_next_move()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, live) = (cx.ui(), &self.game_match.live);
        let (game, count) = (live.game(), live.count());
        let is_planning = self.shows_path && game.outcome().is_none();
        let path = if is_planning { live.round.planned_path() } else { Vec::new() };
        let labels = if self.is_ready() { briefing::seat_labels(game, cx) } else { Vec::new() };
        let waits = self.is_ready() && !ui.theme.flat && !live.round.is_stepwise();
        let pointer = if count > 0 { Some(count * 2) } else { waits.then_some(2) };
        let scene = Scene {
            path: &path,
            labels: &labels,
            pointer,
            reduced_motion: ui.reduced_motion,
            ..live.scene()
        };
        let view = layout::view(cx, &scene);
        scene.paint(canvas, layout::room(&ui, game), &view);
        hud::of(self, cx).paint(canvas, &ui, ui.hud(), game);
        self.hint.iter().for_each(|hint| hint.paint(canvas, &view, game));
        bar::paint(canvas, cx, &self.game_match, self.hint.as_ref().map(|hint| hint.text(game)));
        if self.is_ready() && live.round.steps() == 0 {
            briefing::paint(canvas, cx, &self.game_match);
        }
        if count > 0 {
            crate::view::hud::count_in(canvas, &ui, view.rect(game.snakes()[0].head()), count);
        }
        if let Some(problem) = &self.reload_problem {
            ui.notice(canvas, &ui.say(problem), ui.theme.alert);
        }
    }
}

fn assist(cx: &Context) -> u8 {
    cx.settings.speed_assist.percent() as u8
}
