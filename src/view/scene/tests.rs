use super::*;
use crate::game::samples::{alone, gravity_game};
use crate::game::{Edges, Heading, ItemKind, Map, Mode, Rules, Size, TileKind, Twist};
use crate::gfx::{Colour, Frames};
use crate::view::art::Figure;
use crate::view::hud::Hud;
use crate::view::samples::{greedy, open_game};
use crate::view::{Camera, DEFAULT_WINDOW, Scenery, Theme, Ui, icons};

fn with_twists(ids: &str, size: Size) -> Game {
    let rules = Rules {
        twists: ids.parse().unwrap(),
        length: 4,
        start: crate::game::Start::Corner,
        ..Mode::Classic.rules()
    };
    Game::new(Map::open(size), rules, 3).unwrap()
}

fn picture(scene: &Scene, theme: &'static Theme) -> (Canvas, BoardView) {
    let view = BoardView::exact(theme, Point::default(), scene.game.board().size(), 15);
    let mut canvas = Canvas::new(view.area);
    scene.paint(&mut canvas, view.area, &view);
    (canvas, view)
}

fn colour_at(canvas: &Canvas, point: Point) -> Colour {
    Colour(canvas.pixels()[(point.y * canvas.bounds().width + point.x) as usize])
}

#[test]
fn with_any_twist_a_frame_of_changes_equals_a_full_repaint() {
    let window = Rect::sized(200, 180);
    let mut frames = Frames::default();
    let mut shown = Vec::new();
    for (number, twist) in Twist::for_any_board().iter().enumerate() {
        let size = if number % 3 == 0 { Size::new(24, 24) } else { Size::new(9, 8) };
        let ui =
            Ui::new(Theme::ALL[number % 4], window, false).in_scenery(Scenery::ALL[number % 8]);
        let mut game = with_twists(twist.id, size);
        let mut history = History::default();
        for _ in 0..30 {
            let events = game.step(&greedy(&game));
            history.note(&game, &events);
            for phase in [0.3, 0.8] {
                let scene = Scene { phase, history: Some(&history), ..Scene::still(&game) };
                let paint = |canvas: &mut Canvas| {
                    scene.paint(canvas, ui.field(), &Camera::Follow.view(&ui, ui.field(), &scene));
                    Hud::default().paint(canvas, &ui, ui.hud(), &game);
                };
                let mut full = Canvas::new(window);
                paint(&mut full);
                frames.redraw(window, paint);
                frames.update(&mut shown);
                assert!(shown == full.pixels(), "{twist:?}, move {}", game.moves());
            }
        }
    }
}

#[test]
fn in_a_side_view_a_frame_of_changes_equals_a_full_repaint() {
    let ui = Ui::new(Theme::DEFAULT, Rect::sized(200, 180), false).in_scenery(Scenery::CLIFFS);
    let mut frames = Frames::default();
    let mut shown = Vec::new();
    // The crate falls into the sea, and then the snake on to the spike.
    let mut game = gravity_game(".1C...E ###.... ....... ....^.. ....#..", "L");
    let mut history = History::default();
    for _ in 0..3 {
        let events = game.step(&alone(Some(Heading::Right)));
        history.note(&game, &events);
        for millis in [0, 120, 240, 360] {
            let time = Duration::from_millis(millis);
            let falling = Some(Falling { settling: history.settling(), time });
            let scene = Scene { history: Some(&history), falling, ..Scene::still(&game) };
            let paint = |canvas: &mut Canvas| {
                scene.paint(canvas, ui.window, &Camera::Follow.view(&ui, ui.window, &scene));
            };
            let mut full = Canvas::new(ui.window);
            paint(&mut full);
            frames.redraw(ui.window, paint);
            frames.update(&mut shown);
            assert!(shown == full.pixels(), "move {}, {millis} ms", game.moves());
        }
    }
    assert!(game.is_lost());
}

#[test]
fn a_gliding_snake_of_any_length_changes_little_of_the_window() {
    for length in [1, 8, 120] {
        let rules = Rules { length, ..Mode::Classic.rules() };
        let mut game = Game::new(Map::open(Size::new(20, 20)), rules, 1).unwrap();
        game.step(&greedy(&game));
        let ui = Ui::new(Theme::DEFAULT, DEFAULT_WINDOW, false);
        let mut frames = Frames::default();
        for phase in [0.4, 0.5] {
            let scene = Scene { phase, ..Scene::still(&game) };
            let view = Camera::Follow.view(&ui, ui.field(), &scene);
            frames.redraw(ui.window, |canvas| scene.paint(canvas, ui.field(), &view));
        }
        let changed: i32 = frames.damage().iter().map(|area| area.width * area.height).sum();
        assert!((1..600 * 640 / 20).contains(&changed), "{changed} pixels at length {length}");
    }
}

#[test]
fn reduced_motion_holds_every_twist_still_between_moves() {
    for twist in Twist::for_any_board() {
        let mut game = with_twists(twist.id, Size::new(7, 6));
        let mut history = History::default();
        for _ in 0..15 {
            let events = game.step(&greedy(&game));
            history.note(&game, &events);
            let [early, late] = [0.1, 0.9].map(|phase| {
                let scene = Scene {
                    phase,
                    history: Some(&history),
                    reduced_motion: true,
                    ..Scene::still(&game)
                };
                picture(&scene, Theme::DEFAULT).0
            });
            assert!(early.pixels() == late.pixels(), "{twist:?}");
        }
    }
}

#[test]
fn a_crate_slides_and_at_step_speed_nothing_is_left_in_mid_air() {
    let map = Map::from_text("########\n#1C.T.E#\n#.....D#\n#F.....#\n########");
    let rules = Rules { speed: Speed::Step, edges: Edges::Solid, ..Mode::Classic.rules() };
    let mut game = Game::new(map, rules, 1).unwrap();
    let mut history = History::default();
    for _ in 0..2 {
        let events = game.step(&alone(Some(Heading::Right)));
        history.note(&game, &events);
    }
    assert_eq!(game.items_of(ItemKind::Door).count(), 0);
    let at = |phase| {
        picture(&Scene { phase, history: Some(&history), ..Scene::still(&game) }, Theme::DEFAULT)
    };
    let ((midway, view), wood) = (at(0.5), Theme::DEFAULT.wood);
    assert_eq!(
        colour_at(&midway, view.between(Tile::new(3, 1), Tile::new(4, 1), 0.5).centre()),
        wood.base
    );
    assert!(
        !view.colours().floor.contains(&colour_at(&midway, view.rect(Tile::new(6, 2)).centre()))
    );
    assert!(at(1.0).0.pixels() == picture(&Scene::still(&game), Theme::DEFAULT).0.pixels());
}

#[test]
fn darkness_hides_all_but_the_head_and_the_food() {
    let game = with_twists("dark", Size::new(30, 30));
    let head = game.snakes()[0].head();
    let food = game.food().unwrap();
    for theme in Theme::ALL {
        let (canvas, view) = picture(&Scene::still(&game), theme);
        let is_dark = |tile| colour_at(&canvas, view.rect(tile).centre()) == theme.night;
        assert!(!is_dark(Tile::new(head.x + 1, head.y + 1)) && !is_dark(food));
        assert!(
            view.size
                .tiles()
                .filter(|it| it.distance(head).min(it.distance(food)) > 6)
                .all(is_dark)
        );
    }
}

#[test]
fn a_snake_of_one_tile_has_a_tail() {
    let game = open_game(Size::new(9, 9), 1);
    let (canvas, view) = picture(&Scene::still(&game), Theme::DEFAULT);
    let snake = &game.snakes()[0];
    let behind = view.rect(view.size.beside(snake.head(), snake.heading().opposite()).unwrap());
    assert!(!view.colours().floor.contains(&colour_at(&canvas, behind.centre())));
}

#[test]
fn seven_snakes_with_labels_lives_and_a_goal_can_all_be_read() {
    let rules = Rules {
        players: 4,
        rivals: 3,
        lives: 9,
        goal: Some(100),
        length: 3,
        ..Mode::Classic.rules()
    };
    let game = Game::new(Map::open(Size::new(20, 20)), rules, 1).unwrap();
    let labels = ["P1 Arrows", "P2 WASD", "玩家 3 IJKL", "P4 Keypad"].map(String::from);
    for window in [Rect::sized(400, 400), DEFAULT_WINDOW, Rect::sized(1024, 575)] {
        let ui = Ui::new(Theme::DEFAULT, window, false);
        let mut canvas = Canvas::audited(window);
        let scene = Scene { labels: &labels, ..Scene::still(&game) };
        scene.paint(&mut canvas, ui.field(), &Camera::Follow.view(&ui, ui.field(), &scene));
        Hud { status: "Round 2 of 5".into(), ..Hud::default() }.paint(
            &mut canvas,
            &ui,
            ui.hud(),
            &game,
        );
        let report = canvas.text_report();
        assert_eq!(report.text[..4], labels);
        assert_eq!(report.text.iter().filter(|text| text.starts_with('0')).count(), 7);
        assert!(report.clipped.is_empty() && report.missing.is_empty(), "{report:?}");
    }
}

#[test]
fn every_kind_of_tile_and_item_has_its_own_shape_in_four_shades_of_green() {
    let lcd = Theme::ALL[1];
    for side in [12, 20, 30] {
        let square = Rect::sized(side, side);
        let drawn = |paint: &dyn Fn(&mut Canvas)| {
            let mut canvas = Canvas::new(square);
            paint(&mut canvas);
            canvas.pixels().to_vec()
        };
        let kinds =
            TileKind::ALL.map(|kind| drawn(&|canvas| icons::kind(canvas, lcd, square, kind)));
        let others = [
            ItemKind::Star,
            ItemKind::Golden,
            ItemKind::Shrink,
            ItemKind::Slow,
            ItemKind::Stone,
            ItemKind::Lock,
        ];
        let items = others
            .map(|kind| drawn(&|canvas| icons::figure(canvas, lcd, square, Figure::Item(kind))));
        let distinct: std::collections::HashSet<_> = kinds.iter().chain(&items).collect();
        assert_eq!(distinct.len(), kinds.len() + items.len());
    }
}

#[test]
fn a_scene_keeps_to_its_room_however_small() {
    let game = with_twists("dark,warp", Size::new(70, 5));
    let labels = ["P1".into()];
    for (width, height) in [(0, 0), (1, 1), (3, 40), (40, 3), (33, 29)] {
        let window = Rect::sized(60, 60);
        let room = Rect::new(9, 9, width, height);
        let ui = Ui::new(Theme::DEFAULT, window, false);
        let mut canvas = Canvas::new(window);
        let scene = Scene { labels: &labels, pointer: Some(2), ..Scene::still(&game) };
        scene.paint(&mut canvas, room, &Camera::Follow.view(&ui, room, &scene));
        let painted = canvas.pixels().iter().filter(|&&pixel| pixel != 0).count();
        assert_eq!(painted as i32, width * height);
    }
}

#[test]
fn a_lost_life_does_not_show_the_last_meal_again() {
    let rules = Rules { lives: 3, ..Mode::Classic.rules() };
    let mut game = Game::new(Map::from_text("1F## .... .... ...F"), rules, 1).unwrap();
    let mut history = History::default();
    for remembers_meal in [true, false] {
        let events = game.step(&alone(Some(Heading::Right)));
        history.note(&game, &events);
        let is_meal = |(_, event): &(u64, Event)| matches!(event, Event::Took { .. });
        assert_eq!(history.events().iter().any(is_meal), remembers_meal);
    }
}
