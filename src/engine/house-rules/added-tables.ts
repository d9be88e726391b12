// `table.classes` and the lines that give its rows.

import { Refusal } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { fold, joinWords, quoted, withThousands } from "../basics/words.js";
import {
  numberedColumn,
  type Row,
  Table,
  type TableDeclaration,
  type TableValue,
  WEIGHT,
} from "../declare/table.js";
import { readNumber } from "../reading/number.js";
import { BAND, BAND_COLUMNS, bandNamed, findOverlap, isNumeral } from "./bands.js";
import { findRepeat, keyFrom, KINDS, LATER_KINDS, nameAfterDot, splitAt } from "./grammar.js";
import type { RuleLine } from "./house-rules.js";
import type { Refusals } from "./refusals.js";
import { readTableEdit, type TableEdit, TableEditor } from "./table-editor.js";

const NAME = "name";

export interface AddedTable {
  readonly table: Table;
  readonly edits: readonly TableEdit[];
}

export function tableColumnsIn({ value }: RuleLine): string[] {
  if (fold(value) === "none") return [];
  const columns = splitAt(value, /[;,]/g)
    .filter(Boolean)
    .map((typed) => numberedColumn(typed) ?? keyFrom(typed, "Each column"));
  const reserved = columns.find((column) => column === NAME || BAND_COLUMNS.includes(column));
  if (reserved)
    throw new Refusal(`A row is named in its own rule, as in classes.Fighter. Leave ${reserved} out.`);
  const repeat = findRepeat(columns);
  if (repeat) throw new Refusal(`It has the column ${repeat} twice. Keep one.`);
  if (columns.length <= LIMITS.tableColumns) return columns;
  throw new Refusal(`A table can have ${LIMITS.tableColumns} columns at most.`);
}

export function isNumberText(value: string): boolean {
  return typeof readNumber(value, { type: "number", whole: false }, false) === "number";
}

/** A column's default, which gives its type: a number if every value given for it is one. */
function defaultOf(column: string, place: number, edits: readonly TableEdit[]): TableValue {
  if (column === WEIGHT) return 1;
  const values = edits.flatMap(({ cells }) => {
    const [key, value] = cells[place] ?? cells[0] ?? [];
    return key === column && value ? value : [];
  });
  return values.every(isNumberText) && (values.length > 0 || edits.length === 0) ? 0 : "";
}

function isBand(name: string): boolean {
  // One that runs backwards is refused on its own row.
  return (
    /^[^a-z]*\d[^a-z]*$|^\d+ (to \d+|or more|or less)$/i.test(name) &&
    !isNumeral(name) &&
    /\.\.|[-–+<>≤≥]|\s/.test(name)
  );
}

/** Rows are named in words, by numbers, or by bands of numbers. */
function shapeOf(
  columns: readonly string[],
  edits: readonly TableEdit[],
): Pick<TableDeclaration, "columns" | "band"> {
  const own = Object.fromEntries(columns.map((column, i) => [column, defaultOf(column, i, edits)]));
  if (edits.some(({ row }) => isBand(row)))
    return { columns: { [NAME]: "", ...own, [BAND.from]: 0, [BAND.upTo]: 0 }, band: BAND };
  const isNumbered = edits.length > 0 && edits.every(({ row }) => isNumeral(row));
  return { columns: { [NAME]: isNumbered ? 0 : "", ...own } };
}

/** A number that is left out would count as 0 in silence. A row that is added empty, or copied, lacks none. */
function refuseShortRows(table: Table, edits: readonly TableEdit[], refusals: Refusals): void {
  const { columns } = table.declaration;
  const numbers = Object.keys(columns).filter(
    (column) => typeof columns[column] === "number" && ![NAME, WEIGHT, ...BAND_COLUMNS].includes(column),
  );
  const rowOf = ({ row }: TableEdit): Row | undefined =>
    table.find(table.hasNamedBands ? bandNamed(row).name : row);
  const given = new Map<Row | undefined, string[]>();
  for (const edit of edits) {
    const own = edit.cells.length === 0 ? numbers : edit.cells.map(([column]) => column);
    given.set(rowOf(edit), [...(given.get(rowOf(edit)) ?? []), ...own]);
  }
  refusals.each(edits, (edit) => {
    const lacking = numbers.filter((column) => !given.get(rowOf(edit))?.includes(column));
    if (lacking.length > 0)
      throw new Refusal(
        `${edit.row} has no value for ${joinWords(lacking, "or")}. Give its values in order, with semicolons between.`,
      );
  });
}

/** The table that a `table.` line declares. `linesOf` gives the lines that start with a table's name. */
export function readAddedTable(
  line: RuleLine,
  linesOf: (key: string) => readonly RuleLine[],
  refusals: Refusals,
): AddedTable {
  const key = keyFrom(nameAfterDot(line), "The table");
  if (KINDS.some((kind) => kind === fold(key)) && !LATER_KINDS.includes(fold(key)))
    throw new Refusal(`${quoted(key)} starts another kind of rule. Give the table another name.`);
  const columns = tableColumnsIn(line);
  const edits = refusals.each(linesOf(key), (each) =>
    readTableEdit(each, key, [...columns, ...BAND_COLUMNS]),
  );
  const summary = `A table from the house rules.`;
  const editor = new TableEditor(
    new Table({ key, summary, rows: [], houseRule: `table.${key}`, ...shapeOf(columns, edits) }),
  );
  const applied = editor.applyAll(edits, refusals);

  const table = editor.result();
  if (table.rows.length > LIMITS.addedTableRows)
    throw new Refusal(`A table can have ${withThousands(LIMITS.addedTableRows)} rows at most.`);
  refuseShortRows(
    table,
    applied.filter(({ kind }) => kind !== "npcs"),
    refusals,
  );
  const [lower, upper] = (table.hasNamedBands && findOverlap(table)) || [];
  const culprit = upper && applied.find(({ row }) => bandNamed(row).name === upper);
  if (culprit)
    refusals.add(culprit.line, `The band ${upper} overlaps ${lower ?? ""}. Give each number one row.`);
  return { table, edits: applied };
}
