//! Chooses what part of a game's board shows, and how large.

use super::{BoardView, Scene, Ui};
use crate::game::{Game, Tile, TileKind};
use crate::gfx::{Point, Rect};

/// A board whose tiles would have fewer pixels a side than this is followed.
pub const SMALLEST_TILE: i32 = 12;
/// A followed board's tiles, in layout units and at the least in pixels.
const CLOSE_UP: i32 = 10;
const SMALLEST_CLOSE_UP: i32 = 15;
/// In layout units.
const SEA: i32 = 10;
/// Under gravity, this many tiles of open air show round the ground.
const AIR: i32 = 3;

/// It keeps no position: where it looks follows from the scene, so it never has to catch up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Camera {
    /// Stays with a lone player on a board that is too large to show whole.
    #[default]
    Follow,
    Whole,
}

impl Camera {
    /// Whether the two cameras would show `game` differently.
    pub fn matters(ui: &Ui, room: Rect, game: &Game) -> bool {
        let whole = BoardView::fit(ui, room, game.board().size());
        is_too_small(ui, game, &whole) || subject(game) != all_tiles(game)
    }

    pub fn view(self, ui: &Ui, mut room: Rect, scene: &Scene) -> BoardView {
        let size = scene.game.board().size();
        let ui = &ui.in_scenery(ui.scenery.under(scene.game.rules()));
        // Some of the sea shows below the board.
        if ui.scenery.has_gravity() {
            room.cut_bottom(SEA * ui.unit);
        }
        if self == Self::Whole {
            return BoardView::fit(ui, room, size);
        }
        let fitted = BoardView::fit_part(ui, room, size, subject(scene.game));
        if !is_too_small(ui, scene.game, &fitted) {
            return fitted;
        }
        let side = (CLOSE_UP * ui.unit).max(SMALLEST_CLOSE_UP);
        let board = BoardView::exact(ui.theme, Point::default(), size, side)
            .in_scenery(ui.scenery)
            .with_snake_look(ui.snake_look);
        let (head, eased) = scene.focus(&board);
        // However far a portal throws the head, it stays well in view.
        let leash = Rect::new(head.x, head.y, 0, 0).inset(-room.width / 4, -room.height / 4);
        board.centred_on(leash.nearest(eased), room)
    }
}

fn is_too_small(ui: &Ui, game: &Game, view: &BoardView) -> bool {
    game.rules().players < 2 && view.tile_side() < SMALLEST_TILE.max(ui.finger / 6)
}

fn all_tiles(game: &Game) -> Rect {
    let size = game.board().size();
    Rect::sized(size.width.into(), size.height.into())
}

/// The tiles that are worth showing. Under gravity a snake cannot get far from the ground, so wide
/// margins of air are left out until it reaches into them.
pub(super) fn subject(game: &Game) -> Rect {
    let all = all_tiles(game);
    if !game.rules().twists.has_gravity() {
        return all;
    }
    let around = |tile: Tile, reach: i32| {
        Rect::new(tile.x.into(), tile.y.into(), 1, 1).inset(-reach, -reach)
    };
    let mut part = around(game.snakes()[0].head(), 1);
    for (tile, kind) in game.board().map().kinds().iter() {
        if kind != TileKind::Floor {
            part = part.union(around(tile, AIR));
        }
    }
    for tile in game.snakes().iter().flat_map(|snake| snake.tiles()) {
        part = part.union(around(tile, 1));
    }
    // It reaches down to the sea.
    Rect { height: all.height - part.y, ..part }.intersect(all)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::samples::gravity_game;
    use crate::game::{Heading, Size, Turns};
    use crate::view::samples::open_game;
    use crate::view::{DEFAULT_WINDOW, History, Theme};

    fn ui() -> Ui {
        Ui::new(Theme::DEFAULT, DEFAULT_WINDOW, false)
    }

    #[test]
    fn only_a_lone_player_on_a_large_board_is_followed() {
        let side = |camera: Camera, tiles, players| {
            let game = open_game(Size::new(tiles, tiles), players);
            camera.view(&ui(), ui().field(), &Scene::still(&game)).tile_side()
        };
        assert_eq!(side(Camera::Follow, 20, 1), 30);
        assert_eq!(side(Camera::Follow, 50, 1), 12);
        assert_eq!(side(Camera::Follow, 51, 1), 20);
        assert_eq!(side(Camera::Whole, 51, 1), 11);
        assert_eq!(side(Camera::Follow, 51, 2), 11);
    }

    #[test]
    fn wide_margins_of_air_are_left_out_until_the_snake_reaches_into_them() {
        let air = ".".repeat(18);
        let sky = format!("{} ", ".".repeat(40)).repeat(28);
        let rows = format!("{sky}{air}E..1{air} {air}####{air}");
        let game = gravity_game(&rows, "LL");
        assert_eq!(subject(&game), Rect::new(15, 25, 10, 5));
        let view = |camera: Camera| camera.view(&ui(), ui().field(), &Scene::still(&game));
        assert_eq!([Camera::Follow, Camera::Whole].map(|it| view(it).tile_side()), [60, 15]);
        assert!(view(Camera::Follow).shows(subject(&game), ui().field()));

        assert_eq!(subject(&gravity_game(&rows, "RRRRR")), Rect::new(15, 25, 13, 5));
    }

    #[test]
    fn it_glides_round_corners_and_keeps_the_head_in_view_across_an_edge() {
        let ui = ui();
        let mut game = open_game(Size::new(80, 80), 1);
        let mut history = History::default();
        let mut last = None::<Rect>;
        for number in 0..90 {
            let mut turns = Turns::default();
            turns[0] = Some(if number % 9 < 7 { Heading::Right } else { Heading::Down });
            let events = game.step(&turns);
            history.note(&game, &events);
            let head = game.snakes()[0].head();
            for phase in [0.25, 0.5, 0.75, 1.0] {
                let scene = Scene { phase, history: Some(&history), ..Scene::still(&game) };
                let view = Camera::Follow.view(&ui, ui.field(), &scene);
                assert_eq!(view.area.intersect(ui.field()), ui.field());
                assert!(phase < 0.5 || view.rect(head).overlaps(ui.field()));
                let last = last.replace(view.area).unwrap_or(view.area);
                let jump = (view.area.x - last.x).abs() + (view.area.y - last.y).abs();
                assert!(jump <= 6 || head.x < 5, "{jump} pixels at move {number}");
            }
        }
    }
}
