// The one-file site, opened from disk.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import {
  assertAccessible,
  isFirefox,
  judge,
  load,
  open,
  RIGHT_LEAP,
  shows,
  tokenUrl,
  url,
  WRONG,
} from "../../frogjump-cli/tests/browser/helpers.js";
import { ask, check, site } from "./helpers.js";

const RIGHT = `class Solution:
    def canCross(self, stones):
        there = set(stones)
        @cache
        def go(at, k):
            if at == stones[-1]: return True
            return any(go(at + j, j) for j in (k - 1, k, k + 1) if j > 0 and at + j in there)
        return go(0, 0)`;

const NEVER_SLOWS = `def canCross(stones):
    def go(at, k):
        print("<b>at</b>", at)
        for j in (k, k + 1):
            if j > 0 and at + j in stones and go(at + j, j): return True
        return at == stones[-1]
    return go(0, 0)`;

/** A slow browser asks fewer rivers to describe a mistake, so those counts are left out. */
function comparable({ status, text }) {
  return { status, text: text.replace(/\d+( small rivers| wrong answers| rivers that)/g, "$1") };
}

test("its replies are the native ones", async (context) => {
  const page = await open(context, site);
  const stones = [0, 1, 2, 3, 5, 6, 8, 12, 17, 40];
  const javascript = "var canCross = (stones) => { console.log(stones.length); return true; };";
  const requests = [
    ["river", { text: "stones = [0, 1, 3, 18446744073709551615]" }],
    ["river", { text: "0 3 1 é" }],
    ["trace", '{"stones":[0,1,3,18446744073709551615],"method":"sets"}'],
    ["trace", { stones: [...Array(300).keys()], method: "sets", page: 3 }],
    ...["brute", "memo", "sets", "table"].flatMap((method) => [
      ["trace", { stones, method }],
      ["picture", { stones, method, step: 20, slide: method === "memo" }],
    ]),
    ["code", { problem: "fewest", language: "java" }],
    ...[1, 2 ** 40].flatMap((seed) => ["random", "worksheet"].map((name) => [name, { seed }])),
    ...[0, 7, 1000, 1001].map((distance) => ["leap-view", { distance }]),
    ["leap-picture", { distance: 15, merged: false, slide: true }],
    ["colours", { language: "python", source: WRONG }],
    ["colours", { language: "cpp", source: "int main() { return 0; } // é" }],
    ["hint", { language: "python", source: RIGHT_LEAP.replace("a + b", "a - b") }],
    ["check", { language: "python", source: "def coinChange(coins, amount): return amount" }],
    [
      "debug",
      { language: "javascript", source: "var lengthOfLIS = (nums) => nums[0];", input: "[-3,2]" },
    ],
    ["deck", {}],
    ["nothing", {}],
    ["check", { language: "javascript", source: javascript }],
    ["check", { language: "python", source: RIGHT_LEAP.replace("return a", "return b") }],
    ["debug", { language: "javascript", source: javascript, stones }],
    // From Python 3.12 on, each turn of a comprehension is a step, so this code has none.
    ["debug", { language: "python", source: NEVER_SLOWS, stones }],
    ["debug", { language: "python", source: RIGHT_LEAP, distance: 4 }],
  ];
  const authorization = `Bearer ${tokenUrl.split("token=")[1]}`;
  for (const [name, fields] of requests) {
    const body = typeof fields === "string" ? fields : JSON.stringify(fields);
    const headers = { authorization, "content-type": "application/json" };
    const native = await fetch(new URL(`/api/${name}`, url), { method: "POST", headers, body });
    const expected = comparable({ status: native.status, text: await native.text() });
    assert.deepEqual(comparable(await ask(page, name, body)), expected, `${name} ${body}`);
  }
});

test("a learner plays a river, and takes a wrong solution to accepted", async (context) => {
  const page = await open(context, `${site}#puzzle=river`);
  page.setDefaultTimeout(180_000);
  await load(page, "0 1 3 4 7");
  await page.waitForURL(/river=0,1,3,4,7/);
  await page.click("#to-end");
  await shows(page, "#say", "Not crossable");
  assert.equal(await page.locator("iframe").count(), 0, "Python starts only when needed");
  await page.click("#licences summary");
  await shows(page, "#licences pre", "Mozilla Public License");
  await assertAccessible(page);
  await page.click("#licences summary");

  await page.click("#show-code");
  await page.waitForFunction(() => document.querySelector("#source").value);
  await judge(page, WRONG);
  await shows(page, "#say", "never gets there");
  await shows(page, "#output", "<b>at</b> 3");
  // With the shortest jump first, this recurses 2,000 deep through `cache` and `any`.
  await judge(page, RIGHT);
  await shows(page, "#headline.good", "Accepted");
  await page.reload();
  await shows(page, "#problem", "✓");
});

test("Java and Rust are marked in the menu, and have a next step", async (context) => {
  const page = await open(context, site);
  await page.click("#show-code");
  await page.selectOption("#language", { label: "Java (not judged here)" });
  await shows(page, "#headline", "Java cannot run here yet");
  await shows(page, "#report", "submit it on LeetCode");
  const labels = await page.$$eval("#language option", (all) => all.map((it) => it.label));
  assert.equal(
    labels.join(),
    "Python,C++,Java (not judged here),Rust (not judged here),JavaScript",
  );
  await assertAccessible(page);
});

// Playwright cannot see Firefox's downloads.
test("pictures, the deck and a worksheet download", { skip: isFirefox }, async (context) => {
  const page = await open(context, `${site}#puzzle=river`);
  const download = async (button) => {
    const [file] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
    return readFileSync(await file.path());
  };
  await page.waitForURL(/step=0/);
  assert.match(String(await download("#get-picture")), /^<svg.*sets: step 0/s);
  assert.match(String(await download("#get-deck")), /^#separator:Tab/);
  assert.match(String(await download("#get-worksheet")), /^<!doctype html>/i);
  await page.click("#show-leap");
  await page.waitForURL(/distance=5/);
  const png = await download("#get-slide");
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1920, 1080]);
});

test("an endless loop gets time-limit, and the page goes on", async (context) => {
  const page = await open(context, site);
  const verdict = check(page, "python", "def climbStairs(n):\n    while True: pass");
  await page.click("#show-leap");
  await shows(page, "#leap-heading", "8 ways");
  assert.equal((await verdict).verdict, "time-limit");
  const wrong = await check(page, "python", "def climbStairs(n): return n");
  assert.equal(wrong.verdict, "wrong-answer");
});

test("a stack that is merely too small gives no verdict", async (context) => {
  const page = await open(context, site);
  const source = `const down = (n) => (n ? 1 + down(n - 1) : 0);
    var canCross = (stones) => down(1000 * stones.length) > 0;`;
  const fields = { language: "javascript", source, stones: [...Array(2000).keys()] };
  assert.match((await ask(page, "debug", fields)).text, /no verdict: at a size of 2000/);
});

test("the learner's code reaches neither storage nor the network", async (context) => {
  let visits = 0;
  const server = createServer((_, response) => response.end(String(++visits)));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.after(() => server.close());
  const address = `http://127.0.0.1:${server.address().port}/`;
  const page = await open(context, site);
  // The attempts are expected, so they are not counted as faults of the page.
  for (const event of ["request", "pageerror"]) page.removeAllListeners(event);
  const attempts = [
    "localStorage.length",
    "indexedDB.open('frogjump')",
    `const r = new XMLHttpRequest(); r.open('GET', '${address}', false); r.send()`,
  ];
  for (const attempt of attempts) {
    for (const [language, source] of [
      ["javascript", `function canCross(stones) { ${attempt}; return true; }`],
      ["python", `import js\ndef canCross(stones):\n    js.eval("${attempt}")\n    return True`],
    ]) {
      const { text } = await ask(page, "debug", { language, source, stones: [0, 1] });
      assert.match(text, /is not defined|SecurityError|NetworkError/, source);
    }
  }
  assert.equal(visits, 0);
});

test("a recursion that is as deep as the amount is accepted", async (context) => {
  const page = await open(context, site);
  page.setDefaultTimeout(180_000);
  const python = `def coinChange(coins, amount):
    @cache
    def go(left):
        return min((go(left - c) + 1 for c in coins if c <= left), default=inf) if left else 0
    return -1 if go(amount) == inf else go(amount)`;
  const javascript = `function coinChange(coins, amount) {
    const known = [0];
    function go(left) {
      if (known[left] !== undefined) return known[left];
      let best = Infinity;
      for (const c of coins) if (c <= left) best = Math.min(best, go(left - c) + 1);
      return (known[left] = best);
    }
    return go(amount) === Infinity ? -1 : go(amount);
  }`;
  for (const [language, source] of Object.entries({ python, javascript })) {
    const found = await check(page, language, source);
    assert.equal(found.verdict, "accepted", JSON.stringify(found));
  }
});
