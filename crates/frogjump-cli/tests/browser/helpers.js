// What the browser tests share. They run in Chromium, or in Firefox with TEST_BROWSER=firefox.
// CHROMIUM, FIREFOX and FROGJUMP name the programs. Playwright is held at 1.58, because 1.66 sends
// a command that Firefox ESR lacks.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

export const frogjump = process.env.FROGJUMP ?? "target/debug/frogjump";
export const folder = mkdtempSync(join(tmpdir(), "frogjump-"));
process.env.FROGJUMP_CACHE = join(folder, "cache");
export const isFirefox = process.env.TEST_BROWSER === "firefox";
const servers = [];
let browser;
/** The bare address of the shared server, and the one with its token. */
export let url, tokenUrl;

/** Starts a server. It returns the two addresses that it prints, and a function that stops it. */
export async function serve(flags = [], port = "0") {
  const server = spawn(frogjump, ["serve", "--port", port, "--no-open", ...flags]);
  servers.push(server);
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const stop = () => server.kill() && once(server, "exit");
  return [(await lines.next()).value, (await lines.next()).value, stop];
}

function launch() {
  const which = (name) => execFileSync("which", [name]).toString().trim();
  const { CHROMIUM, FIREFOX } = process.env;
  return isFirefox
    ? firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX ?? which("firefox-esr") })
    : chromium.launch({
        executablePath: CHROMIUM ?? which("chromium"),
        args: ["--disable-quic"],
        // With this flag, a hidden frame would run faster than it does for users.
        ignoreDefaultArgs: ["--disable-renderer-backgrounding"],
      });
}

/** In Firefox, Playwright asks for each new frame's name, and does not catch that the frame may be gone. */
function overlookVanishedFrames() {
  const listeners = process.listeners("unhandledRejection");
  process.removeAllListeners("unhandledRejection").on("unhandledRejection", (error, promise) => {
    if (String(error).includes("browsingContext.locateNodes")) return;
    for (const listener of listeners) listener(error, promise);
  });
}

before(async () => {
  if (isFirefox) overlookVanishedFrames();
  browser = await launch();
  [url, tokenUrl] = await serve();
});

after(async () => {
  for (const server of servers) server.kill();
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** A page that fails its test on any script error, and on any request to another place. */
export async function open(context, address, options = {}) {
  const profile = await browser.newContext(options);
  const page = await openTab(context, profile, address);
  context.after(() => profile.close());
  return page;
}

/** Such a page in a profile that may have others, with which it shares its storage. */
export async function openTab(context, profile, address) {
  const page = await profile.newPage();
  const faults = [];
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => faults.push(error));
  const allowed = address.split("#")[0];
  const compiler = new URL("frogjump-cpp/", address).href;
  page.on(
    "request",
    (request) =>
      [allowed, compiler, "data:", "blob:", "about:srcdoc"].some((start) =>
        request.url().startsWith(start),
      ) || faults.push(request.url()),
  );
  context.after(() => assert.deepEqual(faults, []));
  await page.goto(address);
  return page;
}

export function exported(line) {
  const path = join(mkdtempSync(join(folder, "export-")), "page.html");
  execFileSync(frogjump, [...line.split(" "), "--format", "html", "-o", path], { stdio: "ignore" });
  return pathToFileURL(path).href;
}

export const shows = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor();

export async function load(page, text) {
  await page.fill("#river-text", text);
  await page.click("text=Load");
}

export const WRONG = `def canCross(stones):
    seen = set()
    def go(at, k):
        print("<b>at</b>", at)
        if at in seen: return False
        seen.add(at)
        jumps = [j for j in (k - 1, k, k + 1) if j > 0 and at + j in stones]
        return at == stones[-1] or any(go(at + j, j) for j in jumps)
    return go(0, 0)`;

export const RIGHT_LEAP = `def climbStairs(n):
    a = b = 1
    for _ in range(n): a, b = b, a + b
    return a`;

/** Opens My code, with judging on. */
export async function workbench(context, options, address = tokenUrl) {
  const page = await open(context, `${address}&puzzle=code`, options);
  await page.waitForFunction(() => document.querySelector("#source").value);
  return page;
}

/** Pastes over all the code. In Firefox, `fill` would type it, and the editor would indent it again. */
export async function paste(page, source) {
  await page.locator("#source").selectText();
  await page.evaluate((source) => document.execCommand("insertText", false, source), source);
}

export async function judge(page, source) {
  await paste(page, source);
  await page.keyboard.press("Control+Enter");
}

export const editorHolds = (page, text) =>
  page.waitForFunction((text) => document.querySelector("#source").value === text, text);

export async function assertInView(page, ...selectors) {
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const box = await page.locator(selector).boundingBox();
    const isAcross = box.x >= 0 && box.x + Math.min(box.width, 40) <= width;
    assert.ok(isAcross && box.y >= 0 && box.y + box.height <= height + 1, selector);
  }
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "the page scrolls sideways",
  );
}
