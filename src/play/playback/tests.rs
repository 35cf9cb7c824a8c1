use proptest::{prop_assert_eq, proptest};

use super::*;
use crate::formats::replay::MAX_FILE_BYTES;
use crate::game::samples::{alone, fuzz_rounds, random_twisted_game, seeded, steer};
use crate::game::{Game, Heading, Map, Mode, Rng, Segment, TWISTS, Tile, Turns};

const FORMAT_1: &[u8] = include_bytes!("../../../tests/fixtures/v1/recorded/rivals.replay");

fn record(mut game: Game, steps: u32, mut steer: impl FnMut(&Game) -> Turns) -> (Game, Recording) {
    let mut recording = Recording::new(&game);
    while recording.steps() < steps && game.outcome().is_none() {
        let turns = steer(&game);
        game.step(&turns);
        recording.push(&turns);
    }
    recording.seal(&game);
    (game, recording)
}

fn record_random(seed: u64) -> Option<(Game, Recording)> {
    let mut rng = Rng::new(seed);
    Some(record(random_twisted_game(seed)?, 200, |game| steer(game, &mut rng)))
}

/// The game as it stood after `steps`, with its recording so far.
fn rewound(recording: &Recording, steps: u32) -> (Game, Recording) {
    let mut turns = (0..recording.steps()).map(|step| recording.turns(step));
    record(recording.start().unwrap(), steps.min(recording.steps()), |_| turns.next().unwrap())
}

fn verify(bytes: &[u8]) -> Result<Game, ReplayError> {
    let mut playback = Playback::new(Recording::from_bytes(bytes)?)?;
    playback.verify()?;
    Ok(playback.game().clone())
}

/// Mends the checksum, so that a change reaches the parser behind it.
fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len() - 4);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn sample() -> Vec<u8> {
    (0..1000)
        .filter_map(record_random)
        .find(|(_, recording)| recording.steps() > 50)
        .unwrap()
        .1
        .to_bytes()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_game_replays_to_the_same_state(seed: u64) {
        let Some((game, recording)) = record_random(seed) else { return Ok(()) };
        prop_assert_eq!(&Recording::from_bytes(&recording.to_bytes()).unwrap(), &recording);
        prop_assert_eq!(verify(&recording.to_bytes()).unwrap().fingerprint(), game.fingerprint());
    }

    /// As Continue does: stored part of the way, read back, and played on.
    #[test]
    fn a_continued_game_ends_the_same(seed: u64) {
        let Some((game, recording)) = record_random(seed) else { return Ok(()) };
        let half = recording.steps() / 2;
        let stored = Recording::from_bytes(&rewound(&recording, half).1.to_bytes()).unwrap();
        let mut continued = rewound(&stored, u32::MAX).0;
        for step in half..recording.steps() {
            continued.step(&recording.turns(step));
        }
        prop_assert_eq!((continued.items(), continued.position()), (game.items(), game.position()));
    }
}

#[test]
fn every_cut_and_every_changed_byte_is_refused() {
    let bytes = sample();
    for at in 0..bytes.len() {
        assert!(verify(&bytes[..at]).is_err(), "cut at {at}");
        let mut changed = bytes.clone();
        changed[at] ^= 0x10;
        assert!(verify(&changed).is_err(), "changed at {at}");
    }
}

#[test]
fn fuzzed_replays_behind_a_good_checksum_are_refused_or_make_a_game() {
    let mut rng = Rng::new(1);
    let current = (0..fuzz_rounds(30)).filter_map(record_random).map(|(_, it)| it.to_bytes());
    let mut refusals = Vec::new();
    for original in current.chain([FORMAT_1.into()]) {
        for _ in 0..60 {
            let mut bytes = original.clone();
            for _ in 0..rng.between(1, 3) {
                let at = rng.below(bytes.len() as u32) as usize;
                bytes[at] = if rng.below(2) == 0 { rng.word() as u8 } else { bytes[at] ^ 1 };
            }
            match verify(&resealed(bytes)) {
                Ok(game) => assert!(
                    game.snakes()
                        .iter()
                        .flat_map(|it| it.tiles())
                        .all(|it| game.board().is_floor(it))
                ),
                Err(refusal) => refusals.push(refusal),
            }
        }
    }
    let causes = [ReplayError::Damaged, ReplayError::Newer, ReplayError::EndsDifferently];
    assert!(causes.iter().all(|cause| refusals.contains(cause)));
}

#[test]
fn a_changed_turn_is_found_out() {
    let game = Game::new(Map::open(Mode::Classic.size()), Mode::Classic.rules(), 1).unwrap();
    let (game, honest) = record(game, 9, |_| alone(Some(Heading::Right)));
    let mut forged = rewound(&honest, 8).1;
    forged.push(&alone(Some(Heading::Down)));
    forged.seal(&game);
    assert_eq!(verify(&forged.to_bytes()).unwrap_err(), ReplayError::EndsDifferently);
}

#[test]
fn a_later_file_plays_unless_it_has_something_that_matters() {
    let with = |section: &[u8]| {
        let mut bytes = sample();
        bytes.splice(bytes.len() - 4..bytes.len() - 4, section.iter().copied());
        verify(&resealed(bytes)).err()
    };
    assert_eq!(with(b"n\x02\0\0\0hi"), None);
    assert_eq!(with(b"N\x02\0\0\0hi"), Some(ReplayError::Newer));
    assert_eq!(with(b"O\x08\0\0\0wind=on\n"), Some(ReplayError::Newer));
    assert_eq!(with(b"O\x0b\0\0\0twists=ice\n"), Some(ReplayError::Newer));
}

#[test]
fn a_replay_keeps_a_start_that_the_rules_would_not_choose() {
    let map = Map::open(Mode::Arcade.size());
    let rules = Mode::Arcade.rules();
    let body = (4..7).map(|y| Segment { tile: Tile::new(9, y), heading: Heading::Up }).collect();
    let game = Game::with_bodies(map, rules, 1, vec![body]).unwrap();
    let (_, recording) = record(game, 2, |_| Turns::default());
    assert_eq!(verify(&recording.to_bytes()).unwrap().snakes()[0].head(), Tile::new(9, 2));
}

#[test]
fn every_twist_has_a_recorded_game() {
    for twist in TWISTS {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v2/recorded");
        let game =
            verify(&std::fs::read(format!("{folder}/{}.replay", twist.id)).unwrap()).unwrap();
        assert!(game.rules().twists.contains(twist) && game.snakes()[0].score() > 2, "{twist:?}");
    }
}

#[test]
fn a_format_1_game_can_be_stored_again() {
    let again = Recording::from_bytes(FORMAT_1).unwrap().to_bytes();
    assert_eq!(again[8], 2);
    assert_eq!(verify(&again).unwrap().fingerprint(), verify(FORMAT_1).unwrap().fingerprint());
}

#[test]
fn refusals_name_their_cause() {
    let with = |at: usize, byte| {
        let mut bytes = sample();
        bytes[at] ^= byte;
        verify(&resealed(bytes)).unwrap_err()
    };
    assert_eq!(
        [with(0, 1), with(8, 1), with(9, 2)],
        [ReplayError::NotAReplay, ReplayError::Newer, ReplayError::Newer]
    );
    assert_eq!(with(sample().len() - 5, 1), ReplayError::EndsDifferently);
    assert_eq!(verify(&vec![0; MAX_FILE_BYTES as usize + 1]).unwrap_err(), ReplayError::TooLarge);
}

#[test]
fn seeking_either_way_matches_playing_through() {
    let game = Game::new(Map::open(Mode::Classic.size()), Mode::Classic.rules(), 1).unwrap();
    let (_, recording) = record(game, 20_000, |game| {
        let heading = if game.moves() % 20 == 19 { Heading::Down } else { Heading::Right };
        alone(Some(heading))
    });
    assert_eq!(recording.steps(), 20_000);
    let mut timeline = Timeline::new(recording.clone()).unwrap();
    for position in [20_000, 4096, 4095, 0, 13_000, 12_999, u32::MAX] {
        timeline.seek(position);
        assert_eq!(
            timeline.playback.game().fingerprint(),
            rewound(&recording, position).0.fingerprint()
        );
    }
}
