import { Fault } from "../basics/errors.js";
import { memoized } from "../basics/memoized.js";
import { fold, quoted, suggestion } from "../basics/words.js";

export type TableValue = number | string;
export type Row = Readonly<Record<string, TableValue>>;

/** The column that says how often NPCs draw a row. */
export const WEIGHT = "weight";

export interface TableDeclaration<R extends Row = Row> {
  readonly key: string;
  readonly summary: string;
  /** Each column with its default, which also gives its type. The first column names the row. */
  readonly columns: R;
  /** Values in the order of `columns`. A short row takes the remaining defaults. */
  readonly rows: readonly (readonly TableValue[])[];
  /** Makes this a table of bands, looked up by number. Either bound belongs to its band. With both, there may be gaps. */
  readonly band?: { readonly from: string; readonly upTo?: string } | { readonly upTo: string };
  /** Other spellings of row names. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** The fix for a name that this table lacks because it belongs in another column. */
  readonly misplaced?: (name: string) => string | undefined;
  /** Columns that list names from another table, so that house rules can be spell-checked. */
  readonly lists?: Readonly<Record<string, Table>>;
  /** Marks the whole table, or the rows named, as our own filler and not the book's. */
  readonly standIn?: true | readonly string[];
  /** Marks the rows named as taken from another draft of the game. */
  readonly borrowed?: readonly string[];
  /** Rows that an NPC has only by name. A row added since a release is one, so that a seed's NPCs stay the same. */
  readonly neverDrawn?: readonly string[];
  /** The house rule that adds it, if the book does not have it: `table.classes`. */
  readonly houseRule?: string;
}

/** The key of a column that is named by a number. Bare digits would put it first among an object's keys. */
export function numberedColumn(name: string): string | undefined {
  return /^#?[+-]?\d+(\.\d+)?$/.test(name) ? `#${Number(name.replace("#", ""))}` : undefined;
}

export class Table<R extends Row = Row> {
  readonly kind = "table";
  readonly key: string;
  readonly nameColumn: string;
  // Built on first use: a custom formula loads the whole script to read one table.
  private builtRows: readonly R[] | undefined;
  private builtDrawnRows: readonly R[] | undefined;
  private builtNames: readonly string[] | undefined;
  private bounds: readonly number[] | undefined;
  private latest: { readonly value: TableValue; readonly row: R | undefined } | undefined;
  private finder: ((name: string) => R | null) | undefined;
  private columnFinder: ((name: string) => string | null) | undefined;

  constructor(readonly declaration: TableDeclaration<R>) {
    this.key = declaration.key;
    this.nameColumn = Object.keys(declaration.columns)[0] ?? "";
  }

  /** The column that holds the bounds, in a table of bands. */
  get bandColumn(): string | undefined {
    const { band } = this.declaration;
    return band && ("from" in band ? band.from : band.upTo);
  }

  /** Whether each band has both its bounds, and is named for them: `3..5`. */
  get hasNamedBands(): boolean {
    const { band } = this.declaration;
    return band !== undefined && "from" in band && band.upTo !== undefined;
  }

  /** In the order declared, except that bands run from low to high. */
  get rows(): readonly R[] {
    return (this.builtRows ??= this.buildRows());
  }

  get names(): readonly string[] {
    return (this.builtNames ??= this.rows.map((row) => this.nameOf(row)));
  }

  /** The rows that an NPC may get by chance. */
  get drawnRows(): readonly R[] {
    const { neverDrawn } = this.declaration;
    return (this.builtDrawnRows ??= this.rows.filter((row) => !neverDrawn?.includes(this.nameOf(row))));
  }

  nameOf(row: Row): string {
    return String(row[this.nameColumn]);
  }

  /** Whether each row is named by one number, as levels are. */
  get hasNumbersForNames(): boolean {
    return typeof this.declaration.columns[this.nameColumn] === "number";
  }

  /** The key of the column with that name, however it is spelt. */
  columnCalled(name: TableValue): string | undefined {
    return (this.columnFinder ??= this.buildColumnFinder())(String(name)) ?? undefined;
  }

  /** Like `columnCalled`, where a missing column is a finding for the GM. */
  column(name: TableValue): string {
    const key = this.columnCalled(name);
    if (key !== undefined) return key;
    const fix = suggestion(String(name), Object.keys(this.declaration.columns).slice(1));
    throw new Fault(`the ${this.key} table has no column ${quoted(String(name))}`, fix);
  }

  /** The row with the highest entry in that column that is at most the number. Of several, it is the last. */
  reached(number: number, column: string): R {
    let best: R | undefined;
    for (const row of this.rows) {
      const entry = row[column];
      if (typeof entry === "number" && entry <= number && entry >= Number(best?.[column] ?? entry))
        best = row;
    }
    if (best) return this.get(this.nameOf(best));
    throw new Fault(
      `no row of the ${this.key} table is reached with ${number}`,
      `Give it a row whose ${column} is ${number} or less.`,
    );
  }

  /** The row of that name, however it is spelt. */
  find(name: TableValue): R | undefined {
    return (this.finder ??= this.buildFinder())(String(name)) ?? undefined;
  }

  /** The row whose band holds the number, or in any other table the row of that name. */
  match(value: TableValue): R | undefined {
    // A character's rules tend to read many columns of one row in turn.
    if (value !== this.latest?.value) this.latest = { value, row: this.search(value) };
    return this.latest.row;
  }

  /** Like `match`, where a missing row is a finding for the GM. */
  get(value: TableValue): R {
    const row = this.match(value);
    if (row) return row;
    const isName = typeof value === "string";
    throw new Fault(
      `the ${this.key} table has no row for ${isName ? quoted(value) : value}`,
      `${isName ? suggestion(value, this.names) : "Use a value that it covers."} For a roster, a house rule can add the row.`,
    );
  }

  isStandIn(row: Row): boolean {
    const { standIn } = this.declaration;
    return standIn === true || (standIn?.includes(this.nameOf(row)) ?? false);
  }

  isBorrowed(row: Row): boolean {
    return this.declaration.borrowed?.includes(this.nameOf(row)) ?? false;
  }

  private search(value: TableValue): R | undefined {
    const { band } = this.declaration;
    if (!band || typeof value === "string") return this.find(value);
    const bounds = (this.bounds ??= this.rows.map((row) => Number(row[this.bandColumn ?? ""])));
    if (!("from" in band)) return this.rows[bounds.findIndex((bound) => value <= bound)];
    const above = bounds.findIndex((bound) => value < bound);
    const row = this.rows[(above < 0 ? bounds.length : above) - 1];
    return band.upTo !== undefined && value > Number(row?.[band.upTo]) ? undefined : row;
  }

  private indexKey(name: TableValue): TableValue {
    if (this.hasNamedBands) return name;
    return this.hasNumbersForNames ? Number(name) : fold(String(name));
  }

  private buildRows(): R[] {
    const columns = Object.entries(this.declaration.columns);
    const rows = this.declaration.rows.map(
      (values) => Object.fromEntries(columns.map(([column, blank], i) => [column, values[i] ?? blank])) as R,
    );
    const bound = this.bandColumn;
    return bound === undefined ? rows : rows.sort((a, b) => Number(a[bound]) - Number(b[bound]));
  }

  private buildColumnFinder(): (name: string) => string | null {
    const keys = Object.keys(this.declaration.columns);
    return memoized((name) => {
      const numbered = numberedColumn(name);
      return (
        keys.find((key) => (numbered === undefined ? fold(key) === fold(name) : key === numbered)) ?? null
      );
    });
  }

  private buildFinder(): (name: string) => R | null {
    const index = new Map<TableValue, R>();
    for (const row of this.rows) index.set(this.nameOf(row), row).set(this.indexKey(this.nameOf(row)), row);
    for (const [alias, name] of Object.entries(this.declaration.aliases ?? {})) {
      const row = index.get(name);
      if (row && !index.has(fold(alias))) index.set(fold(alias), row);
    }
    return memoized((name) => index.get(name) ?? index.get(this.indexKey(name)) ?? null);
  }
}

export type RowOf<T> = T extends Table<infer R> ? R : never;

type Widened<C> = { readonly [K in keyof C]: C[K] extends number ? number : string };

export function table<C extends Row>(declaration: TableDeclaration<C>): Table<Widened<C>> {
  return new Table(declaration as TableDeclaration<Widened<C>>);
}

/** A fixed set of options, too small to be worth a house rule. */
export function oneOf(names: readonly string[], aliases: Readonly<Record<string, string>> = {}): Table {
  return table({ key: "", summary: "", columns: { name: "" }, rows: names.map((name) => [name]), aliases });
}
