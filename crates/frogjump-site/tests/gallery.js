// The runner's gallery gets the verdicts that its files declare, as it does natively.
// GALLERY may hold a pattern, to judge only the files whose paths match.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { open } from "../../frogjump-cli/tests/browser/helpers.js";
import { check, site } from "./helpers.js";

const GALLERY = "crates/frogjump-workbench/tests/gallery";

function declared(source, key) {
  return source.split("\n")[0].match(`[#/;] ${key}: ([^;]+)`)?.[1];
}

/** Every string in a reply. */
function words(value) {
  if (typeof value === "string") return [value];
  return Object.values(value ?? {}).flatMap(words);
}

for (const [language, extension] of [
  ["cpp", /\.(cpp|cc)$/],
  ["python", /\.py$/],
  ["javascript", /\.m?js$/],
]) {
  test(`the gallery in ${language}`, async (context) => {
    const page = await open(context, site);
    for (const path of readdirSync(GALLERY, { recursive: true }).sort()) {
      if (!extension.test(path) || !path.match(process.env.GALLERY ?? "")) continue;
      const source = readFileSync(`${GALLERY}/${path}`, "utf8");
      // The page has no files beside the solution, and no way to name a function.
      const needsTheCommand =
        /_beside|markers_and_versions.js/.test(path) || declared(source, "function");
      if (!declared(source, "verdict") || needsTheCommand) continue;
      await context.test(path, async () => {
        const report = await check(page, language, source);
        const said = words(report).join("\n");
        assert.equal(report.verdict, declared(source, "verdict"), said);
        assert.ok((report.river?.length ?? 0) <= (declared(source, "stones") ?? Infinity), said);
        if (declared(source, "line")) assert.equal(report.line, +declared(source, "line"), said);
        assert.doesNotMatch(said, /frogjump(_|::|Deep)|prelude\.hpp|\/include\//);
        // What is said of slow code comes from its times, which here are on the wall clock.
        if (report.verdict === "time-limit") return;
        const says = declared(source, "says")?.replace(/^\w+\.(cpp|py|js)/, "solution.$1") ?? "";
        assert.ok(said.includes(says), said);
      });
    }
  });
}
