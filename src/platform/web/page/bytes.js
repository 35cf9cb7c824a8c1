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

/** @param {string} text @returns {Uint8Array<ArrayBuffer>} */
export function fromBase64(text) {
  // @ts-expect-error Only newer browsers have it, and it is several times as quick.
  return Uint8Array.fromBase64?.(text) ?? fromCharacters(atob(text));
}
