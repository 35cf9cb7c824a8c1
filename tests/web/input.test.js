import assert from "node:assert/strict";
import { PHONE } from "./browser.js";
import { SAFE_GAME, inPage } from "./harness.js";

/** @typedef {import("./browser.js").Tab} Tab */

/** Taps an entry with a real touch. @param {Tab} tab @param {string} id */
async function tap(tab, id) {
  /** @type {{targets: {id: string, at: number[], size: number[]}[]}} */
  const { targets } = await tab.ask("text");
  const target = targets.find((target) => target.id === id);
  assert.ok(target, `${id} is in view`);
  const [x, y] = [0, 1].map((axis) => (target.at[axis] + target.size[axis] / 2) / (PHONE.deviceScaleFactor ?? 1));
  await tab.page.touchscreen.tap(x, y);
}

/** Counts the calls of a method in `window.seen`. @param {Tab} tab @param {string} kind @param {string} method */
function count(tab, kind, method) {
  return tab.page.addInitScript(([kind, method]) => {
    const prototype = Reflect.get(window, kind).prototype;
    const original = prototype[method];
    window.seen = { ...window.seen, [method]: 0 };
    prototype[method] = function (/** @type {unknown[]} */ ...values) {
      window.seen[method]++;
      return original.apply(this, values);
    };
  }, [kind, method]);
}

inPage("one stroke on a phone makes two turns, on a canvas of the device's pixels", async (tab) => {
  await tab.stopTime();
  await tab.open(SAFE_GAME);
  assert.deepEqual(await tab.page.locator("canvas").evaluate((it) => [it.getAttribute("width"), it.getAttribute("height")]), ["1170", "2532"]);
  const [x, y] = (await tab.ask("state")).snakes[0].body[0];
  await tab.stroke([300, 400], [300, 450], [300, 500], [250, 500], [200, 500]);
  // The first turn starts the game with a move.
  const { snakes } = await tab.ask("step 1", "state");
  assert.deepEqual(snakes[0].body.slice(0, 2), [[(x + 11) % 12, y + 1], [x, y + 1]]);
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.page.locator('canvas[width="2532"][height="1170"]').waitFor();
}, PHONE);

inPage("a text field raises a phone's keyboard, and takes what it composes", async (tab) => {
  await tab.open();
  await tab.ask("choose editor", "choose menu");
  await tap(tab, "save-as");
  await tab.page.waitForFunction(() => document.activeElement?.id === "field");
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Input.imeSetComposition", { text: "she", selectionStart: 3, selectionEnd: 3 });
  await session.send("Input.insertText", { text: "蛇" });
  await tab.page.keyboard.type("Pits");
  await tab.page.keyboard.press("Backspace");
  await tab.page.keyboard.press("Enter");
  await tab.screen("editor");
  assert.ok("levels/蛇Pit.png" in (await tab.stored()));
  assert.equal(await tab.page.evaluate(() => document.activeElement?.tagName), "BODY");
}, PHONE);

inPage("the game takes its own keys, and leaves the browser's", async (tab) => {
  await tab.open(SAFE_GAME);
  /** @param {{key: string, code?: string, ctrlKey?: boolean, altKey?: boolean}} key */
  const isTaken = (key) => tab.page.evaluate((key) => !dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })), key);
  for (const key of ["r", "l", "w", "+", "0", "p", "s", "v"]) assert.equal(await isTaken({ key, ctrlKey: true }), false, key);
  for (const key of ["F5", "F11", "F12"]) assert.equal(await isTaken({ key }), false, key);
  assert.equal(await isTaken({ key: "ArrowLeft", altKey: true }), false);
  assert.equal((await tab.ask("state")).screen, "ready");
  // S, on a Russian keyboard.
  assert.equal(await isTaken({ key: "ы", code: "KeyS" }), true);
  await tab.screen("playing");
  await tab.open("?edit=new");
  assert.equal(await isTaken({ key: "s", code: "KeyS", ctrlKey: true }), true);
  assert.ok("levels/new.png" in (await tab.stored()));
});

inPage("a mouse draws in the editor", async (tab) => {
  await tab.open("?edit=new&size=12x10");
  await tab.page.mouse.move(200, 300);
  await tab.page.mouse.down();
  await tab.page.mouse.move(400, 300);
  await tab.page.mouse.up();
  await tab.ask("wait 200");
  assert.match((await tab.stored())["drafts.json"], /#{4,}/);
});

inPage("sound starts at the first key", async (tab) => {
  await count(tab, "AudioBufferSourceNode", "start");
  await tab.open();
  assert.equal(await tab.page.evaluate(() => window.seen.start), 0);
  await tab.page.keyboard.press("ArrowDown");
  await tab.page.waitForFunction(() => window.seen.start > 0);
});

inPage("music comes in pieces that meet exactly, and stops with the focus", async (tab) => {
  await tab.page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    let end = 0;
    window.seen = { pieces: 0, joined: 0 };
    AudioBufferSourceNode.prototype.start = function (when = 0) {
      // An effect is given no time.
      if (when > 0 && this.buffer) {
        window.seen.pieces += 1;
        if (Math.abs(when - end) < 1e-6) window.seen.joined += 1;
        end = when + this.buffer.duration;
      }
      start.call(this, when);
    };
  });
  await tab.open();
  await tab.page.keyboard.press("ArrowDown");
  await tab.page.waitForFunction(() => window.seen.joined > 3);
  await tab.ask("blur");
  const pieces = await tab.page.evaluate(() => window.seen.pieces);
  await tab.ask("wait 5000");
  assert.equal(await tab.page.evaluate(() => window.seen.pieces), pieces);
  await tab.ask("focus");
  await tab.page.waitForFunction((before) => window.seen.pieces > before, pieces);
});

inPage("a hidden page pauses, and a paused one paints nothing", async (tab) => {
  await count(tab, "CanvasRenderingContext2D", "putImageData");
  await tab.open(SAFE_GAME);
  await tab.page.keyboard.press("ArrowDown");
  await tab.until("state", (state) => state.moves > 1);
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.equal((await tab.ask("state")).screen, "paused");
  const painted = await tab.page.evaluate(() => window.seen.putImageData);
  await tab.ask("wait 5000");
  assert.equal(await tab.page.evaluate(() => window.seen.putImageData), painted);
});

inPage("a pad steers, and unplugging it pauses", async (tab) => {
  await tab.open(SAFE_GAME);
  await tab.page.evaluate(() => {
    const down = 13;
    const buttons = Array.from({ length: 17 }, (_, place) => ({ pressed: place === down }));
    Object.assign(navigator, { getGamepads: () => [null, { index: 1, connected: true, axes: [0, 0], buttons }] });
    dispatchEvent(new Event("gamepadconnected"));
  });
  const { snakes } = await tab.until("state", (state) => state.moves > 0);
  assert.equal(snakes[0].body[0][0], snakes[0].body[1][0]);
  await tab.page.evaluate(() => void Object.assign(navigator, { getGamepads: () => [] }));
  await tab.screen("paused");
});
