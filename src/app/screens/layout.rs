//! Where the board is, and where a panel can go without hiding what matters on it.

use crate::game::{Game, Speed};
use crate::gfx::Rect;
use crate::ui::Context;
use crate::view::{BoardView, Scene, Ui};

/// In layout units.
const BAR_HEIGHT: i32 = 52;

/// The strip below the board of a game at step speed.
pub fn bar(ui: &Ui, game: &Game) -> Rect {
    ui.field().cut_bottom(if game.rules().speed == Speed::Step { BAR_HEIGHT * ui.unit } else { 0 })
}

pub fn room(ui: &Ui, game: &Game) -> Rect {
    let mut field = ui.field();
    field.cut_bottom(bar(ui, game).height);
    field
}

pub fn view(cx: &Context, scene: &Scene) -> BoardView {
    let ui = cx.ui();
    cx.camera().view(&ui, room(&ui, scene.game), scene)
}

/// The place for a panel of `size` that best keeps off the heads and crashes, then off the bodies
/// and items, then off the board, and otherwise is nearest the middle.
pub fn clear_place(cx: &Context, game: &Game, size: Rect) -> Rect {
    let (ui, view) = (cx.ui(), view(cx, &Scene::still(game)));
    let mut vital = Scene::crash_sites(game, &view);
    vital.extend(game.snakes().iter().map(|snake| view.rect(snake.head())));
    let bodies = game.snakes().iter().flat_map(|snake| snake.tiles().take(200));
    let things: Vec<_> = bodies
        .chain(game.items().iter().take(50).map(|item| item.tile))
        .map(|tile| view.rect(tile))
        .collect();
    let (field, gap) = (ui.field().inset(4 * ui.unit, 4 * ui.unit), 8 * ui.unit);
    let middle = field.centred(size.width, size.height);
    let (across, down) = ((middle.x - field.x).max(0), (middle.y - field.y).max(0));
    let sideways = if size.width * 2 < field.width { &[0, -1, 1][..] } else { &[0] };
    let places = sideways.iter().flat_map(|side| {
        [0, 2, -2, 3, -3, 4, -4].map(|quarters| middle.moved(side * across, down * quarters / 4))
    });
    let cost = |place: &Rect| {
        let covered = |areas: &[Rect], margin: i32| {
            areas
                .iter()
                .filter(|area| !area.inset(-margin, -margin).intersect(*place).is_empty())
                .count()
        };
        let on_board = place.intersect(view.area);
        let is_mostly_on_board =
            !on_board.is_empty() && on_board.width * on_board.height * 2 > size.width * size.height;
        (
            covered(&vital, 0),
            covered(&vital, gap),
            covered(&things, 0),
            covered(&vital, 3 * gap),
            is_mostly_on_board,
        )
    };
    places.min_by_key(cost).unwrap_or(middle)
}
