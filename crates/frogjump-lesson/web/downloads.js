// The buttons that save a picture of the view, the deck or a worksheet.

import { address } from "./address.js";
import { find, html } from "./dom.js";
import { ask, Refusal } from "./source.js";

/** @import { TextFile } from "./types" */

/** A slide of 1280 by 720 becomes 1920 by 1080. */
const ZOOM = 1.5;

/** The address says what is on view. @param {boolean} slide @returns {Promise<TextFile>} */
async function picture(slide) {
  const [words, reply] = address.get("puzzle") === "leap" ? ofLeap(slide) : ofRiver(slide);
  const name = [...words, slide && "slide"].filter(Boolean).join("-");
  return { name: `${name}.svg`, text: (await reply).text };
}

/** The words of a picture's name, and the picture. @typedef {[unknown[], Promise<TextFile>]} Named */

/** @param {boolean} slide @returns {Named} */
function ofLeap(slide) {
  const distance = Number(address.get("distance"));
  const merged = address.get("merged") === "1";
  /** @param {string} field */
  const nodesIn = (field) =>
    (address.get(field)?.split(",") ?? []).map((name) => name.split("-").map(Number));
  const choices = { toggled: nodesIn("folds"), way: nodesIn("way")[0] };
  const words = [`frog-leap-${distance}`, merged ? "merged" : "tree"];
  return [words, ask("leap-picture", JSON.stringify({ distance, merged, slide, ...choices }))];
}

/** @param {boolean} slide @returns {Named} */
function ofRiver(slide) {
  const stones = address.get("river") ?? "";
  const method = address.get("method");
  const language = address.get("language");
  const step = Number(address.get("step"));
  const river = stones.length > 40 ? [stones.split(",").length, "stones"] : stones.split(",");
  const words = ["frog-jump", ...river, method, language, `step-${step}`];
  // The stones go in as text, since a position may be too large for a JavaScript number.
  const rest = JSON.stringify({ method, step, slide, language }).slice(1);
  return [words, ask("picture", `{"stones":[${stones}],${rest}`)];
}

/** @param {TextFile} file */
function asFile({ name, text }) {
  return new File([text], name);
}

/** @param {TextFile} svg */
async function asPng({ name, text }) {
  const image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const canvas = html("canvas", { width: image.width * ZOOM, height: image.height * ZOOM });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  /** @type {Blob} */
  const png = await new Promise((resolve) => canvas.toBlob((blob) => blob && resolve(blob)));
  return new File([png], name.replace(/svg$/, "png"));
}

/** @param {string} id @param {() => Promise<File>} make */
function offer(id, make) {
  const message = find("download-message", HTMLElement);
  find(id, HTMLElement).addEventListener("click", async () => {
    try {
      const file = await make();
      html("a", { href: URL.createObjectURL(file), download: file.name }).click();
      message.textContent = `Downloaded ${file.name}.`;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      message.textContent = `Error: ${error.message}`;
    }
  });
}

export function offerDownloads() {
  const newSheet = () =>
    JSON.stringify({ seed: Math.floor(Math.random() * 10_000), language: address.get("language") });
  offer("get-picture", () => picture(false).then(asFile));
  offer("get-svg-slide", () => picture(true).then(asFile));
  offer("get-slide", () => picture(true).then(asPng));
  offer("get-deck", () => ask("deck", "{}").then(asFile));
  offer("get-worksheet", () => ask("worksheet", newSheet()).then(asFile));
}
