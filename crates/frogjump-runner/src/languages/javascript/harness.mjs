// Runs a JavaScript solution on Node.js. Arguments: our copy of the file, which is the body of a
// function; the user's own file; the dotted name of the function; and what it takes, as in `list`.
import { openSync, readFileSync, writeSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { runInThisContext } from "node:vm";
import { complaint, load } from "./loader.mjs";
import { traceTo } from "./tracer.mjs";

const [copy, path, entry, takes] = process.argv.splice(2);
const require = createRequire(path);

/** @type {import("./loader.mjs").Host} */
const host = {
  compile: (head, body) => runInThisContext(`${head}\n${body}`, { filename: copy, lineOffset: -1 }),
  require,
  load: (name) => import(isBuiltin(name) ? name : pathToFileURL(require.resolve(name)).href),
  original: { path, folder: dirname(path), url: pathToFileURL(path).href },
  describe: (error) => String(error.stack),
  inspect,
  microseconds() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
};

// The file's own trial run may end with `process.exit`, which must not end the harness.
const exit = process.exit.bind(process);
process.exit = () => {
  throw new Error("It called exit without answering.");
};

const answers = openSync("answers", "a");
try {
  const inputs = readFileSync("inputs", "utf8").trimEnd().split("\n");
  const trace = openSync("trace", "a");
  traceTo((text) => writeSync(trace, text), process.env);
  const answer = await load({ source: readFileSync(copy, "utf8"), entry, takes }, host);
  writeSync(answers, "ready\n");
  for (const line of inputs) writeSync(answers, `${answer(line)}\n`);
} catch (error) {
  const { kind, text } = complaint(error, host);
  writeSync(kind === "line" ? answers : 2, `${text}\n`);
  exit(1);
}
exit(0);
