//! Chooses what part of a game's board shows, and how large.

use super::{BoardView, Scene, Ui};
use crate::game::Game;
use crate::gfx::{Point, Rect};

/// A board whose tiles would have fewer pixels a side than this is followed.
pub const SMALLEST_TILE: i32 = 12;
/// A followed board's tiles, in layout units and at the least in pixels.
const CLOSE_UP: i32 = 10;
const SMALLEST_CLOSE_UP: i32 = 15;
/// In layout units.
const SEA: i32 = 10;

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
        game.rules().players < 2 && whole.tile_side() < SMALLEST_TILE.max(ui.finger / 6)
    }

    pub fn view(self, ui: &Ui, mut room: Rect, scene: &Scene) -> BoardView {
        let size = scene.game.board().size();
        let ui = &ui.in_scenery(ui.scenery.under(scene.game.rules()));
        // Some of the sea shows below the board.
        if ui.scenery.has_gravity() {
            room.cut_bottom(SEA * ui.unit);
        }
        if self == Self::Whole || !Self::matters(ui, room, scene.game) {
            return BoardView::fit(ui, room, size);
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

#[cfg(test)]
mod tests {
    use super::*;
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
