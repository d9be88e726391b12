// One cell such as `-` makes a table's whole column text, and it is then some other rule that cannot be read.

import { fold, quoted } from "../basics/words.js";
import { WEIGHT } from "../declare/table.js";
import { isNumberText, tableColumnsIn } from "./added-tables.js";
import { headOf, nameAfterDot } from "./grammar.js";
import type { RuleLine } from "./house-rules.js";
import { Refusals } from "./refusals.js";
import { readTableEdit, type TableEdit } from "./table-editor.js";

const NOTHING = /^(?:[-–—−]+|none|n\/a)$/i;

/** A column of a GM's table that has numbers, and text too. */
export interface MixedColumn {
  readonly table: string;
  readonly column: string;
  /** The edits that put text in it. */
  readonly odd: readonly TableEdit[];
  /** All of that text is a way to write nothing. */
  readonly meansZero: boolean;
}

function valueIn({ cells }: TableEdit, column: string): string {
  return cells.find(([key]) => key === column)?.[1] ?? "";
}

export function findMixedColumns(lines: readonly RuleLine[]): MixedColumn[] {
  const overlooked = new Refusals("");
  const declarations = lines.filter((line) => headOf(line) === "table");
  return overlooked
    .each(declarations, (declaration) => {
      const [table, columns] = [nameAfterDot(declaration), tableColumnsIn(declaration)];
      const rows = lines.filter((line) => headOf(line) === fold(table));
      const edits = overlooked.each(rows, (line) => readTableEdit(line, table, columns));
      return columns
        .filter((column) => column !== WEIGHT)
        .flatMap((column) => {
          const given = edits.filter((edit) => valueIn(edit, column) !== "");
          const odd = given.filter((edit) => !isNumberText(valueIn(edit, column)));
          const meansZero = odd.every((edit) => NOTHING.test(valueIn(edit, column)));
          return odd.length > 0 && (meansZero || odd.length < given.length)
            ? { table, column, odd, meansZero }
            : [];
        });
    })
    .flat();
}

/** The lines with 0 in place of the text in those columns. */
export function withZeros(lines: readonly RuleLine[], columns: readonly MixedColumn[]): RuleLine[] {
  const edited = new Map<RuleLine, TableEdit>();
  for (const { column, odd } of columns) {
    for (const edit of odd) {
      const cells = (edited.get(edit.line) ?? edit).cells.map(
        ([key, text]) => [key, key === column ? "0" : text] as const,
      );
      edited.set(edit.line, { ...edit, cells });
    }
  }
  const written = ([, text]: readonly [string, string]): string =>
    /[;,"]/.test(text) ? `"${text.replace(/"/g, '""')}"` : text;
  return lines.map((line) => {
    const edit = edited.get(line);
    return edit ? { ...line, value: edit.cells.map(written).join("; ") } : line;
  });
}

/** Refuses each row whose text keeps the column from being one of numbers. */
export function blameRows({ table, column, odd }: MixedColumn, refusals: Refusals): void {
  for (const edit of odd.filter((each) => !NOTHING.test(valueIn(each, column))))
    refusals.add(
      edit.line,
      `Its ${column} is ${quoted(valueIn(edit, column))}, and another rule needs a number from ${table}.${column}. Type one, or 0 for none.`,
    );
}
