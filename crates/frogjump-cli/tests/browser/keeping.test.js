// Nothing that the learner has typed is lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  editorHolds,
  judge,
  open,
  openTab,
  paste,
  shows,
  tokenUrl,
  url,
  workbench,
  WRONG,
} from "./helpers.js";

test("typing in an older tab keeps what a newer one wrote", async (context) => {
  const older = await workbench(context);
  const newer = await openTab(context, older.context(), `${tokenUrl}&puzzle=code`);
  await paste(newer, WRONG);
  await editorHolds(older, WRONG);
  await older.locator("#source").press("Control+End");
  await older.keyboard.type(" ");
  await editorHolds(newer, `${WRONG} `);
  await newer.reload();
  await editorHolds(newer, `${WRONG} `);
});

test("code that this tab never heard of is kept as an earlier version", async (context) => {
  const page = await workbench(context);
  await page.click("#source");
  // A tab gets no event for what it stores itself, just as a sleeping tab gets none from others.
  await page.evaluate(() =>
    localStorage.setItem("frogjump", JSON.stringify({ code: { "cross python": "# theirs" } })),
  );
  await page.keyboard.type(" ");
  await shows(page, "#code-warning", "Another tab");
  await page.click("#earlier summary");
  await shows(page, "#earlier-code", "# theirs");
});

test("after a reset and a reload, the code can be brought back", async (context) => {
  const page = await workbench(context);
  const starter = await page.inputValue("#source");
  await paste(page, WRONG);
  await page.click("#restart");
  await page.reload();
  await editorHolds(page, starter);
  await page.click("#earlier summary");
  await page.click("#bring-back");
  await editorHolds(page, WRONG);
});

test("judging leaves the river that the user typed", async (context) => {
  const page = await workbench(context);
  await page.fill("#own-input", "0 1 2 4");
  await judge(page, WRONG);
  await shows(page, "#say", "never gets there");
  assert.equal(await page.inputValue("#own-input"), "0 1 2 4");
  await page.reload();
  assert.equal(await page.inputValue("#own-input"), "0 1 2 4");
});

test("earlier versions and inputs, as version 1 stores them, open whole", async (context) => {
  const page = await workbench(context);
  await page.evaluate(() => {
    localStorage.setItem("frogjump", '{"version":1,"view":"code","inputs":{"river":"0 1 2"}}');
    localStorage.setItem(
      "frogjump-earlier",
      '{"version":1,"files":{"cross python":[{"code":"# old","time":1790000000000,"why":"Passed the judge"}]}}',
    );
  });
  const later = await openTab(context, page.context(), url);
  await later.click("#earlier summary");
  await shows(later, "#earlier-code", "# old");
  assert.match(await later.textContent("#earlier-menu"), /^Passed the judge, .*2026/);
  assert.equal(await later.inputValue("#own-input"), "0 1 2");
});

test("progress that release 5bc6048 saved opens whole", async (context) => {
  // This is the text that the release's own page left in localStorage.
  const saved = String.raw`{"version":1,"language":"python","problem":"fewest","listing":"java","code":{"leap python":"def climbStairs(n):\n    a, b = 1, 1\n    for _ in range(n): a, b = b, a + b\n    return a","fewest python":"# mine: \"é\""},"solved":["leap python"],"scores":{"sets 0,1,3,5,6,8,12,17":{"36":false,"37":true},"leap 8 ways to cover 5":{"How many ways are there when 0 remains?":false}}}`;
  const page = await open(context, `${url}#puzzle=river`);
  await page.evaluate((saved) => localStorage.setItem("frogjump", saved), saved);
  await page.reload();
  await shows(page, "#score", "1 of 2 right");
  await shows(page, "#code", "public boolean canCross");
  await page.click("#missed");
  await shows(page, "legend", "arrivals of stone 17");

  await page.click("#show-code");
  await editorHolds(page, '# mine: "é"');
  assert.match(await page.textContent("#problem option[value=leap]"), /✓/);
  await page.selectOption("#problem", "leap");
  await editorHolds(page, JSON.parse(saved).code["leap python"]);

  // A new answer replaces the saved one only if the run and the question still have their names.
  await page.click("#show-leap");
  await page.click("#leap-practice");
  await page.locator("#leap-quiz").getByLabel("1", { exact: true }).check();
  await page.click("#leap-quiz button");
  const { scores } = JSON.parse(await page.evaluate(() => localStorage.getItem("frogjump")));
  assert.deepEqual(scores["leap 8 ways to cover 5"], {
    "How many ways are there when 0 remains?": true,
  });
});
