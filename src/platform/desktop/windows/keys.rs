//! Windows' key messages as keystrokes.

use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;

use crate::game::Heading;
use crate::input::{Key, Keystroke};
use crate::platform::desktop::layout;

/// `details` is the message's second parameter.
pub fn keystroke(virtual_key: VIRTUAL_KEY, details: u32) -> Option<Keystroke> {
    // The ninth bit tells the arrows from the keypad.
    let scan_code = (details >> 16) & 0x1ff;
    let repeats = (details >> 30) & 1 == 1;
    // SAFETY: this takes a plain value.
    let holds = |key: VIRTUAL_KEY| unsafe { GetKeyState(key.into()) } < 0;
    let shift = holds(VK_SHIFT);
    let stroke = match named_key(virtual_key, scan_code) {
        // The input method has taken it.
        _ if virtual_key == VK_PROCESSKEY => return None,
        Some(key) => Keystroke { shift, ..key.into() },
        None => layout::keystroke(scan_code, shift, label)?,
    };
    // AltGr, which only reaches more symbols, is reported as both.
    let is_alt_gr = holds(VK_RMENU) && holds(VK_LCONTROL);
    let control = holds(VK_CONTROL) && !is_alt_gr;
    let alt = holds(VK_MENU) && !is_alt_gr;
    Some(Keystroke { control, alt, repeats, ..stroke })
}

fn label(scan_code: u32, shifted: bool) -> Option<char> {
    /// Leaves a dead key that is waiting for its letter as it is.
    const ONLY_LOOK: u32 = 4;
    let mut keys = [0u8; 256];
    let mut text = [0u16; 4];
    keys[usize::from(VK_SHIFT)] = if shifted { 0x80 } else { 0 };
    // SAFETY: Windows reads 256 key states, and writes no more than the buffer holds.
    let length = unsafe {
        let key = MapVirtualKeyW(scan_code, MAPVK_VSC_TO_VK);
        ToUnicode(key, scan_code, keys.as_ptr(), text.as_mut_ptr(), text.len() as i32, ONLY_LOOK)
    };
    // With a dead key waiting, its accent comes first.
    let last = usize::try_from(length - 1).ok()?;
    char::from_u32(u32::from(*text.get(last)?))
}

/// The keys that do not depend on the layout. The keypad is digits whatever Num Lock says.
fn named_key(virtual_key: VIRTUAL_KEY, scan_code: u32) -> Option<Key> {
    const KEYPAD: [u32; 10] = [0x52, 0x4f, 0x50, 0x51, 0x4b, 0x4c, 0x4d, 0x47, 0x48, 0x49];
    if let Some(digit) = KEYPAD.iter().position(|&code| code == scan_code) {
        return Some(Key::NumPad(digit as u8));
    }
    Some(match virtual_key {
        VK_UP => Key::Arrow(Heading::Up),
        VK_DOWN => Key::Arrow(Heading::Down),
        VK_LEFT => Key::Arrow(Heading::Left),
        VK_RIGHT => Key::Arrow(Heading::Right),
        VK_RETURN => Key::Enter,
        VK_ESCAPE => Key::Escape,
        VK_SPACE => Key::Space,
        VK_TAB => Key::Tab,
        VK_BACK => Key::Backspace,
        VK_DELETE => Key::Delete,
        VK_HOME => Key::Home,
        VK_END => Key::End,
        VK_PRIOR => Key::PageUp,
        VK_NEXT => Key::PageDown,
        VK_ADD => Key::Char('+'),
        VK_SUBTRACT => Key::Char('-'),
        VK_F1..=VK_F12 => Key::Function((virtual_key - VK_F1 + 1) as u8),
        _ => return None,
    })
}
