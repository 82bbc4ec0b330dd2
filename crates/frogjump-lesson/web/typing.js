// What the keys do in the editor. Each function returns the draft as the key leaves it, or null if
// the key should do what it usually does.

/** @import { Draft } from "./types" */

const INDENT = "    ";
/** @type {Record<string, string | undefined>} */
const CLOSERS = { "(": ")", "[": "]", "{": "}" };
/** In Python, these end a block, and the others go on with the statement that opened it. */
const LEAVES_BLOCK = /^\s*(return|break|continue|pass|raise)\b/;
const NEXT_BRANCH = /^\s*(else|elif\b.*|except\b.*|finally)$/;

/** Puts `before` and `after` in place of a range, with the caret between them. @param {string} text @param {number} from @param {number} to @param {string} before */
function replaced(text, from, to, before, after = "") {
  const caret = from + before.length;
  return { text: text.slice(0, from) + before + after + text.slice(to), start: caret, end: caret };
}

/** The part of the caret's line that lies before it. @param {Draft} draft */
function lineBefore({ text, start }) {
  const before = text.slice(0, start);
  return before.slice(before.lastIndexOf("\n") + 1);
}

/** @param {string} line */
function indentOf(line) {
  return line.slice(0, line.length - line.trimStart().length);
}

/** Takes one level of indent from each line. @param {string} lines */
function dedented(lines) {
  return lines.replace(/^( {1,4}|\t)/gm, "");
}

/** @param {Draft} draft @param {string} character @param {string} language @returns {Draft | null} */
export function type(draft, character, language) {
  const closer = CLOSERS[character];
  if (closer) return open(draft, character, closer);
  if (draft.start !== draft.end) return null;
  const opener = Object.keys(CLOSERS).find((opener) => CLOSERS[opener] === character);
  if (opener) return close(draft, opener, character);
  return character === ":" && language === "python" ? endBranch(draft) : null;
}

/** Adds the closing bracket too, unless a word follows. @param {Draft} draft @param {string} opener @param {string} closer */
function open({ text, start, end }, opener, closer) {
  if (start === end && /[^\s)\]};,:]/.test(text.charAt(end))) return null;
  const wrapped = replaced(text, start, end, opener, text.slice(start, end) + closer);
  return { ...wrapped, end: end + 1 };
}

/** Steps over the bracket if it is there already, and otherwise dedents a lone one. @param {Draft} draft @param {string} opener @param {string} closer */
function close(draft, opener, closer) {
  const { text, start } = draft;
  const line = lineBefore(draft);
  const isAlone = !line.trim();
  const rest = text.slice(start);
  const next = isAlone ? text.length - rest.trimStart().length : start;
  const isEachClosed = text.split(opener).length <= text.split(closer).length;
  if (text[next] === closer && isEachClosed) {
    // A blank line above the bracket goes.
    const blankLine = rest.startsWith("\n") ? "\n".length + line.length : 0;
    const kept = replaced(text, Math.max(0, start - blankLine), start, "");
    const caret = next + 1 - (text.length - kept.text.length);
    return { text: kept.text, start: caret, end: caret };
  }
  return isAlone ? replaced(text, start - line.length, start, dedented(line) + closer) : null;
}

/** Moves an `else` out of the block that it follows. @param {Draft} draft */
function endBranch(draft) {
  const { text, start } = draft;
  const line = lineBefore(draft);
  const from = start - line.length;
  const above = text.slice(0, from).trimEnd().split("\n").at(-1) ?? "";
  const isInBlock = indentOf(above) === indentOf(line) && !/^\s*(el)?if\b/.test(above);
  return NEXT_BRANCH.test(line) && isInBlock
    ? replaced(text, from, start, `${dedented(line)}:`)
    : null;
}

/** @param {Draft} draft @param {string} language @returns {Draft} */
export function breakLine(draft, language) {
  const { text, start, end } = draft;
  const line = lineBefore(draft);
  const indent = indentOf(line);
  const last = line.trimEnd().slice(-1);
  if (CLOSERS[last] || last === ":") {
    const closingLine = CLOSERS[last] === text.charAt(end) ? `\n${indent}` : "";
    return replaced(text, start, end, `\n${indent}${INDENT}`, closingLine);
  }
  const isAtLineEnd = ["", "\n"].includes(text.charAt(end));
  const leaves = language === "python" && LEAVES_BLOCK.test(line) && isAtLineEnd;
  return replaced(text, start, end, `\n${leaves ? dedented(indent) : indent}`);
}

/** Erases an empty pair of brackets, or a level of indent. @param {Draft} draft @returns {Draft | null} */
export function erase(draft) {
  const { text, start, end } = draft;
  if (start !== end) return null;
  if (CLOSERS[text.charAt(start - 1)] === text.charAt(start))
    return replaced(text, start - 1, start + 1, "");
  const line = lineBefore(draft);
  if (!/^ +$/.test(line)) return null;
  return replaced(text, start - (line.length % INDENT.length || INDENT.length), start, "");
}

/** Changes the lines that the selection touches. @param {Draft} draft @param {(lines: string) => string} change @returns {Draft} */
function changeLines(draft, change) {
  const { text, start, end } = draft;
  const from = start - lineBefore(draft).length;
  const to = `${text}\n`.indexOf("\n", Math.max(start, end - 1));
  const result = replaced(text, from, to, change(text.slice(from, to)));
  if (start !== end) return { ...result, start: from };
  const caret = Math.max(from, start + result.text.length - text.length);
  return { ...result, start: caret, end: caret };
}

/** Tab, or Shift-Tab. @param {Draft} draft @param {boolean} isBackward @returns {Draft} */
export function indent(draft, isBackward) {
  const { text, start, end } = draft;
  if (start === end && !isBackward) return replaced(text, start, end, INDENT);
  return changeLines(draft, isBackward ? dedented : (lines) => lines.replace(/^(?=.)/gm, INDENT));
}

/** Ctrl-/ makes lines into comments, or back into code if all of them are comments. @param {Draft} draft @param {string} language */
export function toggleComments(draft, language) {
  const mark = language === "python" ? "#" : "//";
  return changeLines(draft, (lines) => {
    const filled = lines.split("\n").filter((line) => line.trim());
    if (filled.every((line) => line.trimStart().startsWith(mark)))
      return lines.replace(new RegExp(`^([ \t]*)${mark} ?`, "gm"), "$1");
    const depth = Math.min(...filled.map((line) => indentOf(line).length));
    return lines.replace(new RegExp(`^[ \t]{${depth}}(?=.*\\S)`, "gm"), `$&${mark} `);
  });
}

/** The one stretch in which two texts differ. @param {string} before @param {string} after */
export function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let at = 0;
  while (at < shorter && before[at] === after[at]) at++;
  let tail = 0;
  while (at + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { at, removed: before.length - at - tail, added: after.length - at - tail };
}
