//! A game on the board, from the first key to its verdict, and the games that follow it.

use super::next::Next;
use crate::app::keymap::Keymap;
use std::time::Duration;

use super::over::Over;
use super::pause::Pause;
use super::verdict::Verdict;
use crate::app::scoring::{self, Standing};
use crate::app::screen::{Refresh, Reply, Screen, Transition};
use crate::app::session::Session;
use crate::app::tempo::LONGEST_FRAME;
use crate::app::{Action, Context, LevelFile, MatchPlan, Origin, Setup, Sound, Stamp};
use crate::game::{Game, Map, Outcome};
use crate::gfx::Canvas;
use crate::level::CAMPAIGN;
use crate::replay::{Playback, Recording};
use crate::view::hud::{self, Hud};
use crate::view::{BoardView, Scene};

const COUNT_IN: Duration = Duration::from_secs(1);
const REWIND: Duration = Duration::from_secs(3);
const ANNOUNCEMENT: Duration = Duration::from_millis(1500);

/// What starts afresh with each game.
struct Round {
    session: Session,
    count_in: Duration,
    /// How much longer to say that the controls are back to normal.
    announcement: Duration,
    /// A rewind or the autopilot has helped, so the score is not the player's own.
    assisted: bool,
    recorded: bool,
}

impl Round {
    fn new(session: Session) -> Self {
        Self {
            session,
            count_in: Duration::ZERO,
            announcement: Duration::ZERO,
            assisted: false,
            recorded: false,
        }
    }

    fn begin(plan: &MatchPlan, seed: u64, cx: &Context) -> Result<Self, String> {
        let game = plan.game(seed).map_err(|error| plan.explain(error))?;
        let recording = Recording::new(&game);
        let ghost = || {
            let run = cx.host.records().ghost(&recording.challenge().to_string())?;
            Playback::new(cx.host.load_replay(run.replay.as_ref()?).ok()?).ok()
        };
        let ghost = (cx.settings.ghost && !plan.autopilot).then(ghost).flatten();
        let mut session = Session::new(game, recording, plan.strength);
        session.ghost = ghost;
        if plan.autopilot {
            session.set_autopilot(true);
        }
        Ok(Self { assisted: plan.autopilot, ..Self::new(session) })
    }
}

pub struct Play {
    plan: MatchPlan,
    round: Round,
    /// Rounds won by each snake in this match.
    wins: Vec<u8>,
    rounds_played: u64,
    best: Option<u32>,
    shows_path: bool,
    level_stamp: Option<Stamp>,
    /// Why the level's latest save is not the one being played.
    reload_problem: Option<String>,
}

impl Play {
    pub fn new(plan: MatchPlan, cx: &mut Context) -> Result<Self, String> {
        let seed = next_seed(&plan, 0, cx);
        Ok(Self {
            round: Round::begin(&plan, seed, cx)?,
            wins: vec![0; plan.rules.snakes()],
            rounds_played: 0,
            best: scoring::best_score(&plan, cx),
            shows_path: true,
            level_stamp: plan.file().and_then(|file| cx.host.stamp(&file.path)),
            reload_problem: None,
            plan,
        })
    }

    pub fn from_setup(setup: &Setup, autopilot: bool, cx: &mut Context) -> Result<Self, String> {
        let mut plan = MatchPlan::free(setup, |file| read_level(file, cx))?;
        plan.autopilot = autopilot;
        Self::new(plan, cx)
    }

    fn start(&mut self, seed: u64, cx: &mut Context) -> Transition {
        self.record(cx);
        match Round::begin(&self.plan, seed, cx) {
            Ok(round) => {
                let tempo = std::mem::replace(&mut self.round, round).session.tempo;
                if self.plan.autopilot {
                    self.round.session.set_tempo(tempo);
                }
                self.best = scoring::best_score(&self.plan, cx);
                Transition::Stay
            }
            Err(reason) => {
                cx.show_problem(reason);
                Transition::Back
            }
        }
    }

    fn new_match(&mut self) {
        self.wins.fill(0);
        self.rounds_played = 0;
    }

    /// Files the game and its replay, once.
    fn record(&mut self, cx: &mut Context) -> Standing {
        let Round { session, assisted, recorded, .. } = &mut self.round;
        if std::mem::replace(recorded, true) {
            return Standing::default();
        }
        scoring::record_run(&self.plan, session, *assisted, cx)
    }

    fn conclude(&mut self, cx: &mut Context) -> Transition {
        let standing = self.record(cx);
        self.rounds_played += 1;
        let session = &mut self.round.session;
        if let Some(winner) = session.game().winner().filter(|_| self.wins.len() > 1) {
            self.wins[winner] += 1;
        }
        let player_won =
            session.game().winner().is_some_and(|winner| winner < self.plan.rules.players.into());
        if player_won {
            cx.play(Sound::Win);
        }
        let verdict = Verdict::new(&self.plan, session, &self.wins, standing);
        Transition::push(Over::new(verdict, session.game().clone(), session.recording().clone()))
    }

    fn rewind(&mut self) {
        let session = &mut self.round.session;
        let back = REWIND.div_duration_f32(session.game().period()) as u32;
        let recording = session.recording();
        if let Ok((game, recording)) = recording.rewound(recording.steps().saturating_sub(back)) {
            let count_in = if game.moves() > 0 { COUNT_IN } else { Duration::ZERO };
            self.round = Round {
                count_in,
                assisted: true,
                ..Round::new(Session::new(game, recording, self.plan.strength))
            };
        }
    }

    fn command(&mut self, action: Action) -> Transition {
        let Round { session, assisted, count_in, .. } = &mut self.round;
        let watching = session.is_on_autopilot();
        match action {
            Action::Steer { player, heading } => session.steer(player, heading),
            Action::Pause => return Transition::push(Pause::new(&self.plan.origin)),
            Action::Autopilot if self.plan.rules.players == 1 => {
                session.set_autopilot(!watching);
                *assisted = true;
                *count_in = if watching { COUNT_IN } else { Duration::ZERO };
            }
            Action::Faster if watching => session.set_tempo(session.tempo.changed(1)),
            Action::Slower if watching => session.set_tempo(session.tempo.changed(-1)),
            Action::ShowPath if watching => self.shows_path = !self.shows_path,
            _ => {}
        }
        Transition::Stay
    }

    fn is_ready(&self) -> bool {
        self.round.session.waiting_for().is_some()
    }

    fn hud(&self, cx: &Context) -> Hud {
        let (session, keys) = (&self.round.session, &cx.settings.keys);
        let running = session.game().outcome().is_none();
        let urgent = match session.waiting_for() {
            Some(player) if self.plan.rules.players > 1 => {
                Some(format!("Player {}: press a direction", player + 1))
            }
            Some(_) => Some("Press a direction".into()),
            None => {
                (running && !self.round.announcement.is_zero()).then(|| "Controls are back!".into())
            }
        };
        let calm = if session.is_on_autopilot() {
            format!(
                "Auto {} · speed {}/{}",
                session.tempo,
                keys.hint(Action::Slower),
                keys.hint(Action::Faster)
            )
        } else if self.round.assisted {
            "Practice".into()
        } else if matches!(self.plan.origin, Origin::Trial) {
            "Escape: back to the editor".into()
        } else if let Origin::Stage(index) = self.plan.origin {
            CAMPAIGN[index].builtin.title.into()
        } else if self.wins.len() > 1 {
            format!("First to {}", self.plan.wins)
        } else {
            self.best.map_or(String::new(), |best| format!("Best {best}"))
        };
        Hud { urgent: urgent.is_some(), status: urgent.unwrap_or(calm), wins: self.wins.clone() }
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        if self.is_ready() { "ready" } else { "playing" }
    }

    fn act(&mut self, action: Action, _cx: &mut Context) -> Transition {
        let is_trial = matches!(self.plan.origin, Origin::Trial);
        match action {
            Action::Back if is_trial => Transition::Back,
            Action::Back => self.command(Action::Pause),

            Action::Blur if !self.is_ready() => self.command(Action::Pause),
            _ => self.command(action),
        }
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        let round = &mut self.round;
        let (elapsed, counted) = (elapsed.min(LONGEST_FRAME), count(round.count_in));
        let spare = elapsed.checked_sub(round.count_in);
        round.count_in = round.count_in.saturating_sub(elapsed);
        round.announcement = round.announcement.saturating_sub(elapsed);
        if count(round.count_in) != counted {
            cx.play(Sound::Tick);
        }
        for sound in spare.map_or(Vec::new(), |spare| round.session.advance(spare)) {
            if sound == Sound::Select {
                round.announcement = ANNOUNCEMENT;
            }
            cx.play(sound);
        }
        if round.session.game().outcome().is_some() || round.session.is_stuck() {
            return self.conclude(cx);
        }
        Transition::Stay
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        let Some(reply) = reply.get() else { return Transition::Stay };
        let game = self.round.session.game();
        let (same_seed, outcome) = (game.seed(), game.outcome());
        if matches!(reply, Next::Restart) || self.wins.iter().any(|&wins| wins >= self.plan.wins) {
            self.new_match();
        }
        match (reply, &self.plan.origin) {
            (Next::Resume, _) if !self.is_ready() => self.round.count_in = COUNT_IN,
            (Next::Rewind, _) => self.rewind(),
            (Next::SameSeed, _) => return self.start(same_seed, cx),
            (Next::Leave, Origin::Free(_)) => return Transition::Home,
            (Next::Leave, _) => return Transition::Back,
            (Next::Again | Next::Restart, _) => {
                let cleared = outcome.is_some_and(|outcome| outcome != Outcome::Crashed);
                if let Some(next) =
                    self.plan.next_stage().filter(|_| cleared && !self.round.assisted)
                {
                    self.plan = next;
                }
                let seed = next_seed(
                    &self.plan,
                    if self.wins.len() > 1 { self.rounds_played } else { 0 },
                    cx,
                );
                return self.start(seed, cx);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        let Some(file) = self.plan.file() else { return Refresh::Unchanged };
        let stamp = cx.host.stamp(&file.path);
        if std::mem::replace(&mut self.level_stamp, stamp) == stamp {
            return Refresh::Unchanged;
        }
        let seed = self.round.session.game().seed();
        let reloaded = read_level(file, cx).map(|level| self.plan.with_level(level));
        match reloaded
            .and_then(|plan| plan.game(seed).map_err(|error| plan.explain(error)).and(Ok(plan)))
        {
            Ok(plan) => {
                self.record(cx);
                (self.plan, self.reload_problem) = (plan, None);
                self.new_match();
                self.start(seed, cx);
                Refresh::Restarted
            }
            Err(reason) => {
                self.reload_problem = Some(format!("Keeping the last good level. {reason}"));
                Refresh::Repaint
            }
        }
    }

    fn keymap(&self) -> Keymap {
        Keymap::Game { players: self.plan.rules.players.into() }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.record(cx);
    }

    fn is_animated(&self, _cx: &Context) -> bool {
        !self.is_ready()
    }

    fn game(&self) -> Option<&Game> {
        Some(self.round.session.game())
    }

    fn until_next_move(&self) -> Option<Duration> {
        Some(self.round.count_in + self.round.session.until_next_move()?)
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, session) = (cx.ui(), &self.round.session);
        let view = BoardView::fit(&ui, ui.field(), session.game().board().size());
        let path = if self.shows_path && session.game().outcome().is_none() {
            session.planned_path()
        } else {
            Vec::new()
        };
        let count = count(self.round.count_in);
        let pointer = if count > 0 {
            Some(count * 2)
        } else {
            (self.is_ready() && !ui.theme.flat).then_some(2)
        };
        Scene { path: &path, pointer, reduced_motion: ui.reduced_motion, ..session.scene() }.paint(
            canvas,
            ui.field(),
            &view,
        );
        self.hud(cx).paint(canvas, &ui, ui.hud(), session.game());
        if count > 0 {
            hud::count_in(canvas, &ui, view.rect(session.game().snakes()[0].head()), count);
        }
        if let Some(problem) = &self.reload_problem {
            ui.notice(canvas, problem, ui.theme.alert);
        }
    }
}

/// 3, 2, 1, then 0 once the count-in is over.
fn count(left: Duration) -> i32 {
    (left.as_micros() * 3).div_ceil(COUNT_IN.as_micros()) as i32
}

/// A seed from the command line is kept for every game, moved on for each round of a match.
fn next_seed(plan: &MatchPlan, round: u64, cx: &mut Context) -> u64 {
    let chosen = cx.seed.map(|seed| seed.wrapping_add(round));
    plan.fixed_seed().or(chosen).unwrap_or_else(|| cx.host.fresh_seed())
}

/// Reads a level, and passes on any doubt about how its picture was read.
fn read_level(file: &LevelFile, cx: &mut Context) -> Result<Map, String> {
    let reading = cx.host.read_level(file)?;
    if let Some(doubt) = reading.warnings.first() {
        cx.show_problem(doubt.message.to_string());
    }
    Ok(reading.level)
}
