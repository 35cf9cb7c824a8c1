// What leaves the game: pixels, sound, downloads and copied text.
import { toCharacters } from "./bytes.js";

/** @template {Element} T @param {string} selector @param {new () => T} kind @param {ParentNode} root */
export function find(selector, kind, root = document) {
  const element = root.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${selector}`);
}

/** The page as it came, before the game has changed anything in it. */
const untouched = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
export const canvas = find("canvas", HTMLCanvasElement);
const pen = canvas.getContext("2d", { alpha: false });
/** How long a download has to begin. */
const DOWNLOAD_MILLISECONDS = 60_000;
/** @type {AudioContext | undefined} */
let speaker;
/** The sample of the speaker's clock at which the queued music ends. */
let musicEnd = 0;
/** Music that has run dry starts again this much later, so that its first piece is not late. */
const MUSIC_LEAD_SECONDS = 0.05;

/** A browser allows sound only from within a key's or a touch's event. */
export function allowSound() {
  if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume().catch(() => {});
}

/** An open device costs power even in silence. The next key or touch wakes it. */
export function restSound() {
  speaker?.suspend().catch(() => {});
}

/** @param {AudioContext} context @param {number} rate @param {Uint8Array} bytes */
function sourceOf(context, rate, bytes) {
  const samples = new Float32Array(bytes.slice().buffer);
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  return source;
}

export const output = {
  /** @param {number} width @param {number} height */
  setSize(width, height) {
    // Setting a side clears the canvas, even if it is the same.
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    canvas.style.width = `${width / devicePixelRatio}px`;
  },

  /** @param {number} x @param {number} y @param {number} width @param {Uint8Array<ArrayBuffer>} bytes */
  show(x, y, width, bytes) {
    const pixels = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
    pen?.putImageData(new ImageData(pixels, width), x, y);
  },

  /** @param {number} rate @param {Uint8Array} bytes */
  play(rate, bytes) {
    allowSound();
    // Sounds would pile up in a speaker that is not about to run.
    if (!speaker || (speaker.state !== "running" && !navigator.userActivation?.isActive)) return;
    sourceOf(speaker, rate, bytes).start();
  },

  /** The `Queue` of `sound.rs`, or null while nothing can be heard. */
  musicQueue() {
    if (speaker && !document.hidden) allowSound();
    if (speaker?.state !== "running") return null;
    const { sampleRate, currentTime } = speaker;
    return { rate: Math.round(sampleRate), seconds: Math.max(0, musicEnd / sampleRate - currentTime) };
  },

  /** Starts on the very sample after the last piece. @param {number} rate @param {Uint8Array} bytes */
  playMusic(rate, bytes) {
    if (!speaker) return;
    const now = speaker.currentTime;
    if (musicEnd <= now * rate) musicEnd = Math.ceil((now + MUSIC_LEAD_SECONDS) * rate);
    sourceOf(speaker, rate, bytes).start(musicEnd / rate);
    musicEnd += bytes.length / Float32Array.BYTES_PER_ELEMENT;
  },

  /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
  download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
  },

  /** @param {string} title @param {string} name @param {Uint8Array} cartridge */
  pageWithPack(title, name, cartridge) {
    // The browser writes the copy out, so it escapes the maker's words.
    const copy = /** @type {HTMLElement} */ (untouched.cloneNode(true));
    find("title", HTMLTitleElement, copy).textContent = title;
    const pack = find("#pack", HTMLScriptElement, copy);
    pack.dataset.name = encodeURIComponent(name);
    pack.textContent = btoa(toCharacters(cartridge));
    return new TextEncoder().encode(`<!doctype html>\n${copy.outerHTML}\n`);
  },

  /** Where the browser refuses, the text is shown for the player to copy. @param {string} text */
  copy(text) {
    const copied = navigator.clipboard?.writeText(text) ?? Promise.reject(new Error("no clipboard"));
    copied.catch(() => prompt(document.title, text));
  },
};
