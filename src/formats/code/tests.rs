use miniz_oxide::deflate::compress_to_vec;

use super::CodeError::*;
use super::*;
use crate::formats::sections::push_section;
use crate::game::samples::{fuzz_rounds, mutated};
use crate::game::{Game, Heading, Map, Rng, Size};
use crate::platform::Date;
use crate::setup::DailyKind;

fn level() -> CodedLevel {
    CodedLevel("name = '门'\nrows = ['1..#', '.K.D', '..F#', '...E']\n".into())
}

fn samples() -> [Code; 6] {
    let rules = Options::from_line("rivals=2").rules();
    let mut run = Recording::new(&Game::new(Map::open(Size::new(9, 9)), rules, 7).unwrap());
    let mut rng = Rng::new(1);
    for _ in 0..20 {
        run.push(&std::array::from_fn(|_| Heading::ALL.get(rng.below(5) as usize).copied()));
    }
    let challenge = |board, line, run| {
        Code::Challenge(Challenge { board, options: Options::from_line(line), seed: 7, run })
    };
    let daily = Daily { date: Date::at(1_800_000_000), kind: DailyKind::Mix };
    [
        Code::Level(level()),
        Code::Replay(run.clone()),
        challenge(CodedBoard::Mode, "mode=terrain twists=keys,warp", None),
        challenge(CodedBoard::Daily(daily), "", None),
        challenge(CodedBoard::Level(level()), "lives=3", None),
        challenge(CodedBoard::Level(level()), "", Some(run)),
    ]
}

#[test]
fn each_kind_is_found_however_it_was_sent() {
    for code in samples() {
        let word = code.to_word().unwrap();
        let (start, end) = word.split_at(23);
        for text in [
            word.clone(),
            format!("https://example.org/snake/#{word}"),
            format!(" {start}\r\n{end}."),
            format!("> {start}\n> {end}\n> See you"),
            format!("Pixel Snake 2 is more fun with a friend: _{word}_ have a go"),
            format!("S{}。", &word[1..]),
        ] {
            assert_eq!(Code::find_in(&text), Ok(code.clone()), "{text}");
        }
    }
}

#[test]
fn a_name_is_no_code() {
    for name in [
        "",
        "snake",
        "snake2",
        "snake_pit_number_two_final_version",
        "a snake in a pit",
        "snake2-the-return-of-the-worm",
        "Snake 2 the return of the long worm",
        "packs/snake2027-christmas-levels/3",
    ] {
        assert_eq!(Code::find_in(name), Err(NotACode), "{name}");
    }
}

#[test]
fn any_changed_or_missing_character_is_noticed() {
    let word = Code::Level(level()).to_word().unwrap();
    for at in "snake".len()..word.len() {
        let other = if &word[at..=at] == "2" { '3' } else { '2' };
        let changed = Code::find_in(&format!("{}{other}{}", &word[..at], &word[at + 1..]));
        assert!(matches!(changed, Err(Damaged | CutShort)), "{at}: {changed:?}");
    }
    assert_eq!(Code::find_in(&word[..word.len() - 1]), Err(CutShort));
}

#[test]
fn what_a_later_release_adds_is_refused_as_newer_or_passed_over() {
    let content = content::write(&Code::Level(level()));
    let with = |letter, section: &str| {
        let mut content = content.clone();
        push_section(&mut content, letter, section.as_bytes());
        Code::find_in(&word::write(&content, 0).unwrap())
    };
    assert_eq!(with(b'x', "more"), Ok(Code::Level(level())));
    assert_eq!(with(b'X', "more"), Err(Newer));
    assert_eq!(with(b'S', r#"{"seed":1,"options":{"wings":"2"}}"#), Err(Newer));
    assert_eq!(Code::find_in(&word::seal('2', &content).unwrap()), Err(Newer));
}

#[test]
fn too_much_is_neither_written_nor_read() {
    let content = vec![0; word::MAX_CONTENT_BYTES + 1];
    assert_eq!(word::write(&content, 0), Err(TooLarge));
    let bomb = word::seal(word::VERSION, &compress_to_vec(&content, 1)).unwrap();
    assert_eq!(Code::find_in(&bomb), Err(TooLarge));
    assert_eq!(Code::find_in(&"snake1".repeat(100_000)), Err(TooLarge));
}

#[test]
fn fuzzed_codes_are_never_misread() {
    let mut rng = Rng::new(19);
    for code in samples() {
        let word = code.to_word().unwrap();
        let content = content::write(&code);
        for _ in 0..fuzz_rounds(500) {
            let text = mutated(word.as_bytes(), &mut rng);
            if let Ok(read) = Code::find_in(&String::from_utf8_lossy(&text)) {
                assert_eq!(read, code);
            }
            // Behind a checksum that holds, whatever is read can be passed on.
            if let Ok(read) = content::read(&mutated(&content, &mut rng)) {
                assert_eq!(content::read(&content::write(&read)), Ok(read));
            }
        }
    }
}
