// The rows below a header that hold no character: section labels, footnotes, totals and the header over again.
// Each is known by its own cells alone, so sorting a tab changes nothing. They are kept, and not judged.

import { counted, joinWords, quoted } from "../engine/basics/words.js";
import { name, notes } from "../engine/declare/common-fields.js";
import type { Column } from "../engine/declare/stat.js";
import { cellText, isBlank, type Cell } from "../engine/reading/cell.js";

import type { Character } from "./character.js";
import { matchHeader } from "./headers.js";
import type { Layout } from "./layout.js";

export type Aside = "label" | "header" | "totals";

// "Max" and "Min" are left out, since people are called that.
const TOTALS =
  /^\s*(?:(?:grand|party|group|sub)[ -]?)?(?:totals?|sums?|averages?|avg|mean|median|minimum|maximum)[\s.:]*$/i;
const LETTER = /[a-z]/i;

/** The columns of the game that have anything in them, with that cell. */
function filledIn({ places }: Layout, cells: readonly Cell[]): { column: Column; cell: Cell }[] {
  return [...places.values()].flatMap(({ column, index }) => {
    const cell = cells[index] ?? null;
    return isBlank(cell) ? [] : { column, cell };
  });
}

function firstText(cells: readonly Cell[]): string {
  return cellText(cells.find((cell) => !isBlank(cell)));
}

/** Totals are numbers, so a row with a race or a skill in it is somebody called Average. */
function isTotals(layout: Layout, character: Character): boolean {
  const label = character.name || (layout.places.has(name) ? firstText(character.cells) : "");
  return (
    TOTALS.test(label) &&
    !filledIn(layout, character.cells).some(
      ({ column, cell }) => "options" in column.format && cell !== label && LETTER.test(cellText(cell)),
    )
  );
}

/** Under a header of two rows, either may come again, so a part of the header is enough. */
function isRepeatedHeader(layout: Layout, { cells }: Character): boolean {
  const filled = filledIn(layout, cells);
  return (
    filled.length > 1 &&
    filled.every(({ column, cell }) => matchHeader(cell, layout.ruleset.scope)?.column === column)
  );
}

function isLabel(layout: Layout, { cells, inputs, readingFindings }: Character): boolean {
  const { fields, required, calculator } = layout.ruleset;
  // Where no column is required, a name is a whole character.
  if (required.length === 0) return false;
  // A label stands at the left, whichever column that is.
  const first = layout.header.findIndex((cell) => !isBlank(cell));
  if (readingFindings.length > 0)
    return cells.every((cell, index) => (index === first ? LETTER.test(cellText(cell)) : isBlank(cell)));
  return fields.every(
    (field) => field === name || field === notes || inputs[calculator.slotOf(field)] === null,
  );
}

/** `hasOwnValues` says whether a derived cell holds more than a formula would give for a blank row. */
export function asideOf(
  layout: Layout,
  character: Character,
  hasOwnValues: () => boolean,
): Aside | undefined {
  if (isTotals(layout, character)) return "totals";
  if (character.readingFindings.length > 0 && isRepeatedHeader(layout, character)) return "header";
  return isLabel(layout, character) && !hasOwnValues() ? "label" : undefined;
}

const HOW_TAKEN: Readonly<Record<Aside, string>> = {
  label: "a heading, a note or a character that is still blank",
  header: "the header over again",
  totals: "totals (if it is a character, give it another name)",
};

/** What stands beside such a row in place of its findings. */
export function asideText(aside: Aside): string {
  return `Not checked: taken as ${HOW_TAKEN[aside]}.`;
}

const MOST_ROWS_TO_NAME = 5;

/** Gathers the rows that were set aside, to tell the GM once how each kind was taken. */
export class AsideNotices {
  private readonly kinds = new Map<Aside, { count: number; named: string[] }>();

  constructor(
    private readonly reader: { readonly layout: Layout; asideIn(cells: readonly Cell[]): Aside | undefined },
  ) {}

  /** For a row below the header that holds no character. */
  watch(row: number, cells: readonly Cell[]): void {
    const aside = this.reader.asideIn(cells);
    if (!aside) return;
    const kind = this.kinds.get(aside) ?? { count: 0, named: [] };
    this.kinds.set(aside, kind);
    if (kind.count++ >= MOST_ROWS_TO_NAME) return;
    const index = cells.findIndex((cell) => !isBlank(cell));
    kind.named.push(`${this.reader.layout.address(row, index)} ${quoted(firstText(cells))}`);
  }

  get sentences(): string[] {
    return [...this.kinds].map(([aside, { count, named }]) => {
      const rows = count > named.length ? [...named, counted(count - named.length, "other row")] : named;
      return `Passed over, as ${HOW_TAKEN[aside]}: ${joinWords(rows)}.`;
    });
  }
}
