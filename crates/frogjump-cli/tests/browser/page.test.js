// The served page and the exported files.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertAccessible,
  exported,
  folder,
  frogjump,
  isFirefox,
  load,
  open,
  shows,
  url,
} from "./helpers.js";

for (const [where, address] of [
  ["served", () => url],
  ["exported", () => exported("explain 0 1 3 5 6 8 12 17")],
]) {
  test(`${where}: the keyboard plays a run, and a reload restores it`, async (context) => {
    const page = await open(context, `${address()}#puzzle=river`);
    await shows(page, "#position", "Step 0 of 40");
    for (let step = 0; step < 6; step++) await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowLeft");
    await shows(page, "#say[role=status]", "a jump of 1 lands on 1");
    await shows(page, "#code [aria-current]", "add jump");
    assert.equal(await page.locator(".chip.fresh").count(), 1);
    for (const key of "++++ ") await page.keyboard.press(key);
    await shows(page, "#say", "0 → 1 → 3 → 5 → 8 → 12 → 17");
    await shows(page, "#play", "Play");

    await page.click("text=Brute force");
    await shows(page, "#code", "cross(stone, k)");
    await page.locator("#scrub").fill("6");
    await page.waitForURL(/river=0,1,3,5,6,8,12,17&method=brute&step=6/);
    await page.reload();
    await shows(page, "#say", "falls in the water at 2");
    assert.equal(await page.locator(".splash").count(), 1);
  });

  test(`${where}: practice gives reasons and a score`, async (context) => {
    const page = await open(context, `${address()}#step=35`);
    await shows(page, "#position", "Step 35");
    await page.selectOption("#speed", "16");
    await page.click("#river-practice");
    await shows(page, "legend", "arrivals of stone 17");
    await page.getByLabel("5", { exact: true }).check();
    await page.click(".quiz button");
    await shows(page, ".quiz", "Right.");
    await page.click("text=Continue");
    await shows(page, "#say", "You got 1 of 1 right");
  });
}

test("exported: the code panel follows a model solution", async (context) => {
  const page = await open(context, `${exported("explain 0 1 3 7 --language cpp")}#step=5`);
  await shows(page, "#code [aria-current]", "arrivals[stone + jump].insert(jump);");
  await shows(page, "#code", "#include <set>");
  await page.click("text=Brute force");
  await page.locator("#scrub").fill("4");
  await shows(page, "#code [aria-current]", "if (cross(stone + jump, jump)) return true;");
  await assertAccessible(page);
});

for (const [where, address] of [
  ["served", () => `${url}#puzzle=leap`],
  ["exported", () => exported("leap 5 --tree")],
]) {
  test(`${where}: the leap tree folds, walks, merges and asks`, async (context) => {
    const page = await open(context, address());
    await page.getByLabel("0 left after S J J").press("Enter");
    await shows(page, "#leap-say", "by S J J");
    await page.getByLabel("4 left after S", { exact: true }).click();
    await shows(page, ".folded", "5 ways");
    assert.equal(await page.locator(".node.leaf").count(), 3);
    await page.click("#as-merged");
    assert.equal(await page.locator("#leap-tree .node").count(), 6);
    await page.click("#leap-practice");
    for (const count of ["1", "1", "2", "3", "5", "8"]) {
      await page.locator(".quiz").getByLabel(count, { exact: true }).check();
      await page.click(".quiz button");
      await page.click("text=Continue");
    }
    await shows(page, "#leap-say", "6 of 6");
  });
}

test("rivers are pasted, clicked and picked, and markup stays text", async (context) => {
  const page = await open(context, `${url}#puzzle=river`);
  await shows(page, "#position", "of 40");
  await load(page, "0 1 <img/src=x/onerror=alert`1`>");
  await shows(page, "#river-message mark", "<img");
  assert.equal(await page.locator("img").count(), 0);
  await load(page, "int[] s = {0, 3, 1};");
  await shows(page, "#river-message", "1 comes after 3");
  await page.check("#sort");
  await page.click("text=Load");
  await page.waitForURL(/river=0,1,3&/);
  await page.click("[data-position='5']");
  await page.waitForURL(/river=0,1,3,5&/);
  await page.click("[data-position='1']");
  await page.waitForURL(/river=0,3,5&/);
  await page.selectOption("#examples", { label: "A gap too wide" });
  await page.waitForURL(/river=0,1,2,3,4,8,9,11&/);
  await page.click("#to-end");
  await shows(page, "#say", "as far as 4");
});

test("a tree's edges join its nodes, even if it was drawn while hidden", async (context) => {
  const page = await open(context, `${url}#puzzle=leap&distance=4&merged=1`);
  await shows(page, "#leap-heading", "5 ways");
  for (const id of ["#leap-practice", "#as-tree", "#leap-practice"]) await page.click(id);
  await page.waitForFunction(() => {
    const [, ...nodes] = document.querySelectorAll("#leap-tree .node rect");
    const edges = [...document.querySelectorAll("#leap-tree .edge path")];
    const endsAt = (edge, node) => {
      const end = edge.getPointAtLength(edge.getTotalLength()).matrixTransform(edge.getScreenCTM());
      const { x, y, width, height } = node.getBoundingClientRect();
      return Math.hypot(end.x - x - width / 2, end.y - y - height / 2) < 3;
    };
    return edges.length === 11 && edges.every((edge, index) => endsAt(edge, nodes[index]));
  });
});

test("positions are never rounded", async (context) => {
  const stones = "18446744073709551612,18446744073709551613,18446744073709551615";
  const page = await open(context, `${url}#river=${stones}&method=memo&step=99`);
  await shows(page, "#say", stones.replaceAll(",", " → "));
  await shows(page, "#calls", "(18446744073709551615, 2)");
});

test("the counts at the end of a run of many pages are the library's", async (context) => {
  const stones = [...Array(16).keys(), 29];
  const [brute] = JSON.parse(execFileSync(frogjump, ["compare", "--json", String(stones)])).methods;
  const page = await open(context, `${url}#river=${stones}&method=brute&step=999999`);
  await shows(
    page,
    "#work",
    `Calls${brute.visits.toLocaleString("en")}Repeats${brute.repeats.toLocaleString("en")}`,
  );
  assert.ok((await page.locator("#calls .repeat").count()) > 0);
});

test("2,000 stones scrub and scroll with few shapes drawn", async (context) => {
  const page = await open(context, `${url}#river=${[...Array(2000).keys()]}`);
  await shows(page, "#position", "Step 0");
  for (const step of ["100000", "5000", "200000"]) await page.locator("#scrub").fill(step);
  await shows(page, "#position", "Step 200,000");
  await page.locator("#river").evaluate((river) => (river.scrollLeft = river.scrollWidth));
  await page.locator(".stone[data-position='1999']").waitFor();
  assert.ok((await page.locator("*").count()) < 1000);
});

const skip = isFirefox && "Playwright cannot reduce motion in Firefox";
test("the frog hops unless motion is reduced", { skip }, async (context) => {
  for (const [reducedMotion, expected] of [
    ["no-preference", 1],
    ["reduce", 0],
  ]) {
    const page = await open(context, `${url}#step=4`, { reducedMotion });
    await shows(page, "#position", "Step 4");
    await page.evaluate(() => {
      globalThis.hops = 0;
      Element.prototype.animate = () => globalThis.hops++;
    });
    await page.click("#forward");
    await shows(page, "#position", "Step 5");
    assert.equal(await page.evaluate(() => globalThis.hops), expected);
  }
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 1280],
  ["light", 360],
  ["dark", 360],
]) {
  test(`no axe violation in ${colorScheme} at ${width} pixels`, async (context) => {
    const page = await open(context, `${url}#method=memo&step=12`, {
      colorScheme,
      viewport: { width, height: 800 },
    });
    await shows(page, "#position", "Step 12");
    await load(page, "0 2 1");
    await page.click("#river-practice");
    await page.click(".quiz button");
    await assertAccessible(page);
    await page.click("#show-leap");
    await shows(page, "#leap-heading", "8 ways");
    await page.getByLabel("4 left after S", { exact: true }).click();
    await assertAccessible(page);
  });
}

test("a learner's exported run ends on its fault, and their text stays text", async (context) => {
  const file = join(folder, "frog.py");
  writeFileSync(
    file,
    `def canCross(s):  # </script><img src=x>
    print("<b>mine</b>")
    go = lambda at, k: at == s[-1] or any(go(at + j, j) for j in (k, k + 1) if j and at + j in s)
    return go(0, 0)`,
  );
  const path = join(folder, "run.html");
  assert.equal(spawnSync(frogjump, ["debug", file, "0 1 3 4", "-o", path]).status, 1);
  const page = await open(context, pathToFileURL(path).href);
  await shows(page, "#output", "<b>mine</b>");
  await shows(page, "#code li", "</script><img src=x>");
  await page.keyboard.press("End");
  await shows(page, "#say.bad", "never gets there");
});

test("a learner's run is played line by line, with its table", async (context) => {
  const file = join(folder, "table.py");
  writeFileSync(
    file,
    `def gap(s, at, to):
    return s[to] - s[at]
def canCross(s):
    ok = [[False] * (len(s) + 1) for _ in s]
    ok[0][0] = True
    for to in range(1, len(s)):
        for at in range(to):
            d = gap(s, at, to)
            if d > at + 1:
                break
            ok[to][d] = any(ok[at][d - 1:d + 2])
    return any(ok[-1])`,
  );
  const path = join(folder, "table.html");
  assert.equal(spawnSync(frogjump, ["debug", file, "0 1 3 5", "-o", path]).status, 1);
  const viewport = { width: 360, height: 720 };
  const page = await open(context, `${pathToFileURL(path).href}#step=3`, { viewport });
  await shows(page, "#code [aria-current]", "ok[0][0] = True");
  assert.deepEqual(await page.locator("#grids .written").allTextContents(), ["T"]);
  for (let step = 0; step < 4; step++) await page.click("#forward");
  await shows(page, "#stack", "gap(0, 1)");
  await page.click("#back");
  await page.click("#step-over");
  await shows(page, "#say", "gap(0, 1) returns 1; d = 1");
  await shows(page, "#variables .written", "d1");
  await page.click("#to-fault");
  await shows(page, "#code [aria-current]", "break");
  await shows(page, "#say", "the loop ends");
  await shows(page, "#grids tr:nth-of-type(4) .wrong", "F");
  await assertAccessible(page);
});
