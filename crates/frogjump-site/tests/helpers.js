// What the site's tests share. SITE names the folder that `.ci/site` wrote.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const site = pathToFileURL(resolve(process.env.SITE ?? "target/site", "index.html")).href;

/** Sends a request as the page's own scripts do. */
export function ask(page, name, fields) {
  return page.evaluate(
    async ([name, body]) => {
      const response = await fetch(`/api/${name}`, { method: "POST", body });
      return { status: response.status, text: await response.text() };
    },
    [name, typeof fields === "string" ? fields : JSON.stringify(fields)],
  );
}

export async function check(page, language, source) {
  return JSON.parse((await ask(page, "check", { language, source })).text);
}

export async function debug(page, language, source, stones) {
  return JSON.parse((await ask(page, "debug", { language, source, stones })).text);
}
