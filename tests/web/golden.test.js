import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Tab, launchChromium } from "./browser.js";
import { SCENES, difference, playScene, readScene } from "./scenes.js";

test("the golden scenes give the same pixels in the page as on the desktop", async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const tab = await new Tab(await browser.newPage(DESKTOP)).open();
  const names = SCENES.filter((name) => name.includes(process.env.SCENE ?? ""));
  assert.notEqual(names.length, 0);
  const differences = [];
  for (const name of names) {
    const frame = tab.page.evaluate(playScene, readScene(name));
    differences.push(await frame.then((frame) => difference(name, frame), (error) => `${name}: ${error}`));
  }
  assert.deepEqual(differences.filter(Boolean), []);
});
