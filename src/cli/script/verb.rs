//! One line of a script.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::gfx::{Point, Rect};
use crate::input::{Button, Input, Key, Keystroke};

/// In bytes, without its comment.
const LONGEST_CODE: usize = 4096;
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
    Expect(PathBuf),
    Choose(String),
    State,
    Text,
}

/// A blank line or a comment has no inputs.
impl FromStr for Verb {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let Parts { verb, argument: rest, code, comment } = Parts::of(line);
        if line.contains('\0') || code.len() > LONGEST_CODE {
            return Err("this is not a script's text; `snake script --help` shows the form".into());
        }
        if code.contains(char::REPLACEMENT_CHARACTER) {
            return Err("this line is not UTF-8 or UTF-16; save the script as UTF-8".into());
        }
        let usage = |form: &str| format!("cannot read `{code}`; write `{form}`");
        let inputs = match verb.to_ascii_lowercase().as_str() {
            "" => Vec::new(),
            "state" if rest.is_empty() => return Ok(Self::State),
            "text" if rest.is_empty() => return Ok(Self::Text),
            "choose" if rest.is_empty() => return Err(usage("choose ID")),
            "choose" => return Ok(Self::Choose(rest.into())),
            "blur" if rest.is_empty() => vec![Input::Blur],
            "focus" if rest.is_empty() => vec![Input::Focus],
            verb @ ("state" | "text" | "blur" | "focus") => return Err(usage(verb)),
            verb @ ("shot" | "expect") => {
                let is_png = |name: &str| name.trim_end().to_ascii_lowercase().ends_with(".png");
                let is_cut = !code.ends_with(QUOTES) && !is_png(rest) && is_png(comment);
                if rest.is_empty() || rest.contains('"') || is_cut {
                    return Err(usage(&format!("{verb} FILE")) + ", in quotes if the name has a #");
                }
                return Ok(if verb == "shot" { Self::Shot } else { Self::Expect }(rest.into()));
            }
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

const QUOTES: [char; 2] = ['"', '\''];

struct Parts<'a> {
    verb: &'a str,
    /// Without its quotes. A backslash is only a backslash, as Windows paths need.
    argument: &'a str,
    /// All but the comment.
    code: &'a str,
    comment: &'a str,
}

impl<'a> Parts<'a> {
    fn of(line: &'a str) -> Self {
        let line = line.trim();
        let (verb, rest) = line.split_at(
            line.find(|next: char| next.is_whitespace() || next == '#').unwrap_or(line.len()),
        );
        let rest = rest.trim_start();
        let quoted = QUOTES.into_iter().find_map(|quote| {
            let (inside, after) = rest.strip_prefix(quote)?.split_once(quote)?;
            let after = after.trim_start();
            (after.is_empty() || after.starts_with('#')).then_some((inside, after))
        });
        let (argument, comment) = quoted.unwrap_or_else(|| {
            let (argument, comment) = rest.split_at(rest.find('#').unwrap_or(rest.len()));
            (argument.trim_end(), comment)
        });
        Self { verb, argument, code: line[..line.len() - comment.len()].trim_end(), comment }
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
fn key(mut name: &str) -> Result<Vec<Input>, String> {
    let (mut shift, mut control, mut alt) = (false, false, false);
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
            "expect",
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
