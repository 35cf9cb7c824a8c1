use super::*;
use crate::game::Rng;
use crate::game::samples::fuzz_rounds;
use crate::text::Language;

const GATEHOUSE: &str = r##"# The second draft.
name = { en = "Gatehouse", zh = "门楼" }
hint = "The key is behind you."  # not too plain
# Wrapping made it trivial.
edges = "solid"
speed = "170ms"
par = 24
allow = ["dead-end"]

[legend]
"#ffcc00" = "key"  # gold
"#884400" = "door"
"##;

fn gatehouse() -> LevelFile {
    LevelFile::parse(GATEHOUSE.as_bytes()).unwrap()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    let FileError { line, cause } = LevelFile::parse(bytes.as_ref()).unwrap_err();
    format!("{}: {cause}", line.unwrap_or(0))
}

#[test]
fn a_story_keeps_its_paragraphs_when_it_is_saved() {
    let file = LevelFile::parse(b"story = '''\r\n  One\r\n  two.\r\n \r\n\r\n  Three.'''").unwrap();
    assert_eq!(file.story, Some("One two.\n\nThree.".into()));
    assert_eq!(LevelFile::parse(file.written_over(b"").unwrap().as_bytes()), Ok(file));
}

#[test]
fn an_idea_is_read_and_saved_in_each_language() {
    let file = LevelFile::parse("idea = { en = 'Go round.', zh = '绕过去。' }".as_bytes()).unwrap();
    assert_eq!(file.idea.as_ref().unwrap().say(Language::CHINESE), "绕过去。");
    assert_eq!(LevelFile::parse(file.written_over(b"").unwrap().as_bytes()), Ok(file));
}

#[test]
fn every_key_is_read() {
    let LevelFile { name, hint, par, choices, .. } = gatehouse();
    assert_eq!(
        [Language::ENGLISH, Language::CHINESE].map(|it| name.as_ref().unwrap().say(it)),
        ["Gatehouse", "门楼"]
    );
    assert_eq!((hint, par), (Some("The key is behind you.".into()), Some(24)));
    assert_eq!(choices.options.arguments(), ["--edges", "solid", "--speed", "170ms"]);
    assert_eq!(choices.allow, Some(vec![WarningCode::DeadEnd]));
    let legend = choices.legend.entries().iter().map(|it| format!("{} {}", it.colour, it.meaning));
    assert!(legend.eq(["#884400 door", "#ffcc00 key"]));
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    let marked = format!("\u{feff}{}", GATEHOUSE.replace('\n', "\r\n"));
    let loosely = GATEHOUSE
        .replace("edges = \"solid\"", "EDGES = ' Solid '")
        .replace("[\"dead-end\"]", "\"Dead_End\"")
        .replace("par = 24", "Version = 1\npar = \"24\"")
        .replace("[legend]", "[Legend]")
        .replace("\"#ffcc00\" = \"key\"", "FC0 = \"Key\"");
    let saves = [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        GATEHOUSE.replace('\n', "\r").into_bytes(),
        GATEHOUSE.replace(" = ", "\u{3000}=\u{a0}").into_bytes(),
        loosely.into_bytes(),
    ];
    for bytes in saves {
        assert_eq!(LevelFile::parse(&bytes), Ok(gatehouse()));
    }
}

#[test]
fn a_comment_in_another_encoding_is_passed_over_but_never_written_back_garbled() {
    let latin_1 = b"par = 7\n# caf\xe9\n";
    let file = LevelFile::parse(latin_1).unwrap();
    assert_eq!(file.par, Some(7));
    let refusal = file.written_over(latin_1).unwrap_err();
    assert_eq!((refusal.line, refusal.cause.to_string().contains("UTF-8")), (Some(2), true));
}

#[test]
fn a_refusal_gives_the_line_and_the_remedy() {
    let cases = [
        ("goal = 3\nedgse = 'solid'", "2: unknown key `edgse`; did you mean `edges`?"),
        ("\nedges = 'sloid'", "2: bad value for `edges`; did you mean `solid`?"),
        ("par = 0", "1: bad value for `par`; give a whole number from 1 to 1000000"),
        ("allow = ['dead-ends']", "1: bad value for `allow`; did you mean `dead-end`?"),
        ("[legend]\n'#fc0' = 'keys'", "2: \"keys\" is not a tile; did you mean \"key\"?"),
        ("[legend]\n#ffcc00 = 'key'", "2: put the colour in quotes"),
        ("[legend]\ngold = 'key'", "2: \"gold\" is not a colour"),
        ("[legend]\nfc0 = 'key'\nffcc00 = 'door'", "3: `ffcc00` is given twice"),
        ("[legend]\nfc0 = 'key'\ngoal = 3", "3: `goal` is not part of the legend"),
        ("goal = 3\nGoal = 4", "2: `Goal` is given twice"),
        ("name = { fr = 'Porte' }", "1: unknown key `fr`; give one of: en, zh"),
        ("author = 'Me'", "1: `author` belongs in pack.toml"),
        ("size = '9x9'", "1: a level's `size` comes from its picture"),
        ("cell = 8\ntiles = '9x9'", "2: `cell` and `tiles`"),
        ("wings = 2\nversion = 2", "2: this file is in version 2"),
        ("\n\nedges = solid", "3: this is not valid TOML"),
    ];
    for (text, start) in cases {
        assert!(refusal(text).starts_with(start), "{}", refusal(text));
    }
    assert!(refusal(b"\nname = '\xb6\xb4\xd1\xa8'").starts_with("2: this text is not Unicode"));
}

#[test]
fn the_limits_hold_from_both_sides() {
    let named = |length| format!("name = '{}'", "蛇".repeat(length));
    let padded = |length| "\n".repeat(length as usize);
    assert!(LevelFile::parse(named(MAX_NAME).as_bytes()).is_ok());
    assert!(refusal(named(MAX_NAME + 1)).ends_with("at most 80 characters"));
    assert!(LevelFile::parse(padded(MAX_FILE_BYTES).as_bytes()).is_ok());
    assert!(refusal(padded(MAX_FILE_BYTES + 1)).contains("256 KiB"));
    assert!(refusal(format!("goal = {}", "[".repeat(60_000))).starts_with("1: this is not valid"));
}

#[test]
fn writing_changes_only_what_differs_and_keeps_every_comment() {
    assert_eq!(gatehouse().written_over(GATEHOUSE.as_bytes()).unwrap(), GATEHOUSE);
    let mut file = LevelFile { hint: Some("Look \"back\".".into()), ..gatehouse() };
    file.choices.options = file.choices.options.without(crate::options::OptionId::Edges);
    file.choices.options.set("goal", "5").unwrap();
    file.choices.legend = Legend::default();
    file.choices.legend.insert("#884400".parse().unwrap(), "crate".parse().unwrap()).unwrap();
    let expected = r##"# The second draft.
name = { en = "Gatehouse", zh = "门楼" }
hint = 'Look "back".'  # not too plain
# Wrapping made it trivial.
speed = "170ms"
par = 24
allow = ["dead-end"]
goal = 5

[legend]
# gold
"#884400" = "crate"
"##;
    assert_eq!(file.written_over(GATEHOUSE.as_bytes()).unwrap(), expected);
    let with_crlf = |text: &str| text.replace('\n', "\r\n");
    assert_eq!(file.written_over(with_crlf(GATEHOUSE).as_bytes()), Ok(with_crlf(expected)));
}

#[test]
fn what_is_written_reads_back() {
    let odd = "# mine\nPAR = 3\nlegend = { FC0 = 'exit' }\n[Name]\nen = 'Old'  # for now\n";
    for old in ["", odd] {
        let text = gatehouse().written_over(old.as_bytes()).unwrap();
        assert_eq!(LevelFile::parse(text.as_bytes()), Ok(gatehouse()));
        assert!(old.is_empty() || text.contains("# mine") && text.contains("# for now"), "{text}");
    }
    let pack = PackFile {
        order: vec!["b".into(), "a, c".into()],
        name: Some("Caves".into()),
        author: Some("A maker".into()),
        ending: gatehouse().name,
        map_alone: true,
        opens_all: true,
        defaults: gatehouse().choices,
    };
    assert_eq!(PackFile::parse(pack.written_over(b"").unwrap().as_bytes()), Ok(pack));
}

/// A good file with a few scraps of TOML, whole lines and stray bytes put in or cut out.
fn scrambled(good: &str, rng: &mut Rng) -> Vec<u8> {
    let scraps = "\n|\r|\"|'|\"\"\"|[|]|{|}|=|#|.|,|\\|-|0|99999999999999999999|蛇|\u{3000}|\0|TRUE|\
        \ngoal = 3\n|\n[name]\n|\nzh = 'x'\n|\nlegend.fff = 'wall'\n|\n[[legend]]\n|\nversion = 1\n|\
        \ntwists = ['dark', 'keys']\n|\ntiles = '9x9'\n|\nINVERT = TRUE\n|\nallow = []\n";
    let scraps: Vec<_> = scraps.split('|').collect();
    let mut bytes = good.as_bytes().to_vec();
    for _ in 0..rng.between(1, 3) {
        let at = rng.below(bytes.len() as u32) as usize;
        let line_start = bytes[..at].iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
        let scrap = rng.pick(&scraps).unwrap().bytes();
        match rng.below(4) {
            0 => bytes[at] = rng.below(256) as u8,
            1 => _ = bytes.drain(line_start..at),
            2 => _ = bytes.splice(line_start..line_start, scrap),
            _ => _ = bytes.splice(at..at, scrap),
        }
    }
    bytes
}

#[test]
fn fuzzed_level_and_pack_files_are_refused_with_a_line_or_can_be_changed_and_read_back() {
    let pack = GATEHOUSE.replace("hint", "ending").replace("par = 24", "author = 'Me'");
    let mut rng = Rng::new(1);
    let mut changed = 0;
    let rounds = fuzz_rounds(3000);
    for _ in 0..rounds {
        let bytes = scrambled(GATEHOUSE, &mut rng);
        let level_outcome = LevelFile::parse(&bytes).map(|old| {
            let new = LevelFile { name: Some("New".into()), hint: None, ..old };
            new.written_over(&bytes).map(|text| LevelFile::parse(text.as_bytes()) == Ok(new))
        });
        let pack_bytes = scrambled(&pack, &mut rng);
        let pack_outcome = PackFile::parse(&pack_bytes).map(|old| {
            let new = PackFile { author: None, defaults: Choices::default(), ..old };
            let text = new.written_over(&pack_bytes);
            text.map(|text| PackFile::parse(text.as_bytes()) == Ok(new))
        });
        for (outcome, bytes) in [(level_outcome, bytes), (pack_outcome, pack_bytes)] {
            let shown = String::from_utf8_lossy(&bytes);
            let last_line = 1 + shown.matches(['\n', '\r']).count();
            match outcome {
                Err(refusal) => assert!(refusal.line.unwrap() <= last_line, "{shown}"),
                Ok(Err(refusal)) => assert!(crate::text::decode(&bytes).is_err(), "{refusal:?}"),
                Ok(Ok(reads_back)) => {
                    assert!(reads_back, "{shown}");
                    changed += 1;
                }
            }
        }
    }
    assert!(changed > rounds / 10, "only {changed} files were good enough to change");
}
