// The log: a table with one action a row. A row that has a result is history.

import { LIMITS } from "../engine/basics/limits.js";
import { capitalized, fold } from "../engine/basics/words.js";
import { cellText, isBlank, type Cell, numberOrText } from "../engine/reading/cell.js";
import type { Rows } from "../roster/layout.js";
import type { ActionResult } from "./action.js";
import type { Order } from "./order.js";

// prettier-ignore
export const LOG_COLUMNS = [
  "date", "name", "action", "what", "amount", "modifier", "dice", "total", "outcome", "result", "note",
] as const;

export type LogColumn = (typeof LOG_COLUMNS)[number];

export const LOG_HEADER: readonly string[] = LOG_COLUMNS.map(capitalized);

/** Where a log's columns stand. Only name and action are sure to be there. */
export interface LogHeader {
  readonly row: number;
  readonly places: Readonly<Partial<Record<LogColumn, number>>>;
}

export function placesIn(header: readonly Cell[]): LogHeader["places"] {
  const names = header.map((cell) => fold(cellText(cell)));
  return Object.fromEntries(
    LOG_COLUMNS.flatMap((column) => (names.includes(column) ? [[column, names.indexOf(column)]] : [])),
  );
}

/** A roster may have a Name and an Action of its own, but hardly two more of a log's columns. */
const FEWEST_COLUMNS = 4;

/** A table that the GM has called a log needs only those two. */
export function findLogHeader(rows: Rows, isCalledLog = false): LogHeader | undefined {
  for (const [row, cells] of rows.slice(0, LIMITS.rowsAboveHeader + 1).entries()) {
    const places = placesIn(cells);
    const isMostly =
      Object.keys(places).length >= Math.min(FEWEST_COLUMNS, cells.filter((cell) => !isBlank(cell)).length);
    if (places.name !== undefined && places.action !== undefined && (isMostly || isCalledLog))
      return { row, places };
  }
  return undefined;
}

/** An order with whom it is for: a name, several with semicolons between, or `all`. */
export interface LogOrder extends Order {
  readonly name: Cell;
  readonly note?: Cell;
}

/** The row's order. `undefined` for history, and for a row that has only a date or a note. */
export function pendingOrder({ places }: LogHeader, cells: readonly Cell[]): LogOrder | undefined {
  const at = (index: number | undefined): Cell => (index === undefined ? null : (cells[index] ?? null));
  if (!isBlank(at(places.result))) return undefined;
  const [name, action, what, amount] = [
    at(places.name),
    at(places.action),
    at(places.what),
    at(places.amount),
  ];
  const [modifier, dice] = [at(places.modifier), at(places.dice)];
  if (isBlank(action) && [name, what, amount, modifier, dice].every(isBlank)) return undefined;
  return { name, action, what, amount, modifier, dice, date: at(places.date) };
}

/** The columns that Party Sheet writes. */
export const RESULT_COLUMNS = ["dice", "total", "outcome", "result"] as const;

type ResultColumn = (typeof RESULT_COLUMNS)[number];

export function resultCells({
  dice,
  total,
  outcome,
  working,
}: ActionResult): Record<ResultColumn, number | string> {
  return { dice: /^\d+$/.test(dice) ? Number(dice) : dice, total: total ?? "", outcome, result: working };
}

/** A whole row, under `LOG_HEADER`. */
export function logRow(
  name: string,
  order: Order & Pick<LogOrder, "note">,
  result: ActionResult,
): (number | string)[] {
  const cells: Partial<Record<LogColumn, Cell>> = { ...order, name, ...resultCells(result) };
  return LOG_COLUMNS.map((column) => {
    const cell = cells[column];
    return numberOrText(cell);
  });
}
