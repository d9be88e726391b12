// Some headers mean a column only in the company of the others: `Monster` where nothing is called Name, and `HP` beside `Max HP`.

import { memoized } from "../engine/basics/memoized.js";
import { fold } from "../engine/basics/words.js";
import { name } from "../engine/declare/common-fields.js";
import { namesOf, type Stat } from "../engine/declare/stat.js";
import type { Scope, PoolColumns } from "../engine/formula/scope.js";
import type { Cell } from "../engine/reading/cell.js";
import { matchHeader, type HeaderMatch } from "./headers.js";

export type HeaderMatches = (HeaderMatch | undefined)[];

/** The likeliest first. A player is a name only where nothing else is. */
const OTHER_NAMES = [/^(monster|creature|npc|pc|combatant)s?(name)?$/, /^players?(name)?$/];
const QUALIFIED = /^(?:(max(?:imum)?|cur(?:rent|r)?)(.+)|(.+?)(max(?:imum)?|cur(?:rent|r)?|now|remaining))$/;
const LONGEST_HEADER = 100;

interface PoolHeader {
  readonly isMaximum: boolean;
  /** Folded. */
  readonly pool: string;
}

/** Takes `Max HP` or `HP (current)` apart. */
export const poolHeader = memoized((text): PoolHeader | null => {
  const [, before, rest, start, after] = QUALIFIED.exec(fold(text.slice(0, LONGEST_HEADER))) ?? [];
  const [qualifier, pool] = [before ?? after, rest ?? start];
  return qualifier && pool ? { isMaximum: qualifier.startsWith("max"), pool } : null;
});

/** What a header may call a pool. */
export function poolNames({ maximum, left }: PoolColumns): string[] {
  return [...namesOf(maximum), left.key.replace(/_left$/, "")].map(fold);
}

function matchOtherName(texts: readonly string[], matches: HeaderMatches): void {
  for (const pattern of OTHER_NAMES) {
    const index = texts.findIndex((text) => text.length <= LONGEST_HEADER && pattern.test(fold(text)));
    if (index < 0) continue;
    matches[index] = { column: name };
    return;
  }
}

/** Where a table has a pool's present value and not what has been lost of it, that column is the pool's state. */
function matchPoolHeaders(texts: readonly string[], matches: HeaderMatches, { tallies }: Scope): void {
  const headers = texts.map((text) => (text === "" ? null : poolHeader(text)));
  if (headers.every((header) => !header)) return;
  const indexOf = (stat: Stat): number => matches.findIndex((match) => match?.column === stat);
  const kept = new Set<Stat>();
  for (const tally of tallies) {
    const { maximum, lost, left } = tally;
    const names = poolNames(tally);
    const find = (isMaximum: boolean): number =>
      headers.findIndex((header) => header?.isMaximum === isMaximum && names.includes(header.pool));
    const [plain, hasLost] = [indexOf(maximum), indexOf(lost) >= 0];
    let [most, present] = [find(true), hasLost ? -1 : find(false)];
    if (plain >= 0 && most >= 0 && present < 0 && !hasLost && indexOf(left) < 0) present = plain;
    else if (plain >= 0) most = present < 0 ? -1 : plain;
    // A maximum that the GM keeps beside a present value is theirs, or a refresh would hurt or heal the character.
    if (most >= 0 && maximum.kind !== "setting") matches[most] = { column: maximum, isTyped: true };
    if (present < 0) continue;
    // Current Stress is the marks that have been taken.
    if (tally.countsUp) {
      matches[present] = { column: lost };
      continue;
    }
    if (indexOf(left) >= 0) matches[indexOf(left)] = undefined;
    // Two pools may count the same harm, and then the second only follows.
    matches[present] = { column: left, isPresent: !kept.has(lost) };
    kept.add(lost);
  }
}

/** The column that each of a line of headers names. */
export function matchHeaders(cells: readonly Cell[], scope: Scope): HeaderMatches {
  const matches = cells.map((cell) => matchHeader(cell, scope));
  const unmatched = cells.map((cell, index) => (typeof cell === "string" && !matches[index] ? cell : ""));
  if (!matches.some((match) => match?.column === name)) matchOtherName(unmatched, matches);
  matchPoolHeaders(unmatched, matches, scope);
  return matches;
}
