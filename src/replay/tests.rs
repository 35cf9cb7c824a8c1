use proptest::{prop_assert_eq, proptest};

use super::*;
use crate::game::samples::{alone, fuzz_rounds, random_game, seeded, wander};
use crate::game::{Game, Heading, Map, Mode, Rng, Turns};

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
    Some(record(random_game(seed)?, 400, |game| wander(game, &mut rng)))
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
    (0..)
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
fn fuzzed_replays_behind_a_good_checksum_are_refused_or_end_as_recorded() {
    let mut rng = Rng::new(1);
    for (game, recording) in (0..fuzz_rounds(40)).filter_map(record_random) {
        for _ in 0..100 {
            let mut bytes = recording.to_bytes();
            for _ in 0..rng.between(1, 3) {
                let at = rng.below(bytes.len() as u32) as usize;
                bytes[at] = if rng.below(2) == 0 { rng.word() as u8 } else { bytes[at] ^ 1 };
            }
            if let Ok(replayed) = verify(&resealed(bytes)) {
                assert_eq!(replayed.fingerprint(), game.fingerprint());
            }
        }
    }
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
            recording.rewound(position).unwrap().0.fingerprint()
        );
    }
}
