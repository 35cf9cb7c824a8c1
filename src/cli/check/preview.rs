//! What `--preview` draws: one level with its faults marked, or a contact sheet of several.

use super::Report;
use crate::game::{Board, given_body};
use crate::gfx::{Canvas, Point, Rect, font};
use crate::level::LevelSource;
use crate::platform::Platform;
use crate::text::Text;
use crate::view::{BoardView, DEFAULT_WINDOW, Theme, Ui, board, tile_within};

/// One level has full-size tiles until that would make it wider or taller than this.
const PREVIEW_SIDE: i32 = 1800;
/// A sheet's cards shrink to keep it within this width, but stay wide enough for a caption.
const SHEET_WIDTH: i32 = 2400;
const CARD_WIDTHS: [i32; 2] = [180, 400];
const GAP: i32 = 6;

impl Report<'_> {
    /// For a level that is played on its own art, which a preview then shows.
    pub fn add_painting(&mut self, files: &dyn Platform) {
        self.source.add_painting(&mut self.level, PREVIEW_SIDE.pow(2) as usize, files);
    }

    pub fn preview(&self) -> Canvas {
        let size = self.level.map.size();
        let ui = self.ui();
        let side = tile_within(PREVIEW_SIDE, size);
        let view = BoardView::exact(ui.theme, Point::default(), size, side).in_scenery(ui.scenery);
        let mut canvas = Canvas::new(view.area);
        self.paint(&mut canvas, &view);
        canvas
    }

    fn ui(&self) -> Ui {
        let config = self.level.options.config();
        let theme = config.theme.unwrap_or(Theme::DEFAULT);
        Ui::new(theme, DEFAULT_WINDOW, true).in_scenery(config.scenery.under(&config.rules))
    }

    fn paint(&self, canvas: &mut Canvas, view: &BoardView) {
        let kinds = self.level.map.kinds();
        let board = Board::new(self.level.map.clone(), self.level.options.rules().edges);
        view.paint_as_read(canvas, kinds, self.level.painting.as_deref());
        view.paint_given_body(canvas, &given_body(&board).unwrap_or_default());
        view.paint_markers(canvas, kinds);
        view.paint_faults(canvas, self.problems.iter().flat_map(|problem| &problem.tiles));
    }

    /// What is wrong with it, if anything.
    fn complaint(&self) -> Option<String> {
        let unsolved = self.clearing.iter().filter(|clearing| clearing.clear().is_none());
        let mut words: Vec<_> = unsolved.map(|clearing| clearing.verdict()).collect();
        words.extend(self.warning_codes());
        if words.is_empty() { None } else { Some(words.join(", ")) }
    }

    fn figures(&self) -> String {
        let mut figures = vec![self.level.map.size().to_string()];
        let clear = self.clearing.as_ref().and_then(|clearing| clearing.clear());
        figures.extend(clear.map(|clear| format!("{} moves", clear.moves)));
        figures.extend(self.level.par.map(|par| format!("par {par}")));
        figures.join(" · ")
    }
}

/// A card for each level, painted as it is checked, so that no report need be kept.
pub struct ContactSheet {
    pub canvas: Canvas,
    ui: Ui,
    columns: i32,
    card: Rect,
    cards: i32,
}

impl ContactSheet {
    pub fn new(levels: usize) -> Self {
        let levels = levels.max(1) as i32;
        let columns = (levels - 1).isqrt() + 1;
        let rows = (levels + columns - 1) / columns;
        let width = (SHEET_WIDTH / columns).clamp(CARD_WIDTHS[0], CARD_WIDTHS[1]);
        let unit = if width < CARD_WIDTHS[1] * 3 / 4 { 1 } else { 2 };
        let ui = Ui { unit, ..Ui::new(Theme::DEFAULT, DEFAULT_WINDOW, true) };
        let card = Rect::sized(width, width);
        let area = Rect::sized(columns * width + 2 * GAP, rows * width + 2 * GAP);
        let mut canvas = Canvas::new(area);
        canvas.fill(area, ui.theme.backdrop);
        Self { canvas, ui, columns, card, cards: 0 }
    }

    pub fn add(&mut self, report: &Report) {
        let room = self.next_card(report.source.title(), report.complaint(), &report.figures());
        let ui = report.ui();
        let view = BoardView::fit(&ui, room, report.level.map.size());
        if view.area.width > room.width || view.area.height > room.height {
            board::thumbnail(&mut self.canvas, &ui, room, report.level.map.kinds());
        } else {
            report.paint(&mut self.canvas, &view);
        }
    }

    pub fn add_unreadable(&mut self, source: &LevelSource) {
        self.next_card(source.title(), Some("unreadable".into()), "");
    }

    /// Returns the room for its board.
    fn next_card(&mut self, name: Text, complaint: Option<String>, figures: &str) -> Rect {
        let Self { canvas, ui, columns, card, cards } = self;
        let x = GAP + *cards % *columns * card.width;
        let y = GAP + *cards / *columns * card.height;
        *cards += 1;
        let area = card.moved(x, y).inset(GAP, GAP);
        let theme = ui.theme;
        ui.panel(canvas, area, if complaint.is_some() { theme.alert } else { theme.panel });
        let mut room = area.inset(2 * GAP, GAP);
        let mut write = |line: Rect, colour, text: &str| {
            ui.pen(colour).centre(canvas, line, &font::elide(text, ui.unit, line.width));
        };
        let height = 14 * ui.unit;
        write(room.cut_top(height), theme.text, &format!("{cards}. {}", ui.say(name)));
        match complaint {
            Some(complaint) => write(room.cut_bottom(height), theme.alert, &complaint),
            None => write(room.cut_bottom(height), theme.dim, figures),
        }
        room
    }
}
