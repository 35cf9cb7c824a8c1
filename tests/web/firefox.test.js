// Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi to the real one.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import WebSocket from "ws";
import { PAGE, PATIENCE, installed, scratchFolder } from "./browser.js";
import { SCENES, difference, playScene, readScene } from "./scenes.js";

/** Starts Firefox, and returns a function that gives it a command. @param {import("node:test").TestContext} t */
async function launchFirefox(t) {
  const flags = ["--headless", "--profile", scratchFolder(), "--remote-debugging-port", "0"];
  const firefox = spawn(installed("firefox-esr", "firefox"), flags, { stdio: ["ignore", "ignore", "pipe"] });
  const exit = once(firefox, "exit");
  t.after(() => firefox.kill() && exit);
  let address;
  for await (const line of createInterface(firefox.stderr)) {
    address = line.match(/BiDi listening on (\S+)/)?.[1];
    if (address) break;
  }
  assert.ok(address, "Firefox ended before it listened");
  firefox.stderr.resume();
  const socket = new WebSocket(`${address}/session`);
  t.after(() => socket.terminate());
  await once(socket, "open");
  /** @param {string} method @param {object} params */
  return async (method, params) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const reply = JSON.parse(String((await once(socket, "message"))[0]));
    assert.equal(reply.type, "success", reply.message);
    return reply.result;
  };
}

test("in Firefox, a game outlives a reload and the golden scenes give the same pixels", { timeout: 10 * PATIENCE }, async (t) => {
  const command = await launchFirefox(t);
  await command("session.new", { capabilities: {} });
  const { context } = await command("browsingContext.create", { type: "tab" });
  /** @param {string} expression */
  const evaluate = async (expression) => {
    const reply = await command("script.evaluate", { expression, target: { context }, awaitPromise: true });
    assert.equal(reply.type, "success", reply.exceptionDetails?.text);
    return reply.result.value;
  };
  /** @param {string} condition */
  const until = (condition) => evaluate(`(async () => { while (!(${condition})) await new Promise((go) => setTimeout(go, 20)); })()`);
  /** @param {string} address */
  const open = async (address) => {
    await command("browsingContext.navigate", { context, url: PAGE + address, wait: "complete" });
    await until("window.snake");
  };
  const STATE = 'JSON.parse(snake.ask("state"))';

  await open("?mode=classic&seed=1&length=3");
  const arrowDown = "\uE015";
  const actions = [{ type: "keyDown", value: arrowDown }, { type: "keyUp", value: arrowDown }];
  await command("input.performActions", { context, actions: [{ type: "key", id: "keys", actions }] });
  await until(`${STATE}.moves > 2`);
  const left = await evaluate(`snake.ask("blur"), JSON.stringify(${STATE}.snakes)`);
  await open("?continue");
  assert.equal(await evaluate(`JSON.stringify(${STATE}.snakes)`), left);

  // What is stored shows through in a script.
  await open("");
  await evaluate("localStorage.clear()");
  const differences = [];
  for (const name of SCENES.filter((name) => name.includes(process.env.SCENE ?? ""))) {
    differences.push(difference(name, await evaluate(`(${playScene})(${JSON.stringify(readScene(name))})`)));
  }
  assert.deepEqual(differences.filter(Boolean), []);
});
