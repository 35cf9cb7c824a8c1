//! A piece of music, read from its text in `assets/music`. `docs/sound.md` gives the notation.

use std::collections::HashMap;

use include_dir::{Dir, include_dir};

use super::instrument::Instrument;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/music");

/// Pitches are MIDI numbers. A chord's root is the first at or above this E in the bass.
const LOWEST_BASS: u8 = 40;
// In semitones.
const MINOR_THIRD: u8 = 3;
const MAJOR_THIRD: u8 = 4;
const FIFTH: u8 = 7;
const OCTAVE: u8 = 12;

/// A file in `assets/music`, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track(pub &'static str);

impl Track {
    pub const TITLE: Self = Self("title");
    pub const PUZZLE: Self = Self("puzzle");

    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        FILES.files().filter_map(|file| file.path().file_stem()?.to_str()).map(Self)
    }

    pub(super) fn score(self) -> Result<Score, &'static str> {
        let file = FILES.get_file(format!("{}.txt", self.0));
        Score::parse(file.and_then(|file| file.contents_utf8()).ok_or("no such file")?)
    }
}

/// What a voice does for one step, which is half a beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Rest,
    Hold,
    Play(Instrument, u8),
}

/// The cues of the melody, the arpeggio, the bass and the drums.
pub type Step = [Cue; 4];

#[derive(Debug, Default)]
pub struct Score {
    /// Beats a minute.
    pub tempo: u16,
    /// Of each voice, in percent.
    pub volumes: [u8; 4],
    pub steps: Vec<Step>,
}

impl Score {
    /// An error is the line, or the name of a part, that is wrong.
    pub fn parse(text: &str) -> Result<Self, &str> {
        let mut reader = Reader::default();
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            reader.read(line).ok_or(line)?;
        }
        let Reader { mut score, form, parts, .. } = reader;
        for part in form.split_whitespace() {
            score.steps.extend(parts.get(part).ok_or(part)?);
        }
        if score.steps.is_empty() || score.tempo == 0 {
            return Err("no form, or no tempo");
        }
        Ok(score)
    }
}

#[derive(Default)]
struct Reader<'a> {
    score: Score,
    /// The pitch class of the major scale that the melody keeps to.
    key: u8,
    form: &'a str,
    instruments: [Instrument; 3],
    /// One bar each of the arpeggio, the bass and the drums.
    patterns: [Vec<&'a str>; 3],
    part: &'a str,
    parts: HashMap<&'a str, Vec<Step>>,
}

impl<'a> Reader<'a> {
    fn read(&mut self, line: &'a str) -> Option<()> {
        if let Some(part) = line.strip_prefix('[') {
            self.part = part.strip_suffix(']')?;
        } else if let Some((name, value)) = line.split_once(" = ") {
            self.set(name, value)?;
        } else if let Some((name, pattern)) = line.split_once(':') {
            self.patterns[voice(name)?.checked_sub(1)?] = pattern.split_whitespace().collect();
        } else {
            self.read_bar(line)?;
        }
        Some(())
    }

    fn set(&mut self, name: &str, value: &'a str) -> Option<()> {
        match name {
            "tempo" => self.score.tempo = value.parse().ok()?,
            "key" => self.key = pitch_class(value)?,
            "form" => self.form = value,
            _ => {
                let voice = voice(name)?;
                let mut words = value.split_whitespace();
                if let Some(instrument) = self.instruments.get_mut(voice) {
                    *instrument = Instrument::named(words.next()?)?;
                }
                self.score.volumes[voice] = words.next()?.strip_suffix('%')?.parse().ok()?;
            }
        }
        Some(())
    }

    /// A bar must be full and in key, and open on its chord, so that a test finds a wrong note.
    fn read_bar(&mut self, line: &str) -> Option<()> {
        let mut words = line.split_whitespace();
        let chord = Chord::parse(words.next()?)?;
        let melody: Vec<_> = words.collect();
        if self.patterns.iter().any(|pattern| pattern.len() != melody.len()) {
            return None;
        }
        let [lead, middle, low] = self.instruments;
        let [arpeggio, bass, drums] = &self.patterns;
        for (place, word) in melody.iter().enumerate() {
            let step = [
                cue(word, |word| Some(Cue::Play(lead, pitch(word)?)))?,
                cue(arpeggio[place], |word| Some(Cue::Play(middle, chord.tone(word)? + OCTAVE)))?,
                cue(bass[place], |word| Some(Cue::Play(low, chord.tone(word)?)))?,
                cue(drums[place], drum)?,
            ];
            for cue in &step[..3] {
                if let Cue::Play(_, pitch) = *cue
                    && (!self.is_in_key(pitch) || (place == 0 && !chord.has(pitch)))
                {
                    return None;
                }
            }
            self.parts.entry(self.part).or_default().push(step);
        }
        Some(())
    }

    fn is_in_key(&self, pitch: u8) -> bool {
        matches!((pitch - self.key) % OCTAVE, 0 | 2 | 4 | 5 | 7 | 9 | 11)
    }
}

struct Chord {
    root: u8,
    /// In semitones.
    third: u8,
}

impl Chord {
    /// `Bb` or `F#m`.
    fn parse(word: &str) -> Option<Self> {
        let root = word.strip_suffix('m').unwrap_or(word);
        let third = if word.ends_with('m') { MINOR_THIRD } else { MAJOR_THIRD };
        let above = (pitch_class(root)? + OCTAVE - LOWEST_BASS % OCTAVE) % OCTAVE;
        Some(Self { root: LOWEST_BASS + above, third })
    }

    fn tone(&self, degree: &str) -> Option<u8> {
        match degree {
            "1" => Some(self.root),
            "3" => Some(self.root + self.third),
            "5" => Some(self.root + FIFTH),
            "8" => Some(self.root + OCTAVE),
            _ => None,
        }
    }

    fn has(&self, pitch: u8) -> bool {
        [0, self.third, FIFTH].iter().any(|above| (self.root + above) % OCTAVE == pitch % OCTAVE)
    }
}

fn voice(name: &str) -> Option<usize> {
    ["melody", "arpeggio", "bass", "drums"].iter().position(|&voice| voice == name)
}

fn cue(word: &str, note: impl Fn(&str) -> Option<Cue>) -> Option<Cue> {
    match word {
        "." => Some(Cue::Rest),
        "-" => Some(Cue::Hold),
        _ => note(word),
    }
}

fn drum(word: &str) -> Option<Cue> {
    match word {
        "k" => Some(Cue::Play(Instrument::Kick, 48)),
        "s" => Some(Cue::Play(Instrument::Snare, 108)),
        "h" => Some(Cue::Play(Instrument::Hat, 124)),
        _ => None,
    }
}

/// Semitones above C.
fn pitch_class(name: &str) -> Option<u8> {
    let (letter, accidental) = name.split_at_checked(1)?;
    let natural = "C D EF G A B".find(letter)? as u8;
    match accidental {
        "" => Some(natural),
        "#" => Some((natural + 1) % OCTAVE),
        "b" => Some((natural + OCTAVE - 1) % OCTAVE),
        _ => None,
    }
}

/// `C4` is middle C.
fn pitch(word: &str) -> Option<u8> {
    let (name, octave) = word.split_at_checked(word.len() - 1)?;
    Some(pitch_class(name)? + OCTAVE * (octave.parse::<u8>().ok()? + 1))
}
