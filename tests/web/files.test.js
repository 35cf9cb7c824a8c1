import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { DESKTOP, PAGE, desktop, scratchFolder } from "./browser.js";
import { fixture, inPage } from "./harness.js";

/** @param {string} name */
const newPack = (name) => ["choose editor", "choose menu", "choose packs", "choose new-pack", `type ${name}`, "choose ok", "choose add", "choose ok"];

inPage("an address opens what its flags would", async (tab) => {
  for (const flags of ["--pack puzzles --stage 8 --seed 2", "--mode arcade --seed 1", "--daily --date 2027-01-31"]) {
    await tab.open(`?${flags.slice(2).replaceAll(" --", "&").replaceAll(" ", "=")}&utm_source=feed`);
    const wanted = desktop(scratchFolder(), ["script", "-", ...flags.split(" ")], "state");
    assert.deepEqual(await tab.ask("state"), JSON.parse(wanted));
  }
  await tab.stopTime();
  await tab.open("?mode=chess");
  await tab.shows(/`mode` in the address.*classic/);
});

inPage("a dropped cartridge opens, and is still there after a reload", async (tab) => {
  await tab.open();
  await tab.give("drop", { "caves.png": fixture("packs-v1/caves.png") });
  await tab.screen("campaign");
  await tab.shows(/Gatehouse/);
  await tab.reload();
  await tab.ask("choose campaigns", "key End");
  await tab.shows(/Caves/);
});

inPage("a level never replaces another of its name, and a bad file is refused and not kept", async (tab) => {
  await tab.stopTime();
  await tab.open();
  await tab.give("drop", { "notes.png": Buffer.from("not a picture") });
  await tab.shows(/notes\.png: /);
  for (const level of ["Gates.png", "Saved.png", "Gates.png"]) {
    await tab.open();
    await tab.give("drop", { "mine.png": fixture(`v1/levels/${level}`) });
    await tab.screen("ready");
  }
  assert.deepEqual(Object.keys(await tab.stored()).sort(), ["levels/mine 2.png", "levels/mine.png"]);
});

inPage("a pasted replay is watched, and its GIF is a download", async (tab) => {
  await tab.open();
  await tab.give("paste", { "run.replay": fixture("v2/reversed.replay") });
  await tab.screen("replay");
  const gif = await tab.download(scratchFolder(), "choose gif");
  assert.equal(readFileSync(gif, "latin1").slice(0, 6), "GIF89a");
  assert.deepEqual(await tab.stored(), {});
});

inPage("a level and a cartridge are downloads that the desktop plays", async (tab) => {
  const folder = scratchFolder();
  await tab.open();
  const level = await tab.download(folder, "choose editor", "choose menu", "choose download");
  await tab.open();
  const cartridge = await tab.download(folder, ...newPack("Mine"), "choose cartridge");
  assert.equal(basename(cartridge), "Mine.png");
  for (const flags of [["--level", level], ["--pack", cartridge, "--stage", "1"]]) {
    assert.equal(JSON.parse(desktop(folder, ["script", "-", ...flags], "state")).screen, "ready");
  }
});

inPage("a pack named </script> stays text in its saved page", async (tab, newTab) => {
  const name = "</script></title><img src=x>";
  await tab.open();
  const saved = await tab.download(scratchFolder(), ...newPack(name), "choose web-page");
  await tab.page.evaluate(() => localStorage.clear());
  const copy = await newTab();
  await copy.open(pathToFileURL(saved).href);
  assert.equal((await copy.ask("state")).screen, "campaign");
  assert.ok((await copy.ask("text")).text.includes(name));
  assert.equal(await copy.page.title(), name);
  assert.equal(await copy.page.locator("img").count(), 0);
  assert.equal(await copy.page.locator("script").count(), await tab.page.locator("script").count());
});

inPage("a link from the desktop opens, at launch or later", async (tab) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "Gates.png"), fixture("v1/levels/Gates.png"));
  const code = desktop(folder, ["code", "Gates.png"]).trim();
  const wanted = JSON.parse(desktop(folder, ["script", "-", "--level", "Gates.png"], "state"));
  await tab.open(`#${code}`);
  assert.deepEqual((await tab.ask("state")).snakes, wanted.snakes);
  await tab.open("?seed=1");
  await tab.page.evaluate((code) => (location.hash = code), code);
  assert.deepEqual((await tab.screen("ready")).snakes, wanted.snakes);
});

inPage(
  "a link from the page opens on the desktop, and pasted into the page",
  async (tab) => {
    await tab.open("?mode=arcade&seed=7&twists=dark");
    const start = await tab.ask("state");
    await tab.ask("key Right", "step 99", "wait 1000", "choose share", "choose copy");
    const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
    const link = copied.split("\n").pop() ?? "";
    assert.ok(link.startsWith(`${PAGE}#snake`), copied);
    assert.deepEqual(JSON.parse(desktop(scratchFolder(), ["script", "-"], `paste ${link}\nstate`)), start);
    await tab.open();
    await tab.page.keyboard.press("Control+V");
    assert.deepEqual(await tab.screen("ready"), start);
  },
  { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] },
);
