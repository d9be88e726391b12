// What the sidebar and the script say to each other. Rows and columns count from 0.

/** A cell as it crosses `google.script.run`, which cannot carry a `Date`. */
export type WireCell = string | number | boolean | { readonly date: string };

/** Text is always written as text, however much it looks like a formula, a number or a date. */
export type Written = string | number;

export interface Position {
  readonly row: number;
  readonly column: number;
}

export interface HouseRulesTab {
  readonly name: string;
  readonly rows: readonly (readonly WireCell[])[];
  /** The roster's formulas read this one, whatever it is called. */
  readonly isWired: boolean;
}

/** A tab, and all else that the sidebar needs to make sense of it. */
export interface Snapshot {
  readonly tabId: number;
  readonly tabName: string;
  readonly rows: readonly (readonly WireCell[])[];
  readonly formulas: readonly (readonly string[])[];
  readonly selection: Position;
  readonly houseRules: readonly HouseRulesTab[];
}

export interface Block extends Position {
  readonly cells: readonly (readonly Written[])[];
}

/** Copies the formulas that start at this position down to `height` rows, from `toRow`. */
export interface Fill extends Position {
  readonly width: number;
  readonly toRow: number;
  readonly height: number;
}

export type SeenCell = readonly [row: number, column: number, cell: WireCell];

/** A change that is made only if the tab is still as the sidebar saw it. Sending it twice does no harm. */
export interface Edit {
  readonly tabId: number;
  /** Each must be unchanged. A cell to be written that is not among them must be empty. */
  readonly seen: readonly SeenCell[];
  readonly blocks: readonly Block[];
  readonly fills: readonly Fill[];
}

/** The functions that the sidebar calls. */
export interface Endpoints {
  /** Reads the active tab, unless given another. */
  readonly partySheetRead: (tabId: number | null) => Snapshot;
  readonly partySheetWrite: (edit: Edit) => "written" | "changed";
  readonly partySheetSelect: (tabId: number, cell: Position) => null;
  /** Answers with the cell's address. */
  readonly partySheetInsert: (formula: string) => string;
  /** These three answer with the tab's name. */
  readonly partySheetAddTable: (name: string, rows: Block["cells"]) => string;
  readonly partySheetAddParty: (gameId: string) => string;
  readonly partySheetShowHouseRules: (gameId: string) => string;
}

/** A thrown error loses its class on the way, so a refusal travels as a value. */
export type Reply<T> = { readonly value: T } | { readonly refusal: string };

/** The id of an element that the menu adds to the sidebar's page, to open it on the findings. */
export const START_ON_CHECK = "start-on-check";

export function fromWire(rows: readonly (readonly WireCell[])[]): (Exclude<WireCell, object> | Date)[][] {
  return rows.map((cells) => cells.map((cell) => (typeof cell === "object" ? new Date(cell.date) : cell)));
}
