import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { desktop, scratchFolder } from "./browser.js";
import { SAFE_GAME, fixture, inPage } from "./harness.js";

/** @typedef {import("./browser.js").Tab} Tab */

/** Plays a few moves and pauses, and returns the state. @param {Tab} tab */
function playAndPause(tab) {
  return tab.ask("key Down", "step 5", "key Escape", "state");
}

/** Leaves no room for even a short value. @param {Tab} tab */
function fillStore(tab) {
  return tab.page.evaluate(() => {
    for (let size = 1 << 22, number = 0; size >= 1; number++) {
      try {
        localStorage.setItem(`filler${number}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
}

inPage("a game outlives a reload, in the desktop's format", async (tab) => {
  await tab.open(SAFE_GAME);
  const left = await playAndPause(tab);
  assert.equal(left.moves, 5);
  await tab.reload();
  await tab.open("?continue");
  assert.deepEqual((await tab.ask("state")).snakes, left.snakes);

  const folder = scratchFolder();
  for (const [name, text] of Object.entries(await tab.stored())) {
    mkdirSync(dirname(join(folder, "data", name)), { recursive: true });
    writeFileSync(join(folder, "data", name), text, "latin1");
  }
  assert.deepEqual(JSON.parse(desktop(folder, ["script", "-", "--continue"], "state")).snakes, left.snakes);
});

inPage("two tabs lose nothing of each other's", async (one, newTab) => {
  const other = await newTab();
  await one.open("?size=4x4&length=13&mode=classic&seed=1");
  await other.open("?mode=arcade&seed=2");
  await one.ask("key Down", "step 200");
  const scores = (await one.stored())["scores.json"];
  await other.page.waitForFunction((scores) => localStorage.getItem("pixel-snake/data/scores.json")?.endsWith(scores), scores);
  await other.ask("key Right", "step 200", "key M");
  await one.page.waitForFunction(() => localStorage.getItem("pixel-snake/data/settings.toml"));
  await one.ask("wait 2000", "key Escape", "choose settings", "choose ghost");

  const stored = await one.stored();
  assert.match(stored["settings.toml"], /sound = false/);
  assert.match(stored["settings.toml"], /ghost = false/);
  assert.equal(Object.keys(stored).filter((name) => name.startsWith("replays/")).length, 2);
  /** @type {{setup: {options: {mode: string}}}[]} */
  const runs = JSON.parse(stored["scores.json"]).recent;
  assert.deepEqual(runs.map((run) => run.setup.options.mode), ["arcade", "classic"]);
});

inPage("a score that another tab writes over in the same moment is saved again", async (one, newTab) => {
  const key = "pixel-snake/data/scores.json";
  const other = await newTab();
  await one.open("?mode=arcade&seed=2");
  await other.open();
  await one.ask("key Right", "step 200", "wait 2000");
  const before = await one.page.evaluate((key) => localStorage.getItem(key) ?? "", key);
  await one.ask("choose again", "key Down", "step 200");
  /** @param {string} key */
  const hasBoth = (key) => JSON.parse((localStorage.getItem(key) ?? "{}").replace(/^\d+:/, "")).recent?.length === 2;
  await other.page.waitForFunction(hasBoth, key);
  await other.page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, before]);
  await other.page.waitForFunction(hasBoth, key);
});

inPage("a game that one tab is playing is offered to another only once that tab has gone", async (one, newTab) => {
  const other = await newTab();
  // With the date stopped, a lease cannot run out while the machine is busy.
  for (const tab of [one, other]) await tab.page.addInitScript(() => (Date.now = () => 1.8e12));
  await one.open(SAFE_GAME);
  await playAndPause(one);
  await other.open();
  await other.page.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith(".game")));
  const offers = async () => (await other.ask("choose scores", "key Escape", "text")).entries;
  assert.ok(!(await offers()).includes("continue"));
  await one.page.goto("about:blank");
  await other.page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("lease")));
  assert.ok((await offers()).includes("continue"));
});

inPage("a full store gets a notice, keeps what it had, and still plays a dropped level", async (tab) => {
  await tab.open();
  await tab.ask("choose settings", "choose sound");
  const before = await tab.stored();
  await fillStore(tab);
  await tab.open(SAFE_GAME);
  const { text } = await tab.ask("key Down", "step 5", "key Escape", "wait 20", "text");
  assert.match(text.join(" "), /Not saving.*storage.*is full/);
  await tab.give("drop", { "Gates.png": fixture("v1/levels/Gates.png") });
  await tab.screen("ready");
  assert.deepEqual(await tab.stored(), before);
});

inPage("a forbidden store gets a notice, and the game still plays", async (tab) => {
  await tab.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await tab.stopTime();
  await tab.open(SAFE_GAME);
  await tab.shows(/does not let this page store/);
  assert.equal((await playAndPause(tab)).moves, 5);
});

inPage("Settings downloads all that is stored, and takes it back", async (tab) => {
  await tab.open();
  await tab.give("drop", { "Gates.png": fixture("v1/levels/Gates.png") });
  await tab.screen("ready");
  await tab.open();
  await tab.ask("choose settings", "choose sound");
  const stored = await tab.stored();
  assert.deepEqual(Object.keys(stored).sort(), ["levels/Gates.png", "settings.toml"]);
  const backup = await tab.download(scratchFolder(), "choose backup");
  await tab.ask("choose ghost");
  await tab.page.evaluate(() => localStorage.removeItem("pixel-snake/data/levels/Gates.png"));
  const changed = await tab.stored();

  const refusal = tab.page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
  await tab.give("drop", { "backup.json": readFileSync(backup) });
  await refusal;
  assert.deepEqual(await tab.stored(), changed);

  tab.page.once("dialog", (dialog) => dialog.accept());
  await tab.ask("choose settings");
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.ask("choose restore")]);
  await picker.setFiles(backup);
  await tab.screen("title");
  assert.deepEqual(await tab.stored(), stored);
});

inPage("a panic shows a message, and loses nothing that was stored", async (tab) => {
  await tab.open(SAFE_GAME);
  const left = await playAndPause(tab);
  const stored = await tab.stored();
  await tab.page.evaluate(() => {
    performance.now = () => NaN;
    dispatchEvent(new Event("focus"));
  });
  assert.match(await tab.page.getByRole("alert").innerText(), /has stopped[^]*panicked at/);
  assert.deepEqual(await tab.stored(), stored);
  await tab.open("?continue");
  assert.deepEqual((await tab.ask("state")).snakes, left.snakes);
});
