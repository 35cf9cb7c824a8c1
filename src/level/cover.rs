//! Makes a pack's cartridge, and draws its cover: a contact sheet of the levels.

use super::load::LoadError;
use super::model::Level;
use super::pack::Pack;
use crate::formats::cartridge::{Cover, STRIPES};
use crate::game::Game;
use crate::gfx::{Canvas, Colour, Point, Rect, font};
use crate::options::Options;
use crate::platform::Platform;
use crate::text::{Language, Text, t};
use crate::view::board::thumbnail;
use crate::view::{DEFAULT_WINDOW, Theme, Ui, logo};

const WIDTH: i32 = 960;
const STRIPES_HEIGHT: i32 = 12;
/// The plastic on each side of the sticker, and the sticker's own margin.
const SHELL: i32 = 36;
const MARGIN: i32 = 16;
const HEADING_HEIGHT: i32 = 124;
const LOGO_WIDTH: i32 = 276;
const CAPTION_HEIGHT: i32 = 26;
const FOOT_HEIGHT: i32 = 44;
const CONNECTOR_HEIGHT: i32 = 44;
const PIN_PITCH: i32 = 24;
/// The columns and rows that a sheet may have.
const GRIDS: [(i32, i32); 9] =
    [(1, 1), (2, 1), (3, 1), (2, 2), (3, 2), (3, 3), (4, 3), (4, 4), (5, 4)];
const MOST_CARDS: usize = 20;
const CARD_PIXELS: usize = 512 * 512;
const PLASTIC: Colour = Colour(0x3a4466);
const PLASTIC_LIGHT: Colour = Colour(0x5a6988);
const PLASTIC_DARK: Colour = Colour(0x262b44);
const SLOT: Colour = Colour(0x10121c);
const GOLD: [Colour; 2] = [Colour(0xfeae34), Colour(0xfee761)];

impl Pack {
    /// Refused if any level cannot be started, as whoever gets it could not mend that.
    pub fn cartridge_png(
        &self,
        language: Language,
        files: &dyn Platform,
    ) -> Result<Vec<u8>, LoadError> {
        let cartridge = self.to_cartridge(files)?;
        let mut shown = Vec::new();
        for source in &self.levels {
            let mut level = source.load(&Options::default(), files)?;
            Game::new(level.map.clone(), level.options.rules(), 1)
                .map_err(|why| LoadError::new(&source.argument(), why))?;
            if shown.len() < MOST_CARDS {
                source.add_painting(&mut level, CARD_PIXELS, files);
                shown.push(level);
            }
        }
        let sheet = self.sheet(&shown, language);
        let cover = Cover { width: WIDTH as usize, pixels: sheet.pixels() };
        cartridge.to_png(cover).map_err(|error| LoadError::new(&self.source.argument(), error))
    }

    fn sheet(&self, shown: &[Level], language: Language) -> Canvas {
        let ui = Ui { language, ..Ui::new(Theme::DEFAULT, DEFAULT_WINDOW, true) };
        let holds_all = |&(columns, rows): &(i32, i32)| columns * rows >= shown.len() as i32;
        let (columns, rows) = GRIDS.into_iter().find(holds_all).unwrap_or(GRIDS[0]);
        let card_width = (WIDTH - 2 * (SHELL + MARGIN)) / columns;
        let card = Rect::sized(card_width, (card_width * 15 / 16).min(320) + CAPTION_HEIGHT);
        let sticker_height = HEADING_HEIGHT + rows * card.height + FOOT_HEIGHT;
        let height = STRIPES_HEIGHT + 2 * SHELL + sticker_height + CONNECTOR_HEIGHT;
        let mut canvas = Canvas::new(Rect::sized(WIDTH, height));
        let sticker = paint_shell(&mut canvas);
        ui.plate(&mut canvas, sticker.inset(-4, -4), PLASTIC_DARK);
        ui.plate(&mut canvas, sticker, ui.theme.backdrop);

        let mut page = sticker.inset(MARGIN, 0);
        self.paint_heading(&mut canvas, &ui, page.cut_top(HEADING_HEIGHT).inset(6, 0));
        let foot = page.cut_bottom(FOOT_HEIGHT);
        ui.pen(ui.theme.dim).centre(&mut canvas, foot, &ui.say(t!("cartridge.how-to-play")));
        for (place, level) in (0..).zip(shown) {
            let column = place % columns;
            let row = place / columns;
            // A last row that is short is centred.
            let indent = (columns * (row + 1) - shown.len() as i32).max(0) * card.width / 2;
            let area =
                card.moved(page.x + indent + column * card.width, page.y + row * card.height);
            let area = area.inset(6, 5);
            ui.plate(&mut canvas, area, ui.theme.panel);
            if place + 1 == MOST_CARDS as i32 && self.levels.len() > MOST_CARDS {
                let more = format!("+{}", self.levels.len() + 1 - MOST_CARDS);
                ui.pen(ui.theme.accent).large().centre(&mut canvas, area, &more);
            } else {
                paint_card(&mut canvas, &ui, area, level);
            }
        }
        canvas
    }

    fn paint_heading(&self, canvas: &mut Canvas, ui: &Ui, mut area: Rect) {
        logo::paint(
            canvas,
            &Ui { unit: 1, ..*ui },
            area.cut_right(LOGO_WIDTH).inset(0, MARGIN).moved(8, 0),
        );
        let count = t!("pack.levels", n = self.levels.len());
        let by = self.author.iter().map(|author| t!("pack.by", author = author));
        let line = ui.say(Text::list([count].into_iter().chain(by)));
        ui.pen(ui.theme.text).left(canvas, area.cut_bottom(44), &line);
        let name = ui.say(&self.name);
        let scale = (3..=6).rfind(|&scale| font::width(&name, scale) <= area.width).unwrap_or(2);
        let name = font::elide(&name, scale, area.width);
        let corner = Point::new(area.x, area.bottom() - (font::HEIGHT + 1) * scale);
        font::draw(canvas, &name, corner.moved(0, scale / 2), scale, ui.theme.snakes[0].outline);
        font::draw(canvas, &name, corner, scale, ui.theme.accent);
    }
}

/// Returns where the sticker goes.
fn paint_shell(canvas: &mut Canvas) -> Rect {
    let mut body = canvas.bounds();
    let mut stripes = body.cut_top(STRIPES_HEIGHT);
    for stripe in STRIPES {
        canvas.fill(stripes.cut_left(WIDTH / STRIPES.len() as i32), Colour(stripe));
    }
    canvas.fill(body, PLASTIC);
    canvas.fill(Rect { height: 4, ..body }, PLASTIC_LIGHT);
    let connector = body.cut_bottom(CONNECTOR_HEIGHT).inset(4 * PIN_PITCH, 0);
    canvas.fill(connector.inset(-4, 0).moved(0, -4), PLASTIC_DARK);
    canvas.fill(connector.inset(-4, 0), PLASTIC_DARK);
    canvas.fill(connector, SLOT);
    for x in (connector.x..connector.right()).step_by(PIN_PITCH as usize) {
        let pin = Rect::new(x + 5, connector.y + 10, PIN_PITCH - 10, connector.height);
        canvas.fill(pin, GOLD[0]);
        canvas.fill(Rect { width: 4, ..pin }, GOLD[1]);
    }
    for y in (body.y + SHELL..body.y + SHELL + HEADING_HEIGHT).step_by(14) {
        for x in [0, WIDTH - SHELL / 2] {
            canvas.fill(Rect::new(x, y, SHELL / 2, 5), PLASTIC_DARK);
            canvas.fill(Rect::new(x, y + 5, SHELL / 2, 2), PLASTIC_LIGHT);
        }
    }
    body.inset(SHELL, SHELL)
}

fn paint_card(canvas: &mut Canvas, ui: &Ui, mut area: Rect, level: &Level) {
    let caption = area.cut_bottom(CAPTION_HEIGHT).inset(4, 0);
    let name = ui.say(&level.name);
    ui.pen(ui.theme.text).fitting(&name, caption.width).centre(canvas, caption, &name);
    area.cut_top(4);
    let config = level.options.config();
    let ui = ui.in_scenery(config.scenery.under(&config.rules));
    match &level.painting {
        Some(painting) => painting.thumbnail(canvas, &ui, area.inset(4, 0), level.map.kinds()),
        None => thumbnail(canvas, &ui, area.inset(4, 0), level.map.kinds()),
    }
}
