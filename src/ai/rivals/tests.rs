use super::*;
use crate::ai::autopilot::tests::{game_on, rules, twisted};
use crate::game::{Edges, Event, Game, Map, MoveEvents, Rules, Size, Turns};

/// Makes one move, with a rival in each of the `rivals`' seats in order. Any others go straight on.
fn step_with(game: &mut Game, rivals: &mut [Rival]) -> MoveEvents {
    let mut turns = Turns::default();
    for (turn, rival) in turns.iter_mut().zip(rivals) {
        *turn = Some(rival.choose(game.view()));
    }
    game.step(&turns)
}

/// How many of the rounds the first strength wins, with the sides swapped each round.
fn wins(strength: Strength, against: Strength, edges: Edges, rounds: u64) -> usize {
    let level = Map::open(Size::new(20, 20));
    let is_won = |&round: &u64| {
        let mut game = game_on(&level, Rules { rivals: 1, ..rules(edges) }, round / 2);
        let side = round as usize % 2;
        let mut rivals = [0, 1].map(|snake| {
            Rival::new(game.view(), snake, if snake == side { strength } else { against }, round)
        });
        while game.outcome().is_none() && game.moves() < 10_000 {
            step_with(&mut game, &mut rivals);
        }
        game.winner() == Some(side)
    };
    (0..rounds).filter(is_won).count()
}

#[test]
fn hard_beats_easy_nine_times_in_ten() {
    let wins = wins(Strength::Hard, Strength::Easy, Edges::Wrap, 60);
    assert!(wins >= 54, "{wins} of 60");
}

#[test]
fn each_strength_beats_the_one_below() {
    let pairs = [(Strength::Medium, Strength::Easy), (Strength::Hard, Strength::Medium)];
    for (stronger, weaker) in pairs {
        let [won, lost] =
            [wins(stronger, weaker, Edges::Solid, 30), wins(weaker, stronger, Edges::Solid, 30)];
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

#[test]
fn the_hard_rival_takes_food_that_a_nearer_snake_ignores() {
    for seed in 0..8 {
        let rules = Rules { rivals: 1, ..rules(Edges::Wrap) };
        let mut game = game_on(&Map::open(Size::new(20, 20)), rules, seed);
        let mut rival = Rival::new(game.view(), 1, Strength::Hard, seed);
        while game.outcome().is_none() && game.moves() < 600 {
            let mut turns = Turns::default();
            (turns[0], turns[1]) = (Some(Heading::Up), Some(rival.choose(game.view())));
            game.step(&turns);
        }
        let eaten = game.snakes()[1].eaten();
        assert!(game.winner() == Some(1) || eaten >= 8, "seed {seed}: {eaten} meals");
    }
}

#[test]
fn every_strength_eats_with_any_twist_and_keeps_off_poison_and_stones() {
    let playable = |rules: &Rules| rules.check().is_ok() && rules.twists.allow_food();
    let all = crate::game::TWISTS.map(|twist| Rules { rivals: 1, lives: 9, ..twisted(twist.id) });
    for (rules, strength) in
        all.into_iter().filter(playable).flat_map(|it| Strength::ALL.map(|s| (it, s)))
    {
        let mut game = game_on(&Map::open(Size::new(17, 15)), rules, 1);
        let mut rivals = [0, 1].map(|seat| Rival::new(game.view(), seat, strength, 1));
        let mut blunders = 0;
        while game.outcome().is_none() && game.moves() < 300 {
            let has_a_way = [0, 1]
                .map(|seat| Heading::ALL.iter().any(|&way| game.arrival(seat, way).is_some()));
            let is_blunder = |event: &&Event| match **event {
                Event::Crashed { snake, crash } => crash.cause == Cause::Wall && has_a_way[snake],
                Event::Took { kind, .. } => kind == ItemKind::Poison,
                _ => false,
            };
            blunders += step_with(&mut game, &mut rivals).iter().filter(is_blunder).count();
        }
        let meals = game.snakes()[0].eaten() + game.snakes()[1].eaten();
        assert!(
            meals >= 6 && blunders <= 1,
            "{strength:?}, {}: {meals} meals, {blunders} blunders",
            rules.twists
        );
    }
}

#[test]
fn every_strength_opens_a_door_with_a_key_and_a_crate() {
    let level =
        Map::from_text("........#.. .1....K.#.. ........D.F ..C..T..#.. ........#.. ........#..");
    for strength in Strength::ALL {
        let mut game = game_on(&level, rules(Edges::Solid), 1);
        let mut rival = [Rival::new(game.view(), 0, strength, 1)];
        for _ in 0..80 {
            step_with(&mut game, &mut rival);
        }
        assert_eq!(game.winner(), Some(0), "{strength:?}");
    }
}
