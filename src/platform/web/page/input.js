// Passes on keys, text, the pointer, touches and pads.
import { field, isTyping, send } from "./game.js";
import { allowSound, canvas } from "./output.js";

const PIXELS_A_NOTCH = 100;
const LINES_A_NOTCH = 3;
const PAD_POLL_MILLISECONDS = 8;
/** A phone's Backspace is only seen by what it deletes, so the field always holds something. */
const PADDING = " ";

/** @param {string | Record<string, unknown>} input */
const sendInput = (input) => send({ input });

/** @param {KeyboardEvent} event */
function onKey(event) {
  allowSound();
  const { key, code, shiftKey: shift, altKey: alt, repeat: repeats } = event;
  const control = event.ctrlKey || event.metaKey;
  const isBrowsers = ["F5", "F11", "F12"].includes(key) || (alt && key !== "Enter");
  // An input method's keys arrive as text.
  if (isBrowsers || event.isComposing || key === "Process") return;
  if (isTyping()) field.focus({ preventScroll: true });
  const isUsed = sendInput({ key: { key, code, shift, control, alt, repeats } })?.isUsed;
  // These would scroll a page that this one is embedded in.
  const wouldScroll = !control && !isTyping() && (key === " " || key.startsWith("Arrow"));
  if (isUsed || wouldScroll) event.preventDefault();
}

/** What the game has been told is in the field. */
let typed = [PADDING];

function emptyField() {
  field.value = PADDING;
  typed = [PADDING];
}

/** A phone's keyboard rewrites the word that it is composing, so the difference is sent. @param {Event} event */
function onText(event) {
  const now = [...field.value];
  let same = 0;
  while (same < typed.length && typed[same] === now[same]) same++;
  const erase = { key: "Backspace", code: "", shift: false, control: false, alt: false, repeats: false };
  for (let left = typed.length; left > same; left--) sendInput({ key: erase });
  for (const text of now.slice(same)) sendInput({ text });
  typed = now;
  if (!(event instanceof InputEvent && event.isComposing)) emptyField();
}

/** In the canvas's pixels. @param {MouseEvent} event */
function pointOf(event) {
  const { left, top } = canvas.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top].map((side) => Math.floor(side * devicePixelRatio));
}

/** The finger that went down last. The others are not followed. @type {number | undefined} */
let finger;

/** @param {PointerEvent} event */
function onPointerDown(event) {
  if (!isTyping()) window.focus();
  canvas.setPointerCapture(event.pointerId);
  if (event.pointerType !== "mouse") {
    finger = event.pointerId;
    sendInput({ touchDown: pointOf(event) });
  } else if (event.button === 0 || event.button === 2) {
    allowSound();
    sendInput({ [event.button === 0 ? "press" : "rightPress"]: pointOf(event) });
  }
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  if (event.pointerType === "mouse") sendInput({ move: pointOf(event) });
  else if (event.pointerId === finger) sendInput({ touchMove: pointOf(event) });
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  allowSound();
  if (event.pointerType === "mouse") {
    sendInput("release");
  } else if (event.pointerId === finger) {
    finger = undefined;
    sendInput(event.type === "pointerup" ? "touchUp" : "touchCancel");
  }
  // This also brings back a keyboard that the player has put away.
  if (isTyping()) field.focus({ preventScroll: true });
}

/** A touchpad sends many small parts of a notch. */
let notches = 0;

/** @param {WheelEvent} event */
function onWheel(event) {
  // With Control it is the browser's zoom.
  if (event.ctrlKey) return;
  event.preventDefault();
  notches += event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_A_NOTCH : LINES_A_NOTCH);
  const scroll = Math.round(notches);
  notches -= scroll;
  if (scroll !== 0) sendInput({ scroll });
}

/** What was last sent of each pad, by its number. @type {Map<number, string>} */
const pads = new Map();
let padTimer = 0;

/** Pads have no events for their buttons, so they are polled, but only while there is one. */
function pollPads() {
  clearTimeout(padTimer);
  const gone = new Set(pads.keys());
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (!pad?.connected) continue;
    gone.delete(pad.index);
    const stick = [0, 1].map((axis) => Math.round(100 * Math.max(-1, Math.min(pad.axes[axis] || 0, 1))));
    const state = { number: pad.index, buttons: pad.buttons.map((button) => button.pressed), stick };
    const asText = JSON.stringify(state);
    if (pads.get(pad.index) !== asText) sendInput({ pad: state });
    pads.set(pad.index, asText);
  }
  for (const unplug of gone) {
    pads.delete(unplug);
    sendInput({ unplug });
  }
  if (pads.size > 0) padTimer = window.setTimeout(pollPads, PAD_POLL_MILLISECONDS);
}

export function listenForInput() {
  addEventListener("keydown", onKey);
  addEventListener("blur", () => sendInput("blur"));
  addEventListener("focus", () => sendInput("focus"));
  addEventListener("gamepadconnected", pollPads);
  field.addEventListener("focus", emptyField);
  field.addEventListener("input", onText);
  field.addEventListener("compositionend", onText);
  canvas.addEventListener("pointerdown", onPointerDown);
  canvas.addEventListener("pointermove", onPointerMove);
  canvas.addEventListener("pointerup", onPointerUp);
  canvas.addEventListener("pointercancel", onPointerUp);
  canvas.addEventListener("wheel", onWheel, { passive: false });
  // The first two would take the focus from the field, and the right button is the game's.
  for (const type of ["mousedown", "touchend", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
  // A pad may have come while the game was loading. In a frame that forbids pads, asking throws.
  Promise.resolve().then(pollPads).catch(() => {});
}
