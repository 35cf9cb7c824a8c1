//! The verdict on a finished game, placed where it hides no crash.

use super::next::Next;
use std::time::Duration;

use super::Viewer;
use super::verdict::Verdict;
use crate::app::keymap::{Choice, Keymap, Shortcut};
use crate::app::menu::{Entry, Menu, Pick, choices};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Context, Key};
use crate::game::Game;
use crate::gfx::{Canvas, Rect, font};
use crate::replay::Recording;
use crate::view::menu::{Cells, Control};
use crate::view::{BoardView, Scene, Ui};

/// Keys meant for the snake must not answer the question, and the crash is seen first.
const SHOCK: Duration = Duration::from_millis(300);
/// In layout units, without the command that shares the game.
const BARE_HEIGHT: i32 = 80;
const PADDING: i32 = 6;
const MOST_LINES: usize = 4;

#[derive(Clone, Copy)]
enum Item {
    Yes,
    No,
    SameSeed,
    Replay,
    Rewind,
}

pub struct Over {
    verdict: Verdict,
    game: Game,
    recording: Recording,
    menu: Menu,
    age: Duration,
}

impl Over {
    pub fn new(mut verdict: Verdict, game: Game, recording: Recording) -> Self {
        // No-break spaces keep each option on one line with its value.
        verdict.command = verdict
            .command
            .map(|command| command.replace(' ', "\u{a0}").replace("\u{a0}--", " --"));
        Self { verdict, game, recording, menu: Menu { selected: 1 }, age: Duration::ZERO }
    }

    fn entries(&self, cx: &Context) -> Vec<Entry<Item>> {
        let mut entries = vec![
            Entry::new(Item::Yes, "question", self.verdict.question, Control::Caption),
            Entry::button(Item::Yes, "yes", "Yes")
                .with_shortcuts(&[Shortcut::Plain(Key::Char('Y'))]),
            Entry::button(Item::No, "no", "No").with_shortcuts(&[Shortcut::Plain(Key::Char('N'))]),
            Entry::button(Item::SameSeed, "same-seed", "Retry this seed"),
            Entry::button(Item::Replay, "replay", "Watch replay"),
        ];
        if self.verdict.can_rewind {
            entries.push(Entry::button(
                Item::Rewind,
                "rewind",
                format!("Rewind ({})", cx.settings.keys.hint(Action::Rewind)),
            ));
        }
        entries
    }

    fn command_height(&self, ui: &Ui) -> i32 {
        let room = ui.page().width - 2 * PADDING * ui.unit;
        let lines = |command: &String| font::wrap(command, ui.unit, room).len().min(MOST_LINES);
        self.verdict.command.as_ref().map_or(0, lines) as i32 * ui.pen(ui.theme.dim).line_height()
    }

    fn height(&self, ui: &Ui) -> i32 {
        BARE_HEIGHT * ui.unit + self.command_height(ui)
    }

    /// A place that leaves every crash in sight, if there is one: off the board where that is
    /// mostly possible, or else nearest the middle.
    fn clear_place(&self, ui: &Ui) -> Option<Rect> {
        let field = ui.field();
        let view = BoardView::fit(ui, field, self.game.board().size());
        let sites = Scene::crash_sites(&self.game, &view);
        let middle = field.centred(ui.page().width, self.height(ui));
        let reach = (middle.y - field.y) / ui.unit - 2;
        let places = (0..=reach)
            .flat_map(|shift| [shift, -shift])
            .map(|shift| middle.moved(0, shift * ui.unit));
        let is_clear = |place: &Rect, margin: i32| {
            sites.iter().all(|site| site.inset(-margin, -margin).intersect(*place).is_empty())
        };
        let cover = |place: &Rect| {
            let rows = place.inset(0, -6 * ui.unit).intersect(view.area).height.max(0);
            if rows < place.height / 2 { rows } else { place.height }
        };
        [30, 15, 3].into_iter().find_map(|margin| {
            places.clone().filter(|place| is_clear(place, margin * ui.unit)).min_by_key(cover)
        })
    }

    fn panel(&self, ui: &Ui) -> Rect {
        let foot = ui.field().cut_bottom(self.height(ui) + 4 * ui.unit);
        self.clear_place(ui).unwrap_or(foot.centred(ui.page().width, self.height(ui)))
    }

    fn cells(&self, ui: &Ui) -> Cells {
        let mut inside = self.panel(ui).inset(5 * ui.unit, 0);
        inside.cut_top(43 * ui.unit);
        Cells { area: inside.cut_top(30 * ui.unit), columns: 3, height: 15 * ui.unit }
    }
}

impl Screen for Over {
    fn name(&self) -> &'static str {
        if self.verdict.won { "won" } else { "over" }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        if self.age < SHOCK {
            return Transition::Stay;
        }
        let item = match self.menu.act(action, cx, self.cells(&cx.ui()), &self.entries(cx)) {
            _ if action == Action::Rewind && self.verdict.can_rewind => Item::Rewind,
            Some(Pick::Entry(item, _)) => item,
            Some(Pick::Back) => Item::No,
            None => return Transition::Stay,
        };
        match item {
            Item::Yes => Transition::reply(Next::Again),
            Item::No => Transition::reply(Next::Leave),
            Item::SameSeed => Transition::reply(Next::SameSeed),
            Item::Rewind => Transition::reply(Next::Rewind),
            Item::Replay => Transition::try_push(Viewer::of(self.recording.clone()), cx),
        }
    }

    fn update(&mut self, elapsed: Duration, _cx: &mut Context) -> Transition {
        self.age += elapsed;
        Transition::Stay
    }

    fn is_animated(&self, _cx: &Context) -> bool {
        self.age < SHOCK
    }

    // A direction still held from the game must not wander through the menu.
    fn keymap(&self) -> Keymap {
        Keymap::Menu { commands: &[Action::Rewind], repeats: false }
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        choices(&self.entries(cx))
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        if self.age < SHOCK {
            return;
        }
        let (ui, verdict) = (cx.ui(), &self.verdict);
        let (theme, unit, panel) = (ui.theme, ui.unit, self.panel(&ui));
        if self.clear_place(&ui).is_none() {
            // The panel fits nowhere, so the board makes room for it.
            let room = Rect { height: panel.y - 2 * unit - ui.field().y, ..ui.field() };
            Scene::still(&self.game).paint(
                canvas,
                ui.field(),
                &BoardView::fit(&ui, room, self.game.board().size()),
            );
        }
        let colour =
            if verdict.won || self.game.snakes().len() > 1 { theme.accent } else { theme.alert };
        ui.panel(canvas, panel, colour);
        let mut inside = panel.inset(PADDING * unit, 4 * unit);
        ui.pen(colour).large().centre(canvas, inside.cut_top(23 * unit), &verdict.title);
        let detail = if verdict.new_best {
            format!("{} ★ New best!", verdict.detail)
        } else {
            verdict.detail.clone()
        };
        ui.pen(theme.text).fitting(&detail, inside.width).centre(
            canvas,
            inside.cut_top(13 * unit),
            &detail,
        );
        self.menu.paint(canvas, &ui, self.cells(&ui), &self.entries(cx));
        if let Some(command) = &verdict.command {
            ui.pen(theme.dim).paragraph(
                canvas,
                inside.cut_bottom(self.command_height(&ui)),
                command,
            );
        }
    }
}
