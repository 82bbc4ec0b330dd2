// C++ in the site. The tests share a page, since the compiler takes seconds to start.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { folder, isFirefox, open, shows } from "../../frogjump-cli/tests/browser/helpers.js";
import { check, debug, site } from "./helpers.js";

const SITE_FOLDER = dirname(fileURLToPath(site));
const SHORT_TABLE = readFileSync(
  "crates/frogjump-workbench/tests/gallery/wrong/vector_bool.cpp",
  "utf8",
);
const LEAP = "int climbStairs(int n) { return n; }";

/** A solution whose body starts on line 2. */
const solution = (body) => `bool canCross(vector<int>& stones) {\n${body}\n}`;

test("C++ is run as on LeetCode", async (context) => {
  const page = await open(context, site);
  const run = (body, stones = [0, 1]) => debug(page, "cpp", solution(body), stones);
  const judge = (body) => check(page, "cpp", solution(body));

  await context.test("a learner is shown the line, the steps and a hint", async () => {
    page.setDefaultTimeout(300_000);
    await page.click("#show-code");
    await page.selectOption("#language", "cpp");
    await page.locator("#source").selectText();
    await page.evaluate((text) => document.execCommand("insertText", false, text), SHORT_TABLE);
    await page.click("#judge");
    await shows(page, "#job-stage", "the C++ compiler");
    await shows(page, "#headline", "Go to line 12");
    await page.locator("#job").waitFor({ state: "hidden" });
    await page.click("#to-end");
    await shows(page, "#code-player", "landed");
    if (isFirefox) return;
    // A wider table fixes it, and so does a check of the index.
    await page.click("#ask-hint");
    await shows(page, "#hint-levels", /line (6|12)\b/i);
  });

  await context.test("long and size_t have 64 bits", async () => {
    const { right, printed } = await run(`
      long key = 1L << 40;
      size_t product = stones.size() * 2000000000 * 2;
      vector<bool> everyPosition(INT_MAX + 1L);
      printf("%ld %zu %d\\n", key, product, __gcd(uint(12), 18u));
      cout << max(key, int64_t(1)) << ' ' << LONG_MAX << ' ' << complex<int>(1, 2).imag();
      return true;`);
    assert.equal(printed, "1099511627776 8000000000 6\n1099511627776 9223372036854775807 2");
    assert.ok(right);
  });

  await context.test("an array's bad index and endless recursion have their lines", async () => {
    const index = await judge("static int seen[2][2];\nreturn seen[0][stones.size()];");
    assert.equal(index.line, 3);
    assert.match(index.message, /index 2 /i);
    const varying = await judge("int seen[stones.size()];\nreturn seen[5];");
    assert.match(varying.message, /:3:.*index 5 out of bounds for type 'int\[stones.size\(\)\]'/);
    const endless = await judge("return canCross(stones) ^ stones[1]++;");
    assert.equal(endless.verdict, "crash");
    // Firefox names no frame of a stack that has overflowed.
    if (!isFirefox) assert.ok([1, 2].includes(endless.line), endless.message);
    const hungry = await judge("deque<vector<int>> all;\nfor (;;) all.emplace_back(1 << 24);");
    assert.equal(hungry.verdict, "memory-limit");
  });

  await context.test("what differs from LeetCode gets no verdict", async () => {
    for (const [body, why] of [
      ["try { return stones.at(9); } catch (...) { return true; }", /cannot catch/],
      ["return bitset<9>(1)._Find_first() == 0;", /lacks `_Find_first`/],
      ["return (stones.end() - stones.begin()) << 32;", /width of `long`/],
      ["return max(stones.end() - stones.begin(), 1L);", /width of `long`/],
    ]) {
      const { error } = await judge(body);
      assert.match(error, /^no verdict: /, body);
      assert.match(error, why);
    }
  });

  await context.test("an error quotes the learner's own text", async () => {
    const { message, line } = await judge("long last = stones.size() - one;\nreturn last;");
    assert.equal(line, 2);
    assert.match(message, /long last = stones\.size\(\) - one;/);
  });
});

test("without its folder, the page says what is missing until it is there", async (context) => {
  const alone = join(folder, "index.html");
  copyFileSync(fileURLToPath(site), alone);
  const page = await open(context, pathToFileURL(alone).href);
  assert.match((await check(page, "cpp", LEAP)).error, /compiler is missing.*“frogjump-cpp”/s);
  symlinkSync(join(SITE_FOLDER, "frogjump-cpp"), join(folder, "frogjump-cpp"));
  assert.equal((await check(page, "cpp", LEAP)).verdict, "wrong-answer");
});

test("a static host serves the compiler, and the learner's code cannot reach it", async (context) => {
  const paths = [];
  const server = createServer(({ url }, response) => {
    paths.push(url);
    if (!/^\/(index\.html|frogjump-cpp\/[\w-]+\.js)$/.test(url)) return response.end();
    response.setHeader("content-type", url.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(readFileSync(join(SITE_FOLDER, url)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.after(() => server.close());
  const host = `http://127.0.0.1:${server.address().port}`;
  const page = await open(context, `${host}/index.html`);
  // The attempt is expected, so it is not counted as a fault of the page.
  for (const event of ["request", "pageerror"]) page.removeAllListeners(event);
  const source = `await import("${host}/secret.js");\nvar canCross = (_) => true;`;
  assert.ok((await debug(page, "javascript", source, [0, 1])).right);
  assert.doesNotMatch(paths.join(), /secret|frogjump-cpp/);
  assert.equal((await check(page, "cpp", LEAP)).verdict, "wrong-answer");
});
