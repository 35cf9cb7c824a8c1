//! The looks for the snake: those that medals have earned, and how to earn the rest.

use crate::app::rewards::{Medals, Price};
use crate::gfx::Canvas;
use crate::text::{Text, t};
use crate::ui::{Card, Context, Entry, List, ListScreen, Menu, Transition, gallery};
use crate::view::menu::Cells;
use crate::view::{SnakeLook, icons, trophies};

/// In layout units.
const LEAST_CARD_WIDTH: i32 = 88;
const CARD_HEIGHT: i32 = 82;
const WORDS_HEIGHT: i32 = 37;

pub struct Looks {
    medals: Medals,
    worn: SnakeLook,
}

impl Looks {
    pub fn new(cx: &Context) -> Self {
        Self { medals: Medals::won(cx), worn: cx.settings.snake }
    }
}

impl ListScreen for Looks {
    type Item = SnakeLook;

    fn name(&self) -> &'static str {
        "looks"
    }

    fn list(&self, _menu: &Menu, cx: &Context) -> List<SnakeLook> {
        let ui = cx.ui();
        let area = ui.body();
        let columns = (area.width / (LEAST_CARD_WIDTH * ui.unit)).max(1) as usize;
        let cells = Cells { area, columns, height: CARD_HEIGHT * ui.unit };
        let hint = if ui.theme.flat { t!("looks.plain") } else { t!("looks.help") };
        let entries = SnakeLook::ALL.map(|look| Entry::card(look, look.name()));
        List::page(t!("looks")).hint(hint).section(cells, entries)
    }

    fn first_selected(&self) -> usize {
        self.worn as usize
    }

    fn pick(&mut self, look: SnakeLook, _step: i32, cx: &mut Context) -> Result<Transition, Text> {
        if self.medals.has_earned(look) {
            self.worn = look;
            cx.change_settings(|settings| settings.snake = look);
        } else {
            cx.show_news(t!("looks.locked", price = Price::of(look).text()));
        }
        Ok(Transition::Stay)
    }

    fn paint_card(&self, canvas: &mut Canvas, card: Card<SnakeLook>, cx: &Context) {
        let ui = cx.ui();
        let unit = ui.unit;
        let look = card.item;
        let price = Price::of(look);
        let mut picture = gallery::tile(canvas, &ui, card.cell, card.is_selected);
        let mut words = picture.cut_bottom(WORDS_HEIGHT * unit).inset(unit, 0);
        look.paint_sample(canvas, &ui, picture);
        let mut heading = words.cut_top(14 * unit);
        ui.pen(ui.theme.text).left(canvas, heading, &ui.say(look.label()));
        ui.pen(ui.theme.dim).lines(canvas, words, &ui.say(price.text()));
        if look == self.worn {
            icons::tick(canvas, &ui, heading.cut_right(7 * unit).centred(7 * unit, 7 * unit));
        } else if !self.medals.has_earned(look) {
            let won = self.medals.towards(price);
            trophies::padlock(canvas, &ui, heading.cut_right(9 * unit));
            heading.cut_right(2 * unit);
            ui.pen(ui.theme.text).right(canvas, heading, &format!("{won}/{}", price.count));
            gallery::progress_bar(canvas, &ui, picture.cut_bottom(2 * unit), won, price.count);
        }
    }
}
