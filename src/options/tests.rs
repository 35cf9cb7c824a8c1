use super::*;
use crate::game::{Edges, Speed};

#[test]
fn each_id_finds_its_own_row() {
    for row in OPTIONS.iter() {
        assert_eq!(Row::of(row.id).name, row.name);
    }
}

#[test]
fn a_cell_size_takes_the_place_of_a_number_of_tiles_below_it() {
    let both = Options::from_line("cell=8").or(&Options::from_line("tiles=20x20 invert=on"));
    assert_eq!(both, Options::from_line("cell=8 invert=on"));
}

#[test]
fn an_option_beats_those_below_it_and_the_mode() {
    let rules = Options::from_line("Edges=WRAP")
        .or(&Options::from_line("mode=arcade edges=solid length=5"))
        .rules();
    assert_eq!((rules.edges, rules.length, rules.speed), (Edges::Wrap, 5, Speed::Rising));
}

#[test]
fn every_stop_of_every_dial_reads_back_and_the_dial_comes_round() {
    for row in OPTIONS.iter() {
        let mut chosen = Options::default();
        let first = row.word(&chosen.config());
        let comes_round = (0..40).any(|_| {
            chosen.turn(row, 1, &Options::default());
            let word = row.word(&chosen.config());
            assert_eq!(Options::from_line(&format!("{}={word}", row.name)), chosen);
            word == first
        });
        assert!(comes_round, "{}", row.name);
    }
}

#[test]
fn a_dial_goes_on_from_a_value_between_its_stops() {
    let length = Row::of(OptionId::Length);
    let turned = [1, -1].map(|step| {
        let mut chosen = Options::from_line("length=5");
        chosen.turn(length, step, &Options::default());
        chosen.rules().length
    });
    assert_eq!(turned, [6, 4]);
}

#[test]
fn rules_survive_as_named_options() {
    for line in ["mode=arcade lives=3 goal=9", "mode=terrain foods=4", "speed=170ms", "speed=7"] {
        let rules = Options::from_line(line).rules();
        assert_eq!(Options::of(&rules).rules(), rules, "{line}");
    }
}

#[test]
fn a_refusal_says_what_to_give() {
    let refusal = |id, value| Options::default().set(id, value).unwrap_err().to_string();
    assert_eq!(refusal("lives", "10"), "give a whole number from 1 to 9");
    assert_eq!(refusal("edges", "soft"), "give one of: wrap, solid");
}
