import { Refusal } from "../basics/errors.js";
import { counted, fold, joinWords, nearest, quoted, slipsBetween, suggestion } from "../basics/words.js";
import { Table, WEIGHT, type Row, type TableValue } from "../declare/table.js";
import type { TableSource } from "../reading/cell-reader.js";
import { listReader } from "../reading/list.js";
import { Unreadable } from "../reading/unreadable.js";
import { BAND_COLUMNS, bandNamed } from "./bands.js";
import { nameAfterDot, splitAt, toNumber, unquoted } from "./grammar.js";
import type { RuleLine } from "./house-rules.js";
import type { Refusals } from "./refusals.js";

const ROW_COMMAND = /^(?:(remove)|add|like\s+(.+))$/i;
const SHORTEST_MISSPELLING = 4;
const STAGES = { add: 0, row: 0, like: 0, cell: 1, npcs: 1, remove: 2 };

/** What one line does to a table. */
export interface TableEdit {
  readonly line: RuleLine;
  /** The row's name, as typed. */
  readonly row: string;
  /** `npcs` says whether NPCs may have the row. */
  readonly kind: keyof typeof STAGES;
  /** The row that `like` copies. */
  readonly model?: string;
  readonly cells: readonly (readonly [column: string, value: string])[];
}

/** Reads a `table.row.column` or `table.row` line. `columns` are those that a line can set, in order. */
export function readTableEdit(line: RuleLine, key: string, columns: readonly string[]): TableEdit {
  const [path, { value }] = [nameAfterDot(line), line];
  const [, row = path, last] = /^([^]*)\.([^.]*)$/.exec(path) ?? [];
  const column = last === undefined ? undefined : columns.find((each) => fold(each) === fold(last));
  // In `slots.1..3` and `slots.0.5` the last digits are part of the row's name.
  const endsRowName = /^\d+$/.test(last ?? "") && (/(^|[^.])\.$/.test(row) || value.includes(";"));
  if (column !== undefined && !endsRowName) return { line, row, kind: "cell", cells: [[column, value]] };
  if (/^npcs?$/i.test(last ?? "") && /^(yes|no)$/i.test(value)) return { line, row, kind: "npcs", cells: [] };
  const [isCommand, removal, model] = ROW_COMMAND.exec(value) ?? [];
  if (isCommand)
    return { line, row: path, kind: removal ? "remove" : model ? "like" : "add", model, cells: [] };

  const inOrder = columns.filter((each) => !BAND_COLUMNS.includes(each));
  const byCommas = splitAt(value, /,/g);
  const values = !value.includes(";") && byCommas.length === inOrder.length ? byCommas : splitAt(value, /;/g);
  if (values.length > 1 && values[values.length - 1] === "") values.pop();
  // A name may hold a dot, as "Dr. No" and "3..5" do, but then no word follows it at once.
  const namesColumn =
    last !== undefined && /^[a-z]/i.test(last) && (values.length < 2 || nearest(last, columns));
  if (!namesColumn && values.length <= inOrder.length)
    return {
      line,
      row: path,
      kind: "row",
      cells: values.map((text, i) => [inOrder[i] ?? "", unquoted(text)]),
    };
  const commands = "A whole row also takes the value add, remove, or like and another row's name.";
  if (inOrder.length === 0) throw new Refusal(`${key} has only names. Give the row the value add.`);
  throw new Refusal(
    namesColumn
      ? `${quoted(last)} is no column of ${key}. ${suggestion(last, columns)} ${commands}`
      : `The row has ${counted(values.length, "value")}, and ${key} has only ${joinWords(inOrder)}. Give one value for each, or write ${key}.row.column.`,
  );
}

/** Applies lines to a copy of a table. */
export class TableEditor {
  private readonly rows = new Map<string, Row>();
  /** From each row's name as it is compared to its name as it is spelt. */
  private readonly spellings = new Map<TableValue, string>();
  private readonly wholeRows: string[] = [];
  private readonly rowsSet = new Set<string>();
  private readonly columns: readonly string[];
  private readonly neverDrawn: Set<string>;

  constructor(readonly book: Table) {
    this.columns = Object.keys(book.declaration.columns);
    this.neverDrawn = new Set(book.declaration.neverDrawn);
    for (const row of book.rows) this.put(row);
  }

  read(line: RuleLine): TableEdit {
    const { key, nameColumn } = this.book;
    return readTableEdit(
      line,
      key,
      this.columns.filter((column) => column !== nameColumn),
    );
  }

  /** Gives the edits that were not refused. */
  applyAll(edits: readonly TableEdit[], refusals: Refusals): TableEdit[] {
    return refusals.each(this.inWorkingOrder(edits), (edit) => {
      const { row, kind, cells, line } = edit;
      // Two lines may not set one cell, or both give the whole of a row.
      if (kind === "cell" || kind === "row" || (kind === "like" && this.isAdded)) {
        const name = this.nameFor(row) ?? row;
        refusals.claim([this.book.key, this.comparable(name), kind === "cell" && cells[0]?.[0]].join(), line);
      }
      this.apply(edit);
      return edit;
    });
  }

  /** The names of the rows that are new or no longer as the book has them. A stand-in that the GM repeats is theirs. */
  changedRows(): string[] {
    const differs = ([name, row]: [string, Row]): boolean =>
      this.columns.some((column) => row[column] !== this.book.find(name)?.[column]) ||
      (this.rowsSet.has(name) && this.book.isStandIn(row));
    return [...this.rows].filter(differs).map(([name]) => name);
  }

  result(): Table {
    const rows = [...this.rows.values()].map((row) => this.columns.map((column) => row[column] ?? ""));
    return new Table({ ...this.book.declaration, rows, neverDrawn: [...this.neverDrawn] });
  }

  /** A game can do without perks, but not without any rating, level or band. */
  checkNotEmptied(): void {
    if (this.rows.size === 0 && (this.isNumbered || this.book.bandColumn !== undefined))
      throw new Refusal(`${this.book.key} would have no rows left. Keep or add at least one.`);
  }

  /** Spell-checks a value whose column lists names from another table. */
  checkList(column: string, value: string, tables: TableSource): void {
    const options = this.book.declaration.lists?.[column];
    const reading = options && listReader(tables(options), false)(value.replace(/\|/g, ";"));
    if (reading instanceof Unreadable) throw new Refusal(reading.describe("The value"));
  }

  /**
   * In a GM's own table a row is made, then changed, then removed, whatever the order of the lines. In the book's,
   * a line builds on those above it. In either, a row that is needed before it is made is made first.
   */
  private inWorkingOrder(edits: readonly TableEdit[]): TableEdit[] {
    const sorted = this.isAdded ? [...edits].sort((a, b) => STAGES[a.kind] - STAGES[b.kind]) : edits;
    const byRow = new Map<string, TableEdit[]>();
    for (const edit of sorted) byRow.set(fold(edit.row), [...(byRow.get(fold(edit.row)) ?? []), edit]);
    const ordered = new Set<TableEdit>();
    const started = new Set(this.book.names.map(fold));
    const take = (edit: TableEdit): void => {
      const [own, model] = [fold(edit.row), fold(edit.model ?? edit.row)];
      const siblings = started.has(own) ? [] : (byRow.get(own) ?? []);
      started.add(own);
      // `add` leaves a row that exists as it is, so it can always go first.
      for (const sibling of siblings) if (sibling.kind === "add") ordered.add(sibling);
      if (model !== own && (this.isAdded || !started.has(model))) {
        const modelEdits = byRow.get(model)?.filter(({ kind }) => kind !== "remove");
        byRow.delete(model);
        modelEdits?.forEach(take);
      }
      ordered.add(edit);
    };
    sorted.forEach(take);
    return [...ordered];
  }

  private apply({ row, kind, model, cells, line }: TableEdit): void {
    if (kind === "npcs")
      return void this.neverDrawn[fold(line.value) === "no" ? "add" : "delete"](this.existing(row));
    if (kind === "remove") return void this.rows.delete(this.existing(row));
    this.takeOverLaterRow({ row, kind, model, cells });
    const isNew = this.nameFor(row) === undefined;
    if (isNew && cells.length > 0) this.refuseMisspelling(row, kind);
    const start = this.rows.get((model === undefined ? this.nameFor(row) : this.existing(model)) ?? "");
    const edited: Record<string, TableValue> = { ...(start ?? this.book.declaration.columns) };
    if (isNew || model !== undefined) Object.assign(edited, this.namingCells(row));
    for (const [column, value] of cells) {
      if (!(column in edited)) throw new Refusal(`${this.book.key} has no bands, and so no ${column}.`);
      if (typeof edited[column] !== "number") edited[column] = value.toLowerCase() === "none" ? "" : value;
      else if (column === WEIGHT && /\d ?(lbs?|kg|oz|g)\b/i.test(value))
        throw new Refusal(
          `Its ${WEIGHT} is how often NPCs draw the row. For how heavy it is, call the column mass, and leave the unit out.`,
        );
      else edited[column] = toNumber(value, kind === "row" ? `Its ${column}` : "The value");
    }
    this.put(edited);
    if (cells.length > 0) this.rowsSet.add(this.book.nameOf(edited));
    if (kind === "row") this.wholeRows.push(this.book.nameOf(edited));
  }

  /** Rules written before a later row existed may make one of that name, which is then theirs. A weight has it drawn. */
  private takeOverLaterRow({ row, kind, model, cells }: Omit<TableEdit, "line">): void {
    const name = this.nameFor(row) ?? "";
    const isRemade = kind === "add" || (kind === "like" && this.nameFor(model ?? row) !== name);
    if (!isRemade && !cells.some(([column]) => column === WEIGHT)) return;
    if (this.neverDrawn.delete(name) && isRemade) this.rows.delete(name);
  }

  private get isAdded(): boolean {
    return this.book.declaration.houseRule !== undefined;
  }

  private get isNumbered(): boolean {
    return typeof this.book.declaration.columns[this.book.nameColumn] === "number";
  }

  /** Bands and numbers are not compared as words are, to which -1 and 1 are the same. */
  private comparable(name: string): TableValue {
    if (fold(name) === "") throw new Refusal(`The rule names no row. Write ${this.book.key}.row.column.`);
    if (this.book.hasNamedBands) return bandNamed(name).name;
    return this.isNumbered ? toNumber(name, "The row") : fold(name);
  }

  private put(row: Row): void {
    const name = this.book.nameOf(row);
    this.rows.set(name, row);
    if (fold(name) !== "") this.spellings.set(this.comparable(name), name);
  }

  private nameFor(typed: string): string | undefined {
    const inBook = this.book.find(typed.trim());
    const name = inBook ? this.book.nameOf(inBook) : this.spellings.get(this.comparable(typed));
    return name !== undefined && this.rows.has(name) ? name : undefined;
  }

  private existing(typed: string): string {
    const name = this.nameFor(typed);
    if (name !== undefined) return name;
    throw new Refusal(
      `${this.book.key} has no row called ${quoted(typed)}. ${suggestion(typed, [...this.rows.keys()])}`,
    );
  }

  /** The cells of a row that follow from its name. */
  private namingCells(typed: string): Row {
    const { nameColumn, hasNamedBands } = this.book;
    if (hasNamedBands) return bandNamed(typed);
    const known = this.rows.get(this.nameFor(typed) ?? "")?.[nameColumn];
    return { [nameColumn]: known ?? (this.isNumbered ? this.comparable(typed) : typed.trim()) };
  }

  /** A slip in a row's name would otherwise add a new row, and leave the meant one as it was. */
  private refuseMisspelling(typed: string, kind: TableEdit["kind"]): void {
    const folded = fold(typed);
    if (folded.length < SHORTEST_MISSPELLING || /\d/.test(folded)) return;
    const known =
      kind === "cell" && this.isAdded
        ? this.wholeRows
        : this.book.drawnRows.map((row) => this.book.nameOf(row));
    const meant = known.find((name) => slipsBetween(folded, fold(name)) === 1);
    if (meant === undefined) return;
    throw new Refusal(
      `${this.book.key} has no row called ${quoted(typed)}. Did you mean ${meant}? ` +
        `If it is new, add the rule ${this.book.key}.${typed.trim()} with the value add.`,
    );
  }
}
