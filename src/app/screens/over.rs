//! The verdict on a finished round, placed where it hides no crash.

use std::time::Duration;

use super::ending::EndingPage;
use super::layout::{self, ReducedRoom};
use super::reveal::Reveal;
use super::share::Share;
use super::suggestion::Suggestion;
use super::verdict::Verdict;
use super::viewer::Viewer;
use crate::formats::replay::Recording;
use crate::game::{Game, Outcome};
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Key, Keymap, Shortcut};
use crate::play::{Match, has_clock};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, ListScreen, Menu, Next, Transition};
use crate::view::menu::{Cells, Control};
use crate::view::{Ui, trophies};

#[derive(Clone, Copy)]
pub enum Item {
    Onward,
    Suggestion,
    Reply(Next),
    Replay,
    Share,
}

pub struct Over {
    verdict: Verdict,
    game: Game,
    board_room: Option<ReducedRoom>,
    recording: Recording,
    share: Share,
    suggestion: Option<Suggestion>,
    /// The words for playing the same seed again, where that is worth an entry of its own.
    retry: Option<Text>,
    can_rewind: bool,
    is_stepwise: bool,
    is_puzzle: bool,
    reveal: Reveal,
}

impl Over {
    pub fn new(
        verdict: Verdict,
        game_match: &Match,
        board_room: Option<ReducedRoom>,
        cx: &Context,
    ) -> Self {
        let plan = &game_match.plan;
        let game = game_match.game();
        Self {
            suggestion: suggestion(&verdict, game_match, cx),
            retry: retry(&verdict, game_match),
            reveal: Reveal::new(verdict.is_happy, verdict.medal),
            verdict,
            game: game.clone(),
            board_room,
            recording: game_match.live.round.recording(),
            share: Share::new(game_match),
            can_rewind: !game.is_contest() && game.is_lost() && !plan.autopilot,
            is_stepwise: game_match.live.round.is_stepwise(),
            is_puzzle: game_match.is_puzzle(),
        }
    }

    fn panel(&self, cx: &Context) -> Rect {
        let ui = cx.ui();
        let footnote = if self.verdict.footnote == Text::EMPTY { 0 } else { 11 };
        let rows = if has_two_rows(&ui, &self.lesser_entries(cx)) { 2 } else { 1 };
        let height = (61 + footnote) * ui.unit + ui.target(17) + rows * ui.target(14);
        let headroom = self.reveal.headroom(&ui);
        let size = dialog(&ui, headroom + height);
        let mut panel = layout::clear_place(cx, &self.game, self.board_room, size);
        panel.cut_top(headroom);
        panel
    }

    /// The detail and the footnote. The last of them gives way to what a lesser entry does.
    fn small_print(&self, selected: Option<&Item>) -> [Text; 2] {
        let detail = self.verdict.detail.clone();
        let footnote = self.verdict.footnote.clone();
        let help = match selected {
            Some(Item::Reply(Next::Rewind)) if self.is_puzzle => return [detail, footnote],
            Some(Item::Reply(Next::Rewind)) if self.is_stepwise => t!("over.undo.help"),
            Some(Item::Reply(Next::Rewind)) => t!("over.rewind.help"),
            Some(Item::Reply(Next::SameSeed)) => t!("over.retry.help"),
            Some(Item::Replay) => t!("over.replay.help"),
            Some(Item::Share) => t!("over.share.help"),
            _ => return [detail, footnote],
        };
        if footnote == Text::EMPTY { [help, footnote] } else { [detail, help] }
    }

    /// The row below the main button.
    fn lesser_entries(&self, cx: &Context) -> Vec<Entry<Item>> {
        let quiet = |item, id: &str, label| Entry::new(item, id, label, Control::Quiet);
        let mut entries = Vec::new();
        if self.can_rewind && self.verdict.next != Next::Rewind {
            let undo = t!("bar.undo", key = cx.settings.keys.hint(Action::Rewind));
            let label = if self.is_stepwise { undo } else { t!("over.rewind") };
            entries.push(quiet(Item::Reply(Next::Rewind), "rewind", label));
        }
        if let Some(label) = &self.retry {
            let id = if self.verdict.next == Next::Rewind { "again" } else { "retry" };
            entries.push(quiet(Item::Reply(Next::SameSeed), id, label.clone()));
        }
        entries.push(quiet(Item::Replay, "replay", t!("over.replay")));
        entries.push(quiet(Item::Share, "share", t!("over.share")));
        let leave = quiet(Item::Reply(Next::Leave), "leave", t!("over.leave"));
        entries.push(leave.with_shortcuts(&[Shortcut::Plain(Key::Char('N'))]));
        entries
    }
}

/// `None` where the main button is the one thing to do next, or the game was not a lone player's own.
fn suggestion(verdict: &Verdict, game_match: &Match, cx: &Context) -> Option<Suggestion> {
    let plan = &game_match.plan;
    let is_own_game = !plan.autopilot && plan.config.rules.players == 1 && !plan.is_test_play();
    let is_a_good_time = match verdict.next {
        Next::Again if plan.is_stage() => plan.is_time_trial() && verdict.is_happy,
        Next::Again => !game_match.is_under_way(),
        Next::Leave => verdict.completed_pack.is_none(),
        _ => false,
    };
    if is_own_game && is_a_good_time { Suggestion::after(plan, cx) } else { None }
}

fn retry(verdict: &Verdict, game_match: &Match) -> Option<Text> {
    let plan = &game_match.plan;
    let game = game_match.game();
    match verdict.next {
        Next::Rewind => Some(t!("over.start-again")),
        Next::Again if !game_match.draws_new_seeds() || game.is_contest() => None,
        Next::Again if plan.level.is_none() && plan.config.mode.has_random_walls() => {
            Some(t!("over.same-board"))
        }
        // Food that is known beforehand would buy a better time.
        Next::Again if game.is_left_to_chance() && game.goal().is_none() => {
            Some(t!("over.same-seed"))
        }
        Next::Again => None,
        _ => Some(t!("over.again")),
    }
}

fn dialog(ui: &Ui, height: i32) -> Rect {
    // Less than half the width of a phone that is sideways, so that it can move aside.
    ui.dialog(if ui.is_sideways() { 200 } else { 250 }, height)
}

/// Whether the lesser entries are too many or too long for one row of a phone.
fn has_two_rows(ui: &Ui, entries: &[Entry<Item>]) -> bool {
    let room = (dialog(ui, 0).width - 6 * ui.unit) / entries.len() as i32 - 6 * ui.unit;
    let is_long = |entry: &Entry<Item>| ui.pen(ui.theme.dim).width(&ui.say(&entry.label)) > room;
    ui.is_touch() && (entries.len() > 4 || entries.iter().any(is_long))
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
        if !self.reveal.is_shown() {
            return List::bare();
        }
        let id = match self.verdict.next {
            Next::Again => "again",
            Next::Rewind => "rewind",
            _ => "next",
        };
        let onward = Entry::button(Item::Onward, id, &self.verdict.next_label)
            .with_shortcuts(&[Shortcut::Plain(Key::Char('Y'))]);
        let mut buttons = vec![onward];
        if let Some(suggestion) = &self.suggestion {
            buttons.push(Entry::button(Item::Suggestion, "suggestion", &suggestion.label));
        }
        let mut others = self.lesser_entries(cx);

        let ui = cx.ui();
        let unit = ui.unit;
        let panel = self.panel(cx);
        let mut inside = panel.inset(3 * unit, 4 * unit);
        let mut overflow = Vec::new();
        let mut last_row = Rect::default();
        if has_two_rows(&ui, &others) {
            overflow = others.split_off(others.len() / 2);
            last_row = inside.cut_bottom(ui.target(14));
        }
        let lower = Cells::row(inside.cut_bottom(ui.target(14)), others.len());
        let upper = inside.cut_bottom(ui.target(17) + 3 * unit);
        let margin = if buttons.len() == 1 { 62 } else { 8 };
        let upper = upper.centred(ui.margins(upper, margin).width, ui.target(17));
        List::panel(panel, self.reveal.colour(&ui))
            .section(Cells::row(upper, buttons.len()), buttons)
            .section(lower, others)
            .section(Cells::row(last_row, overflow.len()), overflow)
    }

    /// A script may ask for the same seed even where the menu has no need to offer it.
    fn unfold(&mut self, id: &str) {
        if id == "retry" && self.retry.is_none() {
            self.retry = Some(t!("over.same-seed"));
        }
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        Ok(match item {
            Item::Onward => {
                let onward = Transition::to_game(self.verdict.next);
                let pack = self.verdict.completed_pack.as_ref();
                match pack.and_then(|pack| EndingPage::new(pack, cx)) {
                    Some(ending) => onward.then(Transition::push(ending)),
                    None => onward,
                }
            }
            Item::Suggestion => match &self.suggestion {
                Some(suggestion) => suggestion.open(cx)?,
                None => Transition::Stay,
            },
            Item::Reply(next) => Transition::to_game(next),
            Item::Replay => Transition::push(Viewer::of(self.recording.clone())?),
            Item::Share => Transition::list(self.share.clone()),
        })
    }

    fn back(&self) -> Transition {
        Transition::to_game(Next::Leave)
    }

    fn act(&mut self, action: Action, menu: &mut Menu, cx: &mut Context) -> Transition {
        match action {
            Action::Rewind if self.can_rewind && (self.is_stepwise || self.reveal.is_shown()) => {
                Transition::to_game(Next::Rewind)
            }
            Action::Hint if self.can_rewind && self.is_puzzle => Transition::to_game(Next::Hint),
            Action::Restart if self.is_puzzle => Transition::to_game(Next::SameSeed),
            Action::Restart if has_clock(&self.game) => Transition::to_game(Next::Again),
            _ if self.reveal.is_shown() => self.act_on_list(action, menu, cx),
            _ => Transition::Stay,
        }
    }

    // A direction still held from the game must not wander through the menu.
    fn keymap(&self) -> Keymap {
        Keymap::Menu { commands: &[Action::Rewind, Action::Restart, Action::Hint], repeats: false }
    }

    fn update(&mut self, elapsed: Duration, _menu: &mut Menu, cx: &mut Context) {
        self.reveal.update(elapsed, cx);
    }

    fn is_animated(&self, _menu: &Menu, cx: &Context) -> bool {
        self.reveal.is_animated(&cx.ui())
    }

    fn paint(&self, canvas: &mut Canvas, selected: Option<&Item>, cx: &Context) {
        if !self.reveal.is_shown() {
            return;
        }
        let ui = cx.ui();
        let unit = ui.unit;
        let pen = ui.pen(ui.theme.text);
        let panel = self.panel(cx);
        let mut inside = panel.inset(6 * unit, 4 * unit);
        let summary = ui.say(&self.verdict.summary);
        let row = inside.cut_top(12 * unit);
        let mut small_medal = self.verdict.medal;
        if let Some(celebration) = self.reveal.celebration(&ui) {
            celebration.paint(canvas, &ui, panel, &summary);
            inside.cut_top(2 * unit);
            small_medal = None;
        } else {
            ui.pen(self.reveal.colour(&ui)).centre(canvas, row, &summary);
        }

        let row = inside.cut_top(23 * unit);
        let headline = ui.say(&self.verdict.headline);
        let medals = if small_medal.is_some() && ui.is_touch() { 50 * unit } else { 0 };
        let large = pen.large().fitting(&headline, row.width - medals);
        large.centre(canvas, row, &headline);
        if let Some(medal) = small_medal {
            let mut around = row.centred(large.width(&headline) + 50 * unit, 20 * unit);
            trophies::medal(canvas, &ui, around.cut_left(20 * unit), medal);
        }

        let row = inside.cut_top(13 * unit);
        let [detail, footnote] = self.small_print(selected).map(|words| ui.say(words));
        pen.centre_fitted(canvas, row, &detail);

        let row = inside.cut_top(11 * unit);
        ui.pen(ui.theme.dim).centre_fitted(canvas, row, &footnote);
    }
}
