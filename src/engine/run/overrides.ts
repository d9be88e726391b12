// The Overrides cell, in which a GM sets derived columns by hand: `STUN 200; Stealth +6`.

import { memoized } from "../basics/memoized.js";
import { quoted, suggestion } from "../basics/words.js";
import type { Rule, Stat } from "../declare/stat.js";
import { show, type Value } from "../declare/value.js";
import type { Scope } from "../formula/scope.js";
import { cellReader, type TableSource } from "../reading/cell-reader.js";
import { plainText } from "../reading/number.js";
import { Unreadable, unreadable } from "../reading/unreadable.js";

export interface Override {
  readonly rule: Rule;
  readonly value: Value;
}

/** Where an entry's name may end and its value begin. */
const BREAK = /\s*[:=]\s*|\s+|(?=[(+-])/g;
const LONGEST_NAME = 100;

function refused(text: string, reason: string, fix: string): Unreadable {
  return unreadable(`lists ${quoted(text)}, ${reason}.`, fix);
}

/** The longest start of the text that names a stat, since a name may end in a number: `Slots 1 4`. */
function split(text: string, scope: Scope): { stat: Stat; rest: string } | undefined {
  let found: { stat: Stat; rest: string } | undefined;
  text.slice(0, LONGEST_NAME).replace(BREAK, (gap: string, at: number) => {
    const stat = scope.stat(text.slice(0, at));
    // Names are compared without their punctuation, so "STUN -" would pass for "STUN".
    if (stat && stat !== found?.stat) found = { stat, rest: text.slice(at + gap.length) };
    return gap;
  });
  return found;
}

/** `isState` tells the columns that only show what has happened in play. */
export function overrideReader(
  scope: Scope,
  tables: TableSource,
  isState: (rule: Rule) => boolean,
): (text: string) => Override | Unreadable {
  return memoized((typed) => {
    const text = plainText(typed);
    const { stat = scope.stat(text), rest = "" } = split(text, scope) ?? {};
    if (!stat) {
      const labels = scope.stats.flatMap(({ kind, label }) => (kind === "rule" ? label : []));
      const name = text.replace(/[\s:=+\d.-]+$/, "");
      return refused(text, "which names no derived column", suggestion(name, labels));
    }
    if (stat.kind === "setting") return refused(text, "which is a setting", "Change it with a house rule.");
    if (stat.kind === "field")
      return refused(text, "which is not worked out", `Type it under ${stat.label} instead.`);
    if (isState(stat))
      return refused(text, "which follows from play", "Change the column that it is worked out from.");
    const value = cellReader(stat, tables)(rest.replace(/^\((.*)\)$/, "$1"));
    if (value !== null && !(value instanceof Unreadable)) return { rule: stat, value };
    const example = overrideText(stat, stat.format.type === "number" ? 12 : "your words");
    return refused(text, "which has no usable value", `Write it as in ${example}.`);
  });
}

/** An entry as `overrideReader` reads it back. Brackets keep the commas of text from cutting the list. */
export function overrideText({ label, format }: Rule, value: Value): string {
  return typeof value === "number" ? `${label} ${show(value, format)}` : `${label} (${show(value, format)})`;
}
