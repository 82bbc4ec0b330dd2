// Puts the site together. `.ci/site` runs it. Arguments: the engine, and the page to write.

import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { toBase85 } from "../web/base85.js";
import { startProgram } from "../web/engine.js";
import { writeCompiler } from "./compiler.js";
import { licences } from "./licences.js";

const MOST_BYTES = 15_000_000;
const [enginePath, output] = process.argv.slice(2);

/** @param {string} name A file in `web`. @param {string} [globalName] */
function bundle(name, globalName) {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`../web/${name}`, import.meta.url))],
    globalName,
    bundle: true,
    minify: true,
    write: false,
    loader: { ".py": "text" },
    // Pyodide and Clang need these only when they run on Node.js, or find their files by themselves.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"https://frogjump.invalid/"' },
  });
  return outputFiles[0].text;
}

/** @param {string} name */
function fromPyodide(name) {
  return readFileSync(new URL(import.meta.resolve(`pyodide/${name}`)));
}

/** The form that `web/assets.js` reads. @param {[string, string | Buffer]} asset */
function element([name, content]) {
  const packed = gzipSync(content, { level: 9, memLevel: 7 });
  return `<script id="asset-${name}" type="text/plain" data-bytes="${packed.length}">${toBase85(packed)}</script>`;
}

const engine = readFileSync(enginePath);
const assets = {
  engine,
  clang: bundle("worker/clang.js", "frogjumpWorker"),
  cpp: bundle("worker/cpp.js", "frogjumpWorker"),
  // See `OUR_FIRST_LINE` in that file.
  javascript: "\n".repeat(100_000) + bundle("worker/javascript.js", "frogjumpWorker"),
  python: bundle("worker/python.js", "frogjumpWorker"),
  pyodide: fromPyodide("pyodide.asm.wasm"),
  library: fromPyodide("python_stdlib.zip"),
  parts: await writeCompiler(dirname(output)),
  licences: licences(),
};
const additions = [
  `<aside aria-label="Licences"><details id="licences" class="hint"><summary>Licences</summary><pre tabindex="0"></pre></details></aside>`,
  ...Object.entries(assets).map(element),
  // A plain script runs before the page's own modules, which wait for the end of the document.
  `<script>${bundle("main.js")}</script>`,
];
const answer = await startProgram(await WebAssembly.compile(engine));
const [, page] = await answer(["document", ""]);
const site = Buffer.from(page.replace("</body>", () => `${additions.join("\n")}\n</body>`));
if (site.length > MOST_BYTES)
  throw new Error(`the site has ${site.length} bytes, which is too many`);
writeFileSync(`${output}.part`, site);
renameSync(`${output}.part`, output);
console.log(`Wrote ${output}, of ${(site.length / 1e6).toFixed(1)} MB`);
