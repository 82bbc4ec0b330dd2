// The player and the river's form, used as a newcomer uses them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertInView, load, open, shows, url } from "./helpers.js";

const PHONE = { viewport: { width: 360, height: 740 } };

async function at(context, fragment, options) {
  const page = await open(context, `${url}#${fragment}`, options);
  await shows(page, fragment.includes("leap") ? "#leap-heading" : "#position", /\d/);
  return page;
}

/** How many of these shapes lie wholly within the width of the scroller. */
const countInView = (page, scroller, shapes) =>
  page.locator(scroller).evaluate((scroller, shapes) => {
    const { left, right } = scroller.getBoundingClientRect();
    const boxes = [...scroller.querySelectorAll(shapes)].map((it) => it.getBoundingClientRect());
    return boxes.filter((box) => box.left >= left && box.right <= right).length;
  }, shapes);

test("at 1280×720, the river, sentence, controls and line of code are in view", async (context) => {
  const page = await at(context, "step=5", { viewport: { width: 1280, height: 720 } });
  await page.selectOption("#listing", "cpp");
  await shows(page, "#code [aria-current]", "insert(jump)");
  await shows(page, "#idea", "left to right");
  await assertInView(page, "#edit-hint", "#river", "#say", "#play", "#code [aria-current]");
});

test("after a click on a control, the keys still play", async (context) => {
  const page = await at(context, "step=0");
  await page.click("text=Brute force");
  await shows(page, "#code", "cross(stone, k)");
  await page.click("#to-start");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press(" ");
  await shows(page, "#play", "Pause");
  assert.doesNotMatch(await page.textContent("#position"), /Step 0/);
});

test("an edit gives a verdict, and Undo brings the river and score back", async (context) => {
  const page = await at(context, "river=0,1,4&step=0");
  await page.selectOption("#speed", "16");
  await page.click("#river-practice");
  await page.click(".quiz button");
  await page.click("#river-practice");
  const water = page.locator("[data-position='2']");
  assert.ok((await water.boundingBox()).height > 100);
  await water.click();
  await shows(page, "#river-message", "Added a stone at 2. Crossable");
  await page.click("#undo");
  await shows(page, "#score", "0 of 1 right");
  assert.equal(await page.inputValue("#river-text"), "0 1 4");
});

test("a typed river survives a change of method, and sorting is for one load", async (context) => {
  const page = await at(context, "step=0");
  await page.fill("#river-text", "0 1 2 4");
  await page.click("text=Brute force");
  await page.waitForURL(/river=0,1,2,4&method=brute/);
  await page.click("#reading-options summary");
  await page.check("#sort");
  await load(page, "3 1 1 0");
  await shows(page, "#river-message", "dropped 1 repeat");
  assert.equal(await page.isChecked("#sort"), false);
  await load(page, "[0,1,3,5,6,8,12,1");
  await shows(page, "#river-message", "may be cut off");
  assert.doesNotMatch(await page.textContent("#river-message"), /Sort/);
});

test("a question counts once, and its picture neither answers nor contradicts it", async (context) => {
  const page = await at(context, "step=35");
  await page.click("#river-practice");
  await shows(page, "legend", "arrivals of stone 17");
  assert.equal(await page.locator("#river .arc").count(), 0);
  await shows(page, "#river text", "?");
  await page.click(".quiz button");
  await page.click("#back");
  // Neither this question nor one at the last stone stops the run now.
  for (let step = 35; step <= 40; step++) {
    await page.click("#forward");
    await shows(page, "#position", `Step ${step}`);
  }
  await shows(page, "#score", "Practice on this river and method: 0 of 1 right");
  await page.click("text=Brute force");
  await page.locator("#score").waitFor({ state: "hidden" });
});

test("a new river is offered for practice", async (context) => {
  const page = await at(context, "river=0,1");
  await page.selectOption("#speed", "16");
  await page.click("#random");
  await shows(page, "legend", "Where can it land");
  assert.notEqual(await page.inputValue("#river-text"), "0 1");
});

test("repeats are still counted at step 2,001, and keys scroll the tree", async (context) => {
  const page = await at(context, `river=${[...Array(16).keys(), 29]}&method=brute&step=2000`);
  await page.locator("#calls").evaluate((tree) => tree.scrollTo(0, 0));
  await page.locator("#calls").press("ArrowRight");
  await page.waitForFunction(() => document.querySelector("#calls").scrollLeft > 0);
  await shows(page, "#position", "Step 2,000");
  await page.click("#forward");
  await shows(page, "#position", "Step 2,001");
  await shows(page, "#work", /Repeats[1-9]\d\d/);
});

test("on a phone, the final picture shows the whole route", async (context) => {
  const page = await at(context, "step=99", PHONE);
  await shows(page, "#say", "Crossable");
  assert.equal(await countInView(page, "#river", ".stone"), 8);
});

test("the leaping frog stays in view, and so does the merged form", async (context) => {
  const page = await at(context, "puzzle=leap&distance=20", { ...PHONE, reducedMotion: "reduce" });
  for (let jumps = 4; jumps <= 10; jumps++)
    await page.getByLabel(new RegExp(`^${20 - 2 * jumps} .* after( J){${jumps}}$`)).press("Enter");
  await shows(page, "#leap-say", "covers 20");
  assert.equal(await countInView(page, "#track", ".frog"), 1);
  await page.locator("#leap-tree").evaluate((tree) => tree.scrollTo(9999, 9999));
  await page.click("#as-merged");
  assert.equal(await countInView(page, "#leap-tree", ".node:first-of-type, .arc + .node"), 1);
});

test("leap practice moves the right choice about, and the status stays true", async (context) => {
  const page = await at(context, "puzzle=leap&distance=3");
  const lowest = new Set();
  for (const chance of [0, 0.4]) {
    await page.evaluate((chance) => (Math.random = () => chance), chance);
    await page.click("#leap-practice");
    lowest.add(await page.locator(".quiz label").first().textContent());
    await page.click("#leap-practice");
    assert.doesNotMatch(await page.textContent("#leap-say"), /hidden/);
  }
  assert.deepEqual([...lowest], ["1", "0"]);
});

test("a long count is rounded, and too long a distance names the limit", async (context) => {
  const page = await at(context, "puzzle=leap&distance=60");
  // The count is 2,504,730,781,961.
  await shows(page, "#leap-heading", "≈2.505e12");
  const far = await open(context, `${url}#puzzle=leap&distance=2000`);
  await shows(far, "#leap-message", "1,000");
  for (const id of ["#as-merged", "#show-river"]) await far.click(id);
});

test("the table fills in, and marks the cells that a step reads and writes", async (context) => {
  const page = await at(context, "river=0,1,3&method=table&step=9");
  await shows(page, "#say", "cell (3, 2) becomes true");
  const cells = async (selector) => (await page.locator(selector).allTextContents()).join("");
  assert.equal(await cells("#method-table td"), "T···T···T");
  assert.equal(await cells("#method-table tr:has(.read) th"), "1");
  assert.equal(await cells("#method-table tr:has(.written) th"), "3");
  await page.click("#back");
  await shows(page, "#position", "Step 8");
  assert.equal(await cells("#method-table td"), "T···T····");
  await page.click("text=Brute force");
  await page.locator("#method-table").waitFor({ state: "hidden" });
});

for (const [where, stones, options] of [
  ["on a phone", "0,1,2,3,4,8,9,11", PHONE],
  ["with 20 stones", [...Array(19).keys(), 40], {}],
]) {
  test(`${where}, the gap that stops the frog has water to click`, async (context) => {
    const page = await at(context, `river=${stones}&step=9999`, options);
    await shows(page, "#say", "Not crossable");
    const gap = options.viewport ? 5 : 19;
    await page.click(`[data-position='${gap}']`);
    await shows(page, "#river-message", `Added a stone at ${gap}.`);
  });
}

test("Undo takes back one change at a time, with no reload", async (context) => {
  const page = await at(context, "river=0,1");
  await page.evaluate(() => (globalThis.isFirstLoad = true));
  await load(page, "0 1 4");
  await page.click("[data-position='2']");
  await page.waitForURL(/river=0,1,2,4&/);
  for (const stones of ["0 1 4", "0 1"]) {
    await page.click("#undo");
    await page.waitForFunction((it) => document.querySelector("#river-text").value === it, stones);
  }
  assert.ok(await page.evaluate(() => globalThis.isFirstLoad));
});

test("a load shows that it is under way, and clicks during it count", async (context) => {
  const page = await at(context, "river=0,1,7");
  let release;
  const clicked = new Promise((resolve) => (release = resolve));
  await page.route("**/api/river", (route) => clicked.then(() => route.continue()));
  for (const position of [2, 4]) await page.click(`[data-position='${position}']`);
  await page.click("#to-end");
  await page.locator("#loading").waitFor();
  release();
  await shows(page, "#say", "0 → 1 → 2 → 4 → 7");
});

test("a link and a downloaded slide keep the language, the folds and the way", async (context) => {
  const page = await at(context, "step=5");
  // Playwright cannot read the body of a request in Firefox, so the page notes it.
  await page.evaluate(() => {
    const fetch = window.fetch;
    window.posted = {};
    window.fetch = (address, options) => {
      window.posted[address.split("/").pop()] = options?.body;
      return fetch(address, options);
    };
  });
  const slide = async (name) => {
    await page.click("#get-svg-slide");
    const body = await page.waitForFunction((name) => window.posted[name], name);
    await shows(page, "#download-message", ".svg");
    return JSON.parse(await body.jsonValue());
  };
  await page.selectOption("#listing", "java");
  await page.waitForURL(/language=java/);
  assert.equal((await slide("picture")).language, "java");
  await page.click("#show-leap");
  await page.getByLabel("4 left after S", { exact: true }).click();
  await page.getByLabel("0 left after J S J").click();
  await page.waitForURL(/folds=5-4&way=5-3-2-0/);
  const { toggled, way } = await slide("leap-picture");
  assert.deepEqual([toggled, way], [[[5, 4]], [5, 3, 2, 0]]);

  const other = await open(context, page.url());
  await shows(other, "#leap-say", "by J S J");
  await shows(other, ".folded", "5 ways");
  await other.click("#show-river");
  await shows(other, "#code .keyword", "public");
});

test("a wrong tick is marked, all missed questions come back, and a round has its own score", async (context) => {
  const page = await at(context, "river=0,1,3,5");
  await page.selectOption("#speed", "16");
  await page.click("#river-practice");
  for (let question = 0; question < 2; question++) {
    for (const box of await page.locator("#river-quiz input").all()) await box.uncheck();
    await page.click("#river-quiz button");
    await shows(page, "#river-quiz .mistaken", /\d/);
    await page.click("text=Continue");
    await shows(page, "#river-quiz button", "Check");
  }
  await page.click("#missed");
  for (let question = 0; question < 2; question++) {
    await page.locator("#player:not([aria-busy]) #river-quiz button", { hasText: "Check" }).click();
    await page.click("text=Continue");
  }
  await shows(page, "#river-message", "Still to get right: 2");
  for (const id of ["#river-practice", "#to-end"]) await page.click(id);
  await shows(page, "#say", /^Crossable(?!.*You got)/);
});

test("a small river is centred, and a wrapped line keeps its indent", async (context) => {
  const wide = await at(context, "river=0,1,3");
  const centre = async (selector) => {
    const { x, width } = await wide.locator(selector).boundingBox();
    return x + width / 2;
  };
  const ends =
    (await centre(".stone[data-position='0']")) + (await centre(".stone[data-position='3']"));
  assert.ok(Math.abs(ends / 2 - (await centre("#river"))) < 60);

  const phone = await at(context, "step=5&language=cpp", PHONE);
  await shows(phone, "#code [aria-current]", "insert");
  const [start, ...rows] = await phone.locator("#code [aria-current]").evaluate((line) => {
    const range = document.createRange();
    range.selectNodeContents(line);
    const boxes = [...range.getClientRects()];
    const wrapped = boxes.filter(({ top }) => top > boxes[0].top + 5).map(({ left }) => left);
    return [boxes[0].left, ...wrapped];
  });
  assert.ok(rows.length > 0 && Math.min(...rows) > start + 60);
});
