//! The help page: how to draw, and every button with its key. Choosing one uses it.

use super::list_page::{ListPage, PickResult};
use super::page::Outcome;
use crate::editor::command::{Command, PageId};
use crate::editor::document::Document;
use crate::editor::tools::Brush;
use crate::editor::workspace::{Icon, buttons};
use crate::gfx::Canvas;
use crate::text::{Text, t};
use crate::ui::{Card, Context, Entry, List};
use crate::view::Ui;
use crate::view::menu::Cells;

#[derive(Clone)]
pub struct Topic {
    id: String,
    icon: Icon,
    title: Text,
    help: Text,
    command: Option<Command>,
}

pub struct HelpPage {
    topics: Vec<Topic>,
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
        Self { topics }
    }
}

impl ListPage for HelpPage {
    type Item = Topic;

    fn name(&self) -> &'static str {
        "editor-help"
    }

    fn list(&self, _: &Document, ui: &Ui) -> List<Topic> {
        let cells = Cells::column(ui, ui.body(), if ui.is_upright() { 36 } else { 25 });
        // A topic about keys has no words for another device.
        let topics = self.topics.iter().filter(|topic| !ui.say(&topic.title).is_empty());
        let cards = topics.map(|topic| Entry::card(topic.clone(), &topic.id));
        List::page(t!("editor.help")).hint(t!("editor.help.footer")).section(cells, cards)
    }

    fn pick(&mut self, topic: Topic, _: i32, _: &Document, _: &mut Context) -> PickResult {
        Ok(Outcome::Close(topic.command))
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<Topic>, _: &Document, ui: &Ui) {
        let Ui { theme, unit, .. } = *ui;
        let Card { item: topic, mut cell, is_selected } = card;
        if is_selected {
            ui.panel(canvas, cell, theme.accent);
        }
        let icon_width = if ui.is_touch() { ui.finger + 3 * unit } else { 25 * unit };
        topic.icon.paint(canvas, ui, cell.cut_left(icon_width), [theme.text, theme.accent]);
        let help = ui.say(&topic.help);
        let wraps = ui.is_upright() && ui.pen(theme.text).width(&help) > cell.width;
        let line = 11 * unit;
        let mut lines = cell.centred(cell.width, if wraps { 3 * line } else { 2 * line });
        ui.pen(theme.accent).left(canvas, lines.cut_top(line), &ui.say(&topic.title));
        ui.pen(theme.text).lines(canvas, lines, &help);
    }
}
