// Which rows of the Settings, Tables and About tabs are Party Sheet's. Any other is a note of the GM's.

import { orRefusal, Refusal } from "../engine/basics/errors.js";
import { rememberingLast } from "../engine/basics/memoized.js";
import { bookOf, type Game } from "../engine/declare/game.js";
import { readHouseRules } from "../engine/house-rules/read.js";
import { cellText, isBlank } from "../engine/reading/cell.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import type { Rows } from "../roster/layout.js";
import { ABOUT_TAB, APPLIED_RULES_LABEL, TABLE_HEADING } from "./tab.js";

/** The rows from `start` up to, but not including, `end`. */
export interface RowSpan {
  readonly start: number;
  readonly end: number;
}

/** The first row from there on that has nothing in its first column. */
export function gapFrom(rows: Rows, start: number): number {
  let row = start;
  while (!isBlank(rows[row]?.[0])) row++;
  return row;
}

/** Each table on the Tables tab, from its heading on. It ends at an empty row, unless more of its own rows follow. */
export function tableSpans(rows: Rows, { scope, calculator }: Ruleset): (RowSpan & { key: string })[] {
  const firsts = rows.map(([first]) => cellText(first).trim());
  const starts = firsts.flatMap((first, row) => (first.startsWith(TABLE_HEADING) ? row : []));
  return starts.map((start, i) => {
    const [key, next] = [firsts[start]?.slice(TABLE_HEADING.length) ?? "", starts[i + 1] ?? rows.length];
    const book = scope.table(key);
    const table = book && calculator.table(book);
    const unseen = new Set(table?.rows);
    // Its heading is followed by a summary, which may be blank, and by its headers.
    let last = start + 2;
    for (let row = last; row < next; row++) {
      const known = table?.find(firsts[row] ?? "");
      if (known && unseen.delete(known)) last = row;
    }
    return { key, start, end: Math.min(gapFrom(rows, last), next) };
  });
}

const MOST_NOTES_WITHOUT_GAP = 20;

/** `record` is the tab's rows up to the last that may be a rule, as JSON, with those up to the heading left empty. */
function readRecord(game: Game, heading: number, record: string): { ruleset: Ruleset; end: number } {
  const rows = JSON.parse(record) as Rows;
  const readUpTo = (end: number): Ruleset =>
    readHouseRules(game, rows.slice(0, end), `The ${ABOUT_TAB.name} tab,`);
  for (let end = rows.length; end > Math.max(heading, rows.length - MOST_NOTES_WITHOUT_GAP); end--) {
    const ruleset = orRefusal(() => readUpTo(end));
    if (!(ruleset instanceof Refusal)) return { ruleset, end };
  }
  return { ruleset: readUpTo(rows.length), end: rows.length };
}

// A whole game takes a tenth of a second to read, and each change to a workbook asks for the same one many times.
const recordedRules = rememberingLast(readRecord);

/** The house rules that the About tab records, and the row after their last. `undefined` where it has no record. */
export function rulesOnAboutTab(game: Game, about: Rows): { ruleset: Ruleset; end: number } | undefined {
  const heading = about.findIndex(([label]) => label === APPLIED_RULES_LABEL);
  if (heading < 0) return undefined;
  // Each rule was written with a value and could be read then, so a last row that fails either test is a note.
  let last = gapFrom(about, heading);
  while (last > heading + 1 && isBlank(about[last - 1]?.[1])) last--;
  const record = about.slice(0, last).map((cells, row) => (row > heading ? cells : []));
  return recordedRules(bookOf(game), heading, JSON.stringify(record));
}
