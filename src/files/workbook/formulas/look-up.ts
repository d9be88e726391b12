import type { Table } from "../../../engine/declare/table.js";
import type { Catalog } from "../catalog.js";
import { Unwritable } from "./text.js";

/** A row's name or, in a table of bands, a number that lies in one. */
export interface Key {
  readonly text: string;
  readonly isNumber: boolean;
}

export function columnRange(catalog: Catalog, table: Table, column: string): string {
  const name = catalog.rangeName(table, column);
  if (name === undefined) throw new Unwritable();
  return name;
}

/** The row's place in its table, or an error where there is none. */
function rowPosition(catalog: Catalog, table: Table, { text, isNumber }: Key): string {
  const { band } = table.declaration;
  if (band && isNumber) {
    if (!("from" in band)) return `SUMPRODUCT(--(${columnRange(catalog, table, band.upTo)}<${text}))+1`;
    const position = `MATCH(${text},${columnRange(catalog, table, band.from)},1)`;
    if (band.upTo === undefined) return position;
    return `IF(${text}>INDEX(${columnRange(catalog, table, band.upTo)},${position}),NA(),${position})`;
  }
  const name = isNumber === table.hasNumbersForNames ? text : isNumber ? `${text}&""` : `VALUE(${text})`;
  return `MATCH(${name},${columnRange(catalog, table, table.nameColumn)},0)`;
}

/** The name of the last row with the highest entry that is at most the number, in whatever order the rows are. */
export function reached(catalog: Catalog, table: Table, column: string, number: string): string {
  const entries = columnRange(catalog, table, column);
  const highest = `SMALL(${entries},SUMPRODUCT(--(${entries}<=${number})))`;
  const position = `SUMPRODUCT(MAX((${entries}=${highest})*ROW(${entries})))-ROW(INDEX(${entries},1))+1`;
  return `INDEX(${columnRange(catalog, table, table.nameColumn)},${position})`;
}

export function lookUp(catalog: Catalog, table: Table, column: string, key: Key): string {
  const found = `INDEX(${columnRange(catalog, table, column)},${rowPosition(catalog, table, key)})`;
  // An empty cell would come back as 0.
  return typeof table.declaration.columns[column] === "number" ? found : `T(${found})`;
}
