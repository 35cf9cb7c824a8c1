// One Chromium for a file of tests, and a fresh profile for each test.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { DESKTOP, ROOT, Tab, launchChromium } from "./browser.js";

const browser = await launchChromium();
after(() => browser.close());

/** A snake on a board with no walls, which cannot die while a test is held up. */
export const SAFE_GAME = "?mode=classic&seed=1&length=3&size=12x12&edges=wrap";

/** @param {string} path */
export const fixture = (path) => readFileSync(join(ROOT, "tests/fixtures", path));

/**
 * Every test also fails if the page throws, or asks the network for anything.
 * @param {string} name
 * @param {(tab: Tab, anotherTab: () => Promise<Tab>) => Promise<void>} body
 * @param {import("./browser.js").Device} device
 */
export function inPage(name, body, device = DESKTOP) {
  test(name, async (t) => {
    const context = await browser.newContext(device);
    t.after(() => context.close());
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    await context.route(/^(?!file:|blob:|data:)/, (route) => {
      faults.push(`asked for ${route.request().url()}`);
      return route.abort();
    });
    const newTab = async () => new Tab(await context.newPage());
    await body(await newTab(), newTab);
    assert.deepEqual(faults, []);
  });
}
