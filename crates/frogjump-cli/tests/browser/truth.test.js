// The page never shows a state that is stale, or that goes against the verdict.
import assert from "node:assert/strict";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  editorHolds,
  folder,
  judge,
  open,
  paste,
  RIGHT_LEAP,
  serve,
  shows,
  workbench,
  WRONG,
} from "./helpers.js";

/** Follows a new file at the address that the server prints, and waits until it is accepted. */
async function followAccepted(context, name) {
  const file = join(folder, name);
  writeFileSync(file, RIGHT_LEAP);
  const [bare, printed, stop] = await serve(["--solution", file]);
  const page = await open(context, printed);
  await shows(page, "#editor-hint", name);
  await page.click("#judge");
  await shows(page, "#headline.good", "Accepted");
  return { page, file, stop, port: new URL(bare).port };
}

test("a followed file is judged when it is saved, and missed when it goes", async (context) => {
  const { page, file } = await followAccepted(context, "followed.py");
  rmSync(file);
  await shows(page, "#headline.bad", "followed.py");
  writeFileSync(`${file}.new`, WRONG);
  renameSync(`${file}.new`, file);
  await shows(page, "#say", "never gets there");
  assert.equal(await page.inputValue("#source"), WRONG);
});

test("a followed file's verdict goes when the server stops or restarts", async (context) => {
  const { page, file, stop, port } = await followAccepted(context, "restarted.py");
  await stop();
  await shows(page, "#headline", "the server does not answer");
  await serve(["--solution", file], port);
  await shows(page, "#headline", "#token");
});

test("code that changed during the judging is not called accepted", async (context) => {
  const page = await workbench(context);
  let release;
  const typed = new Promise((resolve) => (release = resolve));
  await page.route("**/api/check", (route) => typed.then(() => route.continue()));
  await judge(page, RIGHT_LEAP);
  await page.keyboard.type("a");
  release();
  await shows(page, "#headline", "The code has changed");
  assert.doesNotMatch(await page.textContent("#results"), /Accepted/);
  await page.keyboard.press("Backspace");
  await shows(page, "#headline.good", "Accepted");
});

test("with the server down, the language can be changed and code written", async (context) => {
  const [, printed, stop] = await serve();
  const page = await workbench(context, {}, printed);
  await stop();
  await page.selectOption("#language", "java");
  assert.match(await page.inputValue("#source"), /public boolean canCross/);
  await judge(page, "// mine");
  await shows(page, "#headline", "the server does not answer");
  for (const language of ["python", "java"]) await page.selectOption("#language", language);
  await editorHolds(page, "// mine");
});

for (const [kind, source, words] of [
  [
    "state that leaks",
    "ways = [1, 1]\ndef climbStairs(n):\n    for _ in range(n - 1): ways.append(ways[-1] + ways[-2])\n    return ways[-1]",
    "An earlier call has left",
  ],
  [
    "a time limit",
    "def climbStairs(n):\n    return 1 if n < 2 else climbStairs(n - 1) + climbStairs(n - 2)",
    "within the limits",
  ],
]) {
  test(`the player does not call ${kind} right`, async (context) => {
    const page = await workbench(context);
    page.setDefaultTimeout(120_000);
    await judge(page, source);
    await shows(page, "#say.bad", words);
    assert.doesNotMatch(await page.textContent("#say"), /which is right/);
  });
}

test("another problem's code stays where it was put, until the user moves it", async (context) => {
  const page = await workbench(context);
  await page.selectOption("#problem", "leap");
  await paste(page, "def climbStairs(n): return 0 # my first try");
  await page.selectOption("#problem", "cross");
  await judge(page, RIGHT_LEAP);
  await shows(page, "#headline.good", "Accepted");
  assert.equal(await page.inputValue("#problem"), "cross");
  await page.getByLabel("Your own distance").fill("five");
  await page.keyboard.press("Enter");
  await shows(page, "#headline", "is not a whole number");
  await page.click("#code-offer button");
  assert.equal(await page.inputValue("#problem"), "leap");
  await editorHolds(page, RIGHT_LEAP);
  await page.click("#earlier summary");
  await shows(page, "#earlier-code", "my first try");
});
