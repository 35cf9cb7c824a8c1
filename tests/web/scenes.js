// The golden scenes, as a page plays them.
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PNG } from "pngjs";
import { ROOT } from "./browser.js";

/** The day that `tests/suite/golden` pretends it is. */
const TODAY = Date.parse("2027-01-15T12:00:00Z");

/** @typedef {{query: string, files: Record<string, string>, lines: string[], today: number}} Scene */

export const SCENES = readdirSync(join(ROOT, "tests/scenes")).map((file) => file.replace(/\.script$/, ""));

/** Each file's path after `prefix`, and its bytes in base64. @param {string} folder @param {string} prefix */
function filesIn(folder, prefix) {
  const entries = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  const files = entries.filter((entry) => statSync(join(ROOT, folder, entry)).isFile());
  return files.map((file) => [prefix + file, readFileSync(join(ROOT, folder, file), "base64")]);
}

const fixtures = [...filesIn("tests/fixtures", ""), ...filesIn("docs/examples", "examples/")];

/** @param {string} name @returns {Scene} */
export function readScene(name) {
  const lines = readFileSync(join(ROOT, `tests/scenes/${name}.script`), "utf8").split("\n");
  /** @param {string} start */
  const header = (start) => lines.find((line) => line.startsWith(start))?.slice(start.length).trim();
  const options = header("# options:") ?? "--seed 1";
  const query = options.split(/(?:^| )--/).slice(1).map((flag) => flag.replace(" ", "=")).join("&");
  const data = header("# data:");
  /** @type {Record<string, string>} */
  const files = {};
  for (const [path, bytes] of fixtures) {
    if (options.includes(`${path.split("/")[0]}/`)) files[path] = bytes;
    if (data && path.startsWith(`${data}/`)) files[`data${path.slice(data.length)}`] = bytes;
  }
  return { query, files, lines, today: TODAY };
}

/** Runs in the page, and returns its last frame as a PNG's address. @param {Scene} scene */
export function playScene({ query, files, lines, today }) {
  Date.now = () => today;
  window.snake.script(query, files);
  for (const line of lines) window.snake.ask(line);
  return document.querySelector("canvas")?.toDataURL() ?? "";
}

/** Says how a frame differs from the scene's golden image, if it does. @param {string} name @param {string} frame */
export function difference(name, frame) {
  const png = Buffer.from(frame.split(",")[1], "base64");
  const golden = PNG.sync.read(readFileSync(join(ROOT, `tests/golden/${name}.png`)));
  const actual = PNG.sync.read(png);
  if (actual.width === golden.width && actual.data.equals(golden.data)) return undefined;
  const path = join(ROOT, `target/golden-report/${name}.page.png`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, png);
  return `${name} differs; the page's frame is ${path}`;
}
