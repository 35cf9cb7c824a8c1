// What the page costs in Chromium, against its limits. Run `.ci/web` and `npm ci --prefix tests/web`
// first, and then `node benches/page.mjs` on a quiet machine.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PAGE, PHONE, ROOT, Tab, launchChromium, scratchFolder } from "../tests/web/browser.js";

const LAUNCHES = 7;
const WATCH_MILLISECONDS = 5000;
const MIB = 1024 * 1024;
const BARE_PAGE = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0"><canvas style="width:100%"></canvas><script>
const canvas = document.querySelector("canvas");
canvas.width = innerWidth * devicePixelRatio;
canvas.height = innerHeight * devicePixelRatio;
const image = new ImageData(canvas.width, canvas.height);
image.data.fill(128);
canvas.getContext("2d").putImageData(image, 0, 0);
</script>`;
/** An open room with too many crates, on which the solver runs into its bounds. */
const HARD_PUZZLE = "benches/page-puzzle.toml";

/** Runs in the page before its own script, and notes its frames in `window.seen`. */
function instrument() {
  const seen = (window.seen = { firstFrame: 0, paints: 0, frames: 0, script: 0, longest: 0 });
  const request = requestAnimationFrame;
  const put = CanvasRenderingContext2D.prototype.putImageData;
  let hasPainted = false;
  CanvasRenderingContext2D.prototype.putImageData = function (/** @type {unknown[]} */ ...values) {
    // The first frame is whole when the script that paints it ends.
    if (!hasPainted) queueMicrotask(() => (seen.firstFrame = performance.now()));
    hasPainted = true;
    seen.paints++;
    Reflect.apply(put, this, values);
  };
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      const spent = performance.now() - start;
      seen.frames++;
      seen.script += spent;
      seen.longest = Math.max(seen.longest, spent);
    });
}

const browser = await launchChromium();

/** Opens the address in a fresh profile. @template T @param {string} address @param {(tab: Tab) => Promise<T>} measure */
async function visit(address, measure) {
  const tab = new Tab(await browser.newPage(PHONE));
  await tab.page.addInitScript(instrument);
  await tab.page.goto(address);
  await tab.page.waitForFunction(() => window.seen.firstFrame > 0, null, { polling: 100 });
  const result = await measure(tab);
  await tab.page.close();
  return result;
}

/** @param {Tab} tab */
const seen = (tab) => tab.page.evaluate(() => window.seen);

/** What the page does until `end`. @param {Tab} tab @param {() => Promise<unknown>} end */
async function watch(tab, end = () => tab.page.waitForTimeout(WATCH_MILLISECONDS)) {
  await tab.page.evaluate(() => void Object.assign(window.seen, { paints: 0, frames: 0, script: 0, longest: 0 }));
  await end();
  return seen(tab);
}

/** The program's memory and the script's heap, in MiB. @param {Tab} tab */
async function memory(tab) {
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return (usedSize + (await tab.page.evaluate(() => window.snake.memoryBytes()))) / MIB;
}

/** @param {string} name @param {number} value @param {number} [limit] */
function report(name, value, limit) {
  const isMissed = limit !== undefined && value > limit;
  const verdict = limit === undefined ? "" : `${isMissed ? "MISSED" : "ok"} (at most ${limit})`;
  console.log(name.padEnd(44), value.toFixed(2).padStart(9), verdict);
  if (isMissed) process.exitCode = 1;
}

const barePath = join(scratchFolder(), "bare.html");
writeFileSync(barePath, BARE_PAGE);
const bareTimes = [];
const gameTimes = [];
for (let launch = 0; launch < LAUNCHES; launch++) {
  bareTimes.push((await visit(pathToFileURL(barePath).href, seen)).firstFrame);
  gameTimes.push((await visit(PAGE, seen)).firstFrame);
}
const [bare, game] = [bareTimes, gameTimes].map((times) => times.sort((one, other) => one - other)[LAUNCHES >> 1]);
report("first frame of a bare page, ms", bare);
report("first frame of the game, ms", game);
report("first frame, times the bare page's", game / bare, 3);

await visit(`${PAGE}?mode=classic&seed=1&length=10`, async (tab) => {
  await tab.ask("key Right");
  // The browser compiles what runs most again, and better.
  await watch(tab);
  const playing = await watch(tab);
  report("script a frame in play, ms", playing.script / playing.frames, 1);
  report("memory in play, MiB", await memory(tab), 32);
  await tab.ask("key Escape", "wait 5000");
  await tab.page.waitForTimeout(200);
  const paused = await watch(tab);
  report("frames and paints while paused", paused.frames + paused.paints, 0);
});

await visit(PAGE, async (tab) => {
  await tab.give("drop", { "hard.toml": readFileSync(join(ROOT, HARD_PUZZLE)) });
  await tab.screen("ready");
  await tab.open("?edit=new");
  await tab.ask("choose menu", "choose open", "choose hard", "choose solve");
  const solving = await watch(tab, () => tab.screen("editor-solved"));
  report("script a frame while solving, ms", solving.script / solving.frames);
  report("longest frame while solving, ms", solving.longest);
  report("memory after solving to its bounds, MiB", await memory(tab), 96);
});

await browser.close();
