//! The opening card, a crash's words and the tour's finale, as a player meets them.

use image::imageops;

use crate::common::{Sandbox, assert_says, screens};

#[test]
fn a_direction_starts_the_game_at_once_and_the_card_is_not_shown_again() {
    let verbs = "text; key Right; wait 20; state; wait 300; text; key X; state; text";
    let pages = Sandbox::new().script("--pack tour --stage 16 --seed 1", verbs);
    assert_says(&pages[0], "Figure Skater");
    assert_eq!((&pages[1]["moves"], &pages[3]["screen"]), (&1.into(), &"ready".into()));
    for page in [&pages[2], &pages[4]] {
        assert!(!page["text"].to_string().contains("Reach the exit"), "{page}");
    }
}

#[test]
fn the_board_stays_where_the_card_left_it_until_the_round_is_over() {
    let sandbox = Sandbox::new();
    let verbs = "shot 0.png; key Up; wait 50; shot 1.png; wait 500; shot 2.png; step 50; \
                 wait 3000; shot 3.png";
    sandbox.script("--pack tour --stage 1 --seed 1", verbs);
    // This strip has the board's left edge, and neither the card nor the result.
    let edge = |name: &str| imageops::crop_imm(&sandbox.image(name), 0, 40, 48, 140).to_image();
    for name in ["1.png", "2.png", "3.png"] {
        assert!(edge(name) == edge("0.png"), "{name}");
    }
}

#[test]
fn a_first_classic_game_has_its_advice_and_its_whole_board() {
    let sandbox = Sandbox::new();
    let pages =
        sandbox.script("--mode classic --seed 1", "text; shot first.png; key Right; step 1");
    assert_says(&pages[0], "Space pauses");
    let pages =
        sandbox.script("--mode classic --seed 1", "key Right; step 1; shot moving.png; text");
    assert!(!pages[0].to_string().contains("Space pauses"));
    let corner = |name: &str| imageops::crop_imm(&sandbox.image(name), 0, 40, 60, 60).to_image();
    assert!(corner("first.png") == corner("moving.png"));
}

#[test]
fn a_new_game_need_not_wait_for_a_crash_to_be_played_out() {
    let verbs = "key Up; step 1; wait 320; text; key Enter; state";
    let pages = Sandbox::new().script("--mode arcade --seed 1", verbs);
    assert_says(&pages[0], "Hit the edge");
    assert_eq!(screens(&pages[1..]), ["ready"]);
}

#[test]
fn the_finale_takes_two_rounds_and_is_stored_under_the_id_that_it_always_had() {
    let sandbox = Sandbox::new();
    let verbs = "key Right; step 400; key Right; step 400; key Right; step 400; wait 400; text";
    let pages = sandbox.script("--pack tour --stage 24 --seed 1", verbs);
    assert_says(&pages[0], "The Serpent scores");
    assert_says(&pages[0], "Next round");
    assert_says(&pages[0], "you ate 0 of 10");
    assert!(!pages[0].to_string().contains("Player 1"), "{}", pages[0]);
    assert!(sandbox.records().to_string().contains("f1d94744ec4cf653"));
}
