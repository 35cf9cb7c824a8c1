// Bytes as text, a character for each, which is what `localStorage`, `atob` and `btoa` deal in.

/** A call can have only so many arguments. */
const BYTES_A_CALL = 8192;

/** @param {Uint8Array} bytes */
export function toCharacters(bytes) {
  let text = "";
  for (let start = 0; start < bytes.length; start += BYTES_A_CALL) {
    text += String.fromCharCode(...bytes.subarray(start, start + BYTES_A_CALL));
  }
  return text;
}

/** @param {string} text */
export function fromCharacters(text) {
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
}

/** @param {string} text */
export const fromBase64 = (text) => fromCharacters(atob(text));

/**
 * Five digits from `(` up make four bytes, with `~` in place of `<`. The first word is the length.
 * @param {string} text
 */
export function fromBase85(text) {
  const digits = new TextEncoder().encode(text.trim());
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  const values = Uint8Array.from({ length: 128 }, (_, code) => (code === 126 ? 60 : code) - 40);
  for (let from = 0, to = 0; from < digits.length; from += 5, to += 4) {
    let word = 0;
    for (let place = from; place < from + 5; place++) word = (Math.imul(word, 85) + values[digits[place]]) | 0;
    words.setInt32(to, word);
  }
  return new Uint8Array(words.buffer, 4, words.getUint32(0));
}
