//! The page for what a picture cannot hold: the name, hint, idea, par, twists and options.

use super::list_page::{ListPage, PickResult};
use super::page::Outcome;
use super::preview;
use super::prompt::Prompt;
use super::text_field::TextField;
use crate::editor::command::Command;
use crate::editor::document::{Document, Wording};
use crate::editor::workspace::shortened;
use crate::game::{GRAVITY, Game, Heading, Speed, Twist};
use crate::gfx::Canvas;
use crate::level::{LevelFile, MAX_PAR, MAX_SENTENCE, par_of};
use crate::options::{OPTIONS, OptionId, Row, Scope};
use crate::text::{Language, Text, t, twist_line, twist_name};
use crate::ui::{Card, Context, Entry, List, RulesLayout, gallery, on_or_off};
use crate::view::Ui;

#[derive(Clone, Copy)]
pub enum Field {
    Name(Wording),
    Hint(Wording),
    Idea(Wording),
    Par,
    Body,
}

#[derive(Clone, Copy)]
pub enum MenuItem {
    Field(Field),
    Twist(&'static Twist),
    Gravity,
    Dial(&'static Row),
}

impl Field {
    fn id(self) -> String {
        let (id, Wording { language, usual }) = match self {
            Self::Name(wording) => ("name", wording),
            Self::Hint(wording) => ("hint", wording),
            Self::Idea(wording) => ("idea", wording),
            Self::Par => return "par".into(),
            Self::Body => return "body".into(),
        };
        if language == usual { id.into() } else { format!("{id}-{}", language.code()) }
    }

    fn label(self) -> Text {
        let (label, wording) = match self {
            Self::Name(wording) => (t!("editor.name"), wording),
            Self::Hint(wording) => (t!("editor.hint"), wording),
            Self::Idea(wording) => (t!("editor.idea"), wording),
            Self::Par => return t!("editor.par"),
            Self::Body => return t!("editor.body"),
        };
        match wording.language {
            language if language == wording.usual => label,
            language => t!("editor.in-language", field = label, language = language.name()),
        }
    }

    fn help(self) -> Text {
        match self {
            Self::Name(it) | Self::Hint(it) | Self::Idea(it) if it.language != it.usual => {
                t!("editor.translation.help")
            }
            Self::Name(_) => t!("editor.name.help"),
            Self::Hint(_) => t!("editor.hint.help"),
            Self::Idea(_) => t!("editor.idea.help"),
            Self::Par => t!("editor.par.help"),
            Self::Body => t!("editor.body.help"),
        }
    }

    fn value(self, details: &LevelFile) -> String {
        match self {
            Self::Name(wording) => wording.of(details.name.as_ref()),
            Self::Hint(wording) => wording.of(details.hint.as_ref()),
            Self::Idea(wording) => wording.of(details.idea.as_ref()),
            Self::Par => details.par.map(|par| par.to_string()).unwrap_or_default(),
            Self::Body => Heading::letters(&details.body),
        }
    }

    fn command(self, mut details: LevelFile, text: String) -> Command {
        match self {
            Self::Name(wording) => wording.set(&mut details.name, text),
            Self::Hint(wording) => wording.set(&mut details.hint, text),
            Self::Idea(wording) => wording.set(&mut details.idea, text),
            Self::Par => details.par = text.parse().ok().and_then(par_of),
            Self::Body => return Command::SetBody(text),
        }
        Command::SetDetails(Box::new(details))
    }

    fn prompt(self, details: &LevelFile) -> Prompt {
        let before = details.clone();
        let mut prompt = Prompt::new(self.label(), move |text| self.command(before.clone(), text));
        prompt.field = TextField::holding(self.value(details));
        prompt.note = self.help();
        match self {
            Self::Name(_) => {}
            Self::Hint(_) | Self::Idea(_) | Self::Body => prompt.longest = MAX_SENTENCE,
            Self::Par => {
                prompt.longest = MAX_PAR.ilog10() as usize;
                prompt.is_number = true;
            }
        }
        prompt
    }

    fn entry(self, details: &LevelFile, ui: &Ui) -> Entry<MenuItem> {
        let label_width = ui.pen(ui.theme.text).width(&ui.say(self.label()));
        let value = self.value(details);
        let value = if value.is_empty() { t!("option.none") } else { value.into() };
        let row_width = RulesLayout::with_fields(ui).leading.area.width;
        let value = shortened(ui, value, row_width - 20 * ui.unit - label_width);
        Entry::detail(MenuItem::Field(self), self.id(), self.label(), value)
    }
}

#[derive(Default)]
pub struct DetailsPage {
    /// Why no game can begin under these rules.
    refusal: Option<Text>,
}

impl ListPage for DetailsPage {
    type Item = MenuItem;

    fn name(&self) -> &'static str {
        "editor-details"
    }

    fn refresh(&mut self, document: &Document, _cx: &mut Context) {
        let Ok(map) = document.map() else { return };
        self.refusal = Game::new(map, document.options().rules(), 1).err().map(Text::from);
    }

    fn list(&self, document: &Document, ui: &Ui) -> List<MenuItem> {
        let entry = |field: Field| field.entry(&document.details, ui);
        let usual = Wording::usual(ui.language);
        let fields = [Field::Name(usual), Field::Hint(usual), Field::Par].map(entry);
        let twists = Twist::for_any_board()
            .iter()
            .map(|&twist| Entry::card(MenuItem::Twist(twist), twist.id));

        let config = document.options().config();
        let has_gravity = config.rules.twists.has_gravity();
        let switch = on_or_off(has_gravity);
        let mut rest =
            vec![Entry::dial(MenuItem::Gravity, GRAVITY.id, twist_name(&GRAVITY), switch)];
        if document.is_text() || has_gravity || !document.details.body.is_empty() {
            rest.push(entry(Field::Body));
        }
        for scope in [Scope::Look, Scope::Rules, Scope::Match] {
            for row in OPTIONS.iter() {
                if row.scope == scope && row.is_offered(&config) && row.has_dial() {
                    rest.push(Entry::dial(
                        MenuItem::Dial(row),
                        row.name,
                        &row.label,
                        row.text(&config),
                    ));
                }
            }
        }
        // It comes after the dials, so that turning Speed moves no row under the pointer.
        let has_idea = config.rules.speed == Speed::Step || document.details.idea.is_some();
        if has_idea {
            rest.push(entry(Field::Idea(usual)));
        }
        for language in Language::all().filter(|&language| language != ui.language) {
            let other = Wording { language, ..usual };
            rest.extend([Field::Name(other), Field::Hint(other)].map(entry));
            if has_idea {
                rest.push(entry(Field::Idea(other)));
            }
        }

        let layout = RulesLayout::with_fields(ui);
        List::page(t!("editor.details"))
            .hint(t!("editor.details.keys"))
            .section(layout.leading, fields)
            .section(layout.twists, twists)
            .section(layout.dials, rest)
    }

    fn pick(
        &mut self,
        item: MenuItem,
        step: i32,
        document: &Document,
        _: &mut Context,
    ) -> PickResult {
        let mut options = document.options();
        Ok(match item {
            MenuItem::Field(field) => Outcome::Open(field.prompt(&document.details).into_page()),
            MenuItem::Twist(twist) => {
                let mut config = options.config();
                config.rules.twists.toggle(twist);
                Outcome::Run(Command::SetOption(OptionId::Twists, config))
            }
            MenuItem::Gravity => Outcome::Run(Command::ToggleGravity),
            MenuItem::Dial(row) => {
                options.turn(row, step, &document.defaults.options);
                Outcome::Run(Command::SetOption(row.id, options.config()))
            }
        })
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<MenuItem>, document: &Document, ui: &Ui) {
        if let MenuItem::Twist(twist) = card.item {
            let twists = document.options().rules().twists;
            gallery::twist_card(canvas, ui, card.cell, twist, twists, card.is_selected);
        }
    }

    fn paint(
        &self,
        canvas: &mut Canvas,
        selected: Option<&MenuItem>,
        document: &Document,
        cx: &Context,
    ) {
        let ui @ Ui { theme, unit, .. } = cx.ui();
        let layout = RulesLayout::with_fields(&ui);
        let room = layout.picture;
        match &self.refusal {
            Some(reason) => {
                ui.pen(theme.alert).paragraph(canvas, room.inset(0, 10 * unit), &ui.say(reason))
            }
            None => preview::paint(canvas, cx, room, document, &[]),
        }
        let (heading, help) = match selected {
            Some(&MenuItem::Field(field)) => (field.label(), field.help()),
            Some(&MenuItem::Twist(twist)) => (twist_name(twist), twist_line(twist)),
            Some(MenuItem::Gravity) => (twist_name(&GRAVITY), t!("editor.gravity.help")),
            Some(&MenuItem::Dial(row)) => (row.label.clone(), row.help.clone()),
            None => return,
        };
        layout.paint_help(canvas, &ui, heading, help);
    }
}
