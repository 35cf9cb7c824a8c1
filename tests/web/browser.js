// Opens the built page in a real browser, and drives it. The tests and the benchmark share this.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = pathToFileURL(join(ROOT, "target/web/index.html")).href;
/** In milliseconds. Only a test that fails waits this long. */
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

/** @type {Device} */
export const DESKTOP = { viewport: { width: 600, height: 640 }, locale: "en-US" };
/** @type {Device} */
export const PHONE = { ...DESKTOP, viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** The first of these programs that is installed. @param {string[]} names */
export function installed(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not installed; run .ci/packages`);
  return found;
}

export function launchChromium() {
  return chromium.launch({ executablePath: installed("google-chrome", "chromium"), timeout: PATIENCE });
}

/** A folder that goes when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "pixel-snake-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Runs the desktop's program in `folder`. @param {string} folder @param {string[]} words */
export function desktop(folder, words, input = "") {
  const env = { ...process.env, SNAKE_DATA_DIR: join(folder, "data") };
  return execFileSync(join(ROOT, "target/debug/snake"), words, { cwd: folder, env, input, encoding: "utf8" });
}

/** The game in one tab. */
export class Tab {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
  }

  /** @param {string} address what follows the page's name, or a whole address */
  async open(address = "") {
    await this.page.goto(new URL(address, PAGE).href);
    return this.started();
  }

  /** From the next address on, time passes only by script, so no notice goes and no snake moves. */
  stopTime() {
    return this.page.addInitScript(() => (performance.now = () => 0));
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  async started() {
    await this.page.waitForFunction(() => "snake" in window, null, { polling: 20 });
    return this;
  }

  /** Runs lines of a script, and returns what the last one prints. @param {string[]} lines */
  async ask(...lines) {
    const printed = await this.page.evaluate((lines) => lines.map((line) => window.snake.ask(line)).pop(), lines);
    return printed ? JSON.parse(printed) : undefined;
  }

  /** Waits until what `verb` prints passes the test. @param {string} verb @param {(printed: any) => boolean} test */
  async until(verb, test) {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
      const printed = await this.ask(verb);
      if (test(printed)) return printed;
      if (Date.now() > deadline) throw new Error(`never ${test}; the last was ${JSON.stringify(printed)}`);
      await this.page.waitForTimeout(20);
    }
  }

  /** @param {string} name */
  screen(name) {
    return this.until("state", (state) => state.screen === name);
  }

  /** @param {RegExp} words */
  shows(words) {
    return this.until("text", ({ text }) => words.test(text.join(" ")));
  }

  /** The stored files, each as text. @returns {Promise<Record<string, string>>} */
  async stored() {
    const prefix = "pixel-snake/data/";
    const entries = await this.page.evaluate(() => Object.entries(localStorage));
    const files = entries.filter(([key]) => key.startsWith(prefix));
    return Object.fromEntries(files.map(([key, value]) => [key.slice(prefix.length), value.replace(/^\d+:/, "")]));
  }

  /** @param {"drop" | "paste"} how @param {Record<string, Uint8Array>} files */
  async give(how, files) {
    const given = Object.entries(files).map(([name, bytes]) => ({ name, bytes: [...bytes] }));
    await this.page.evaluate(({ how, given }) => {
      const data = new DataTransfer();
      for (const { name, bytes } of given) data.items.add(new File([new Uint8Array(bytes)], name));
      dispatchEvent(how === "drop" ? new DragEvent(how, { dataTransfer: data }) : new ClipboardEvent(how, { clipboardData: data }));
    }, { how, given });
  }

  /** Runs the lines, and saves the download that they start. @param {string} folder @param {string[]} lines */
  async download(folder, ...lines) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.ask(...lines)]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** One finger through these points, in CSS pixels. @param {[number, number][]} points */
  async stroke(...points) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [place, [x, y]] of points.entries()) {
      await session.send("Input.dispatchTouchEvent", { type: place === 0 ? "touchStart" : "touchMove", touchPoints: [{ x, y }] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }
}
