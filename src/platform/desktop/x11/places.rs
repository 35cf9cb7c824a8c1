//! Where each key is. Key codes differ between servers, but XKB names a key by its row and column.

use std::ffi::c_uint;

use super::display::Display;

const CORE_KEYBOARD: c_uint = 0x100;
const KEY_NAMES: c_uint = 1 << 9;

/// The scan code that a PC has in the place of each key code, for the keys that type.
pub struct Places([Option<u32>; 256]);

impl Places {
    pub fn ask(display: &Display) -> Self {
        let mut places = [None; 256];
        // SAFETY: the names are read only if Xlib has filled them, for the key codes that it says
        // there are, and the description is freed once.
        unsafe {
            let keyboard = (display.xlib.XkbGetMap)(display.raw, 0, CORE_KEYBOARD);
            if keyboard.is_null() {
                return Self(places);
            }
            (display.xlib.XkbGetNames)(display.raw, KEY_NAMES, keyboard);
            if let Some(names) = (*keyboard).names.as_ref()
                && !names.keys.is_null()
            {
                for code in (*keyboard).min_key_code..=(*keyboard).max_key_code {
                    let name = (*names.keys.add(code.into())).name;
                    places[usize::from(code)] = scan_code(name.map(|letter| letter as u8));
                }
            }
            (display.xlib.XkbFreeKeyboard)(keyboard, 0, 1);
        }
        Self(places)
    }

    pub fn scan_code(&self, key_code: u32) -> Option<u32> {
        *self.0.get(key_code as usize)?
    }

    pub fn key_code(&self, scan_code: u32) -> Option<u32> {
        (0..256).find(|&key_code| self.scan_code(key_code) == Some(scan_code))
    }
}

/// `AD02` is the second key of the fourth row from the bottom, where a US keyboard has W.
fn scan_code(name: [u8; 4]) -> Option<u32> {
    let name = str::from_utf8(&name).ok()?;
    let (before_first, columns) = match name.get(..2)? {
        "AE" => (0x01, 12),
        "AD" => (0x0f, 12),
        "AC" => (0x1d, 11),
        "AB" => (0x2b, 10),
        _ if name == "TLDE" => return Some(0x29),
        _ if name == "BKSL" => return Some(0x2b),
        _ => return None,
    };
    let column: u32 = name[2..].parse().ok()?;
    if (1..=columns).contains(&column) { Some(before_first + column) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_the_scan_code_of_its_place() {
        let names = [b"AD02", b"AC01", b"AB07", b"AE12", b"TLDE", b"AE13", b"LSGT", b"UP\0\0"];
        let codes = [Some(0x11), Some(0x1e), Some(0x32), Some(0x0d), Some(0x29), None, None, None];
        assert_eq!(names.map(|name| scan_code(*name)), codes);
    }
}
