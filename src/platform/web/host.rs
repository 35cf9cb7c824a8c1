//! Calls to the functions of `host` in `page/game.js`, by name. Arguments go as a JSON array.

use serde::Serialize;
use serde::de::DeserializeOwned;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Returns the length of the answer, which waits for `copy_waiting`.
    fn call(request: *const u8, request_length: usize, bytes: *const u8, length: usize) -> usize;
    fn copy_waiting(destination: *mut u8);
}

/// The `length` bytes that the page has waiting.
pub fn take(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the page writes just as many bytes as it said that it had.
    unsafe { copy_waiting(bytes.as_mut_ptr()) };
    bytes
}

/// The function gets `bytes` after its other arguments. Its answer is bytes, or else JSON.
pub fn exchange(name: &str, arguments: impl Serialize, bytes: &[u8]) -> Vec<u8> {
    let request = serde_json::to_vec(&(name, arguments)).expect("arguments that are plain data");
    // SAFETY: the page only reads the two slices, and keeps neither.
    take(unsafe { call(request.as_ptr(), request.len(), bytes.as_ptr(), bytes.len()) })
}

pub fn ask_with<T: DeserializeOwned>(name: &str, arguments: impl Serialize, bytes: &[u8]) -> T {
    serde_json::from_slice(&exchange(name, arguments, bytes)).expect(name)
}

pub fn ask<T: DeserializeOwned>(name: &str, arguments: impl Serialize) -> T {
    ask_with(name, arguments, &[])
}

pub fn tell(name: &str, arguments: impl Serialize) {
    exchange(name, arguments, &[]);
}

/// For a function that has no arguments.
pub const NOTHING: [(); 0] = [];
