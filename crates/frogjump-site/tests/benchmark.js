// Times the site in `target/site` for docs/performance.md. Each load is from disk, in a new profile.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { site } from "./helpers.js";

const LOADS = 3;
const MODELS = { python: "memo.py", cpp: "memo.cpp" };

async function seconds(work) {
  const began = performance.now();
  await work();
  return Math.round((performance.now() - began) / 100) / 10;
}

async function timeJudging(page, source) {
  await page.locator("#source").selectText();
  await page.evaluate((text) => document.execCommand("insertText", false, text), source);
  return seconds(async () => {
    await page.click("#judge");
    await page.locator("#headline.good").waitFor({ timeout: 120_000 });
  });
}

const rows = [];
for (let load = 0; load < LOADS; load++) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    ignoreDefaultArgs: ["--disable-renderer-backgrounding"],
  });
  const page = await browser.newPage({ offline: true });
  const row = { open: await seconds(() => page.goto(site)) };
  await page.click("#show-code");
  for (const [language, path] of Object.entries(MODELS)) {
    const source = readFileSync(`crates/frogjump-judge/src/problems/cross/models/${path}`, "utf8");
    await page.selectOption("#language", language);
    row[language] = await timeJudging(page, source);
    // The text is changed, so that it has to be compiled again.
    row[`${language} again`] = await timeJudging(page, `\n${source}`);
  }
  rows.push(row);
  await browser.close();
}
console.table(rows);
