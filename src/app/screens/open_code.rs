//! Opens a friend's code, and keeps a level that came in one.

use super::viewer::Viewer;
use crate::formats::code::{Code, CodeError};
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Keymap};
use crate::level::LevelSource;
use crate::options::Options;
use crate::play::MatchPlan;
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, ListScreen, Menu, Transition};
use crate::view::Ui;
use crate::view::menu::Cells;

/// How much of the end of a typed code is shown.
const SHOWN_CHARACTERS: usize = 24;

/// Plays or shows the code in `text`, straight above the title. After an error nothing has closed.
pub fn open_code(text: &str, cx: &Context) -> Result<Transition, Text> {
    let opened = match Code::find_in(text)? {
        Code::Replay(recording) => Transition::push(Viewer::of(recording)?),
        code => {
            let plan = MatchPlan::of_code(code, &Options::default(), cx.platform());
            let plan = plan.map_err(|error| error.cause)?;
            plan.game(plan.fixed_seed().or(plan.seed).unwrap_or(1))?;
            Transition::play(plan)
        }
    };
    Ok(Transition::Home.then(opened))
}

pub fn keep_level(level: Option<&LevelSource>, cx: &mut Context) -> Result<Transition, Text> {
    let level = level.ok_or(CodeError::NoLevel)?;
    cx.store.keep_level(level)?;
    cx.show_news(t!("code.kept", name = level.title()));
    Ok(Transition::Stay)
}

/// Waits for a code. A browser gives its clipboard only to a text field, and a phone's keyboard
/// pastes by typing, so this is one.
#[derive(Default)]
pub struct CodeField {
    typed: String,
}

impl CodeField {
    /// The code on the clipboard, or else this field.
    pub fn unless_copied(cx: &Context) -> Result<Transition, Text> {
        let text = cx.platform().pasted().unwrap_or_default();
        if Code::find_in(&text) == Err(CodeError::NotACode) {
            return Ok(Transition::list(Self::default()));
        }
        open_code(&text, cx)
    }
}

#[derive(Clone, Copy)]
pub enum Item {
    Open,
    Back,
}

/// The explanation, the field and the buttons.
fn layout(ui: &Ui) -> [Rect; 3] {
    let mut body = ui.margins(ui.body(), 6);
    [52, 30, 20].map(|height| body.cut_top(ui.target(height)))
}

impl ListScreen for CodeField {
    type Item = Item;

    fn name(&self) -> &'static str {
        "code"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<Item> {
        let entries = [
            Entry::button(Item::Open, "open", t!("code.open")),
            Entry::button(Item::Back, "back", t!("back")),
        ];
        let [_, _, buttons] = layout(&cx.ui());
        List::page(t!("code")).section(Cells::row(buttons, entries.len()), entries)
    }

    fn pick(&mut self, item: Item, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        match item {
            Item::Open if self.typed.is_empty() => {
                open_code(&cx.platform().pasted().unwrap_or_default(), cx)
            }
            // Nobody mends a code by hand, so a bad one makes way for the next.
            Item::Open => open_code(&std::mem::take(&mut self.typed), cx),
            Item::Back => Ok(Transition::Back),
        }
    }

    fn act(&mut self, action: Action, menu: &mut Menu, cx: &mut Context) -> Transition {
        match action {
            Action::Type(character) => self.typed.push(character),
            Action::Erase => _ = self.typed.pop(),
            _ => return self.act_on_list(action, menu, cx),
        }
        Transition::Stay
    }

    fn keymap(&self) -> Keymap {
        Keymap::Typing
    }

    fn paint(&self, canvas: &mut Canvas, _selected: Option<&Item>, cx: &Context) {
        let ui = cx.ui();
        let [words, field, _] = layout(&ui);
        let words = words.inset(0, 4 * ui.unit);
        ui.pen(ui.theme.text).paragraph(canvas, words, &ui.say(t!("code.how")));
        let field = field.inset(0, 5 * ui.unit);
        ui.plate(canvas, field, ui.theme.panel);
        canvas.note_caret(field);
        let hidden = self.typed.chars().count().saturating_sub(SHOWN_CHARACTERS);
        let end: String = self.typed.chars().skip(hidden).collect();
        if end.is_empty() {
            ui.pen(ui.theme.dim).centre(canvas, field, &ui.say(t!("code.here")));
        } else {
            ui.pen(ui.theme.accent).centre(canvas, field, &end);
        }
    }
}
