// What is in view during a run, in practice and in the guide, and how one moves between the views.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, folder, frogjump, load, open, shows, url } from "./helpers.js";

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const PHONE = { viewport: { width: 390, height: 844 } };
const SMALL_PHONE = { viewport: { width: 360, height: 600 } };
/** Each jump is longer than the last, so the written cell moves down and to the right. */
const FAST = Array.from({ length: 14 }, (_, jump) => (jump * (jump + 1)) / 2);

/** Whether each is in the window, and neither scrolled out of its box nor covered. */
async function assertSeen(page, ...selectors) {
  for (const selector of selectors) {
    const isSeen = await page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const isHit = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
        return isHit(top + 3) && isHit(bottom - 3);
      });
    assert.ok(isSeen, `${selector} at ${await page.textContent("#position")}`);
  }
}

/** Steps by the button to the end. It must never move, and each written cell must be seen. */
async function watch(page, ...selectors) {
  await page.locator("#screen").evaluate((screen) => screen.scrollIntoView({ block: "nearest" }));
  const place = await page.locator("#forward").boundingBox();
  const total = Number(await page.getAttribute("#scrub", "max"));
  let written = 0;
  for (let step = Number(await page.inputValue("#scrub")) + 1; step <= total; step++) {
    await page.mouse.click(place.x + 20, place.y + 20);
    await page.waitForFunction(
      (step) => document.querySelector("#scrub").value === `${step}`,
      step,
    );
    assert.deepEqual(await page.locator("#forward").boundingBox(), place);
    if (!(await page.locator("td.written").count())) continue;
    written++;
    await assertSeen(page, "td.written", "#code [aria-current]", ...selectors);
  }
  assert.ok(written > 0);
}

function ownRun() {
  const [file, path] = ["table.py", "table.html"].map((name) => join(folder, name));
  writeFileSync(
    file,
    `def canCross(s):
    ok = [[False] * (len(s) + 1) for _ in s]
    ok[0][0] = True
    for to in range(1, len(s)):
        d = s[to] - s[to - 1]
        ok[to][d] = any(ok[to - 1][d - 1:d + 2])
    return any(ok[-1])`,
  );
  spawnSync(frogjump, ["debug", file, String(FAST.slice(0, 11)), "-o", path]);
  return pathToFileURL(path).href;
}

for (const [device, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  for (const [run, address] of [
    ["the lesson", () => `${url}#river=${FAST}&method=table&language=java&step=30`],
    ["one's own run", ownRun],
  ]) {
    test(`on a ${device}, ${run} shows its line, river and cell together`, async (context) => {
      const page = await open(context, address(), options);
      await shows(page, "#position", / of /);
      await watch(page, "#river");
      await assertAccessible(page);
    });
  }
}

test("on a small phone, a button switches between the river and the table", async (context) => {
  const page = await open(context, `${url}#river=${FAST}&method=table&step=45`, SMALL_PHONE);
  await shows(page, "#position", "Step 45");
  await page.click("#show-work");
  await watch(page);
  await page.click("#show-work");
  await assertSeen(page, "#river");
});

test("Back and Forward move between views, and Undo changes only the river", async (context) => {
  const page = await open(context, url);
  await page.click("#show-river");
  await shows(page, "#position", "of 40");
  await load(page, "0 1 2");
  await page.click("text=Brute force");
  await page.waitForURL(/river=0,1,2&method=brute/);
  await page.click("#show-guide");
  for (const [by, view] of [
    [-1, "river"],
    [-1, "start"],
    [1, "river"],
  ]) {
    await page.evaluate((by) => history.go(by), by);
    await page.locator(`#${view}-view`).waitFor();
  }
  assert.equal(await page.inputValue("#river-text"), "0 1 2");
  await page.click("#undo");
  await page.waitForURL(/puzzle=river.*river=0,1,3,5,6,8,12,17&method=brute/);
});

test("Back from a link that was opened in the same tab shows the earlier link", async (context) => {
  const page = await open(context, `${url}#river=0,1,3`);
  await shows(page, "#position", "of 14");
  await page.goto(`${url}#river=0,1,3,5,6,8,12,17`);
  await shows(page, "#position", "of 40");
  await page.evaluate(() => history.back());
  await shows(page, "#position", "of 14");
});

test("the Example menu names the river that is loaded, or none", async (context) => {
  const page = await open(context, `${url}#puzzle=river`);
  const names = (hasText) =>
    page.locator("#examples :checked", { hasText }).waitFor({ state: "attached" });
  await names("The classic");
  await page.selectOption("#examples", { label: "Two arrivals" });
  await page.waitForURL(/river=0,1,2,3,4,7/);
  await page.click("[data-position='5']");
  await names("Choose");
  await page.click("#undo");
  await names("Two arrivals");
});

for (const method of ["sets", "table"]) {
  test(`practice on ${method} shows no arrival before its question`, async (context) => {
    const page = await open(context, `${url}#river=0,1,3&method=${method}&step=4`);
    await shows(page, "#position", "Step 4");
    await page.click("#river-practice");
    await page.click("#play");
    const assertHidden = async () => {
      assert.doesNotMatch(await page.textContent("#say"), /lands|\b1\b/);
      assert.equal(await page.locator("#river .arc, td.written").count(), 0);
      const rows = await page.locator("#method-table tr:nth-of-type(n+3)").allTextContents();
      assert.deepEqual(rows, method === "table" ? ["1???", "3???"] : []);
    };
    await shows(page, "#position", "Step 5");
    await assertHidden();
    await page.click("#forward");
    await shows(page, "legend", "arrivals of stone 1");
    await assertHidden();
  });
}

test("the guide has contents, true figures, and examples that open", async (context) => {
  const page = await open(context, `${url}#puzzle=guide`, PHONE);
  await page.click("nav[aria-label=Contents] >> text=Edge cases");
  await assertSeen(page, "h3:text('Edge cases')");
  await assertAccessible(page);
  for (const picture of await page.locator("#guide-view img").all())
    assert.ok(await picture.evaluate((it) => it.width === it.naturalWidth));

  assert.doesNotMatch(await page.textContent("#guide-view"), /\[\.\.\]/);
  const command = (await page.textContent("a:text('frogjump compare')")).split(" ").slice(1);
  const { methods } = JSON.parse(execFileSync(frogjump, [...command, "--json"]));
  for (const { method, visits, repeats } of methods.slice(0, 2)) {
    const cells = await page.locator(`tr:has(td:text-is('${method}')) td`).allTextContents();
    assert.deepEqual(cells, [method, visits.toLocaleString("en"), repeats.toLocaleString("en")]);
  }

  const plays = page.locator("text=Play this example");
  assert.equal(await plays.count(), await page.locator("#guide-view img").count());
  for (const [link, selector, text] of [
    [page.locator("a:text-is('0 2')"), "#river .stone[data-position='2'] + text", "2"],
    [plays.nth(4), "#position", "Step 21"],
    [plays.last(), "#as-merged[aria-pressed=true]", "Merged"],
    [page.locator("text=Try it in My code").first(), "#judge", "Judge"],
  ]) {
    await link.click();
    await shows(page, selector, text);
    await page.evaluate(() => history.back());
  }
});

test("a download is named for what it shows, and needs a tree on screen", async (context) => {
  const page = await open(context, `${url}#river=0,1,3&method=memo&step=4`);
  await shows(page, "#position", "Step 4");
  await page.click("#get-svg-slide");
  await shows(page, "#download-message", "frog-jump-0-1-3-memo-step-4-slide.svg");
  await page.click("#show-leap");
  await shows(page, "#leap-heading", "8 ways");
  await page.click("#get-picture");
  await shows(page, "#download-message", "frog-leap-5-tree.svg");
  await page.fill("#distance", "2000");
  await page.locator("#get-picture").waitFor({ state: "hidden" });
});
