//! Where the board is, and where a panel can go without hiding what matters on it.

use crate::game::{Game, Speed};
use crate::gfx::Rect;
use crate::ui::Context;
use crate::view::{BoardView, Camera, Scene, Ui};

/// In layout units.
const BAR_HEIGHT: i32 = 52;
const SIDE_BAR_WIDTH: i32 = 124;
/// A panel keeps off only this many, since its place is found again in every frame.
const MOST_BODY_TILES: usize = 200;
const MOST_ITEMS: usize = 50;

/// The part of its room that a board keeps to, having made way for the opening card.
#[derive(Clone, Copy)]
pub struct ReducedRoom {
    /// The whole room. Once that changes, as in a resized window, the part no longer holds.
    pub whole: Rect,
    pub part: Rect,
}

/// The strip below the board of a game at step speed, or beside it on a phone that is sideways.
pub fn bar(ui: &Ui, game: &Game) -> Rect {
    bar_and_room(ui, game).0
}

pub fn room(ui: &Ui, game: &Game) -> Rect {
    bar_and_room(ui, game).1
}

fn bar_and_room(ui: &Ui, game: &Game) -> (Rect, Rect) {
    let mut room = ui.field();
    let bar = if game.rules().speed != Speed::Step {
        room.cut_bottom(0)
    } else if ui.is_sideways() {
        room.cut_right(SIDE_BAR_WIDTH * ui.unit)
    } else if ui.is_upright() {
        room.cut_bottom(BAR_HEIGHT * ui.unit + ui.finger * 3 / 2)
    } else {
        room.cut_bottom(BAR_HEIGHT * ui.unit)
    };
    (bar, room)
}

pub fn view(cx: &Context, scene: &Scene, reduced: Option<ReducedRoom>) -> BoardView {
    let ui = cx.ui();
    let room = room(&ui, scene.game);
    if let Some(ReducedRoom { whole, part }) = reduced
        && whole == room
    {
        // Making room must not turn a board that is shown whole into one that is followed.
        let is_large = Camera::matters(&ui, room, scene.game);
        let camera = if is_large { cx.camera() } else { Camera::Whole };
        return camera.view(&ui, part, scene);
    }
    let mut view = cx.camera().view(&ui, room, scene);
    if ui.is_upright() && bar(&ui, scene.game).is_empty() {
        // The board goes up, which leaves room below it for the thumb and for panels.
        view.area.y -= (room.height - view.area.height).max(0) * 7 / 16;
    }
    view
}

/// The place for a panel of `size` that best keeps off the heads and crashes, then off the bodies
/// and items, then off the board, and otherwise is nearest the middle.
pub fn clear_place(cx: &Context, game: &Game, reduced: Option<ReducedRoom>, size: Rect) -> Rect {
    let ui = cx.ui();
    let view = view(cx, &Scene::still(game), reduced);
    let mut vital = Scene::crash_sites(game, &view);
    vital.extend(game.snakes().iter().map(|snake| view.rect(snake.head())));
    let bodies = game.snakes().iter().flat_map(|snake| snake.tiles().take(MOST_BODY_TILES));
    let items = game.items().iter().take(MOST_ITEMS).map(|item| item.tile);
    let things: Vec<_> = bodies.chain(items).map(|tile| view.rect(tile)).collect();
    let gap = 8 * ui.unit;
    let cost = |place: &Rect| {
        let covered = |areas: &[Rect], margin: i32| {
            let is_covered =
                |area: &&Rect| !area.inset(-margin, -margin).intersect(*place).is_empty();
            areas.iter().filter(is_covered).count()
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
    places(&ui, size).into_iter().min_by_key(cost).unwrap_or(size)
}

/// Where a panel of `size` may go, from the middle outwards. Only a narrow one moves sideways.
fn places(ui: &Ui, size: Rect) -> Vec<Rect> {
    let field = ui.field().inset(4 * ui.unit, 4 * ui.unit);
    let middle = field.centred(size.width, size.height);
    let across = (middle.x - field.x).max(0);
    let down = (middle.y - field.y).max(0);
    let sides = if size.width * 2 < field.width { &[0, -1, 1][..] } else { &[0] };
    let mut places = Vec::new();
    for side in sides {
        for quarters in [0, 2, -2, 3, -3, 4, -4] {
            places.push(middle.moved(side * across, down * quarters / 4));
        }
    }
    places
}
