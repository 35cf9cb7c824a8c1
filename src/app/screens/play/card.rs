//! The card that holds the briefing. It lies beside the board, never on it. Where there is no
//! room to spare the board draws back for it, and comes forward as play begins.

use std::time::Duration;

use super::briefing::{self, Line};
use crate::app::screens::layout;
use crate::gfx::{Canvas, Rect, font};
use crate::play::Match;
use crate::ui::Context;
use crate::view::{BoardView, Camera, Scene, Ui, icons};

const LEAVING_TIME: Duration = Duration::from_millis(200);
/// In layout units.
const ICON: i32 = 15;
const PADDING: i32 = 5;
const GAP: i32 = 3;
const WIDEST: i32 = 330;
const NARROWEST: i32 = 134;

/// Whether the card is on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardState {
    Waiting,
    /// For this long.
    Leaving(Duration),
    Gone,
}

impl CardState {
    pub fn update(&mut self, elapsed: Duration, has_begun: bool, ui: &Ui) {
        *self = match *self {
            Self::Waiting if !has_begun => Self::Waiting,
            Self::Waiting if ui.has_motion() => Self::Leaving(elapsed),
            Self::Leaving(time) if time + elapsed < LEAVING_TIME => Self::Leaving(time + elapsed),
            _ => Self::Gone,
        };
    }

    pub fn is_leaving(self) -> bool {
        matches!(self, Self::Leaving(_))
    }
}

pub struct BriefingCard {
    lines: Vec<Line>,
    panel: Rect,
    /// What is left for the board, or `None` if that can stay as it is.
    board_room: Option<Rect>,
}

impl BriefingCard {
    /// `None` once it has gone, or if there is nothing to say.
    pub fn of(showing: CardState, game_match: &Match, cx: &Context) -> Option<Self> {
        let gone = match showing {
            CardState::Waiting => 0.0,
            CardState::Leaving(time) => time.div_duration_f32(LEAVING_TIME).min(1.0),
            CardState::Gone => return None,
        };
        let lines = briefing::lines(game_match, cx);
        if lines.is_empty() {
            return None;
        }
        let ui = cx.ui();
        let game = game_match.game();
        let room = layout::room(&ui, game);
        let board = layout::view(cx, &Scene::still(game)).area;
        let gap = GAP * ui.unit;
        let pen = ui.pen(ui.theme.text);
        let widest = lines.iter().map(|line| indent(&ui, line) + pen.width(&line.words)).max()?;
        let sized = |most: i32| {
            let width = widest.min(most.min(WIDEST * ui.unit) - 2 * (gap + PADDING * ui.unit));
            let height = lines.iter().map(|line| height(&ui, line, width)).sum();
            Rect::sized(width, height).inset(-PADDING * ui.unit, -gap)
        };

        let below = sized(room.width);
        let beside = sized((room.width - board.width - 2 * gap).max(NARROWEST * ui.unit));
        let above_card = Rect { height: room.height - below.height - 2 * gap, ..room };
        let left_of_card = Rect { width: room.width - beside.width - 2 * gap, ..room };
        let tile = |room| BoardView::fit(&ui, room, game.board().size()).tile_side();
        let is_beside =
            beside.height + 2 * gap <= room.height && tile(left_of_card) > tile(above_card);

        let slid = |length: i32| ((length + 2 * gap) as f32 * gone * (2.0 - gone)) as i32;
        let mut rest = room;
        let (panel, is_clear) = if is_beside {
            let strip = rest.cut_right(beside.width + 2 * gap - slid(beside.width));
            let panel = Rect { x: strip.x + gap, ..room.centred(beside.width, beside.height) };
            (panel, board.right() <= left_of_card.right())
        } else {
            let strip = rest.cut_bottom(below.height + 2 * gap - slid(below.height));
            let panel = Rect { y: strip.y + gap, ..room.centred(below.width, below.height) };
            (panel, board.bottom() <= above_card.bottom())
        };
        Some(Self { lines, panel, board_room: if is_clear { None } else { Some(rest) } })
    }

    /// Where the board is while `card` is on show.
    pub fn view(card: Option<&Self>, cx: &Context, scene: &Scene) -> BoardView {
        let Some(room) = card.and_then(|card| card.board_room) else {
            return layout::view(cx, scene);
        };
        let ui = cx.ui();
        // Making room must not turn a board that is shown whole into one that is followed.
        let is_large = Camera::matters(&ui, layout::room(&ui, scene.game), scene.game);
        let camera = if is_large { cx.camera() } else { Camera::Whole };
        camera.view(&ui, room, scene)
    }

    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui) {
        let unit = ui.unit;
        ui.panel(canvas, self.panel, ui.theme.dim);
        let mut inside = self.panel.inset(PADDING * unit, GAP * unit);
        let width = inside.width;
        for line in &self.lines {
            let mut row = inside.cut_top(height(ui, line, width));
            let icon = row.cut_left(indent(ui, line)).cut_left(ICON * unit);
            if let Some(twist) = line.twist {
                icons::twist(canvas, ui.theme, icon.centred(ICON * unit, ICON * unit), twist);
            }
            let area = row.centred(row.width, text_height(ui, line, width));
            ui.pen(line.colour).paragraph(canvas, area, &line.words);
        }
    }
}

fn indent(ui: &Ui, line: &Line) -> i32 {
    if line.twist.is_some() { (ICON + 4) * ui.unit } else { 0 }
}

/// Words that need more rows than this allows are written smaller.
fn text_height(ui: &Ui, line: &Line, width: i32) -> i32 {
    let most_rows = if ui.is_touch() { 6 } else { 4 };
    let rows = font::wrap(&line.words, ui.unit, width - indent(ui, line)).len().min(most_rows);
    rows as i32 * ui.pen(line.colour).line_height()
}

fn height(ui: &Ui, line: &Line, width: i32) -> i32 {
    text_height(ui, line, width).max(indent(ui, line) - 4 * ui.unit) + ui.unit
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::level::Pack;
    use crate::options::Options;
    use crate::platform::Memory;
    use crate::play::{MatchPlan, Origin};
    use crate::view::DEFAULT_WINDOW;

    #[test]
    fn on_a_fresh_profile_it_hides_no_tile_of_any_stage_of_the_tour() {
        let mut cx = Context::in_memory(Memory::default());
        let pack = Arc::new(Pack::builtin("tour").unwrap().clone());
        for number in 1..=pack.levels.len() {
            let origin = Origin::Stage { pack: pack.clone(), number };
            let plan = MatchPlan::load(origin, &Options::default(), cx.platform()).unwrap();
            let game_match = Match::new(plan, Some(1), 1).unwrap();
            for (window, is_touch) in [
                (DEFAULT_WINDOW, false),
                (Rect::sized(1920, 1080), false),
                (Rect::sized(390, 664), true),
                (Rect::sized(664, 350), true),
            ] {
                cx.window = window;
                cx.is_touch = is_touch;
                let card = BriefingCard::of(CardState::Waiting, &game_match, &cx).unwrap();
                let scene = Scene::still(game_match.game());
                let board = BriefingCard::view(Some(&card), &cx, &scene).area;
                let field = cx.ui().field();
                assert!(!card.panel.overlaps(board), "stage {number} in {window:?}");
                assert_eq!(card.panel.union(board).union(field), field, "stage {number}");
            }
        }
    }
}
