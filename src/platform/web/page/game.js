// Runs the program: sends it events, answers its calls, and wakes it when it asks.
import { fromBase85 } from "./bytes.js";
import { find, output, restSound } from "./output.js";
import { storage, unlockAll } from "./storage.js";

/**
 * An `Event` of `event.rs`: the name of a variant, or an object with that name as its one key.
 * @typedef {string | Record<string, unknown>} GameEvent
 *
 * @typedef {object} Status the one in `session.rs`
 * @property {number | null} wake
 * @property {boolean} isTyping
 * @property {boolean} isFullscreen
 * @property {boolean} isUsed
 * @property {{Ok?: string, Err?: string} | null} answer
 *
 * @typedef {{memory: WebAssembly.Memory, receive: (length: number) => void}} Program
 * @typedef {{name: string, bytes: Uint8Array}} GivenFile
 */

export const field = find("#field", HTMLInputElement);
export const picker = find("#picker", HTMLInputElement);
const encoder = new TextEncoder();
const decoder = new TextDecoder();
const NO_ANSWER = new Uint8Array();
/** It is used again and again, since making an array costs more than most calls do. */
let jsonBuffer = new Uint8Array(1024);

/** @type {Program | undefined} nothing before it is loaded, or after it has failed */
let program;
/** @type {Uint8Array} */
let waiting = new Uint8Array();
/** @type {GivenFile[]} */
let givenFiles = [];
/** @type {Status} */
let status = { wake: null, isTyping: false, isFullscreen: false, isUsed: false, answer: null };
let apology = "Pixel Snake cannot start in this browser. Try a newer one.";
let panicMessage = "";
let isBusy = false;
let frameRequest = 0;
let timer = 0;

/** What `host.rs` calls. @type {Record<string, (...values: any[]) => unknown>} */
const host = {
  ...storage,
  ...output,
  localSeconds: () => Math.max(0, Math.floor(Date.now() / 1000) - new Date().getTimezoneOffset() * 60),
  microseconds: () => Math.round(performance.now() * 1000),
  randomWords: () => [...crypto.getRandomValues(new Uint32Array(2))],
  languages: () => navigator.languages,
  address: () => location.href.split(/[?#]/)[0],
  askForPaste,
  pickFiles: () => picker.click(),
  confirm: (question) => confirm(question),
  given: (place) => givenFiles[place].bytes,
  status: (latest) => void (status = latest),
  setApology: (words) => void (apology = words),
  panic: (words) => void (panicMessage = words),
};

/** A phone has no Ctrl+V, so its browser is asked for the clipboard, and it asks the player. */
function askForPaste() {
  if (!matchMedia("(pointer: coarse)").matches) return;
  const read = navigator.clipboard?.readText();
  read?.then((paste) => paste.includes("snake") && send({ paste })).catch(() => {});
}

/** Good until the next call. @param {unknown} value */
function toJson(value) {
  // Half of a character is written as an escape, which no string in Rust can hold.
  const json = JSON.stringify(value).replace(/\\\\|\\ud[89a-f]../g, (found) => (found.length === 2 ? found : "?"));
  if (jsonBuffer.length < 3 * json.length) jsonBuffer = new Uint8Array(3 * json.length);
  return jsonBuffer.subarray(0, encoder.encodeInto(json, jsonBuffer).written);
}

/** Memory may grow at any call, so a view is never kept. @param {number} start @param {number} length */
function view(start, length) {
  if (!program) throw new Error("the program is not running");
  return new Uint8Array(program.memory.buffer, start >>> 0, length);
}

const imports = {
  /** @param {number} request @param {number} requestLength @param {number} bytes @param {number} length */
  call(request, requestLength, bytes, length) {
    const [name, values] = JSON.parse(decoder.decode(view(request, requestLength)));
    const answer = host[name](...values, view(bytes, length));
    if (answer instanceof Uint8Array) waiting = answer;
    else waiting = answer === undefined ? NO_ANSWER : toJson(answer);
    return waiting.length;
  },
  /** @param {number} destination */
  copy_waiting: (destination) => view(destination, waiting.length).set(waiting),
};

export async function load() {
  const { readable, writable } = new DecompressionStream("gzip");
  // Not by way of a Blob, which would go to another process and back. Reading reports any error.
  const writer = writable.getWriter();
  writer.write(fromBase85(find("#program", HTMLScriptElement).text)).then(() => writer.close()).catch(() => {});
  const response = new Response(readable, { headers: { "Content-Type": "application/wasm" } });
  const { instance } = await WebAssembly.instantiateStreaming(response, { page: imports });
  program = /** @type {Program} */ (instance.exports);
}

/** Stops for good, so that a program in an unknown state writes nothing more. @param {unknown} error */
export function fail(error) {
  program = undefined;
  unlockAll();
  const message = find("#message", HTMLElement);
  message.textContent = `${apology}\n\n${panicMessage || error}`;
  message.hidden = false;
  console.error(error);
}

/** @param {GameEvent} event @param {GivenFile[]} files @returns {Status | undefined} */
export function send(event, files = []) {
  // A dialog can let an event in while the program waits for the answer.
  if (!program || isBusy) return undefined;
  const before = status;
  isBusy = true;
  givenFiles = files;
  try {
    waiting = toJson(event);
    program.receive(waiting.length);
  } catch (error) {
    fail(error);
    return undefined;
  } finally {
    isBusy = false;
    givenFiles = [];
  }
  const latest = status;
  if (latest.isTyping && !before.isTyping) field.focus({ preventScroll: true });
  if (!latest.isTyping && before.isTyping) field.blur();
  if (latest.isFullscreen !== before.isFullscreen) void setFullscreen(latest.isFullscreen);
  schedule(latest.wake);
  return latest;
}

export const isTyping = () => status.isTyping;
export const memoryBytes = () => program?.memory.buffer.byteLength ?? 0;

/** @param {boolean} isWanted */
async function setFullscreen(isWanted) {
  try {
    await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    send({ fullscreen: Boolean(document.fullscreenElement) });
  }
}

/** @param {number | null} wake */
function schedule(wake) {
  if (wake === 0) {
    frameRequest ||= requestAnimationFrame(() => {
      frameRequest = 0;
      send("frame");
    });
  } else if (wake === null || document.hidden) {
    restSound();
  } else {
    timer ||= window.setTimeout(() => {
      timer = 0;
      send("frame");
    }, wake);
  }
}
