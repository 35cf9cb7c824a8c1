//! The verdict on a finished round, placed where it hides no crash.

use std::time::Duration;

use super::ending::EndingPage;
use super::layout;
use super::share::Share;
use super::verdict::Verdict;
use super::viewer::Viewer;
use crate::formats::replay::Recording;
use crate::game::{Game, Outcome};
use crate::gfx::{Canvas, Colour, Rect};
use crate::input::{Action, Key, Keymap, Shortcut};
use crate::play::Match;
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, ListScreen, Menu, Next, Reply, Transition};
use crate::view::menu::{Cells, Control};
use crate::view::trophies;

/// The panel waits this long, so that the crash is seen, and keys meant for the snake do not answer.
const DELAY: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
pub enum Item {
    Onward,
    Reply(Next),
    Replay,
    Share,
}

pub struct Over {
    verdict: Verdict,
    game: Game,
    recording: Recording,
    share: Share,
    can_rewind: bool,
    is_stepwise: bool,
    is_puzzle: bool,
    age: Duration,
}

impl Over {
    pub fn new(verdict: Verdict, game_match: &Match) -> Self {
        let plan = &game_match.plan;
        let game = game_match.game();
        Self {
            verdict,
            game: game.clone(),
            recording: game_match.live.round.recording(),
            share: Share::new(game_match),
            can_rewind: !game.is_contest() && game.is_lost() && !plan.autopilot,
            is_stepwise: game_match.live.round.is_stepwise(),
            is_puzzle: game_match.is_puzzle(),
            age: Duration::ZERO,
        }
    }

    fn is_shown(&self) -> bool {
        self.age >= DELAY
    }

    fn panel(&self, cx: &Context) -> Rect {
        let ui = cx.ui();
        // Less than half the width of a phone that is sideways, so that it can move aside.
        let width = if ui.is_sideways() { 200 } else { 250 };
        let height = 61 * ui.unit + ui.target(17) + ui.target(14);
        layout::clear_place(cx, &self.game, ui.dialog(width, height))
    }

    fn colour(&self, cx: &Context) -> Colour {
        let theme = cx.ui().theme;
        if self.verdict.is_happy { theme.accent } else { theme.alert }
    }

    /// The row below the main button.
    fn lesser_entries(&self, cx: &Context) -> Vec<Entry<Item>> {
        let quiet = |item, id: &str, label| Entry::new(item, id, label, Control::Quiet);
        let mut entries = Vec::new();
        if self.can_rewind {
            let undo = t!("bar.undo", key = cx.settings.keys.hint(Action::Rewind));
            let label = if self.is_stepwise { undo } else { t!("over.rewind") };
            entries.push(quiet(Item::Reply(Next::Rewind), "rewind", label));
        }
        if !self.is_puzzle || self.verdict.is_happy {
            let offers_new_seed = self.verdict.next == Next::Again;
            let label = if offers_new_seed { t!("over.same-seed") } else { t!("over.retry") };
            entries.push(quiet(Item::Reply(Next::SameSeed), "retry", label));
        }
        entries.push(quiet(Item::Replay, "replay", t!("over.replay")));
        entries.push(quiet(Item::Share, "share", t!("over.share")));
        let leave = quiet(Item::Reply(Next::Leave), "leave", t!("over.leave"));
        entries.push(leave.with_shortcuts(&[Shortcut::Plain(Key::Char('N'))]));
        entries
    }
}

fn reply(next: Next) -> Transition {
    Transition::Reply(Reply::Game(next))
}

/// What `state` calls a game that has ended.
pub fn final_screen(game: &Game) -> &'static str {
    match game.outcome() {
        Some(Outcome::Filled) => "won",
        Some(Outcome::GoalReached) if !game.is_lost() => "won",
        _ => "over",
    }
}

impl ListScreen for Over {
    type Item = Item;

    const IS_OVERLAY: bool = true;

    fn name(&self) -> &'static str {
        final_screen(&self.game)
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Item> {
        if !self.is_shown() {
            return List::bare();
        }
        let id = if self.verdict.next == Next::Again { "again" } else { "next" };
        let onward = Entry::button(Item::Onward, id, &self.verdict.next_label)
            .with_shortcuts(&[Shortcut::Plain(Key::Char('Y'))]);
        let others = self.lesser_entries(cx);

        let ui = cx.ui();
        let unit = ui.unit;
        let panel = self.panel(cx);
        let mut inside = panel.inset(3 * unit, 4 * unit);
        let lower = inside.cut_bottom(ui.target(14));
        let upper = inside.cut_bottom(ui.target(17) + 3 * unit);
        let upper = upper.centred(ui.margins(upper, 62).width, ui.target(17));
        List::panel(panel, self.colour(cx))
            .section(Cells::row(upper, 1), [onward])
            .section(Cells::row(lower, others.len()), others)
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        Ok(match item {
            Item::Onward => {
                let onward = reply(self.verdict.next);
                let pack = self.verdict.completed_pack.as_ref();
                match pack.and_then(|pack| EndingPage::new(pack, cx)) {
                    Some(ending) => onward.then(Transition::push(ending)),
                    None => onward,
                }
            }
            Item::Reply(next) => reply(next),
            Item::Replay => Transition::push(Viewer::of(self.recording.clone())?),
            Item::Share => Transition::list(self.share.clone()),
        })
    }

    fn back(&self) -> Transition {
        reply(Next::Leave)
    }

    fn act(&mut self, action: Action, menu: &mut Menu, cx: &mut Context) -> Transition {
        match action {
            Action::Rewind if self.can_rewind && (self.is_stepwise || self.is_shown()) => {
                reply(Next::Rewind)
            }
            Action::Hint if self.can_rewind && self.is_puzzle => reply(Next::Hint),
            Action::Restart if self.is_puzzle => reply(Next::SameSeed),
            _ if self.is_shown() => self.act_on_list(action, menu, cx),
            _ => Transition::Stay,
        }
    }

    // A direction still held from the game must not wander through the menu.
    fn keymap(&self) -> Keymap {
        Keymap::Menu { commands: &[Action::Rewind, Action::Restart, Action::Hint], repeats: false }
    }

    fn update(&mut self, elapsed: Duration, _menu: &mut Menu, _cx: &mut Context) {
        self.age += elapsed;
    }

    fn is_animated(&self, _menu: &Menu, _cx: &Context) -> bool {
        !self.is_shown()
    }

    fn paint(&self, canvas: &mut Canvas, _selected: Option<&Item>, cx: &Context) {
        if !self.is_shown() {
            return;
        }
        let ui = cx.ui();
        let unit = ui.unit;
        let pen = ui.pen(ui.theme.text);
        let mut inside = self.panel(cx).inset(6 * unit, 4 * unit);
        let story = ui.say(&self.verdict.story);
        ui.pen(self.colour(cx)).centre(canvas, inside.cut_top(12 * unit), &story);

        let row = inside.cut_top(23 * unit);
        let headline = ui.say(&self.verdict.headline);
        let medals = if self.verdict.medal.is_some() && ui.is_touch() { 50 * unit } else { 0 };
        let large = pen.large().fitting(&headline, row.width - medals);
        large.centre(canvas, row, &headline);
        if let Some(medal) = self.verdict.medal {
            let mut around = row.centred(large.width(&headline) + 50 * unit, 20 * unit);
            trophies::medal(canvas, &ui, around.cut_left(20 * unit), medal);
        }

        let row = inside.cut_top(13 * unit);
        let detail = ui.say(&self.verdict.detail);
        pen.fitting(&detail, row.width).centre(canvas, row, &detail);
    }
}
