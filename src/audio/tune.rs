//! A tune, and the notation that it is written in: `square 12% 440>660:40 880:70`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    Square,
    Triangle,
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    pub from_hertz: u16,
    pub to_hertz: u16,
    pub millis: u16,
}

impl Tone {
    /// `880:70` holds 880 Hz for 70 ms, and `440>660:40` slides.
    fn parse(word: &str) -> Option<Self> {
        let (pitch, millis) = word.split_once(':')?;
        let (from, to) = pitch.split_once('>').unwrap_or((pitch, pitch));
        Some(Self {
            from_hertz: from.parse().ok()?,
            to_hertz: to.parse().ok()?,
            millis: millis.parse().ok()?,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tune {
    pub wave: Wave,
    /// In percent; at most 25, so that several fit beside the music.
    pub volume: u8,
    pub tones: Vec<Tone>,
}

impl Tune {
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let wave = match words.next()? {
            "square" => Wave::Square,
            "triangle" => Wave::Triangle,
            "noise" => Wave::Noise,
            _ => return None,
        };
        let volume = words.next()?.strip_suffix('%')?.parse().ok()?;
        let tones = words.map(Tone::parse).collect::<Option<_>>()?;
        Some(Self { wave, volume, tones })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tune_is_a_wave_a_volume_and_tones_that_hold_or_slide() {
        let tones = vec![
            Tone { from_hertz: 440, to_hertz: 660, millis: 40 },
            Tone { from_hertz: 880, to_hertz: 880, millis: 70 },
        ];
        let tune = Tune { wave: Wave::Noise, volume: 12, tones };
        assert_eq!(Tune::parse("noise 12% 440>660:40 880:70"), Some(tune));
        for wrong in ["sine 12% 880:70", "noise 12 880:70", "noise 12% 880"] {
            assert_eq!(Tune::parse(wrong), None, "{wrong}");
        }
    }
}
