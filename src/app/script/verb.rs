//! One line of a script.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::gfx::{Point, Rect};
use crate::input::{Button, Input, Key, Keystroke, PadEvent, Touch};

/// In bytes, without its comment.
const LONGEST_CODE: usize = 4096;
const LONGEST_WAIT_MS: u64 = 86_400_000;
const MOST_STEPS: u64 = 100_000_000;
const LARGEST_SIDE: i32 = 8192;
const LARGEST_RATIO: f32 = 8.0;
const MOST_PADS: usize = 16;
const FARTHEST_POINT: i32 = 100_000;

#[derive(Debug, PartialEq)]
pub enum Verb {
    Inputs(Vec<Input>),
    Wait(Duration),
    Step(u64),
    Shot(PathBuf),
    Expect(PathBuf),
    Choose(String),
    Paste(String),
    Clipboard,
    State,
    Text,
}

/// A blank line or a comment has no inputs.
impl FromStr for Verb {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        // A link has a # in it, and a code may be longer than any other line.
        if let Some((verb, text)) = line.trim().split_once(char::is_whitespace)
            && verb.eq_ignore_ascii_case("paste")
        {
            return Ok(Self::Paste(text.trim_start().into()));
        }
        let line = Line::split(line)?;
        let argument = line.argument;
        let verb = line.verb.to_ascii_lowercase();
        match verb.as_str() {
            "state" | "text" | "clipboard" | "blur" | "focus" if !argument.is_empty() => {
                Err(line.usage(&verb))
            }
            "choose" if argument.is_empty() => Err(line.usage("choose ID")),
            "key" if argument.is_empty() => Err(line.usage("key NAME")),
            "paste" => Err(line.usage("paste TEXT")),
            "clipboard" => Ok(Self::Clipboard),
            "state" => Ok(Self::State),
            "text" => Ok(Self::Text),
            "choose" => Ok(Self::Choose(argument.into())),
            "shot" => line.file("shot FILE").map(Self::Shot),
            "expect" => line.file("expect FILE").map(Self::Expect),
            "wait" => match argument.parse() {
                Ok(millis @ 0..=LONGEST_WAIT_MS) => Ok(Self::Wait(Duration::from_millis(millis))),
                _ => Err(line.usage("wait MS") + ", for a day at most"),
            },
            "step" => match argument.parse() {
                Ok(moves @ 0..=MOST_STEPS) => Ok(Self::Step(moves)),
                _ => Err(format!("{}, up to {MOST_STEPS}", line.usage("step N"))),
            },
            _ => inputs(&verb, &line).map(Self::Inputs),
        }
    }
}

/// For the verbs that stand for a keyboard, a mouse, a finger, a pad or the window.
fn inputs(verb: &str, line: &Line) -> Result<Vec<Input>, String> {
    Ok(match verb {
        "" => Vec::new(),
        "blur" => vec![Input::Blur],
        "focus" => vec![Input::Focus],
        "key" => key(line.argument)?,
        "pad" => pad(line)?,
        "type" => {
            let printable = line.argument.chars().filter(|character| !character.is_control());
            printable.map(Input::Text).collect()
        }
        "scroll" => {
            let [notches] = line.numbers("scroll N")?;
            vec![Input::Scroll(notches)]
        }
        "resize" => vec![Input::Resize(line.size()?)],
        "move" => {
            let [x, y] = line.numbers("move X Y")?;
            vec![Input::Move(Point::new(x, y))]
        }
        "click" => click(line.numbers("click X Y")?, Button::Left),
        "rightclick" => click(line.numbers("rightclick X Y")?, Button::Right),
        "touchscreen" => vec![Input::PixelRatio(line.ratio()?), Input::TouchScreen],
        "touch" => vec![Input::Touch(touch(line)?)],
        "tap" => {
            let [x, y] = line.numbers("tap X Y")?;
            [Touch::Down(Point::new(x, y)), Touch::Up].map(Input::Touch).into()
        }
        "swipe" => {
            let [x, y, to_x, to_y] = line.numbers("swipe X Y X Y")?;
            let stroke =
                [Touch::Down(Point::new(x, y)), Touch::Move(Point::new(to_x, to_y)), Touch::Up];
            stroke.map(Input::Touch).into()
        }
        "drag" => {
            let [x, y, to_x, to_y] = line.numbers("drag X Y X Y")?;
            let press = Input::Press(Point::new(x, y), Button::Left);
            vec![press, Input::Move(Point::new(to_x, to_y)), Input::Release]
        }
        _ => {
            return Err(format!("`{}` is not a verb; `snake script --help` lists them", line.verb));
        }
    })
}

fn click([x, y]: [i32; 2], button: Button) -> Vec<Input> {
    let point = Point::new(x, y);
    vec![Input::Move(point), Input::Press(point, button), Input::Release]
}

fn touch(line: &Line) -> Result<Touch, String> {
    let (phase, place) =
        line.argument.split_once(char::is_whitespace).unwrap_or((line.argument, ""));
    match (phase.to_ascii_lowercase().as_str(), numbers(place)) {
        ("down", Some([x, y])) => Ok(Touch::Down(Point::new(x, y))),
        ("move", Some([x, y])) => Ok(Touch::Move(Point::new(x, y))),
        ("up", _) if place.is_empty() => Ok(Touch::Up),
        ("cancel", _) if place.is_empty() => Ok(Touch::Cancel),
        _ => Err(line.usage("touch down X Y") + ", `touch move X Y`, `touch up` or `touch cancel`"),
    }
}

fn pad(line: &Line) -> Result<Vec<Input>, String> {
    let usage = || line.usage("pad N BUTTON") + &format!(", with N from 1 to {MOST_PADS}");
    let argument = line.argument.to_ascii_lowercase();
    let words: Vec<_> = argument.split_whitespace().collect();
    let (number, words) = words.split_first().ok_or_else(usage)?;
    let Ok(number @ 1..=MOST_PADS) = number.parse() else { return Err(usage()) };
    let events = match words {
        ["unplug"] => vec![PadEvent::Unplug],
        ["hold", button] => vec![PadEvent::Press(button.parse()?)],
        ["release", button] => vec![PadEvent::Release(button.parse()?)],
        ["stick", lean @ ..] => match numbers(&lean.join(" ")) {
            Some([x @ -100..=100, y @ -100..=100]) => {
                vec![PadEvent::Stick { x: x as i8, y: y as i8 }]
            }
            _ => return Err(line.usage("pad N stick X Y") + ", each from -100 to 100"),
        },
        [button] => vec![PadEvent::Press(button.parse()?), PadEvent::Release(button.parse()?)],
        _ => return Err(usage()),
    };
    Ok(events.into_iter().map(|event| Input::Pad(number, event)).collect())
}

const QUOTES: [char; 2] = ['"', '\''];

struct Line<'a> {
    verb: &'a str,
    /// Without its quotes. A backslash is only a backslash, as Windows paths need.
    argument: &'a str,
    /// All but the comment.
    code: &'a str,
    comment: &'a str,
}

impl<'a> Line<'a> {
    fn split(line: &'a str) -> Result<Self, String> {
        let line = line.trim();
        let verb_end = line.find(|next: char| next.is_whitespace() || next == '#');
        let (verb, rest) = line.split_at(verb_end.unwrap_or(line.len()));
        let (argument, comment) = split_comment(rest.trim_start());
        let code = line[..line.len() - comment.len()].trim_end();
        if line.contains('\0') || code.len() > LONGEST_CODE {
            return Err("this is not a script's text; `snake script --help` shows the form".into());
        }
        if code.contains(char::REPLACEMENT_CHARACTER) {
            return Err("this line is not UTF-8 or UTF-16; save the script as UTF-8".into());
        }
        Ok(Self { verb, argument, code, comment })
    }

    fn usage(&self, form: &str) -> String {
        format!("cannot read `{}`; write `{form}`", self.code)
    }

    fn file(&self, form: &str) -> Result<PathBuf, String> {
        let is_png = |name: &str| name.trim_end().to_ascii_lowercase().ends_with(".png");
        // In `shot frame #1.png`, the comment was meant as part of the name.
        let is_cut = !self.code.ends_with(QUOTES) && !is_png(self.argument) && is_png(self.comment);
        if self.argument.is_empty() || self.argument.contains('"') || is_cut {
            return Err(self.usage(form) + ", in quotes if the name has a #");
        }
        Ok(self.argument.into())
    }

    fn numbers<const N: usize>(&self, form: &str) -> Result<[i32; N], String> {
        numbers(self.argument).ok_or_else(|| self.usage(form))
    }

    /// In hundredths.
    fn ratio(&self) -> Result<u16, String> {
        match self.argument.parse::<f32>() {
            Ok(ratio @ 1.0..=LARGEST_RATIO) => Ok((ratio * 100.0).round() as u16),
            _ => Err(format!("{}, from 1 to {LARGEST_RATIO}", self.usage("touchscreen RATIO"))),
        }
    }

    fn size(&self) -> Result<Rect, String> {
        match numbers(&self.argument.replace(['x', 'X'], " ")) {
            Some([width @ 1..=LARGEST_SIDE, height @ 1..=LARGEST_SIDE]) => {
                Ok(Rect::sized(width, height))
            }
            _ => Err(format!("{}, with sides from 1 to {LARGEST_SIDE}", self.usage("resize WxH"))),
        }
    }
}

/// The argument and the comment. A # within quotes begins no comment.
fn split_comment(text: &str) -> (&str, &str) {
    for quote in QUOTES {
        let Some(opened) = text.strip_prefix(quote) else { continue };
        let Some((inside, after)) = opened.split_once(quote) else { continue };
        let after = after.trim_start();
        if after.is_empty() || after.starts_with('#') {
            return (inside, after);
        }
    }
    let (argument, comment) = text.split_at(text.find('#').unwrap_or(text.len()));
    (argument.trim_end(), comment)
}

fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    let mut numbers = Vec::new();
    for word in text.split_whitespace() {
        let number: i32 = word.parse().ok()?;
        if !(-FARTHEST_POINT..=FARTHEST_POINT).contains(&number) {
            return None;
        }
        numbers.push(number);
    }
    numbers.try_into().ok()
}

/// As from a keyboard, a key that has a character also types it.
fn key(mut name: &str) -> Result<Vec<Input>, String> {
    let mut shift = false;
    let mut control = false;
    let mut alt = false;
    while let Some((modifier, rest)) = name.split_once('+') {
        match modifier.trim().to_ascii_lowercase().as_str() {
            "shift" => shift = true,
            "ctrl" | "control" | "cmd" => control = true,
            "alt" => alt = true,
            _ => break,
        }
        name = rest;
    }
    let key: Key = name.parse()?;
    let typed = match key {
        _ if control || alt => None,
        Key::Char(character) if shift => Some(character),
        Key::Char(character) => Some(character.to_ascii_lowercase()),
        Key::Space => Some(' '),
        _ => None,
    };
    let stroke = Input::Keystroke(Keystroke { shift, control, alt, ..key.into() });
    Ok([stroke].into_iter().chain(typed.map(Input::Text)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rng;
    use crate::game::samples::fuzz_rounds;

    #[test]
    fn letter_case_spaces_and_comments_do_not_matter() {
        assert_eq!(
            "\t KEY   numpad8  # up".parse(),
            Ok(Verb::Inputs(vec![Input::Keystroke(Key::NumPad(8).into())]))
        );
        assert_eq!(
            "Resize 30 X 40".parse(),
            Ok(Verb::Inputs(vec![Input::Resize(Rect::sized(30, 40))]))
        );
        assert_eq!("shot My Frame.png ".parse(), Ok(Verb::Shot("My Frame.png".into())));
    }

    #[test]
    fn a_quoted_name_is_kept_whole() {
        for (line, name) in [
            (r#"shot "frame #1.png""#, "frame #1.png"),
            (r#"shot 'say #1'  # it's "this".png"#, "say #1"),
            (r#"shot "\\host\a b.png" #c"#, r"\\host\a b.png"),
            ("shot Ann's.png # like b.png", "Ann's.png"),
        ] {
            assert_eq!(line.parse(), Ok(Verb::Shot(name.into())));
        }
        assert_eq!("expect '#.png'".parse(), Ok(Verb::Expect("#.png".into())));
        assert_eq!(
            "type \"#1\" # 2".parse(),
            Ok(Verb::Inputs("#1".chars().map(Input::Text).collect()))
        );
    }

    #[test]
    fn modifiers_combine_in_any_order() {
        let stroke = |key: Key, [control, shift, alt]: [bool; 3]| {
            Input::Keystroke(Keystroke { control, shift, alt, ..key.into() })
        };
        let redo = vec![stroke(Key::Char('Z'), [true, true, false])];
        assert_eq!([key("Ctrl+Shift+Z"), key("shift + CTRL + z")], [Ok(redo.clone()), Ok(redo)]);
        assert_eq!(key("Alt+Enter"), Ok(vec![stroke(Key::Enter, [false, false, true])]));
        assert_eq!(key("Ctrl++"), Ok(vec![stroke(Key::Char('+'), [true, false, false])]));
        assert_eq!(
            key("Shift+A"),
            Ok(vec![stroke(Key::Char('A'), [false, true, false]), Input::Text('A')])
        );
    }

    #[test]
    fn mistakes_are_refused() {
        for line in [
            "kye Up",
            "key",
            "key Upp",
            "key Ctrl+",
            "key Hyper+Z",
            "shot frame #1.png",
            "shot \"frame #1",
            "shot caf\u{fffd}.png",
            "pad A",
            "pad 0 A",
            "pad 1 Z",
            "pad 1 hold",
            "pad 1 stick 0 101",
            "expect",
            "wait -1",
            "wait 1e99",
            "step",
            "click 1",
            "touch",
            "touch down 1",
            "touch up 1 2",
            "touchscreen 0",
            "touchscreen NaN",
            "resize 0x5",
            "resize 99999x5",
            "state now",
            "scroll -2147483648",
        ] {
            assert!(line.parse::<Verb>().is_err(), "{line}");
        }
    }

    #[test]
    fn fuzzed_lines_are_read_or_refused_with_a_reason() {
        let words = [
            "key",
            "wait",
            "click",
            "resize",
            "drag",
            "pad 1 ",
            "stick",
            "shot",
            "\"",
            "ctrl+",
            "+",
            "F",
            "numpad",
            "9",
            "-",
            "x",
            " ",
            " ",
            "#",
            "é",
            "\0",
            "99999999999",
        ];
        let mut rng = Rng::new(1);
        for _ in 0..fuzz_rounds(20_000) {
            let line: String = (0..rng.below(8)).filter_map(|_| rng.pick(&words)).collect();
            assert!(line.parse::<Verb>().err().is_none_or(|reason| reason.contains(';')), "{line}");
        }
    }
}
