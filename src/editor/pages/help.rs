//! The help page: how to draw, and every button with its key. Choosing one uses it.

use super::page::{Outcome, Page};
use crate::editor::command::{Command, PageId};
use crate::editor::document::Document;
use crate::editor::tools::Brush;
use crate::editor::workspace::{Icon, buttons};
use crate::gfx::Canvas;
use crate::input::{Action, Choice};
use crate::text::{Text, t};
use crate::ui::{Card, Context, Entry, List, Menu, Pick};
use crate::view::Ui;
use crate::view::menu::Cells;

#[derive(Clone)]
struct Topic {
    id: String,
    icon: Icon,
    title: Text,
    help: Text,
    command: Option<Command>,
}

pub struct HelpPage {
    topics: Vec<Topic>,
    menu: Menu,
}

impl HelpPage {
    pub fn new(brush: Brush) -> Self {
        let basic = |id: &str, icon, title, help| {
            let icon = Icon::Named(icon);
            Topic { id: id.into(), icon, title, help, command: None }
        };
        let mut topics = vec![
            basic("mouse", "pointer", t!("editor.help.mouse"), t!("editor.help.mouse.how")),
            basic("keys", "arrows", t!("editor.help.keys"), t!("editor.help.keys.how")),
            basic("trail", "arrows", t!("editor.help.trail"), t!("editor.help.trail.how")),
            basic("brushes", "arrows", t!("editor.help.brushes"), t!("editor.help.brushes.how")),
        ];
        let mut buttons = buttons::tools(brush.symmetry, false).concat();
        buttons.retain(|button| button.command != Command::Show(PageId::Help));
        buttons.extend(buttons::others(false));
        buttons.push(buttons::warnings());
        buttons.extend(buttons::BRUSHES.map(buttons::brush));
        topics.extend(buttons.into_iter().map(|button| Topic {
            title: button.title(),
            id: button.choice.id,
            icon: button.icon,
            help: button.help,
            command: Some(button.command),
        }));
        Self { topics, menu: Menu::default() }
    }

    fn list(&self, ui: &Ui) -> List<Topic> {
        let cells = Cells::column(ui, ui.body(), if ui.is_upright() { 36 } else { 25 });
        // A topic about keys has no words for another device.
        let topics = self.topics.iter().filter(|topic| !ui.say(&topic.title).is_empty());
        let cards = topics.map(|topic| Entry::card(topic.clone(), &topic.id));
        List::page(t!("editor.help")).hint(t!("editor.help.footer")).section(cells, cards)
    }
}

impl Page for HelpPage {
    fn name(&self) -> &'static str {
        "editor-help"
    }

    fn act(&mut self, action: Action, _: &Document, cx: &mut Context) -> Outcome {
        match self.menu.act(action, cx, &self.list(&cx.ui())) {
            Some(Pick::Entry(topic, _)) => Outcome::Close(topic.command),
            Some(Pick::Back) => Outcome::BACK,
            None => Outcome::Stay,
        }
    }

    fn choices(&self, _: &Document, cx: &Context) -> Vec<Choice> {
        self.list(&cx.ui()).choices()
    }

    fn paint(&self, canvas: &mut Canvas, _: &Document, cx: &Context) {
        let ui @ Ui { theme, unit, .. } = cx.ui();
        let list = self.list(&ui);
        list.paint_frame(canvas, &ui);
        self.menu.paint(canvas, &ui, &list);
        self.menu.paint_cards(
            canvas,
            &ui,
            &list,
            |canvas, Card { item: topic, mut cell, is_selected }| {
                if is_selected {
                    ui.panel(canvas, cell, theme.accent);
                }
                topic.icon.paint(
                    canvas,
                    &ui,
                    cell.cut_left(if ui.is_touch() { ui.finger + 3 * unit } else { 25 * unit }),
                    [theme.text, theme.accent],
                );
                let is_long = ui.pen(theme.text).width(&ui.say(&topic.help)) > cell.width;
                let mut lines = cell
                    .centred(cell.width, if is_long && ui.is_upright() { 33 } else { 22 } * unit);
                ui.pen(theme.accent).left(canvas, lines.cut_top(11 * unit), &ui.say(&topic.title));
                ui.pen(theme.text).lines(canvas, lines, &ui.say(&topic.help));
            },
        );
    }
}
