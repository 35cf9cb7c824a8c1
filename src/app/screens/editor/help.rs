//! The help page: how to draw, and every button with its key. Choosing one uses it.

use super::buttons;
use super::command::{EditorCommand, Page};
use super::drawing::Brush;
use super::icons::{self, Icon};
use crate::gfx::Canvas;
use crate::input::{Action, Choice};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, Menu, Pick, Screen, Transition};
use crate::view::Ui;
use crate::view::menu::Cells;

struct Topic {
    id: String,
    icon: Icon,
    title: Text,
    help: Text,
    command: Option<EditorCommand>,
}

pub struct HelpPage {
    topics: Vec<Topic>,
    menu: Menu,
}

impl HelpPage {
    #[rustfmt::skip]
    pub fn new(brush: Brush) -> Self {
        let basics = [
            ("mouse", icons::POINTER, t!("editor.help.mouse"), t!("editor.help.mouse.how")),
            ("keys", icons::ARROWS, t!("editor.help.keys"), t!("editor.help.keys.how")),
            ("trail", icons::ARROWS, t!("editor.help.trail"), t!("editor.help.trail.how")),
            ("brushes", icons::ARROWS, t!("editor.help.brushes"), t!("editor.help.brushes.how")),
        ];
        let basics = basics.map(|(id, icon, title, help)| Topic { id: id.into(), icon, title, help, command: None });
        let tools = buttons::tools(brush).into_iter().flatten().filter(|it| !matches!(it.command, EditorCommand::Show(Page::Help)));
        let buttons = tools.chain([buttons::warnings()]).chain(buttons::palette()).map(|button| Topic {
            title: button.title(),
            id: button.choice.id,
            icon: button.icon,
            help: button.help,
            command: Some(button.command),
        });
        Self { topics: basics.into_iter().chain(buttons).collect(), menu: Menu::default() }
    }

    fn entries(&self, ui: &Ui) -> List<usize> {
        let cells = Cells { area: ui.body(), columns: 1, height: 25 * ui.unit };
        let topics = self.topics.iter().enumerate();
        List::bare().section(cells, topics.map(|(place, topic)| Entry::card(place, &topic.id)))
    }
}

impl Screen for HelpPage {
    fn name(&self) -> &'static str {
        "editor-help"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match self.menu.act(action, cx, &self.entries(&cx.ui())) {
            Some(Pick::Back) => Transition::Back,
            Some(Pick::Entry(place, _)) => {
                self.topics[place].command.clone().map_or(Transition::Back, Transition::reply)
            }
            None => Transition::Stay,
        }
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(&cx.ui()).choices()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        let (entries, theme, unit) = (self.entries(&ui), ui.theme, ui.unit);
        ui.frame(canvas, &ui.say(t!("editor.help")), &ui.say(t!("editor.help.footer")));
        self.menu.paint(canvas, &ui, &entries);
        for crate::ui::Card { item: place, mut cell, .. } in self.menu.cards(&entries) {
            let Topic { icon, title, help, .. } = &self.topics[place];
            if place == self.menu.selected {
                ui.panel(canvas, cell, theme.accent);
            }
            icon.paint(canvas, &ui, cell.cut_left(25 * unit), [theme.text, theme.accent]);
            let mut lines = cell.centred(cell.width, 22 * unit);
            ui.pen(theme.accent).left(canvas, lines.cut_top(11 * unit), &ui.say(title));
            ui.pen(theme.text).left(canvas, lines, &ui.say(help));
        }
    }
}
