// Starts the game, and tells it of the window, the address and files.
import { fromBase64 } from "./bytes.js";
import { fail, load, memoryBytes, picker, send } from "./game.js";
import { listenForInput } from "./input.js";
import { canvas, find } from "./output.js";
import { removeExpiredLeases } from "./storage.js";

/** @typedef {import("./game.js").GivenFile} GivenFile */

/** Just over the largest file that the game reads, so that it can refuse a larger one by name. */
const MOST_FILE_BYTES = 64 * 1024 * 1024 + 1;
const room = find("main", HTMLElement);

function measure() {
  const { width, height } = room.getBoundingClientRect();
  return {
    width: Math.max(1, Math.round(width * devicePixelRatio)),
    height: Math.max(1, Math.round(height * devicePixelRatio)),
    ratio: Math.round(devicePixelRatio * 100),
  };
}

function followWindow() {
  const resize = () => send({ window: measure() });
  new ResizeObserver(resize).observe(room);
  // Moving to another monitor can change the ratio and not the size.
  const followRatio = () => {
    resize();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
  };
  followRatio();
  // Safari lays its keyboard over the page, and does not make the page shorter.
  const visible = visualViewport;
  visible?.addEventListener("resize", () => (document.body.style.height = `${visible.height * visible.scale}px`));
  document.addEventListener("fullscreenchange", () => send({ fullscreen: Boolean(document.fullscreenElement) }));
  document.addEventListener("visibilitychange", () => send(document.hidden ? "hide" : { input: "focus" }));
  canvas.addEventListener("contextrestored", () => send("canvasLost"));
  addEventListener("pagehide", () => send("close"));
  // The game was closed when this page went into the browser's history.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("storage", (event) => event.key?.startsWith("pixel-snake/") && send("storeChanged"));
}

/** @param {GivenFile[]} files */
const give = (files) => send({ files: files.map((file) => file.name) }, files);

/** @param {FileList | null} list */
async function giveFiles(list) {
  const files = [];
  for (const file of [...(list ?? [])]) {
    // A folder cannot be read, and is refused as an empty file.
    const content = await file.slice(0, MOST_FILE_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0));
    files.push({ name: file.name, bytes: new Uint8Array(content) });
  }
  if (files.length > 0) give(files);
}

/** @param {Event} event @param {DataTransfer | null} data */
function receive(event, data) {
  event.preventDefault();
  const text = data?.getData("text/plain");
  if (data?.files.length) void giveFiles(data.files);
  else if (text) send({ paste: text });
}

function openCode() {
  if (location.hash.length > 1) send({ link: location.href });
}

function listenForFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("hashchange", openCode);
  // Once it is emptied, picking the same file again is a change too.
  picker.addEventListener("change", () => giveFiles(picker.files).then(() => (picker.value = "")));
}

/** For tests, and for programs that play. */
export const snake = {
  /** Runs a line of a script, and returns what it prints. @param {string} line */
  ask(line) {
    const answer = send({ ask: line })?.answer;
    if (answer?.Ok === undefined) throw new Error(answer?.Err ?? "the game has stopped");
    return answer.Ok;
  },
  /** Starts afresh as `snake script` does. @param {string} query @param {Record<string, string>} files in base64 */
  script(query, files = {}) {
    const given = Object.entries(files).map(([name, text]) => ({ name, bytes: fromBase64(text) }));
    send({ script: { query: [...new URLSearchParams(query)], files: Object.keys(files) } }, given);
  },
  memoryBytes,
};

async function start() {
  await load();
  removeExpiredLeases();
  const isTouchScreen = matchMedia("(pointer: coarse)").matches;
  send({ start: { query: [...new URLSearchParams(location.search)], window: measure(), isTouchScreen } });
  const pack = find("#pack", HTMLScriptElement);
  if (pack.dataset.name && !location.hash) {
    give([{ name: decodeURIComponent(pack.dataset.name), bytes: fromBase64(pack.text) }]);
  }
  openCode();
  send("frame");
  followWindow();
  listenForFiles();
  listenForInput();
  Object.assign(window, { snake });
}

start().catch(fail);
