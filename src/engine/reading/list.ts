import { LIMITS } from "../basics/limits.js";
import { memoized } from "../basics/memoized.js";
import { nearest, quoted, suggestion, withThousands } from "../basics/words.js";
import { equipment } from "../declare/common-fields.js";
import type { Stat } from "../declare/stat.js";
import { oneOf, type Table } from "../declare/table.js";
import type { Entries, Entry, OptionsFormat } from "../declare/value.js";
import { readItem } from "./items.js";
import { plainText } from "./number.js";
import { type CellFinding, Unreadable, unreadable } from "./unreadable.js";

// A comma that marks thousands, as in "FUNDS +1,500", separates nothing.
const BRACKET_OR_SEPARATOR = /[()[\];\r\n]|,(?!\d{3}\b)/g;

/** Splits at `;`, `,` and line breaks outside brackets. `undefined` where the brackets do not pair up. */
export function splitList(text: string): string[] | undefined {
  const items: string[] = [];
  let start = 0;
  let depth = 0;
  BRACKET_OR_SEPARATOR.lastIndex = 0;
  while (BRACKET_OR_SEPARATOR.test(text) && depth >= 0) {
    const end = BRACKET_OR_SEPARATOR.lastIndex;
    const mark = text[end - 1];
    if (mark === "(" || mark === "[") depth++;
    else if (mark === ")" || mark === "]") depth--;
    else if (depth === 0) {
      items.push(text.slice(start, end - 1).trim());
      start = end;
    }
  }
  items.push(text.slice(start).trim());
  return depth === 0 ? items.filter((item) => item !== "") : undefined;
}

const DIGIT = /\d/;
const BRACKETED = /[([]([^()[\]]*)[)\]]/g;
const STRAY_DICE = / (\d{1,3}d\d{0,3})$/i;
const TRAILING_NUMBER = /(?:[ :=]{1,3}[x×]?)?([+-]? ?\$?\d{1,9}(?:,\d{3}){0,3}(?:\.\d{1,9})?)$/i;

function readEntry(text: string, options: Table, namesHaveDigits: boolean): Entry {
  const spelling = (name: string): string | undefined => {
    const row = namesHaveDigits || !DIGIT.test(name) ? options.find(name) : undefined;
    return row && options.nameOf(row);
  };
  // A few names hold brackets or digits of their own.
  const wholeName = spelling(text);
  if (wholeName !== undefined) return { name: wholeName, number: null, details: [], text };

  const details: string[] = [];
  const outside = plainText(
    plainText(text).replace(BRACKETED, (_, inside: string) => {
      details.push(...listed(inside));
      return " ";
    }),
  );
  const strayDice = STRAY_DICE.exec(outside)?.[1];
  const rest = strayDice ? outside.replace(STRAY_DICE, "") : outside;
  const trailing = spelling(rest) === undefined ? TRAILING_NUMBER.exec(rest) : null;
  const name = trailing ? rest.slice(0, trailing.index).trim() : rest;
  const number = trailing?.[1] ? Number(trailing[1].replace(/[ ,$]/g, "")) : null;
  return { name: spelling(name) ?? (name || text), number, details, strayDice, text };
}

/** The list with one misspelt name put right, and all else as typed. */
export function respelt(list: string, typed: string, meant: string): string | undefined {
  const items = splitList(list) ?? [];
  const misspelt = items.findIndex((item) => item.startsWith(typed));
  if (misspelt < 0) return undefined;
  return items.map((item, i) => (i === misspelt ? meant + item.slice(typed.length) : item)).join("; ");
}

function unknownEntry(list: string, { name }: Entry, options: Table): CellFinding {
  const move = options.declaration.misplaced?.(name);
  if (move)
    return { code: "unknown-name", message: `lists ${quoted(name)}, which belongs elsewhere.`, fix: move };
  const meant = nearest(name, options.names);
  return {
    code: "unknown-name",
    message: `lists ${quoted(name)}, which is unknown.`,
    fix:
      suggestion(name, options.names) +
      (options.key ? ` A house rule can add it to the ${options.key} table.` : ""),
    replacement: meant && respelt(list, name, meant),
  };
}

/** Of one kind, on one list. */
export const MOST_FINDINGS = 20;

export function listReader(
  options: Table,
  open: boolean,
  isCounted = false,
): (text: string) => Entries | Unreadable | null {
  const namesHaveDigits = DIGIT.test(
    [...options.names, ...Object.keys(options.declaration.aliases ?? {})].join(),
  );
  const entryOf = memoized((text) =>
    isCounted ? readItem(text, options) : readEntry(text, options, namesHaveDigits),
  );
  return (text) => {
    const items = splitList(text);
    if (!items)
      return unreadable(`is ${quoted(text)}, whose brackets do not pair up.`, "Close each bracket.");
    if (items.length > LIMITS.listEntries) {
      const [count, limit] = [withThousands(items.length), withThousands(LIMITS.listEntries)];
      return unreadable(`has ${count} entries, and the limit is ${limit}.`, "Shorten the list.");
    }
    const entries = items.map(entryOf);
    const unknown = open ? [] : entries.filter(({ name }) => !options.find(name)).slice(0, MOST_FINDINGS);
    if (unknown.length > 0) return new Unreadable(unknown.map((entry) => unknownEntry(text, entry, options)));
    return entries.length > 0 ? entries : null;
  };
}

const NO_TABLE = oneOf([]);
const itemOf = memoized((text) => readItem(text, NO_TABLE));

/** Text such as Equipment, read as counted things. Unlike a list's reader, it takes anything. */
export const itemsIn = memoized((text): Entries =>
  (splitList(text) ?? text.split(/[;\n]/)).map((item) => itemOf(item.trim())),
);

/** How a column is read as a list, if it can be. */
export function listFormatOf(stat: Stat): OptionsFormat | undefined {
  if (stat.format.type === "list") return stat.format;
  return stat.format === equipment.format
    ? { type: "list", options: NO_TABLE, open: true, isCounted: true }
    : undefined;
}

/** The items of a table cell that holds a list, such as an archetype's skills. */
export const listed = memoized((cell): readonly string[] => splitList(cell) ?? [cell]);
