// Saves the editor's code as a file, and opens one that is chosen or dropped.

import { find, html } from "./dom.js";

/** @import { Submission } from "./types" */

/** By language, the usual one first. @type {Record<string, string[]>} */
const EXTENSIONS = {
  python: ["py"],
  cpp: ["cpp", "cc", "cxx", "c++"],
  java: ["java"],
  rust: ["rs"],
  javascript: ["js", "mjs", "cjs"],
};
/** The judge reads no longer file. */
const MOST_BYTES = 1 << 20;

/** @param {string} name without an extension @param {Submission} code */
export function saveFile(name, { language, source }) {
  const href = URL.createObjectURL(new Blob([source]));
  html("a", { href, download: `${name}.${EXTENSIONS[language][0]}` }).click();
}

/** @param {(source: string, language?: string) => void} onCode @param {(why: string) => void} onRefusal */
export function offerOpening(onCode, onRefusal) {
  /** @param {File} [file] */
  function read(file) {
    if (!file) return;
    if (file.size > MOST_BYTES) return onRefusal(`${file.name} is over the limit of 1 MiB.`);
    const extension = file.name.toLowerCase().split(".").at(-1) ?? "";
    const language = Object.keys(EXTENSIONS).find((it) => EXTENSIONS[it].includes(extension));
    const reader = new FileReader();
    reader.onerror = () => onRefusal(`${file.name} cannot be read.`);
    reader.onload = () => {
      const text = String(reader.result).replace(/\r\n?/g, "\n");
      if (text.includes("\0")) onRefusal(`${file.name} is not a text file.`);
      else onCode(text, language);
    };
    reader.readAsText(file);
  }
  find("open-file", HTMLElement).addEventListener("click", () => {
    const picker = html("input", { type: "file" });
    picker.addEventListener("change", () => read(picker.files?.[0]));
    picker.click();
  });
  for (const kind of /** @type {const} */ (["dragover", "drop"])) {
    find("code-view", HTMLElement).addEventListener(kind, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (kind === "drop") read(event.dataTransfer.files[0]);
    });
  }
}
