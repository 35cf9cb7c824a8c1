//! Reading a file from the front.

use crate::game::Size;

/// The bytes that are still to be read. Numbers are little-endian.
pub(super) struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    pub fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.slice(N)?.try_into().ok()
    }

    pub fn slice(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    pub fn u16(&mut self) -> Option<u16> {
        self.take().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.take().map(u32::from_le_bytes)
    }

    pub fn u64(&mut self) -> Option<u64> {
        self.take().map(u64::from_le_bytes)
    }

    /// Bytes that follow their length, which is a `u32`.
    pub fn field(&mut self) -> Option<&'a [u8]> {
        let length = self.u32()?;
        self.slice(length as usize)
    }

    /// The width and height of a board that can be played.
    pub fn size(&mut self) -> Option<Size> {
        let size = Size::new(self.u16()?, self.u16()?);
        if size.is_playable() { Some(size) } else { None }
    }
}
