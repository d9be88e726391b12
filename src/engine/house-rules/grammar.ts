// How a rule and its value are written: `column.str` and `number; 3..18; roll 3d6`.

import { Refusal } from "../basics/errors.js";
import { fold, quoted, suggestion } from "../basics/words.js";
import { type Description, labelOf, type Rule } from "../declare/stat.js";
import type { Reading } from "../reading/cell-reader.js";
import { type Cell, cellText } from "../reading/cell.js";
import { plainText, readNumber } from "../reading/number.js";
import { BackwardsRange, type Range, readRange } from "../reading/range.js";
import { Unreadable } from "../reading/unreadable.js";
import type { RuleLine } from "./house-rules.js";

/** The words that start a rule, each with a dot after it. Any other such word names a table. */
export const KINDS = [
  "add",
  "check",
  "column",
  "setting",
  "table",
  "require",
  "budget",
  "pool",
  "dice",
  "group",
  "game",
  "outcomes",
  "action",
] as const;

/** Rules that were saved before these were kinds of rule may have a table of the name, which keeps it. */
export const LATER_KINDS: readonly string[] = ["outcomes", "action"];

export type RuleKind = (typeof KINDS)[number];

/** What stands before the rule's first dot, folded. A rule without a dot has no head. */
export function headOf({ rule }: RuleLine): string | undefined {
  return rule.includes(".") ? fold(rule.slice(0, rule.indexOf("."))) : undefined;
}

/** What stands after the rule's first dot. */
export function nameAfterDot({ rule }: RuleLine): string {
  return rule.slice(rule.indexOf(".") + 1).trim();
}

const BLOT = "#";

function blot(text: string): string {
  return BLOT.repeat(text.length);
}

/** The text with all that is in quotes or brackets blotted out, so that a search finds only what is outside them. */
export function outermost(text: string): string {
  let depth = 0;
  return text.replace(/"[^"]*"/g, blot).replace(/[()]|[^()]+/g, (piece) => {
    depth += piece === "(" ? 1 : piece === ")" ? -1 : 0;
    return depth > 0 || piece === ")" ? blot(piece) : piece;
  });
}

/** Splits at each `separator`, a global pattern, that is outside quotes and brackets. `searched` may have more blotted out. */
export function splitAt(text: string, separator: RegExp, searched = text): string[] {
  const pieces: string[] = [];
  let start = 0;
  outermost(searched).replace(separator, (found: string, at: number) => {
    pieces.push(text.slice(start, at).trim());
    start = at + found.length;
    return found;
  });
  return [...pieces, text.slice(start).trim()];
}

export function toNumber(text: string, subject: string): number {
  const number = readNumber(text, { type: "number", whole: false }, false);
  if (number instanceof Unreadable) throw new Refusal(number.describe(subject));
  return number;
}

/** Reads a range as a request's cell does, but an end that is no number makes it no range. */
export function rangeIn(text: string): Range | undefined {
  const readEnd = (end: Cell | undefined): Reading =>
    readNumber(cellText(end), { type: "number", whole: true }, false);
  const range = readRange(plainText(text), readEnd, true);
  if (range instanceof BackwardsRange) throw new Refusal(range.describe("The range"));
  return range instanceof Unreadable ? undefined : range;
}

/** The items of a value that is a plain list. */
export function itemsOf({ value }: RuleLine): string[] {
  return splitAt(value, /[;,\n]/g).filter(Boolean);
}

/** What follows each option's word. */
export type Options = ReadonlyMap<string, string>;

const POOL_MARKS = ["hits", "typed"];
export const POOL_OPTIONS = [
  "armor",
  "floor",
  "overflow",
  "buffer",
  "takes",
  "counts",
  "says",
  "down",
  ...POOL_MARKS,
];

const TAKES_TEXT = [
  ...["default", "roll", "label", "alias", "step", "money", "gets", "outcomes", "adv", "dis"],
  ...POOL_OPTIONS.filter((word) => !POOL_MARKS.includes(word)),
];

/** Reads clauses such as `secret` and `label STR`. */
export function readOptions(clauses: readonly string[], allowed: readonly string[]): Options {
  const options = new Map<string, string>();
  for (const clause of clauses.filter(Boolean)) {
    const [, typed = "", text = ""] = /^([^\s:=]*)[\s:=]*([^]*)$/.exec(clause) ?? [];
    const word = allowed.find((known) => known === typed.toLowerCase().replace("armour", "armor"));
    if (word === undefined)
      throw new Refusal(`${quoted(clause)} is not an option here. ${suggestion(typed, allowed)}`);
    if (TAKES_TEXT.includes(word) === (text === "")) {
      throw new Refusal(
        text
          ? `Nothing follows ${word}. Put a semicolon before ${quoted(text)}.`
          : `Say after ${word} what it is.`,
      );
    }
    const earlier = options.get(word);
    if (earlier !== undefined && word !== "alias") throw new Refusal(`It has ${word} twice. Keep one.`);
    options.set(word, earlier === undefined ? text : `${earlier}, ${text}`);
  }
  return options;
}

/** A formula, and the options that follow it after semicolons. */
export function withOptions(value: string, allowed: readonly string[]): [formula: string, options: Options] {
  // Text in single quotes may hold a semicolon too. An apostrophe in a label follows a letter, and so opens none.
  const [formula = "", ...clauses] = splitAt(value, /;/g, value.replace(/(?<!\w)'[^']*'/g, blot));
  return [formula, readOptions(clauses, allowed)];
}

/** What stands on either side of the first comparison that is outside brackets. With none, its sign is empty. */
export function splitComparison(text: string): [left: string, sign: string, right: string] {
  const { 0: typed = "", index = text.length } = /[<>=≤≥]+/.exec(outermost(text)) ?? {};
  const sign = typed.replace(/^(≤|=<)$/, "<=").replace(/^(≥|=>)$/, ">=");
  return [text.slice(0, index).trim(), sign, text.slice(index + typed.length).trim()];
}

/** The first name that reads the same as an earlier one. */
export function findRepeat(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(fold(name)).size);
}

export function unquoted(text: string): string {
  return /^"[^]*"$/.test(text) ? text.slice(1, -1).replace(/""/g, '"') : text;
}

/** A name as formulas write it: `Hit Points` becomes `hit_points`. */
export function wordsAsKey(typed: string): string {
  return typed
    .split(/[\s_-]+/)
    .map(fold)
    .filter(Boolean)
    .join("_");
}

/** The same, for a name that a rule declares. */
export function keyFrom(typed: string, what: string): string {
  const key = wordsAsKey(typed);
  if (/^[^\d_]/.test(key)) return key;
  throw new Refusal(`${what} needs a name that starts with a letter, and ${quoted(typed)} does not.`);
}

export const NAMING_OPTIONS = ["label", "alias", "secret"];

/** The names of the column or setting that a line declares. */
export function namesIn(
  line: RuleLine,
  options: Options = new Map(),
): Omit<Description, "summary"> & Pick<Rule, "isTyped"> & { label: string } {
  const typed = nameAfterDot(line);
  const key = keyFrom(typed, "It");
  const byDefault = /[A-Z]/.test(typed) ? typed.replace(/_/g, " ") : labelOf({ key });
  const label = unquoted(options.get("label") ?? byDefault);
  // A header is the label, so the label has to name the column too.
  const others = [label, ...splitAt(options.get("alias") ?? "", /[,|]/g).map(unquoted)];
  if (fold(label) === "") throw new Refusal(`The label ${quoted(label)} has no letter in it. Use a word.`);
  return {
    key,
    label,
    aliases: others.filter((other) => fold(other) !== "" && fold(other) !== fold(key)),
    secret: options.has("secret"),
    isTyped: options.has("typed"),
    houseRule: `${headOf(line) ?? ""}.${key}`,
  };
}
