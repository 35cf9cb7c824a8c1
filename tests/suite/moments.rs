//! The opening card, a crash's words and the tour's finale, as a player meets them.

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
    assert!(sandbox.records().to_string().contains("f1d94744ec4cf653"));
}
