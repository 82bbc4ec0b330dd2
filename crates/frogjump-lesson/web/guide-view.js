// The guide, with a list of its contents, and its examples as links into the other views.

import { showCode } from "./colours.js";
import { button, find, html } from "./dom.js";

/** The fields of a link to what a river or a command shows, if it shows anything. @param {string} example @returns {Record<string, string> | null} */
function fieldsOf(example) {
  const distance = example.match(/^frogjump leap (\d+)/)?.[1];
  const merged = example.includes("--merged") ? "1" : "0";
  if (distance) return { puzzle: "leap", distance, merged, folds: "", way: "" };
  const stones = example.match(/^(?:frogjump (?:explain|compare) |\[)?(0(?:[ ,]\d+)+)/)?.[1];
  if (!stones) return null;
  const method = example.match(/--method (\w+)/)?.[1] ?? "sets";
  const step = example.match(/--step (\d+)/)?.[1] ?? "0";
  return { puzzle: "river", river: stones.replaceAll(" ", ","), method, step };
}

/** @param {(view: string, fields: Record<string, string>) => void} visit @returns {undefined} */
export function fillGuide(visit) {
  /** @param {string} label @param {Record<string, string>} fields */
  function linkTo(label, fields) {
    const link = html("a", { href: `#${new URLSearchParams(fields)}` }, label);
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      visit(fields.puzzle, fields);
    });
    return link;
  }

  const view = find("guide-view", HTMLElement);
  view.append(find("guide", HTMLTemplateElement).content);

  const entries = [...view.querySelectorAll("h3")].map((heading) => {
    heading.tabIndex = -1;
    const go = () => {
      heading.scrollIntoView();
      heading.focus();
    };
    return html("li", {}, button(heading.textContent ?? "", go, { class: "link" }));
  });
  const contents = html("nav", { "aria-label": "Contents" }, html("ul", {}, ...entries));
  view.querySelector("h2")?.after(contents);

  for (const code of view.querySelectorAll(":not(pre) > code")) {
    const fields = fieldsOf(code.textContent ?? "");
    if (fields) code.replaceChildren(linkTo(code.textContent ?? "", fields));
  }
  // A picture's title is the command that draws it.
  for (const picture of view.querySelectorAll("img")) {
    const fields = fieldsOf(picture.title);
    if (fields) picture.parentElement?.after(html("p", {}, linkTo("Play this example", fields)));
  }
  for (const code of view.querySelectorAll("code.language-python")) {
    showCode(code, { language: "python", source: code.textContent ?? "" });
    code.parentElement?.after(html("p", {}, linkTo("Try it in My code", { puzzle: "code" })));
  }
  // A box that scrolls must be within the keyboard's reach.
  for (const box of view.querySelectorAll("pre, table, p:has(img)"))
    box.setAttribute("tabindex", "0");
}
