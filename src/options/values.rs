//! The kinds of value that an option can take.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use crate::game::{Size, Speed, TWISTS, Twists};
use crate::text::{Text, t, twist_name};

pub trait Values<T>: Send + Sync + 'static {
    /// Is given trimmed, lower-case text. The error says what to give instead.
    fn parse(&self, word: &str) -> Result<T, Text>;
    /// What [`Self::parse`] reads as `value`.
    fn word(&self, value: T) -> String;
    /// What stands for a value in the command line's help.
    fn placeholder(&self) -> String;
    /// What a dial runs through, in order, with the values in `also` in their places.
    fn stops(&self, also: &[T]) -> Vec<T>;

    fn text(&self, value: T) -> Text {
        self.word(value).into()
    }

    /// Every word, where they are few enough for a shell to offer.
    fn words(&self) -> Vec<&'static str> {
        Vec::new()
    }
}

/// Each value with its word and how it is shown.
pub struct Named<T>(pub Vec<(T, &'static str, Text)>);

impl<T: Copy + PartialEq + Send + Sync + 'static> Values<T> for Named<T> {
    fn parse(&self, word: &str) -> Result<T, Text> {
        let found = self.0.iter().find(|(_, name, _)| *name == word).map(|&(value, ..)| value);
        found.ok_or_else(|| t!("option.give.one-of", words = self.words().join(", ")))
    }

    fn word(&self, value: T) -> String {
        let found = self.0.iter().find(|(known, ..)| *known == value);
        found.map(|(_, word, _)| word.to_string()).unwrap_or_default()
    }

    fn placeholder(&self) -> String {
        self.words().join("|")
    }

    fn stops(&self, _: &[T]) -> Vec<T> {
        self.0.iter().map(|&(value, ..)| value).collect()
    }

    fn text(&self, value: T) -> Text {
        let found = self.0.iter().find(|(known, ..)| *known == value);
        found.map(|(.., text)| text.clone()).unwrap_or_default()
    }

    fn words(&self) -> Vec<&'static str> {
        self.0.iter().map(|&(_, name, _)| name).collect()
    }
}

pub struct Switch;

impl Values<bool> for Switch {
    fn parse(&self, word: &str) -> Result<bool, Text> {
        match word {
            "on" | "true" | "yes" => Ok(true),
            "off" | "false" | "no" => Ok(false),
            _ => Err(t!("option.give.one-of", words = self.words().join(", "))),
        }
    }

    fn word(&self, on: bool) -> String {
        if on { "on" } else { "off" }.into()
    }

    fn placeholder(&self) -> String {
        self.words().join("|")
    }

    fn stops(&self, _: &[bool]) -> Vec<bool> {
        vec![false, true]
    }

    fn text(&self, on: bool) -> Text {
        if on { t!("on") } else { t!("off") }
    }

    fn words(&self) -> Vec<&'static str> {
        vec!["on", "off"]
    }
}

/// A whole number.
pub struct Count {
    range: RangeInclusive<u32>,
    /// What a dial runs through, if not the whole range.
    stops: Option<&'static [u32]>,
}

impl Count {
    pub fn each(range: RangeInclusive<u32>) -> Self {
        Self { range, stops: None }
    }

    pub fn with_stops(range: RangeInclusive<u32>, stops: &'static [u32]) -> Self {
        Self { range, stops: Some(stops) }
    }
}

impl<T: Copy + Into<u32> + TryFrom<u32>> Values<T> for Count {
    fn parse(&self, word: &str) -> Result<T, Text> {
        let number = word.parse().ok().filter(|number| self.range.contains(number));
        let refusal =
            || t!("option.give.number", least = *self.range.start(), most = *self.range.end());
        number.and_then(|number| number.try_into().ok()).ok_or_else(refusal)
    }

    fn word(&self, value: T) -> String {
        value.into().to_string()
    }

    fn placeholder(&self) -> String {
        match self.stops {
            Some(_) => "N".into(),
            None => format!("{}..{}", self.range.start(), self.range.end()),
        }
    }

    fn stops(&self, also: &[T]) -> Vec<T> {
        let stops = self.stops.map_or_else(|| self.range.clone().collect(), Vec::from);
        let also: Vec<u32> = also.iter().map(|&value| value.into()).collect();
        let stops = sorted(stops, &also, |&number| number);
        stops.into_iter().filter_map(|number| number.try_into().ok()).collect()
    }
}

/// Other values, or none, which has a word of its own.
pub struct Optional<V> {
    pub values: V,
    pub word: &'static str,
    pub text: Text,
}

impl<V> Optional<V> {
    pub fn auto(values: V) -> Self {
        Self { values, word: "auto", text: t!("option.auto") }
    }
}

impl<T: Copy, V: Values<T>> Values<Option<T>> for Optional<V> {
    fn parse(&self, word: &str) -> Result<Option<T>, Text> {
        if word == self.word { Ok(None) } else { self.values.parse(word).map(Some) }
    }

    fn word(&self, value: Option<T>) -> String {
        value.map_or(self.word.into(), |value| self.values.word(value))
    }

    fn placeholder(&self) -> String {
        self.values.placeholder()
    }

    fn stops(&self, also: &[Option<T>]) -> Vec<Option<T>> {
        let also: Vec<_> = also.iter().flatten().copied().collect();
        std::iter::once(None).chain(self.values.stops(&also).into_iter().map(Some)).collect()
    }

    fn text(&self, value: Option<T>) -> Text {
        value.map_or(self.text.clone(), |value| self.values.text(value))
    }

    fn words(&self) -> Vec<&'static str> {
        self.values.words()
    }
}

pub struct Sizes;

impl Values<Size> for Sizes {
    fn parse(&self, word: &str) -> Result<Size, Text> {
        word.parse()
            .map_err(|_| t!("option.give.size", least = Size::MIN_SIDE, most = Size::MAX_SIDE))
    }

    fn word(&self, size: Size) -> String {
        size.to_string()
    }

    fn placeholder(&self) -> String {
        "WxH".into()
    }

    fn stops(&self, also: &[Size]) -> Vec<Size> {
        let squares =
            [6, 10, 15, 20, 25, 30, 41, 43, 64, 128, 256].map(|side| Size::new(side, side));
        let stops = [&squares[..], &[Size::new(15, 10), Size::new(17, 15)]].concat();
        sorted(stops, also, |size| (size.area(), size.width))
    }
}

pub struct Speeds;

impl Speeds {
    const MILLIS: RangeInclusive<u32> = 17..=1000;
}

impl Values<Speed> for Speeds {
    fn parse(&self, word: &str) -> Result<Speed, Text> {
        if let Some(number) = word.strip_suffix("ms")
            && let Ok(millis) = number.trim().parse()
            && Self::MILLIS.contains(&millis)
        {
            return Ok(Speed::every_millis(millis));
        }
        word.parse().map_err(|_| t!("option.give.speed", most = Speed::MAX_PER_SECOND))
    }

    fn word(&self, speed: Speed) -> String {
        let rounded = speed.to_string();
        if rounded.parse().is_ok_and(|read: Speed| read == speed) {
            rounded
        } else {
            format!("{}ms", speed.period(1).as_millis())
        }
    }

    fn placeholder(&self) -> String {
        "N|rising|step".into()
    }

    fn stops(&self, also: &[Speed]) -> Vec<Speed> {
        let mut stops = [3, 4, 5, 8, 10, 12, 15, 20, 30].map(Speed::per_second).to_vec();
        stops.extend([Speed::Rising, Speed::Step]);
        // The steady speeds come first, from slow to fast.
        sorted(stops, also, |&speed| match speed {
            Speed::Steady { micros_a_move } => (0, Reverse(micros_a_move)),
            Speed::Rising => (1, Reverse(0)),
            Speed::Step => (2, Reverse(0)),
        })
    }

    fn text(&self, speed: Speed) -> Text {
        match speed {
            Speed::Rising => t!("option.speed.rising"),
            Speed::Step => t!("option.speed.step"),
            _ => t!("option.speed.steady", moves = speed.to_string()),
        }
    }
}

pub struct TwistSets;

impl Values<Twists> for TwistSets {
    fn parse(&self, word: &str) -> Result<Twists, Text> {
        Ok(word.parse()?)
    }

    fn word(&self, twists: Twists) -> String {
        twists.to_string()
    }

    fn placeholder(&self) -> String {
        "A,B".into()
    }

    fn stops(&self, also: &[Twists]) -> Vec<Twists> {
        sorted(vec![Twists::NONE], also, |twists| (!twists.is_empty(), twists.to_string()))
    }

    fn text(&self, twists: Twists) -> Text {
        if twists.is_empty() {
            t!("option.none")
        } else {
            Text::list(twists.iter().map(twist_name))
        }
    }

    fn words(&self) -> Vec<&'static str> {
        TWISTS.map(|twist| twist.id).into()
    }
}

fn sorted<T: Copy + PartialEq, K: Ord>(mut stops: Vec<T>, also: &[T], key: fn(&T) -> K) -> Vec<T> {
    stops.extend(also);
    stops.sort_by_key(key);
    stops.dedup();
    stops
}
