//! The verdict on a finished round, placed where it hides no crash.

use std::sync::Arc;
use std::time::Duration;

use super::Viewer;
use super::ending::EndingPage;
use super::next::Next;
use super::play::layout;
use super::share::Share;
use super::verdict::Verdict;
use crate::app::keymap::{Choice, Keymap, Shortcut};
use crate::app::menu::{Entries, Entry, Menu, Pick};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Context, Key};
use crate::game::{Game, Outcome};
use crate::gfx::{Canvas, Rect};
use crate::level::Pack;
use crate::play::{Match, Origin};
use crate::replay::Recording;
use crate::text::t;
use crate::view::menu::{Cells, Control};
use crate::view::trophies;

/// Keys meant for the snake must not answer the question, and the crash is seen first.
const SHOCK: Duration = Duration::from_millis(300);
/// In layout units.
const PANEL: Rect = Rect::sized(250, 92);

#[derive(Clone, Copy)]
enum MenuItem {
    Onward,
    Reply(Next),
    Replay,
    Share,
}

pub struct Over {
    verdict: Verdict,
    game: Game,
    recording: Recording,
    command: Option<String>,
    pack: Option<Arc<Pack>>,
    can_rewind: bool,
    is_stepwise: bool,
    is_puzzle: bool,
    menu: Menu,
    age: Duration,
}

impl Over {
    pub fn new(verdict: Verdict, game_match: &Match) -> Self {
        let (plan, game) = (&game_match.plan, game_match.game());
        Self {
            verdict,
            game: game.clone(),
            recording: game_match.live.round.recording(),
            command: plan
                .spec()
                .command(game.seed())
                .filter(|_| !matches!(plan.origin, Origin::Trial)),
            pack: if let Origin::Stage { pack, .. } = &plan.origin {
                Some(pack.clone())
            } else {
                None
            },
            can_rewind: !game.is_contest() && game.is_lost() && !plan.autopilot,
            is_stepwise: game_match.live.round.is_stepwise(),
            is_puzzle: game_match.is_puzzle(),
            menu: Menu::default(),
            age: Duration::ZERO,
        }
    }

    fn panel(&self, cx: &Context) -> Rect {
        let unit = cx.ui().unit;
        layout::clear_place(cx, &self.game, Rect::sized(PANEL.width * unit, PANEL.height * unit))
    }

    fn entries(&self, cx: &Context) -> Entries<MenuItem> {
        let unit = cx.ui().unit;
        let quiet = |item, id: &str, label| Entry::new(item, id, label, Control::Quiet);
        let key = cx.settings.keys.hint(Action::Rewind);
        let rewind = if self.is_stepwise { t!("bar.undo", key = key) } else { t!("over.rewind") };
        let retry =
            if self.verdict.next == Next::Again { t!("over.same-seed") } else { t!("over.retry") };
        let others = [
            self.can_rewind.then(|| quiet(MenuItem::Reply(Next::Rewind), "rewind", rewind)),
            (!self.is_puzzle || self.verdict.is_happy)
                .then(|| quiet(MenuItem::Reply(Next::SameSeed), "retry", retry)),
            Some(quiet(MenuItem::Replay, "replay", t!("over.replay"))),
            self.command.as_ref().map(|_| quiet(MenuItem::Share, "share", t!("over.share"))),
            Some(
                quiet(MenuItem::Reply(Next::Leave), "leave", t!("over.leave"))
                    .with_shortcuts(&[Shortcut::Plain(Key::Char('N'))]),
            ),
        ];
        let others: Vec<_> = others.into_iter().flatten().collect();
        let mut inside = self.panel(cx).inset(3 * unit, 4 * unit);
        let lower = Cells::row(inside.cut_bottom(14 * unit), others.len());
        let upper = Cells::row(inside.cut_bottom(20 * unit).centred(120 * unit, 17 * unit), 1);
        let id = if self.verdict.next == Next::Again { "again" } else { "next" };
        let onward = Entry::button(MenuItem::Onward, id, &self.verdict.next_label);
        Entries::new(upper, [onward.with_shortcuts(&[Shortcut::Plain(Key::Char('Y'))])])
            .and(lower, others)
    }
}

/// What `state` calls a game that has ended.
pub fn final_screen(game: &Game) -> &'static str {
    match game.outcome() {
        Some(Outcome::Filled) => "won",
        Some(Outcome::GoalReached) if !game.is_lost() => "won",
        _ => "over",
    }
}

impl Screen for Over {
    fn name(&self) -> &'static str {
        final_screen(&self.game)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let item = match action {
            Action::Rewind if self.can_rewind && (self.is_stepwise || self.age >= SHOCK) => {
                MenuItem::Reply(Next::Rewind)
            }
            Action::Hint if self.can_rewind && self.is_puzzle => MenuItem::Reply(Next::Hint),
            Action::Restart if self.is_puzzle => MenuItem::Reply(Next::SameSeed),
            _ if self.age < SHOCK => return Transition::Stay,
            _ => match self.menu.act(action, cx, &self.entries(cx)) {
                Some(Pick::Entry(item, _)) => item,
                Some(Pick::Back) => MenuItem::Reply(Next::Leave),
                None => return Transition::Stay,
            },
        };
        match item {
            MenuItem::Onward => {
                let ending = self
                    .pack
                    .as_ref()
                    .filter(|_| self.verdict.ends_pack)
                    .and_then(|pack| EndingPage::new(pack, cx));
                Transition::reply(self.verdict.next)
                    .then(ending.map_or(Transition::Stay, Transition::push))
            }
            MenuItem::Reply(next) => Transition::reply(next),
            MenuItem::Replay => Transition::try_push(Viewer::of(self.recording.clone()), cx),
            MenuItem::Share => Transition::push(Share::new(
                self.command.as_deref().unwrap_or_default(),
                self.recording.clone(),
            )),
        }
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        if self.age < SHOCK { Vec::new() } else { self.entries(cx).choices() }
    }

    // A direction still held from the game must not wander through the menu.
    fn keymap(&self) -> Keymap {
        Keymap::Menu { commands: &[Action::Rewind, Action::Restart, Action::Hint], repeats: false }
    }

    fn update(&mut self, elapsed: Duration, _cx: &mut Context) -> Transition {
        self.age += elapsed;
        Transition::Stay
    }

    fn is_animated(&self, _cx: &Context) -> bool {
        self.age < SHOCK
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        if self.age < SHOCK {
            return;
        }
        let (ui, verdict, panel) = (cx.ui(), &self.verdict, self.panel(cx));
        let (theme, unit) = (ui.theme, ui.unit);
        let colour = if verdict.is_happy { theme.accent } else { theme.alert };
        ui.panel(canvas, panel, colour);
        let mut inside = panel.inset(6 * unit, 4 * unit);
        ui.pen(colour).centre(canvas, inside.cut_top(12 * unit), &ui.say(&verdict.story));
        let (row, headline, large) =
            (inside.cut_top(23 * unit), ui.say(&verdict.headline), ui.pen(theme.text).large());
        large.fitting(&headline, row.width).centre(canvas, row, &headline);
        if let Some(medal) = verdict.medal {
            let beside =
                row.centred(large.width(&headline) + 50 * unit, 20 * unit).cut_left(20 * unit);
            trophies::medal(canvas, &ui, beside, medal);
        }
        let detail = ui.say(&verdict.detail);
        ui.pen(theme.text).fitting(&detail, inside.width).centre(
            canvas,
            inside.cut_top(13 * unit),
            &detail,
        );
        self.menu.paint(canvas, &ui, &self.entries(cx));
    }
}
