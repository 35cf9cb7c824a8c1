//! Tests of a bite, a crash and a win, frame by frame.

use super::*;
use crate::game::{Edges, Heading, Map, Mode, Rules, one_turn};
use crate::gfx::{Colour, Frames};
use crate::view::head::{Face, Gaze};
use crate::view::{Scenery, Theme};

const ROOM: Rect = Rect::sized(210, 120);
const MOVE_MILLIS: u64 = 100;

struct Played {
    game: Game,
    history: History,
}

impl Played {
    fn new(rows: &str, moves: &str) -> Self {
        Self::under(Mode::Classic.rules(), rows, moves)
    }

    fn under(rules: Rules, rows: &str, moves: &str) -> Self {
        let rules = Rules { speed: Speed::per_second(10), edges: Edges::Solid, ..rules };
        let mut game = Game::new(Map::from_text(rows), rules, 1).unwrap();
        let mut history = History::default();
        for heading in moves.chars().filter_map(Heading::from_letter) {
            let events = game.step(&one_turn(0, heading));
            history.note(&game, &events);
        }
        Self { game, history }
    }

    /// This long after the last move.
    fn at(&self, millis: u64) -> Scene<'_> {
        Scene {
            phase: (millis as f32 / MOVE_MILLIS as f32).min(1.0),
            since_move: Duration::from_millis(millis),
            history: Some(&self.history),
            ..Scene::still(&self.game)
        }
    }

    fn view(&self, theme: &'static Theme) -> BoardView {
        BoardView::exact(theme, Point::new(30, 30), self.game.board().size(), 15)
    }
}

fn picture(scene: Scene, view: &BoardView) -> Vec<u32> {
    let mut canvas = Canvas::new(ROOM);
    scene.paint(&mut canvas, ROOM, view);
    canvas.pixels().to_vec()
}

fn count(pixels: &[u32], colour: Colour, area: Rect) -> usize {
    let place = |at: usize| Point::new(at as i32 % ROOM.width, at as i32 / ROOM.width);
    (0..pixels.len()).filter(|&at| pixels[at] == colour.0 && area.contains(place(at))).count()
}

#[test]
fn the_jaws_open_as_food_nears_and_snap_shut_on_it() {
    let face = |moves, millis| {
        let played = Played::new("1....F... ......... ......... F........", moves);
        played.at(millis).feeding_face(0, &played.game.snakes()[0])
    };
    assert_eq!(face("RR", 50), Face::Calm);
    assert_eq!(face("RRR", 50), Face::Hungry(1));
    assert_eq!(face("RRRR", 10), Face::Hungry(2));
    assert_eq!(face("RRRRR", 50), Face::Hungry(3));
    assert_eq!(face("RRRRR", 70), Face::Happy);
    assert_eq!(face("RRRRRRR", 50), Face::Calm);
}

#[test]
fn the_eyes_follow_the_nearest_food_unless_a_turn_is_queued() {
    let played = Played::new("1.......F ......... ...F..... .........", "R");
    let gaze = |scene: Scene| scene.gaze(0, &played.game.snakes()[0]);
    assert_eq!(gaze(played.at(50)), Gaze { dx: 1, dy: 1 });
    let queued_turns = one_turn(0, Heading::Down);
    assert_eq!(gaze(Scene { queued_turns, ..played.at(50) }), Heading::Down.into());
    assert_eq!(gaze(Scene { reduced_motion: true, ..played.at(50) }), Heading::Right.into());
}

#[test]
fn the_points_show_but_never_on_the_face_whichever_way_it_turns() {
    let theme = Theme::DEFAULT;
    for moves in ["R", "RR", "RU", "RD", "RUU", "RUR"] {
        let played = Played::new("...... ...... .1F... ...... .....F", moves);
        let view = played.view(theme);
        for millis in [70, 99] {
            let scene = played.at(millis);
            let pixels = picture(scene, &view);
            assert_eq!(count(&pixels, theme.cue, scene.head_square(&view, 0).inset(3, 3)), 0);
            assert!(moves.contains('U') || count(&pixels, theme.cue, ROOM) > 0, "{moves}");
        }
    }
}

#[test]
fn a_crash_is_still_then_shakes_then_rests() {
    let played = Played::new("1..#. ..... ..... ....F", "RRR");
    let view = played.view(Theme::DEFAULT);
    let jolt = |millis| played.at(millis).shaken(&view).area.x - view.area.x;
    assert_eq!([0, 80, 100, 140, 280, 300].map(jolt), [0, 0, 3, -2, 1, 0]);
    assert!(picture(played.at(0), &view) == picture(played.at(80), &view));
    assert!(played.at(1300).is_lingering() && !played.at(1400).is_lingering());
    assert!(picture(played.at(1300), &view) == picture(Scene::still(&played.game), &view));

    // Once the shake is over, a frame changes only what is near the head.
    let mut frames = Frames::default();
    for millis in [320, 336] {
        frames.redraw(ROOM, |canvas| played.at(millis).paint(canvas, ROOM, &view));
    }
    let near = view.rect(played.game.snakes()[0].head()).inset(-45, -45);
    assert!(!frames.damage().is_empty());
    assert!(frames.damage().iter().all(|area| area.intersect(near) == *area));
}

#[test]
fn a_board_that_is_shaken_past_the_edge_of_its_room_gets_no_minimap() {
    let played = Played::new("1..#. ..... ..... ....F", "RRR");
    let view = played.view(Theme::DEFAULT);
    let mut canvas = Canvas::new(ROOM);
    played.at(100).paint(&mut canvas, view.area, &view);
    let roomy = picture(played.at(100), &view);
    // The edge's line is drawn inside a board that fills its room.
    let inside = view.area.inset(6, 6);
    for y in inside.y..inside.bottom() {
        let first = (y * ROOM.width + inside.x) as usize;
        let row = first..first + inside.width as usize;
        assert!(canvas.pixels()[row.clone()] == roomy[row], "row {y}");
    }
}

#[test]
fn the_snake_goes_down_the_exit_until_none_of_it_is_left() {
    let played = Played::new("1FFF.E ...... ...... ......", "RRRRR");
    let theme = Theme::DEFAULT;
    let view = played.view(theme);
    let left = |millis| count(&picture(played.at(millis), &view), theme.snakes[0].base, view.area);
    assert!(left(100) > left(250) && left(250) > left(350) && left(350) > 0);
    assert_eq!(left(1300), 0);
}

#[test]
fn reduced_motion_and_the_classic_theme_act_nothing_out() {
    for moves in ["R", "RU", "RRR"] {
        let played = Played::new("1F.E .... .... ....", moves);
        for (theme, reduced_motion) in [(Theme::DEFAULT, true), (Theme::ALL[3], false)] {
            let at = |millis| {
                picture(Scene { reduced_motion, ..played.at(millis) }, &played.view(theme))
            };
            assert!([10, 120, 400].into_iter().all(|millis| at(millis) == at(2000)), "{moves}");
        }
    }
}

#[test]
fn in_its_lair_a_beaten_rival_burns_away() {
    let rules = Rules { rivals: 1, goal: Some(1), length: 3, ..Mode::Classic.rules() };
    let played = Played::under(rules, "..1F.... ........ ..2..... .......F", "R");
    let view = played.view(Theme::DEFAULT).in_scenery(Scenery::LAIR);
    let scales = played.at(0).livery(&view, 1).ramp.base;
    assert_ne!(scales, view.theme.snakes[1].base);
    let left = |millis| count(&picture(played.at(millis), &view), scales, view.area);
    assert!(left(100) > 100);
    assert_eq!(left(1300), 0);
}
