// Labels with numbers beside them: `AC 15 (hide) Initiative +2`, `STR 8 −1 −1`, `4 HP`.

import type { Column } from "../engine/declare/stat.js";
import { isConvertible } from "../engine/reading/units.js";
import { isNumeric, type Found, type Labels } from "./labels.js";

const WORD = /\([^()]*\)|\[[^[\]]*\]|[^\s:=([]+|[([]/g;
const NUMBER = /^[+\-−–]?\$?(?:\d{1,15}(?:,\d{3}){0,4}(?:\.\d{1,15})?(?:\/\d{1,4})?|[¼-¾⅐-⅞])%?\.?$/;
/** It stands for no number, as for a ghost's Strength. */
const DASH = /^[-–—−]$/;
const MOST_WORDS_IN_LABEL = 5;

/** A remark in brackets is one word. */
export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function isNumber(word: string | undefined): word is string {
  return word !== undefined && NUMBER.test(word);
}

export function isRemark(word: string | undefined): word is string {
  return word !== undefined && word.length > 1 && /^[([]/.test(word);
}

/** Splits at commas and semicolons, or at `marks`, outside brackets. A comma in 1,500 separates nothing. */
export function piecesOf(text: string, marks = ",;·•|"): string[] {
  const pieces: string[] = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const mark = text.charAt(at);
    if (mark === "(" || mark === "[") depth++;
    else if (mark === ")" || mark === "]") depth = Math.max(0, depth - 1);
    else if (depth === 0 && marks.includes(mark) && !/^\d,\d{3}(?!\d)/.test(text.slice(at - 1, at + 5))) {
      pieces.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim()).filter(Boolean);
}

/** The longest label that starts at a word and that `fits` accepts, with the place of the word after it. */
export function labelAt(
  words: readonly string[],
  at: number,
  columnOf: (label: string) => Column | undefined,
  fits: (column: Column, end: number) => boolean,
): { column: Column; end: number } | undefined {
  for (let end = Math.min(words.length, at + MOST_WORDS_IN_LABEL); end > at; end--) {
    const column = columnOf(words.slice(at, end).join(" "));
    if (column && fits(column, end)) return { column, end };
  }
  return undefined;
}

/** The number at a word, with its unit and its remark. */
export function amountAt(
  words: readonly string[],
  at: number,
  { format }: Column,
): { text: string; end: number } {
  const unit = format.type === "number" ? format.unit : undefined;
  let end = at + 1;
  if (isConvertible((words[end] ?? "").toLowerCase().replace(/\.$/, ""), unit)) end++;
  if (isRemark(words[end])) end++;
  return {
    text: words
      .slice(at, end)
      .join(" ")
      .replace(/\.(?= [([]|$)/, ""),
    end,
  };
}

/** `Con +3` is a bonus of some kind, and never the score itself. */
function suits(column: Column, word: string | undefined): boolean {
  const { format } = column;
  return (
    isNumber(word) &&
    format.type === "number" &&
    (format.signed === true || column.kind === "rule" || !word.startsWith("+"))
  );
}

export interface Numbers {
  readonly found: Found[];
  /** The words after the last that was understood. */
  readonly rest: readonly string[];
}

/** `4 HP`, or `9hp`. All of the words have to be of that kind. */
function numbersFirst(typed: readonly string[], labels: Labels): Numbers {
  const words = typed.flatMap((word) => /^(\d+)([a-z]{2,})$/i.exec(word)?.slice(1) ?? word);
  const found: Found[] = [];
  for (let at = 0; at < words.length;) {
    const label = labelAt(
      words,
      at + 1,
      (text) => labels.column(text),
      (column) => suits(column, words[at]),
    );
    if (!label) return { found: [], rest: typed };
    const end = label.end + Number(isRemark(words[label.end]));
    found.push({ column: label.column, text: [words[at], ...words.slice(label.end, end)].join(" ") });
    at = end;
  }
  return { found, rest: [] };
}

/** Reads from the first word for as long as it can. `further` says what any numbers after a score are: Mod, Save. */
export function numbersIn(
  words: readonly string[],
  labels: Labels,
  further: readonly string[] = [],
): Numbers {
  if (/^\d/.test(words[0] ?? "")) return numbersFirst(words, labels);
  const found: Found[] = [];
  let at = 0;
  for (;;) {
    const label = labelAt(
      words,
      at,
      (text) => labels.column(text),
      (column, end) => suits(column, words[end]) || (isNumeric(column) && DASH.test(words[end] ?? "")),
    );
    if (!label) return { found, rest: words.slice(at) };
    if (!isNumber(words[label.end])) {
      at = label.end + 1;
      continue;
    }
    const { text, end } = amountAt(words, label.end, label.column);
    found.push({ column: label.column, text });
    at = end;
    // The newer layout's `Str 20 +5 +5` may be copied without its headings.
    const hasTwoBonuses = [at, at + 1].every((next) => /^[+\-−–]\d+$/.test(words[next] ?? ""));
    for (const ending of further.length === 0 && hasTwoBonuses ? ["Mod", "Save"] : further) {
      const [column, word] = [labels.column(`${label.column.label} ${ending}`), words[at]];
      if (!isNumeric(column) || !isNumber(word)) break;
      found.push({ column, text: word });
      at++;
    }
  }
}
