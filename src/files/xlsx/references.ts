// What a cell formula reads, as far as its text tells.

import { columnIndex, type Area } from "../../engine/reading/cell.js";

export interface References {
  /** `tabName` is absent for the formula's own tab. */
  readonly areas: readonly (Area & { readonly tabName?: string })[];
  /** Its other words, in lower case. Some may be the names of ranges or tables. */
  readonly names: readonly string[];
  /** It works out where to look, or looks at several tabs at once. */
  readonly readsAnything: boolean;
}

const WORD = String.raw`[\p{L}\d_.\\]`;
const [COLUMN, ROW] = [String.raw`\$?[A-Z]{1,3}`, String.raw`\$?\d+`];
const RANGE = `${COLUMN}${ROW}(?::${COLUMN}(?:${ROW})?)?|${COLUMN}:${COLUMN}|${ROW}:${ROW}`;
const TAB = `(?:'((?:[^']|'')+)'|(${WORD}+(?::${WORD}+)?))!`;
/** Text in quotes, a table's column in brackets, a range, or any other word. */
const TOKEN = new RegExp(
  String.raw`"[^"]*"|\[[^[\]]*\]|(?:${TAB})?(?:(${RANGE})(?!${WORD}|[([])|(${WORD}+)(\()?)`,
  "giu",
);
const WORKS_OUT_WHERE = ["indirect", "offset"];

function areaIn(range: string): Area {
  const [first = "", last = first] = range.toUpperCase().replaceAll("$", "").split(":");
  const rowIn = (corner: string, open: number): number => Number(/\d+/.exec(corner)?.[0] ?? open) - 1;
  const right = columnIndex(last);
  return {
    top: rowIn(first, 1),
    left: Math.max(0, columnIndex(first)),
    bottom: rowIn(last, Infinity),
    right: right < 0 ? Infinity : right,
  };
}

export function referencesIn(formula: string): References {
  const found = { areas: [] as References["areas"][number][], names: [] as string[], readsAnything: false };
  for (const [, inQuotes, bare, range, word, call] of formula.matchAll(TOKEN)) {
    const tabName = inQuotes?.replaceAll("''", "'") ?? bare;
    if (range) found.areas.push({ ...areaIn(range), tabName });
    else if (word) found.names.push(word.toLowerCase());
    found.readsAnything ||=
      !!tabName?.includes(":") || (!!call && WORKS_OUT_WHERE.includes(word?.toLowerCase() ?? ""));
  }
  return found;
}
