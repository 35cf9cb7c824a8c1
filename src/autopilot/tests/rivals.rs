use super::*;
use crate::autopilot::{Rival, Strength};
use crate::game::{Heading, Size};

/// How many of 200 rounds the first strength wins, with the sides swapped each round.
fn wins(strength: Strength, against: Strength, edges: Edges) -> usize {
    let level = Map::open(Size::new(20, 20));
    let is_won = |&round: &u64| {
        let mut game = game_on(&level, Rules { rivals: 1, ..rules(edges) }, round / 2);
        let side = round as usize % 2;
        let mut rivals = [0, 1].map(|snake| {
            Rival::new(game.view(), snake, if snake == side { strength } else { against }, round)
        });
        while game.outcome().is_none() && game.moves() < 10_000 {
            let [one, other] = rivals.each_mut().map(|rival| Some(rival.choose(game.view())));
            game.step(&[one, other, None, None, None, None, None]);
        }
        game.winner() == Some(side)
    };
    (0..200).filter(is_won).count()
}

#[test]
fn hard_beats_easy_nine_times_in_ten() {
    let wins = wins(Strength::Hard, Strength::Easy, Edges::Wrap);
    assert!(wins >= 180, "{wins} of 200");
}

#[test]
fn each_strength_beats_the_one_below() {
    let pairs = [(Strength::Medium, Strength::Easy), (Strength::Hard, Strength::Medium)];
    for (stronger, weaker) in pairs {
        let [won, lost] =
            [wins(stronger, weaker, Edges::Solid), wins(weaker, stronger, Edges::Solid)];
        assert!(won > 2 * lost, "{stronger:?} won {won} and lost {lost}");
    }
}

#[test]
fn the_hard_rival_gives_up_food_to_avoid_a_head_on() {
    let level = Map::from_text("....... ....... ..1*2.. ....... .......");
    let game = game_on(&level, Rules { rivals: 1, ..rules(Edges::Solid) }, 1);
    let risks = |strength| {
        let choice = |seed| Rival::new(game.view(), 1, strength, seed).choose(game.view());
        (0..100).filter(|&seed| choice(seed) == Heading::Left).count()
    };
    let [easy, medium, hard] = Strength::ALL.map(risks);
    assert!(easy > 70 && (1..30).contains(&medium) && hard == 0, "{easy}, {medium}, {hard}");
}
