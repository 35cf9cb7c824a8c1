//! Listens to rendered samples.

use super::instrument::hertz;
use super::mixer::EFFECTS_ROOM;
use super::score::{Cue, Score};
use super::sequencer::{Sequencer, step_samples};
use super::*;

const RATE: u32 = 44_100;
/// Enough for the levels of whole loops, and quick.
const LOW_RATE: u32 = 4000;

fn render(score: Score, steps: usize, rate: u32) -> Vec<f32> {
    let mut samples = vec![0.0; steps * step_samples(score.tempo, rate)];
    Sequencer::new(score).add_to(&mut samples, rate);
    samples
}

fn pull(mixer: &Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; (seconds * RATE as f32) as usize];
    for chunk in samples.chunks_mut(1000) {
        mixer.fill(chunk, RATE);
    }
    samples
}

fn effect(sound: Sound, semitones: u8) -> Vec<f32> {
    let mixer = Mixer::default();
    mixer.play(sound, Volume::FULL, semitones);
    let mut samples = Vec::new();
    while !mixer.is_silent() {
        let mut sample = [0.0];
        mixer.fill(&mut sample, RATE);
        samples.extend(sample);
    }
    samples
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// From the first and the last time that the wave rises through zero.
fn frequency(samples: &[f32]) -> f32 {
    let rises = |&at: &usize| samples[at - 1] < 0.0 && samples[at] >= 0.0;
    let rises: Vec<_> = (1..samples.len()).filter(rises).collect();
    (rises.len() - 1) as f32 * RATE as f32 / (rises[rises.len() - 1] - rises[0]) as f32
}

fn cents(heard: f32, meant: f32) -> f32 {
    (1200.0 * (heard / meant).log2()).abs()
}

#[test]
fn every_effect_is_short_audible_and_free_of_clicks() {
    for sound in Sound::all() {
        let samples = effect(sound, 0);
        assert!((1000..44_100).contains(&samples.len()), "{sound:?}");
        assert!(peak(&samples) > 0.08, "{sound:?}");
        assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.01, "{sound:?}");
    }
}

#[test]
fn a_bite_climbs_an_octave_with_quick_meals_and_falls_back_after_a_slow_one() {
    let mut streak = MealStreak::default();
    let raised = [5, 17, 20, 21, 30, 40, 50, 63, 64, 64].map(|moves| streak.eat(moves));
    assert_eq!(raised, [0, 3, 5, 7, 10, 12, 12, 0, 3, 0]);
    for (semitones, meant) in [(0, 880.0), (7, 1318.5), (12, 1760.0)] {
        assert!(cents(frequency(&effect(Sound::Eat, semitones)[2000..]), meant) < 5.0);
    }
}

const HEAD: &str = "tempo = 60\nkey = F\nmelody = flute 9%\nform = a a\n[a]\n\
    arpeggio: . 8\nbass: 1 3\ndrums: k .\n";

#[test]
fn a_bar_is_a_chord_and_a_melody_over_the_patterns() {
    let text = format!("{HEAD}Gm Bb4 -");
    let pitch = |cue| if let Cue::Play(_, pitch) = cue { pitch } else { 0 };
    let steps = Score::parse(&text).unwrap().steps;
    let pitches: Vec<_> = steps.iter().map(|step| step.map(pitch)).collect();
    assert_eq!(pitches, [[70, 0, 43, 48], [0, 67, 46, 0]].repeat(2));
    assert_eq!([69, 57].map(hertz), [440.0, 220.0]);
}

#[test]
fn a_bar_that_is_short_or_out_of_key_or_off_its_chord_is_refused() {
    for bar in ["Gm G4", "Gm G4 B4", "G G4 -", "Gm A4 -", "Hm G4 -"] {
        assert_eq!(Score::parse(&format!("{HEAD}{bar}")).unwrap_err(), bar);
    }
}

#[test]
fn every_note_of_every_track_is_in_tune() {
    let mut heard = Vec::new();
    for track in Track::all() {
        for cue in track.score().unwrap().steps.iter().flat_map(|step| &step[..3]) {
            let Cue::Play(_, pitch) = *cue else { continue };
            if !heard.contains(cue) {
                heard.push(*cue);
                let steps = vec![[*cue, Cue::Rest, Cue::Rest, Cue::Rest]];
                let samples = render(Score { tempo: 200, volumes: [10; 4], steps }, 1, RATE);
                assert!(cents(frequency(&samples), hertz(pitch)) < 2.0, "{track:?} {cue:?}");
            }
        }
    }
    assert!(heard.len() > 100);
}

#[test]
fn every_track_is_long_and_level_and_loops_with_no_seam() {
    for track in Track::all() {
        let score = track.score().unwrap();
        let steps = score.steps.len();
        let step = step_samples(score.tempo, LOW_RATE);
        let samples = render(score, steps + 8, LOW_RATE);
        let (first, again) = samples.split_at(steps * step);
        assert!(first.len() > 45 * LOW_RATE as usize, "{track:?} would nag");
        assert!((0.04..0.09).contains(&loudness(first)), "{track:?}: {}", loudness(first));
        assert!(peak(&[first[first.len() - 1], again[0]]) < 0.003, "{track:?}");
        assert_eq!(again, &first[..again.len()], "{track:?}");
        let mean = first.iter().sum::<f32>() / first.len() as f32;
        assert!(mean.abs() < 0.002, "{track:?} is off centre by {mean}");
    }
}

#[test]
fn no_note_starts_or_ends_with_a_click() {
    for track in Track::all() {
        // With a smooth wave in place of each instrument, any jump is a click.
        let mut score = track.score().unwrap();
        for cue in score.steps.as_flattened_mut() {
            if let Cue::Play(..) = cue {
                *cue = Cue::Play(instrument::Instrument::Flute, 24);
            }
        }
        let steps = score.steps.len() + 1;
        let samples = render(score, steps, LOW_RATE);
        let jump = samples.windows(2).fold(0.0, |most, pair| (pair[1] - pair[0]).abs().max(most));
        assert!(jump < 0.025, "{track:?} jumps by {jump}");
    }
}

#[test]
fn a_pile_of_effects_over_music_at_full_volume_never_clips() {
    for track in Track::all() {
        let voices: u8 = track.score().unwrap().volumes.iter().sum();
        assert!(f32::from(voices) / 100.0 + EFFECTS_ROOM <= 1.0001, "{track:?}");
    }
    let mixer = Mixer::default();
    mixer.set_music(Some(Track("volcano")), Volume::FULL);
    for sound in Sound::all() {
        for _ in 0..20 {
            mixer.play(sound, Volume::FULL, 0);
        }
        assert!((0.2..1.0).contains(&peak(&pull(&mixer, 0.2))), "{sound:?}");
    }
}

#[test]
fn music_fades_out_keeps_its_place_and_fades_to_another_track() {
    let whole = |track: Track| render(track.score().unwrap(), 12, RATE);
    let mixer = Mixer::default();
    mixer.set_music(Some(Track::TITLE), Volume::FULL);
    assert!(peak(&pull(&mixer, 1.0)[..400]) < 0.01);
    mixer.set_music(None, Volume::FULL);
    let fade = pull(&mixer, 0.31);
    assert!(peak(&fade[..2000]) > 0.05 && peak(&fade[12_800..]) < 0.01 && mixer.is_silent());
    assert_eq!(peak(&pull(&mixer, 1.0)), 0.0);

    mixer.set_music(Some(Track::TITLE), Volume::FULL);
    let place = RATE as usize + fade.len();
    assert_eq!(pull(&mixer, 1.0)[20_000..21_000], whole(Track::TITLE)[place + 20_000..][..1000]);

    mixer.set_music(Some(Track::PUZZLE), Volume(50));
    let change = pull(&mixer, 1.0);
    assert!(peak(&change[13_000..14_400]) < 0.01);
    assert_eq!(change[34_000], whole(Track::PUZZLE)[20_000] / 2.0);
}

#[test]
fn a_volume_turns_by_notches_from_wherever_the_file_left_it() {
    let turned = |step| [0, 10, 50, 99, 100].map(|percent| Volume(percent).turned(step).0);
    assert_eq!([turned(1), turned(-1)], [[25, 25, 75, 100, 0], [100, 0, 25, 75, 75]]);
}

#[test]
fn at_no_volume_nothing_wakes_the_device() {
    let mixer = Mixer::default();
    mixer.play(Sound::Eat, Volume::OFF, 0);
    mixer.set_music(Some(Track::TITLE), Volume::OFF);
    assert!(mixer.is_silent() && mixer.starts() == 0);
}

#[test]
#[ignore = "writes every track to target/music, to be listened to"]
fn write_wav_files() {
    std::fs::create_dir_all("target/music").unwrap();
    for track in Track::all() {
        let score = track.score().unwrap();
        let steps = score.steps.len();
        let samples = render(score, steps, RATE);
        let bytes = 4 * samples.len() as u32;
        // One channel of 32-bit floats.
        let format = [16, 0x1_0003, RATE, 4 * RATE, 0x20_0004].map(u32::to_le_bytes).concat();
        let head: [&[u8]; 6] = [
            b"RIFF",
            &(bytes + 36).to_le_bytes(),
            b"WAVEfmt ",
            &format,
            b"data",
            &bytes.to_le_bytes(),
        ];
        let mut file = head.concat();
        file.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
        std::fs::write(format!("target/music/{}.wav", track.0), file).unwrap();
    }
}
