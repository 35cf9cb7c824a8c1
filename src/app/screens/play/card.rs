//! The card that holds the briefing. It goes beside the board, or else on bare floor, or else the
//! board makes way for it. The board then stays there, since it must not move under a moving snake.

use super::briefing::{self, Line};
use crate::app::screens::layout::{self, ReducedRoom};
use crate::game::{Game, TileKind};
use crate::gfx::{Canvas, Rect, font};
use crate::play::Match;
use crate::ui::Context;
use crate::view::{BoardView, Scene, Ui, icons};

/// In layout units.
const ICON: i32 = 15;
const PADDING: i32 = 5;
const GAP: i32 = 3;
const WIDEST: i32 = 330;
const NARROWEST: i32 = 134;
/// In tiles: room round a head for its arrows and its label.
const HEAD_ROOM: i32 = 2;

#[derive(Clone, Copy)]
pub enum CardState {
    Waiting,
    /// With the room that it left to the board.
    Gone(Option<ReducedRoom>),
}

impl CardState {
    pub fn card(self, game_match: &Match, cx: &Context) -> Option<BriefingCard> {
        match self {
            Self::Waiting => BriefingCard::of(game_match, cx),
            Self::Gone(_) => None,
        }
    }

    /// `None` if the board has all of its room.
    pub fn board_room(self, game_match: &Match, cx: &Context) -> Option<ReducedRoom> {
        match self {
            Self::Waiting => BriefingCard::of(game_match, cx)?.board_room,
            Self::Gone(room) => room,
        }
    }

    /// Between rounds the board takes its room back, unless that would only shift it.
    pub fn for_next_round(self, game: &Game, cx: &Context) -> Self {
        let tile = |room| layout::view(cx, &Scene::still(game), room).tile_side();
        match self {
            Self::Gone(room) if tile(room) == tile(None) => self,
            _ => Self::Gone(None),
        }
    }
}

pub struct BriefingCard {
    lines: Vec<Line>,
    panel: Rect,
    board_room: Option<ReducedRoom>,
}

impl BriefingCard {
    /// `None` if there is nothing to say that is worth the room.
    fn of(game_match: &Match, cx: &Context) -> Option<Self> {
        let lines = briefing::lines(game_match, cx);
        let ui = cx.ui();
        let game = game_match.game();
        let scene = Scene::still(game);
        let room = layout::room(&ui, game);
        let board = layout::view(cx, &scene, None);
        let gap = GAP * ui.unit;
        let pen = ui.pen(ui.theme.text);
        let widest = lines.iter().map(|line| indent(&ui, line) + pen.width(&line.words)).max()?;
        let sized = |most: i32| {
            let width = widest.min(most.min(WIDEST * ui.unit) - 2 * (gap + PADDING * ui.unit));
            let height = lines.iter().map(|line| height(&ui, line, width)).sum();
            Rect::sized(width, height).inset(-PADDING * ui.unit, -gap)
        };

        let below = sized(room.width);
        let beside = sized((room.width - board.area.width - 2 * gap).max(NARROWEST * ui.unit));
        let above_card = Rect { height: room.height - below.height - 2 * gap, ..room };
        let left_of_card = Rect { width: room.width - beside.width - 2 * gap, ..room };
        let tile = |room| BoardView::fit(&ui, room, game.board().size()).tile_side();
        let is_beside =
            beside.height + 2 * gap <= room.height && tile(left_of_card) > tile(above_card);
        let at_foot =
            Rect { y: above_card.bottom() + gap, ..room.centred(below.width, below.height) };
        let (panel, part) = if is_beside {
            let middle = room.centred(beside.width, beside.height);
            (Rect { x: left_of_card.right() + gap, ..middle }, left_of_card)
        } else {
            (at_foot, above_card)
        };
        if board.area.intersect(part) == board.area {
            return Some(Self { lines, panel, board_room: None });
        }
        let board_room = Some(ReducedRoom { whole: room, part });
        let is_followed = board.area.intersect(room) != board.area;
        if is_followed || layout::view(cx, &scene, board_room).tile_side() < board.tile_side() {
            if let Some(panel) = bare_place(at_foot, room, game, &board) {
                return Some(Self { lines, panel, board_room: None });
            }
            if lines.iter().all(|line| line.is_optional) {
                return None;
            }
        }
        Some(Self { lines, panel, board_room })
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

/// The lowest place from `panel` up where it hides nothing but floor.
fn bare_place(mut panel: Rect, room: Rect, game: &Game, board: &BoardView) -> Option<Rect> {
    let side = board.tile_side();
    let mut things: Vec<_> = game.items().iter().map(|item| board.rect(item.tile)).collect();
    for snake in game.snakes() {
        things.push(board.rect(snake.head()).inset(-HEAD_ROOM * side, -HEAD_ROOM * side));
        things.extend(snake.tiles().map(|tile| board.rect(tile)));
    }
    for (tile, kind) in game.board().map().kinds().iter() {
        if kind != TileKind::Floor && board.rect(tile).overlaps(room) {
            things.push(board.rect(tile));
        }
    }
    while panel.y >= room.y {
        if !things.iter().any(|thing| thing.overlaps(panel)) {
            return Some(panel);
        }
        panel.y -= side;
    }
    None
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
    fn on_a_fresh_profile_it_hides_nothing_of_any_stage_of_the_tour() {
        let mut cx = Context::in_memory(Memory::default());
        let pack = Arc::new(Pack::builtin("tour").unwrap().clone());
        for number in 1..=pack.levels.len() {
            let origin = Origin::Stage { pack: pack.clone(), number };
            let plan = MatchPlan::load(origin, &Options::default(), cx.platform()).unwrap();
            let game_match = Match::new(plan, Some(1), 1).unwrap();
            let game = game_match.game();
            for (window, is_touch) in [
                (DEFAULT_WINDOW, false),
                (Rect::sized(1920, 1080), false),
                (Rect::sized(390, 664), true),
                (Rect::sized(664, 350), true),
            ] {
                cx.window = window;
                cx.is_touch = is_touch;
                let card = BriefingCard::of(&game_match, &cx).unwrap();
                let board = layout::view(&cx, &Scene::still(game), card.board_room);
                for (tile, kind) in game.board().map().kinds().iter() {
                    let is_bare = kind == TileKind::Floor
                        && game.item_at(tile).is_none()
                        && game.occupant(tile).is_none();
                    let is_hidden = card.panel.overlaps(board.rect(tile));
                    assert!(is_bare || !is_hidden, "stage {number} in {window:?}");
                }
                let field = cx.ui().field();
                assert_eq!(card.panel.union(board.area).union(field), field, "stage {number}");
            }
        }
    }
}
