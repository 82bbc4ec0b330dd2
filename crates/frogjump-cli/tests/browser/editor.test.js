// The editor: typing, colours and undo.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertInView, editorHolds, isFirefox, paste, shows, workbench } from "./helpers.js";

async function emptyEditor(context, language) {
  const page = await workbench(context);
  await page.selectOption("#language", language);
  await page.locator("#source").selectText();
  await page.keyboard.press("Backspace");
  return page;
}

for (const [kind, language, typed, expected] of [
  ["brackets close themselves", "python", "f(a[0", "f(a[0])"],
  ["a closing bracket is stepped over", "python", "f(a[0]) + 1", "f(a[0]) + 1"],
  ["a block is indented", "cpp", "if (x) {\ny();\n}\nz();", "if (x) {\n    y();\n}\nz();"],
  ["a return ends a block", "python", "if x:\nreturn 1\ny", "if x:\n    return 1\ny"],
  ["an else leaves its block", "python", "if x:\ny\nelse:\nz", "if x:\n    y\nelse:\n    z"],
]) {
  test(kind, async (context) => {
    const page = await emptyEditor(context, language);
    await page.keyboard.type(typed);
    assert.equal(await page.inputValue("#source"), expected);
  });
}

test("Tab indents while typing, and never traps the keyboard", async (context) => {
  const page = await emptyEditor(context, "python");
  const focused = () => page.evaluate(() => document.activeElement.id);
  await page.keyboard.type("if x:\n");
  for (const key of ["Tab", "y", "Shift+Tab"]) await page.keyboard.press(key);
  assert.equal(await page.inputValue("#source"), "if x:\n    y");
  for (const key of ["Control+a", "Tab"]) await page.keyboard.press(key);
  assert.equal(await page.inputValue("#source"), "    if x:\n        y");
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  assert.equal(await focused(), "restart");
  for (const key of ["Shift+Tab", "Shift+Tab"]) await page.keyboard.press(key);
  assert.equal(await focused(), "judge");
});

test("code is coloured, and its markup stays text", async (context) => {
  const page = await emptyEditor(context, "java");
  await paste(page, '// 🐸 <img src=x>\nclass A { int n = 42; String s = "é"; }');
  await shows(page, "#lines .number", /^42$/);
  await shows(page, "#lines .string", /^"é"$/);
  await shows(page, "#lines .comment", "<img src=x>");
  assert.equal(await page.locator("#lines img").count(), 0);
});

test("each file has its own undo history", async (context) => {
  const page = await emptyEditor(context, "python");
  await page.keyboard.type("one two");
  await page.selectOption("#language", "java");
  const starter = await page.inputValue("#source");
  await page.locator("#source").press("Control+z");
  assert.equal(await page.inputValue("#source"), starter);
  await page.selectOption("#language", "python");
  await page.locator("#source").press("Control+z");
  await editorHolds(page, "one ");
  await page.keyboard.press("Control+Shift+z");
  await editorHolds(page, "one two");
});

test("the caret stays in view", async (context) => {
  const page = await emptyEditor(context, "python");
  await page.keyboard.type(`${"\n".repeat(60)}${"x + ".repeat(40)}42`);
  await shows(page, "#lines .number", "42");
  await assertInView(page, "#lines .number");
  const [last, box] = await Promise.all(
    ["#lines .number", "#editor"].map((it) => page.locator(it).boundingBox()),
  );
  assert.ok(last.x + last.width <= box.x + box.width && last.y + last.height <= box.y + box.height);
});

test("Ctrl-/ comments lines out and in, and Undo brings the selection back", async (context) => {
  const page = await emptyEditor(context, "python");
  await paste(page, "  a\n\n    b");
  for (const key of ["Control+a", "Control+/"]) await page.keyboard.press(key);
  await editorHolds(page, "  # a\n\n  #   b");
  await page.keyboard.press("Control+/");
  await editorHolds(page, "  a\n\n    b");
  for (const key of ["x", "Control+z", "y"]) await page.keyboard.press(key);
  await editorHolds(page, "y");
});

// Playwright cannot see Firefox's downloads.
test("a file is opened, dropped and saved", { skip: isFirefox }, async (context) => {
  const page = await workbench(context);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open-file")]);
  const buffer = Buffer.from("\ufeff// é\r\n", "utf16le");
  await chooser.setFiles({ name: "Mine.JAVA", mimeType: "text/plain", buffer });
  await editorHolds(page, "// é\n");
  assert.equal(await page.inputValue("#language"), "java");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["# dropped"], "a.py"));
    return transfer;
  });
  await page.dispatchEvent("#source", "drop", { dataTransfer });
  await editorHolds(page, "# dropped");
  const [saved] = await Promise.all([page.waitForEvent("download"), page.click("#save-file")]);
  assert.equal(saved.suggestedFilename(), "cross.py");
  assert.equal(readFileSync(await saved.path(), "utf8"), "# dropped");
});
