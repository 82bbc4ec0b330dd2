// My code: the loop from the starter to accepted.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assertInView,
  editorHolds,
  judge,
  open,
  paste,
  RIGHT_LEAP,
  shows,
  tokenUrl,
  url,
  workbench,
  WRONG,
} from "./helpers.js";

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`a mistake is found, played and fixed, in ${colorScheme} at ${width} pixels`, async (context) => {
    const page = await workbench(context, { colorScheme, viewport: { width, height: 720 } });
    assert.doesNotMatch(page.url(), /token/);
    await judge(page, WRONG);
    await shows(page, "#headline.bad", "Wrong answer");
    await shows(page, "#say", "never gets there");
    await shows(page, "#output", "<b>at</b> 3");
    await assertAccessible(page);
    await page.click("#to-start");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await shows(page, "#position", "Step 2 ");
    await page.locator("#lines > .current").waitFor();

    await page.fill("#own-input", "stones = [0,1,3]");
    await page.keyboard.press("Enter");
    await shows(page, "#headline.good", "On [0,1,3]");
    await page.click("#model-details summary");
    await shows(page, "#model .keyword", "def");
    await judge(page, await page.textContent("#model"));
    await shows(page, "#headline.good", "Accepted");
    await assertAccessible(page);
    await page.reload();
    await shows(page, "#problem", "✓");
    await page.waitForFunction(() => document.querySelector("#source").value.includes("arrivals"));
    assert.doesNotMatch(page.url(), /token|arrivals/);
  });
}

test("a compile error and an exception point at their lines", async (context) => {
  const page = await workbench(context);
  await judge(page, "def canCross(stones):\n    x = 1\n    return stones[9]");
  await shows(page, "#to-line", "line 3");
  await judge(page, "def canCross(stones):\n    return )");
  await shows(page, "#to-line", "line 2");
  await shows(page, "#lines > .error", "return )");
  await page.click("#to-line");
  assert.equal(await page.evaluate(() => document.activeElement.selectionStart), 22);
});

for (const [kind, source, headline, detail] of [
  ["a wrong answer", WRONG, /^Wrong answer\. It fails on a river/, "correct answer"],
  ["a time limit", "def climbStairs(n):\n    while True: pass", /^Time limit\./, "none in"],
  ["a missing function", "def solve(stones): return True", /is missing/, "To have “solve” judged"],
  [
    "two versions",
    `def climbStairs(n): return n\n\n${RIGHT_LEAP}`,
    /^Accepted\./,
    "line 1: wrong answer on 4",
  ],
]) {
  test(`the report of ${kind} leads with the verdict, and offers no flag`, async (context) => {
    const page = await workbench(context);
    await judge(page, source);
    await shows(page, "#headline", headline);
    await shows(page, "#report", detail);
    assert.doesNotMatch(await page.textContent("#report"), /--\w|frogjump /);
  });
}

test("while the suite runs, the page says that nothing has failed so far", async (context) => {
  const page = await workbench(context);
  await paste(
    page,
    "import time\ndef climbStairs(n):\n  time.sleep(0.4)\n  return round(((1 + 5 ** 0.5) / 2) ** (n + 1) / 5 ** 0.5)",
  );
  await page.click("#judge");
  await shows(page, "#job-stage", "nothing has failed so far");
});

for (const [kind, answer, shown] of [
  ["a long fraction", "((1 + 5 ** 0.5) / 2) ** (n + 1) / 5 ** 0.5", "1.17082039324993"],
  ["a huge negative number", "-(2 ** 62) - 1", "-4611686018427387905"],
  ["an exponent", "1.2345678901234567e-30", "1.2345678901234567e-30"],
]) {
  test(`an answer that is ${kind} gets its verdict`, async (context) => {
    const page = await workbench(context);
    await judge(page, `def climbStairs(n): return ${answer}`);
    await shows(page, "#headline.bad", "Wrong answer");
    await shows(page, "#report", shown);
    await shows(page, "#say", "climbStairs returns");
  });
}

test("the bar shows a share of the work that has many digits", async (context) => {
  const page = await workbench(context);
  await page.route("**/api/check", () => {});
  await page.route("**/api/progress", (route) =>
    route.fulfill({ json: { stage: "Judging", done: 1 / 7 } }),
  );
  await page.click("#judge");
  await page.waitForFunction(() => document.querySelector("#job-progress").value > 0.14);
});

test("a wrong answer is told while its river is still being shrunk", async (context) => {
  const page = await workbench(context);
  // It is wrong on every long river, and takes its time over each.
  const source = `import time
def canCross(stones):
    time.sleep(0.5 if len(stones) > 30 else 0)
    jumps = {stone: set() for stone in stones}
    jumps[0].add(0)
    for stone in stones:
        for jump in {k + d for k in jumps[stone] for d in (-1, 0, 1) if k + d > 0}:
            jumps.get(stone + jump, set()).add(jump)
    return bool(jumps[stones[-1]]) != (len(stones) > 30)`;
  await judge(page, source);
  await shows(page, "#job-stage", "Wrong answer. Making the input smaller");
  await page.click("#stop");
  await shows(page, "#headline", "Stopped");
});

test("judging can be stopped, and the next job then runs", async (context) => {
  const page = await workbench(context);
  await judge(page, "import time\ndef canCross(stones): time.sleep(99)");
  await shows(page, "#job-stage", "Judging");
  await page.click("#stop");
  await shows(page, "#headline", "Stopped");
  await judge(page, "def climbStairs(n): return n");
  await shows(page, "#headline", "a distance of 4");
  await shows(page, "#say", "climbStairs returns 4");
});

test("without the token, the page says how to turn judging on", async (context) => {
  const page = await open(context, `${url}#puzzle=code`);
  await shows(page, "#headline", "#token");
  await page.click("#show-river");
  await shows(page, "#position", "of 40");
});

test("a language with no toolchain says what to install", async (context) => {
  const page = await workbench(context);
  await page.route("**/api/toolchains", (route) =>
    route.fulfill({ json: { java: "install a JDK" } }),
  );
  await page.reload();
  await page.selectOption("#language", "java");
  await shows(page, "#headline", "Java cannot run here yet: install a JDK");
});

test("a first visit offers the path, and shows no answer", async (context) => {
  const page = await open(context, tokenUrl);
  await shows(page, "#path .primary", "Frog Leap");
  assert.equal(await page.isVisible("#code"), false);
  await assertAccessible(page);
  await page.click("#path .primary");
  await shows(page, "#statement", "distance");
  await judge(page, RIGHT_LEAP);
  await page.click("#report button");
  await shows(page, "#statement", "heights");
  await page.click("#statement-details [data-view=guide]");
  await shows(page, "#guide-view h2", /\w/);
  await assertAccessible(page);
  await page.click("#show-start");
  await shows(page, "#path li:first-child", "✓");
  await shows(page, "#path .primary", "heights");
});

test("a hint opens one level at a time, and its change is applied and undone", async (context) => {
  const page = await workbench(context);
  page.setDefaultTimeout(120_000);
  const wrong = RIGHT_LEAP.replace("a + b", "a - b");
  await paste(page, wrong);
  await page.click("#ask-hint");
  await shows(page, "#hint-levels", "Look at line 3.");
  await shows(page, "#lines > .hinted", "a - b");
  await page.click("text=What happens there?");
  assert.doesNotMatch(await page.textContent("#hint-levels"), /a \+ b/);
  await page.click("#ask-hint");
  await shows(page, "#hint-levels [data-sign='+']", "a + b");
  await assertAccessible(page);
  await page.click("text=Apply the change");
  await editorHolds(page, RIGHT_LEAP);
  await page.click("text=Undo the change");
  await editorHolds(page, wrong);
});

test("an untouched starter gets an idea, in steps", async (context) => {
  const page = await workbench(context);
  page.setDefaultTimeout(120_000);
  await page.click("#ask-hint");
  await shows(page, "#hint-levels", "by hand");
  assert.doesNotMatch(await page.textContent("#hint-levels"), /is a state/);
  await page.click("text=The next step");
  await shows(page, "#hint-levels", "is a state");
});

test("on a phone, a line and its step are in view together", async (context) => {
  const page = await workbench(context, { viewport: { width: 360, height: 720 } });
  await judge(page, WRONG);
  await shows(page, "#say", "never gets there");
  await page.keyboard.press("Home");
  for (let step = 0; step < 6; step++) await page.click("#forward");
  await shows(page, "#position", "Step 6");
  await assertInView(page, "#say", "#forward", "#code [aria-current]");
});

test("F leads to the mistake, and the verdict, hint and step outlast a reload", async (context) => {
  const page = await workbench(context);
  page.setDefaultTimeout(120_000);
  await page.selectOption("#problem", "leap");
  const wrong = RIGHT_LEAP.replace("a + b", "a - b");
  await judge(page, wrong);
  await shows(page, "#say", "climbStairs returns");
  await page.keyboard.press("f");
  await shows(page, "#say", "The mistake shows at line 3");
  await editorHolds(page, wrong);
  await page.click("#ask-hint");
  await page.click("text=What happens there?");
  await page.reload();
  for (const problem of ["coins", "leap"]) await page.selectOption("#problem", problem);
  await shows(page, "#headline.bad", "Wrong answer");
  await shows(page, "#hint-levels", "It should become");
  await shows(page, "#say", "The mistake shows at line 3");
});

test("findings, as version 1 stores them, open whole", async (context) => {
  const page = await workbench(context);
  await paste(page, "# mine");
  const finding = { kind: "compile-error", message: "Kept.", line: 1, other_function: null };
  const summary = { finding, versions: [], judged: null };
  const stored = { version: 1, files: { "cross python": { source: "# mine", summary } } };
  await page.evaluate(
    (it) => sessionStorage.setItem("frogjump-findings", it),
    JSON.stringify(stored),
  );
  await page.reload();
  await shows(page, "#report pre", "Kept.");
});

test("a related problem shows its witness, and takes its own arguments", async (context) => {
  const page = await workbench(context);
  await page.selectOption("#problem", "coins");
  await judge(page, "def coinChange(coins, amount): return -(amount > 0)");
  await shows(page, "#report", "takes these coins: 1.");
  await shows(page, ".bars .chosen", "1");
  await shows(page, "#say", "coinChange returns -1");
  await page.fill("#own-input", "coins = [2], amount = 3");
  await page.keyboard.press("Enter");
  await shows(page, "#headline.good", "For coins = [2] and amount = 3");
  assert.doesNotMatch(await page.locator("#code-view").innerText(), /river|stone/i);
  await assertAccessible(page);
});
