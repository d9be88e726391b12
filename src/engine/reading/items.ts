// Counted things, as GMs write them: `Torch x6`, `6 Torches`, `Torch (6)`.

import { memoized, memoizedFor } from "../basics/memoized.js";
import { fold } from "../basics/words.js";
import type { Row, Table } from "../declare/table.js";
import type { Entry } from "../declare/value.js";
import { plainText } from "./number.js";

const COUNT = String.raw`(\d{1,9}(?:,\d{3}){0,2}(?:\.\d{1,9})?)`;
const BRACKETED = /[([]([^()[\]]*)[)\]]/g;
const ONLY_COUNT = new RegExp(`^[x×]? ?${COUNT}$`, "i");
const COUNT_AFTER = new RegExp(`^(.+?)(?: [x×] ?|× ?|: ?| )${COUNT}$`, "i");
// "50 ft rope" and "10 foot pole" are one thing each.
const COUNT_BEFORE = new RegExp(
  `^${COUNT}(?: ?[x×])? (?!(?:ft|foot|feet|c?m|mm|lbs?|kg|inch|gauge)\\b)(.+)$`,
  "i",
);

/** The endings of plurals, each with what the singular has in its place. */
const PLURALS = [
  [/s\b/i, ""],
  [/es\b/i, ""],
  [/ies\b/i, "y"],
  [/ves\b/i, "fe"],
  [/ves\b/i, "f"],
] as const;

/** The name, and each singular that it could be the plural of. */
const spellingsOf = memoized((name): readonly string[] => [
  ...new Set([name, ...PLURALS.map(([plural, singular]) => name.replace(plural, singular))].map(fold)),
]);

export function isSameItem(first: string, second: string): boolean {
  return spellingsOf(first).includes(fold(second)) || spellingsOf(second).includes(fold(first));
}

/** Each row by its name and by its singular, since a table may list Arrows. */
const rowsByItem = memoizedFor(
  (table: Table) =>
    new Map(table.rows.flatMap((row) => spellingsOf(table.nameOf(row)).map((name) => [name, row] as const))),
);

/** The row for a thing, whether it or the row is named in the plural. */
export function itemRow(table: Table, name: string): Row | undefined {
  const rows = rowsByItem(table);
  return table.find(name) ?? rows.get(spellingsOf(name).find((spelling) => rows.has(spelling)) ?? "");
}

/** An entry whose number is its count, and whose name is the table's where the table has it. */
export function readItem(text: string, table: Table): Entry {
  const item = (name: string, count: string | undefined, details: readonly string[] = []): Entry => {
    const row = itemRow(table, name);
    return {
      name: row ? table.nameOf(row) : name,
      number: count === undefined ? null : Number(count.replace(/,/g, "")),
      details,
      text,
    };
  };
  const plain = plainText(text);
  // A name may hold brackets or digits of its own, as "Rope (50 ft)" does.
  const [, withBrackets = plain, last] = COUNT_AFTER.exec(plain) ?? [];
  if (table.find(plain)) return item(plain, undefined);
  if (table.find(withBrackets)) return item(withBrackets, last);

  const details: string[] = [];
  const outside = plainText(
    plain.replace(BRACKETED, (_, inside: string) => (details.push(inside.trim()), " ")),
  );
  const bracketed = details.find((detail) => ONLY_COUNT.test(detail));
  const [[, before, rest], [, start, after]] = [
    COUNT_BEFORE.exec(outside) ?? [],
    COUNT_AFTER.exec(outside) ?? [],
  ];
  if (start !== undefined) return item(start, after, details);
  if (rest !== undefined) return item(rest, before, details);
  return item(
    outside || plain,
    ONLY_COUNT.exec(bracketed ?? "")?.[1],
    details.filter((detail) => detail !== bracketed),
  );
}

/** An entry as Party Sheet writes a counted thing. */
export function itemEntry(name: string, count: number, details: readonly string[] = []): Entry {
  const brackets = details.map((detail) => ` (${detail})`).join("");
  return { name, number: count, details, text: `${name}${count === 1 ? "" : ` x${count}`}${brackets}` };
}
