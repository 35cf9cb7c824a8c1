//! One line of a script.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::app::{Button, Input, Key};
use crate::gfx::{Point, Rect};

const LONGEST_WAIT_MS: u64 = 86_400_000;
const MOST_STEPS: u64 = 100_000_000;
const LARGEST_SIDE: i32 = 8192;
const FARTHEST_POINT: i32 = 100_000;

#[derive(Debug, PartialEq)]
pub enum Verb {
    Inputs(Vec<Input>),
    Wait(Duration),
    Step(u64),
    Shot(PathBuf),
    State,
}

/// A blank line or a comment has no inputs.
impl FromStr for Verb {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let line = line.split('#').next().unwrap_or_default().trim();
        let (verb, rest) = line
            .split_once(char::is_whitespace)
            .map_or((line, ""), |(verb, rest)| (verb, rest.trim()));
        let usage = |form: &str| format!("cannot read `{line}`; write `{form}`");
        let inputs = match verb.to_ascii_lowercase().as_str() {
            "" => Vec::new(),
            "state" if rest.is_empty() => return Ok(Self::State),
            "blur" if rest.is_empty() => vec![Input::Blur],
            "focus" if rest.is_empty() => vec![Input::Focus],
            verb @ ("state" | "blur" | "focus") => return Err(usage(verb)),
            "shot" if rest.is_empty() => return Err(usage("shot FILE")),
            "shot" => return Ok(Self::Shot(rest.trim_matches('"').into())),
            "wait" => {
                let millis = up_to(rest, LONGEST_WAIT_MS)
                    .ok_or_else(|| usage("wait MS") + ", for a day at most")?;
                return Ok(Self::Wait(Duration::from_millis(millis)));
            }
            "step" => {
                return up_to(rest, MOST_STEPS)
                    .map(Self::Step)
                    .ok_or_else(|| format!("{}, up to {MOST_STEPS}", usage("step N")));
            }
            "key" if rest.is_empty() => return Err(usage("key NAME")),
            "key" => key(rest)?,
            "type" => {
                rest.chars().filter(|character| !character.is_control()).map(Input::Text).collect()
            }
            "scroll" => {
                vec![Input::Scroll(numbers::<1>(rest).ok_or_else(|| usage("scroll N"))?[0])]
            }
            "resize" => match numbers(&rest.replace(['x', 'X'], " ")) {
                Some([width @ 1..=LARGEST_SIDE, height @ 1..=LARGEST_SIDE]) => {
                    vec![Input::Resize(Rect::sized(width, height))]
                }
                _ => {
                    return Err(format!(
                        "{}, with sides from 1 to {LARGEST_SIDE}",
                        usage("resize WxH")
                    ));
                }
            },
            verb @ ("move" | "click" | "rightclick") => {
                let [x, y] = numbers(rest).ok_or_else(|| usage(&format!("{verb} X Y")))?;
                let (point, button) =
                    (Point::new(x, y), if verb == "click" { Button::Left } else { Button::Right });
                if verb == "move" {
                    vec![Input::Move(point)]
                } else {
                    vec![Input::Move(point), Input::Press(point, button), Input::Release]
                }
            }
            "drag" => {
                let [x, y, to_x, to_y] = numbers(rest).ok_or_else(|| usage("drag X Y X Y"))?;
                vec![
                    Input::Press(Point::new(x, y), Button::Left),
                    Input::Move(Point::new(to_x, to_y)),
                    Input::Release,
                ]
            }
            _ => return Err(format!("`{verb}` is not a verb; `snake script --help` lists them")),
        };
        Ok(Self::Inputs(inputs))
    }
}

fn up_to(text: &str, most: u64) -> Option<u64> {
    text.parse().ok().filter(|&number| number <= most)
}

fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    let number = |word: &str| {
        word.parse().ok().filter(|number| (-FARTHEST_POINT..=FARTHEST_POINT).contains(number))
    };
    text.split_whitespace().map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// As from a keyboard, a key that has a character also types it.
fn key(name: &str) -> Result<Vec<Input>, String> {
    let held =
        name.split_once('+').map(|(modifier, key)| (modifier.trim().to_ascii_lowercase(), key));
    Ok(match held.as_ref().map(|(modifier, key)| (modifier.as_str(), key)) {
        Some(("ctrl", key)) => vec![Input::Control(key.parse()?)],
        Some(("shift", key)) => match key.parse()? {
            key @ Key::Char(character) => vec![Input::Shift(key), Input::Text(character)],
            key => vec![Input::Shift(key)],
        },
        _ => match name.parse()? {
            key @ Key::Char(character) => {
                vec![Input::Key(key), Input::Text(character.to_ascii_lowercase())]
            }
            Key::Space => vec![Input::Key(Key::Space), Input::Text(' ')],
            key => vec![Input::Key(key)],
        },
    })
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
            Ok(Verb::Inputs(vec![Input::Key(Key::NumPad(8))]))
        );
        assert_eq!(
            "Resize 30 X 40".parse(),
            Ok(Verb::Inputs(vec![Input::Resize(Rect::sized(30, 40))]))
        );
        assert_eq!("shot My Frame.png ".parse(), Ok(Verb::Shot("My Frame.png".into())));
    }

    #[test]
    fn mistakes_are_refused() {
        for line in [
            "kye Up",
            "key",
            "key Upp",
            "wait -1",
            "wait 1e99",
            "step",
            "click 1",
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
