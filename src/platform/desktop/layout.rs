//! Names a key that types, from its place and from what the player's layout writes on it.

use crate::input::{Key, Keystroke};

/// The rows of a US keyboard, each after the scan code of its first key. Windows and Linux
/// number these keys alike.
const ROWS: [(u32, &str); 4] = [
    (0x02, "1234567890-+"),
    (0x10, "QWERTYUIOP[]"),
    (0x1e, "ASDFGHJKL;'`"),
    (0x2b, "\\ZXCVBNM,./"),
];
/// The key under the left forefinger, which has an ASCII letter in every Latin layout.
const HOME_KEY: u32 = 0x21;

/// The key that has `label` written on it, if commands can go by that.
pub fn key_labelled(label: char, place: Option<Key>) -> Option<Key> {
    let is_on_a_digit = matches!(place, Some(Key::Char('0'..='9')));
    match label.to_ascii_uppercase() {
        label @ ('A'..='Z' | '0'..='9' | '+' | '-') => Some(Key::Char(label)),
        // Where digits need Shift, the marks that share their keys must not hide them.
        _ if is_on_a_digit => None,
        '=' => Some(Key::Char('+')),
        label if ",./;[]`\\'".contains(label) => Some(Key::Char(label)),
        _ => None,
    }
}

/// `label` tells what the key with a scan code types, with Shift or without.
#[cfg_attr(not(any(target_os = "linux", windows)), allow(dead_code, reason = "no scan codes"))]
pub fn keystroke(
    scan_code: u32,
    shift: bool,
    label: impl Fn(u32, bool) -> Option<char>,
) -> Option<Keystroke> {
    let place = ROWS.iter().find_map(|&(first, row)| {
        row.chars().nth(scan_code.checked_sub(first)? as usize).map(Key::Char)
    });
    // Other scripts put their punctuation on letter keys, whose caps still show the US letters.
    let is_latin = label(HOME_KEY, false).is_some_and(|label| label.is_ascii_alphabetic());
    let named = |shifted| {
        if place.is_some() && !is_latin {
            return None;
        }
        key_labelled(label(scan_code, shifted)?, place)
    };
    let plain = named(false);
    let shifted = if shift { named(true) } else { None };
    let key = shifted.or(plain).or(place)?;
    // A Shift that was needed to reach the symbol, as for French digits, modifies nothing.
    let shift = shift && (shifted.is_none() || shifted == plain);
    Some(Keystroke { place: place.unwrap_or(key), shift, ..key.into() })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The key, its place, and whether Shift counts.
    fn press(home: char, scan_code: u32, labels: [char; 2], shift: bool) -> Option<String> {
        let label = |code, shifted: bool| {
            Some(if code == HOME_KEY { home } else { labels[usize::from(shifted)] })
        };
        keystroke(scan_code, shift, label)
            .map(|stroke| format!("{} at {} {}", stroke.key, stroke.place, stroke.shift))
    }

    #[test]
    fn a_key_goes_by_its_latin_label_or_else_by_its_place() {
        for (layout, home, scan_code, labels, shift, expected) in [
            ("US", 'f', 0x2c, ['z', 'Z'], true, "Z at Z true"),
            ("US", 'f', 0x02, ['1', '!'], true, "1 at 1 true"),
            ("US", 'f', 0x0d, ['=', '+'], false, "Plus at Plus false"),
            ("German", 'f', 0x15, ['z', 'Z'], false, "Z at Y false"),
            ("German", 'f', 0x1b, ['+', '*'], false, "Plus at ] false"),
            ("German", 'f', 0x1a, ['ü', 'Ü'], false, "[ at [ false"),
            ("Dvorak", 'u', 0x11, [',', '<'], false, "Comma at W false"),
            ("French", 'f', 0x27, ['m', 'M'], false, "M at ; false"),
            ("French", 'f', 0x05, ['\'', '4'], false, "4 at 4 false"),
            ("French", 'f', 0x07, ['-', '6'], false, "Minus at 6 false"),
            ("French", 'f', 0x07, ['-', '6'], true, "6 at 6 false"),
            ("Czech", 'f', 0x03, ['ě', '2'], false, "2 at 2 false"),
            ("Hebrew", 'כ', 0x11, ['\'', 'W'], false, "W at W false"),
            ("Russian", 'а', 0x2c, ['я', 'Я'], true, "Z at Z true"),
            ("Thai", 'ด', 0x04, ['-', '๒'], false, "3 at 3 false"),
        ] {
            assert_eq!(press(home, scan_code, labels, shift).unwrap(), expected, "{layout}");
        }
    }

    #[test]
    fn a_key_that_a_us_keyboard_lacks_counts_only_by_its_label() {
        assert_eq!(press('f', 0x56, ['<', '>'], false), None);
        assert_eq!(press('f', 0x73, ['/', '?'], false).unwrap(), "/ at / false");
    }
}
