//! Playing at step speed, through the whole app.

use std::time::Duration;

use crate::app::screens::layout;
use crate::app::script::{self, Verb};
use crate::app::{App, Opening, report};
use crate::game::{Game, Heading, Tile};
use crate::gfx::Rect;
use crate::input::{Button, Input, Keystroke, PadButton, PadEvent};
use crate::level::LevelSource;
use crate::options::Options;
use crate::platform::Memory;
use crate::play::{MatchPlan, Origin};
use crate::text::t;
use crate::ui::Context;
use crate::view::Scene;

const HALL: &str = "rows = ['1......#', '........', '........', '.......F']";
/// Going down leads into a dead end. Four moves to the right win.
const FORK: &str = "par = 4\nbody = 'L'\nidea = 'Keep out of the shaft.'
    rows = ['.1...E', '##.###', '##.###', '##.###']";
/// The first move is a long fall.
const CLIFF: &str = "twists = ['gravity']
    rows = ['1......', '#......', '#......', '#.....E', '###.###']";

struct Player(App);

impl Player {
    fn of(level: &str) -> Self {
        let memory = Memory::default();
        memory.insert("a.toml".into(), format!("speed = 'step'\nedges = 'solid'\n{level}").into());
        let cx = Context::in_memory(memory);
        let origin = Origin::Level(LevelSource::file("a.toml".as_ref(), cx.platform()));
        let plan = MatchPlan::load(origin, &Options::default(), cx.platform()).unwrap();
        Self(App::new(cx, Opening::Play(Box::new(plan))).unwrap())
    }

    fn wait(&mut self, millis: u64) -> &mut Self {
        script::wait(&mut self.0, Duration::from_millis(millis), || false);
        self
    }

    fn stroke(name: &str) -> Keystroke {
        let Ok(Verb::Inputs(inputs)) = format!("key {name}").parse() else { panic!("{name}") };
        let Input::Keystroke(stroke) = inputs[0] else { panic!("{name}") };
        stroke
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split(' ') {
            self.0.input(Input::Keystroke(Self::stroke(name)));
        }
        self
    }

    /// The system repeats it every 30 ms.
    fn hold(&mut self, key: &str, millis: u64) -> &mut Self {
        self.press(key);
        for _ in 0..millis / 30 {
            self.wait(30)
                .0
                .input(Input::Keystroke(Keystroke { repeats: true, ..Self::stroke(key) }));
        }
        self
    }

    fn click(&mut self, tile: Tile) -> &mut Self {
        let point = layout::view(&self.0.cx, &Scene::still(self.game()), None).rect(tile).centre();
        self.0.input(Input::Press(point, Button::Left));
        self.wait(200)
    }

    fn game(&self) -> &Game {
        self.0.game().unwrap()
    }

    fn moves(&self) -> u64 {
        self.game().moves()
    }

    fn head(&self) -> Tile {
        self.game().snakes()[0].head()
    }

    fn page(&mut self) -> String {
        serde_json::to_string(&report::words(&mut self.0)).unwrap()
    }

    #[track_caller]
    fn reads(&mut self, words: &str) -> &mut Self {
        let page = self.page();
        assert!(page.contains(words), "no {words:?} in {page}");
        self
    }
}

#[test]
fn a_bump_is_no_move_and_says_what_is_in_the_way() {
    let mut player = Player::of(FORK);
    player.press("Down").reads("A wall").press("Up").reads("The edge");
    player.press("Right Left").reads("backwards").wait(1300).reads("Take your time");
    assert_eq!((player.0.screen_name(), player.moves()), ("playing", 1));
    assert!(!player.0.is_animated());
}

#[test]
fn a_snake_on_a_shut_exit_is_told_why_it_has_not_won() {
    let mut player = Player::of("body = 'L'\nrows = ['.1E.F.', '......', '......', '......']");
    player.press("Right").reads("The exit is shut").press("Right").reads("Take your time");
}

#[test]
fn the_first_move_clears_news_off_the_buttons() {
    let mut player = Player::of(FORK);
    player.0.cx.show_news(t!("sound.on"));
    let has_news = |player: &mut Player| player.page().contains(&t!("sound.on").to_string());
    assert!(has_news(&mut player));
    assert!(!has_news(player.press("Right")));
}

#[test]
fn having_no_move_ends_only_a_game_of_chance() {
    let mut puzzle = Player::of(FORK);
    puzzle.press("Right Down Down Down Down").wait(1000).reads("No move is left");
    assert_eq!(puzzle.0.screen_name(), "playing");

    let rows = "body = 'L'\nrows = ['.1....', '##.#..', '##.#..', '##.#..']";
    let mut chance = Player::of(rows);
    chance.press("Up Right Down Down Down").wait(1000).reads("No move left");
    assert_eq!(chance.0.screen_name(), "over");
    chance.press("Ctrl+Z").wait(1000);
    assert_eq!((chance.0.screen_name(), chance.head()), ("playing", Tile::new(2, 2)));
}

#[test]
fn a_puzzles_spare_life_is_spent_as_the_solver_would() {
    let mut player = Player::of(&format!("lives = 2\n{HALL}"));
    assert_eq!(player.press("Right Up").head(), Tile::new(0, 0));
    assert_eq!(player.press("Right Up").head(), Tile::new(1, 0));
}

#[test]
fn moves_and_restarts_are_undone_and_redone_until_another_move_is_made() {
    let mut player = Player::of(HALL);
    assert_eq!(player.press("Right Right Right X X Down").moves(), 1);
    let mut after = |key| player.press(key).moves();
    assert_eq!(["Ctrl+Z"; 3].map(&mut after), [0, 3, 2]);
    assert_eq!(["Ctrl+Y"; 4].map(&mut after), [3, 0, 1, 1]);
    assert_eq!(["R", "Right", "Right", "R", "Ctrl+Y", "Ctrl+Y"].map(after), [0, 1, 2, 1, 2, 2]);
    assert_eq!(player.head(), Tile::new(2, 0));
}

#[test]
fn a_held_key_repeats_at_a_walk_and_a_held_undo_stops_at_the_start() {
    let mut player = Player::of(HALL);
    assert_eq!(player.press("Down X").hold("Right", 300).moves(), 4);
    assert_eq!(player.hold("Right", 2000).moves(), 6);
    assert_eq!(player.hold("Backspace", 2000).moves(), 0);
    assert_eq!(player.press("Backspace").head(), Tile::new(0, 1));
}

#[test]
fn keys_pressed_during_a_fall_wait_their_turn_and_an_undo_takes_the_last() {
    let mut player = Player::of(CLIFF);
    assert_eq!(player.press("Right Right Right Ctrl+Z").moves(), 1);
    assert_eq!(player.wait(2000).head(), Tile::new(2, 3));
}

#[test]
fn a_key_pressed_after_a_fall_goes_behind_those_that_still_wait() {
    let mut player = Player::of(&CLIFF.replace("###.###", "#######"));
    player.press("Right Right Right");
    while player.moves() < 2 {
        player.wait(10);
    }
    assert_eq!(player.press("Left").moves(), 2);
    assert_eq!(player.wait(2000).game().snakes()[0].heading(), Heading::Left);
}

#[test]
fn keys_that_wait_are_dropped_when_the_snake_is_lost() {
    let mut player = Player::of(CLIFF);
    assert_eq!(player.press("Right Right Right Left Left").wait(4000).0.screen_name(), "over");
    assert_eq!(player.press("Enter").wait(1000).head(), Tile::new(2, 3));
}

#[test]
fn hints_give_the_idea_then_go_back_then_name_the_players_own_key() {
    let mut player = Player::of(FORK);
    player.press("D S S S H").reads("Keep out of the shaft.").reads("That was free");
    assert_eq!(player.press("H").wait(500).reads("Back 3 moves").moves(), 1);
    player.press("H").reads("Press D. From here it takes 3 moves.");
    player.press("Right H").reads("Press ▶. From here it takes 2 moves.");
    player.click(Tile::new(4, 0)).press("H").reads("Click the marked tile");
}

#[test]
fn only_a_hinted_move_in_the_same_attempt_costs_the_gold() {
    for (keys, result) in [
        ("H", "Gold!"),
        ("H H", "A hint cost"),
        ("H H Right R", "A hint cost"),
        ("H H Right R Escape Down Down Enter Enter Enter", "A hint cost"),
        ("H H Right X", "Gold!"),
        ("H H Right X R R", "A hint cost"),
        ("H H X", "Gold!"),
        ("H H Right R X", "Gold!"),
        ("H H X R", "A hint cost"),
        ("Right X H H R Ctrl+Y", "A hint cost"),
        ("Right X H H R X", "Gold!"),
        ("H H Right X R Ctrl+Y", "Gold!"),
    ] {
        let mut player = Player::of(FORK);
        for key in keys.split(' ') {
            player.press(key).wait(200);
        }
        let page = player.press("Right Right Right Right").wait(4000).page();
        assert!(page.contains(result), "after {keys}: {page}");
    }
}

#[test]
fn the_autopilots_clear_at_par_is_not_called_gold() {
    let mut player = Player::of(FORK);
    // A phone that is sideways has the narrowest panel.
    player.0.input(Input::TouchScreen);
    player.0.input(Input::Resize(Rect::sized(664, 350)));
    player.press("Tab").wait(4000).reads("4 moves").reads("does not count");
    player.reads(r#""clipped":[]"#);
}

#[test]
fn a_restart_after_a_fatal_first_move_is_redone_with_the_moves_after_it() {
    let mut player = Player::of(&CLIFF.replace("###.###", "#.#####"));
    player.press("Right").wait(3000).press("X Ctrl+Z");
    assert!(!player.page().contains("A fresh start"));
    player.press("Ctrl+Y").reads("A fresh start");
}

#[test]
fn a_pads_button_that_is_held_on_undo_does_not_go_on_to_redo() {
    let mut player = Player::of(CLIFF);
    player.press("Right Right Right").wait(4000);
    player.0.input(Input::Pad(0, PadEvent::Press(PadButton::A)));
    assert_eq!(player.wait(3000).0.screen_name(), "playing");
}

#[test]
fn a_gravity_level_with_no_caption_warns_of_nothing_that_it_may_lack() {
    let page = Player::of(CLIFF).reads("falls").page();
    assert!(!page.contains("spike"), "{page}");
}

#[test]
fn a_click_goes_where_it_points_while_the_keys_are_reversed() {
    let mut player = Player::of("body = 'L'\nrows = ['.1P...', '......', '......', '.....F']");
    for tile in [(2, 0), (3, 0), (3, 1), (2, 1)].map(|(x, y)| Tile::new(x, y)) {
        assert_eq!(player.click(tile).head(), tile);
        assert!(player.game().snakes()[0].reversed_for() > 0);
    }
    assert_eq!(player.press("Up").game().snakes()[0].heading(), Heading::Down);
}

#[test]
fn a_win_is_played_out_under_its_panel_and_then_asks_for_no_frames() {
    let mut player = Player::of(FORK);
    player.press("Right Right Right Right").wait(700);
    assert_eq!((player.0.screen_name(), player.0.is_animated()), ("won", true));
    assert!(!player.wait(1000).0.is_animated());
}
