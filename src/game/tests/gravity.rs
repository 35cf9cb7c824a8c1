//! Gravity: a test for each of its rules, its refusals, and random side views.

use proptest::prelude::*;

use super::*;
use crate::game::Rng;
use crate::game::samples::{gravity_game, seeded};

fn after(text: &str, steps: &str, moves: &str) -> Game {
    let mut game = gravity_game(text, steps);
    play(&mut game, moves);
    game
}

fn obstacle(game: &Game, letter: char) -> Option<(ObstacleKind, String)> {
    let Obstacle { tile, kind } = game.obstacle(Heading::from_letter(letter)?)?;
    Some((kind, tile.map(|tile| tile.to_string()).unwrap_or_default()))
}

fn falls(events: &MoveEvents) -> Vec<Fall> {
    let fall = |event: &Event| if let Event::Fell(fall) = *event { Some(fall) } else { None };
    events.iter().filter_map(fall).collect()
}

#[test]
fn a_head_cannot_enter_even_its_tail_and_a_refused_move_is_none() {
    let mut game = gravity_game("...E 1... .... ####", "RDL");
    assert_eq!(obstacle(&game, 'D'), Some((ObstacleKind::OwnBody, "0,2".into())));
    play(&mut game, "D L R");
    assert_eq!((game.moves(), body(&game, 0)), (0, "0,1 1,1 1,2 0,2".into()));
    assert_eq!(game.outcome(), None);
}

#[test]
fn one_crate_is_pushed_in_any_direction() {
    let lifted = after("...E .C.. .1.. ####", "L", "U");
    assert_eq!(items(&lifted, ItemKind::Crate), "1,0");
    let two = gravity_game("....E ..... 1CC.. #####", "");
    assert_eq!(obstacle(&two, 'R'), Some((ObstacleKind::Item(ItemKind::Crate), "1,2".into())));
}

#[test]
fn stacks_of_crates_fall_together_while_others_are_lost_between_them() {
    let game = after("E.CCC 1KCCC ##DDD ..... ..#.. ....#", "", "R");
    assert_eq!(items(&game, ItemKind::Crate), "2,2 2,3 4,3 4,4");
    assert_eq!(game.kind_at(Tile::new(3, 5)), None);
}

#[test]
fn the_snake_falls_in_its_shape_as_one_move_and_takes_nothing_on_the_way() {
    let game = after("....E .1... #.... ...F. ..... #####", "L", "R");
    assert_eq!((game.moves(), body(&game, 0)), (1, "2,4 1,4".into()));
    let bent = after("....E .1... #.... ..... ..... #####", "L", "D");
    assert_eq!(body(&bent, 0), "1,4 1,3");
    let on_food = after("1..E #... .F.. ####", "", "R");
    assert_eq!((body(&on_food, 0), on_food.snakes()[0].eaten()), ("1,1".into(), 0));
}

#[test]
fn what_holds_things_up_and_what_does_not() {
    for (tile, head) in [
        ('#', "1,1"),
        ('D', "1,1"),
        ('F', "1,1"),
        ('P', "1,1"),
        ('K', "1,1"),
        ('T', "1,3"),
        ('E', "1,3"),
    ] {
        let game = after(&format!("1..F #..K .{tile}.. .... ####"), "", "R");
        assert_eq!(body(&game, 0), head, "{tile}");
    }
    let on_a_stack = after("1..E #... .C.. .C.. ####", "", "R");
    assert_eq!(body(&on_a_stack, 0), "1,1");
}

#[test]
fn a_snake_and_a_crate_that_hold_only_each_other_fall_together() {
    // The snake is curled round the crate, and only its tail's tip is on the ledge.
    let game = after("...1.E ..C... ...... ....#. ...... ######", "LLDDRRR", "R");
    assert_eq!(items(&game, ItemKind::Crate), "2,3");
    assert_eq!(body(&game, 0), "4,2 3,2 2,2 1,2 1,3 1,4 2,4 3,4");
}

#[test]
fn a_spike_refuses_a_move_and_holds_up_a_crate_but_not_a_snake() {
    let game = gravity_game("...E .... 1^.. ####", "");
    assert_eq!(obstacle(&game, 'R'), Some((ObstacleKind::Spike, "1,2".into())));
    let bridged = after("1C..E ##... ..^.. #####", "", "R R");
    assert_eq!((items(&bridged, ItemKind::Crate), body(&bridged, 0)), ("2,1".into(), "2,0".into()));
    let beside_a_wall = after("...E .1.. ##^. ####", "L", "R");
    assert_eq!(causes(&beside_a_wall), [None]);
    assert_eq!(causes(&after("...E .1.. ##^. ####", "L", "R R")), [Some(Cause::Spike)]);
}

#[test]
fn without_gravity_a_spike_is_a_wall() {
    let mut game = game("1^.. .... .... ...*", SOLID);
    play(&mut game, "R");
    assert_eq!(causes(&game), [Some(Cause::Wall)]);
}

#[test]
fn the_bottom_is_looked_for_before_spikes_and_a_crate_that_falls_out_is_gone() {
    let mut game = gravity_game("...E ..1. #... ..^.", "LL");
    play(&mut game, "R");
    assert_eq!((causes(&game), game.outcome()), (vec![Some(Cause::Spike)], Some(Outcome::Crashed)));
    // The head would go out in the same row as the tail meets the spike.
    assert_eq!(causes(&after("...E .... ..1. #^..", "LL", "D")), [Some(Cause::Fell)]);
    let pushed_off = after("1C.E ##.. .... ....", "", "R");
    assert_eq!(
        (items(&pushed_off, ItemKind::Crate), causes(&pushed_off)),
        (String::new(), vec![None])
    );
}

#[test]
fn a_falling_head_takes_an_open_exit_and_the_last_food_wins_before_any_fall() {
    let game = after("1... #... .E.. ....", "", "R");
    assert_eq!((game.outcome(), body(&game, 0)), (Some(Outcome::GoalReached), "1,2".into()));
    assert_eq!(causes(&after("1..F #... .E.. ....", "", "R")), [Some(Cause::Fell)]);
    assert_eq!(causes(&after(".1.. #... .E.. ....", "L", "R")), [Some(Cause::Fell)]);
    assert_eq!(after("1... F... .... ....", "", "D").outcome(), Some(Outcome::GoalReached));
}

#[test]
fn doors_open_once_all_is_at_rest_and_then_what_they_held_falls() {
    let mut game = gravity_game("1... K..E .... D... .... ####", "");
    let events = game.step(&one_turn(0, Heading::Down));
    let fall = |y, rows, is_after_doors| Fall {
        faller: Faller::Snake,
        from: Tile::new(0, y),
        rows,
        end: FallEnd::Landed,
        is_after_doors,
    };
    assert_eq!(falls(&events), [fall(1, 1, false), fall(2, 2, true)]);
    let through_a_target = after("1C.DE ##T.. ..... #####", "", "R");
    assert_eq!(items(&through_a_target, ItemKind::Door), "3,0");
    assert_eq!(items(&after("1C.DE ##... ..T.. #####", "", "R"), ItemKind::Door), "");
}

#[test]
fn whatever_gravity_cannot_go_with_is_refused_with_its_reason() {
    use GravityFault::*;
    const LEDGE: &str = "1..E #... .... ....";
    let good = SOLID.with_gravity();
    let refusal = |text, rules| Game::new(Map::from_text(text), rules, 1).err();
    for (text, rules, fault) in [
        (LEDGE, Rules { speed: Speed::Rising, ..good }, Timed),
        (LEDGE, Rules { edges: Edges::Wrap, ..good }, WrappingEdges),
        (LEDGE, Rules { foods: Some(1), ..good }, Chance),
        (LEDGE, Rules { stars: true, ..good }, Chance),
        (LEDGE, Rules { lives: 2, ..good }, Lives),
        ("1... #... .... ....", good, NoGoal),
        ("1..E #... a..a ....", good, Portal(Tile::new(0, 2))),
        ("1..E ^... .... ....", good, Unheld(Faller::Snake, Tile::new(0, 0))),
        ("1.CE #... .... ....", good, Unheld(Faller::Crate, Tile::new(2, 0))),
    ] {
        assert_eq!(refusal(text, rules), Some(StartError::Gravity(fault)));
    }
    let conflict = |rules| Some(StartError::Conflict(rules));
    assert_eq!(
        refusal(LEDGE, Rules { rivals: 1, ..good }),
        conflict(TwistConflict::NeedsLonePlayer(&GRAVITY))
    );
    for &twist in Twist::for_any_board() {
        let rules = Rules { twists: [twist, &GRAVITY].into_iter().collect(), ..good };
        let wanted =
            if twist.id == "dark" { None } else { conflict(TwistConflict::NotWithGravity(twist)) };
        assert_eq!(refusal(LEDGE, rules), wanted);
    }
}

#[test]
fn an_obstacle_is_named_under_other_twists_too() {
    let hall = game(".1#. .D.K .... ...E", SOLID);
    assert_eq!(obstacle(&hall, 'U'), Some((ObstacleKind::Edge, String::new())));
    assert_eq!(obstacle(&hall, 'R'), Some((ObstacleKind::Wall, "2,0".into())));
    assert_eq!(obstacle(&hall, 'D'), Some((ObstacleKind::Item(ItemKind::Door), "1,1".into())));
    let long = game("..1.. ..... ..... ....*", Rules { length: 3, ..SOLID });
    let back = long.snakes()[0].heading().opposite();
    assert_eq!(long.obstacle(back).map(|it| it.kind), Some(ObstacleKind::Neck));
    assert_eq!(obstacle(&game("1#.. .... .... ...*", with("peace", SOLID)), 'R'), None);
}

/// `None` if it does not start at rest.
fn random_side_view(rng: &mut Rng) -> Option<Game> {
    let mut kinds = Grid::from_fn(Size::new(8, 8), |tile| {
        let is_something = rng.below(24) < 3 + u32::from(tile.y);
        let symbol = if is_something { rng.pick(b"######^^FPKDTE") } else { None };
        TileKind::from_symbol(symbol.unwrap_or(b'.').into()).unwrap()
    });
    for tile in kinds.size().tiles().filter(|tile| tile.y < 7).collect::<Vec<_>>().into_iter().rev()
    {
        let below = kinds[Tile::new(tile.x, tile.y + 1)];
        if matches!(below, TileKind::Wall | TileKind::Door | TileKind::Crate) && rng.below(4) == 0 {
            kinds[tile] = TileKind::Crate;
        }
    }
    kinds[Tile::new(3, 2)] = TileKind::Start1;
    kinds[Tile::new(3, 3)] = TileKind::Wall;
    let rules = Rules { length: rng.between(1, 5) as u16, ..SOLID.with_gravity() };
    Game::new(Map::new(kinds).ok()?, rules, 1).ok()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_move_ends_at_rest_and_its_events_tell_how(seed: u64) {
        let mut rng = Rng::new(seed);
        let mut game = std::iter::repeat_with(|| random_side_view(&mut rng)).flatten().next().unwrap();
        for _ in 0..24 {
            let heading = rng.pick(&Heading::ALL).unwrap();
            let before = game.clone();
            let events = game.step(&one_turn(0, heading));
            if before.obstacle(heading).is_some() {
                prop_assert_eq!(game.fingerprint(), before.fingerprint());
                continue;
            }
            prop_assert_eq!(game.moves(), before.moves() + 1);
            let falls = falls(&events);
            let of = |faller| falls.iter().filter(move |fall| fall.faller == faller);
            let rows: u16 = of(Faller::Snake).map(|fall| fall.rows).sum();
            let entered = before.board().step(before.snakes()[0].head(), heading).unwrap();
            prop_assert_eq!(game.snakes()[0].head(), Tile::new(entered.x, entered.y + rows));
            let crates = |game: &Game| game.items_of(ItemKind::Crate).count();
            let lost = of(Faller::Crate).filter(|fall| fall.end == FallEnd::Out).count();
            prop_assert_eq!(crates(&game) + lost, crates(&before));
            if game.outcome().is_some() {
                break;
            }
            prop_assert_eq!(game.unheld(), None);
            for tile in game.board().size().tiles() {
                let is_covered = game.snakes()[0].tiles().any(|it| it == tile);
                let items = game.items().iter().filter(|it| it.tile == tile && !it.kind.is_flat());
                let kinds: Vec<_> = items.map(|item| item.kind).collect();
                prop_assert_eq!(game.occupant(tile).is_some(), is_covered);
                prop_assert_eq!(&kinds, &Vec::from_iter(game.kind_at(tile)));
                let room = usize::from(game.board().is_floor(tile));
                prop_assert!(kinds.len() + usize::from(is_covered) <= room);
            }
        }
    }
}
