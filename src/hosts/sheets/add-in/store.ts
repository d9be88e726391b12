// What the script remembers between calls, for each user of each spreadsheet.

import type { KeptState, Verdict } from "../../../edits/host-calls.js";
import type { GoogleBook } from "./cells.js";

export interface Receipt {
  readonly id: string;
  readonly verdict: Verdict;
}

interface Stored {
  readonly state?: KeptState;
  /** The latest writes, newest first. A sidebar sends no write until the one before has its verdict. */
  readonly receipts?: readonly Receipt[];
}

const MOST_RECEIPTS = 20;
// A property holds 9 KB, and a character can take three bytes.
const PIECES = /[^]{1,2500}[\udc00-\udfff]?/g;

export class Store {
  private readonly properties = PropertiesService.getUserProperties();
  private readonly prefix: string;
  private readonly stored: Stored;
  private readonly pieceCount: number;

  constructor(book: GoogleBook = SpreadsheetApp.getActive()) {
    this.prefix = `${book.getId()} `;
    const all = this.properties.getProperties();
    this.pieceCount = Number(all[`${this.prefix}count`] ?? 0);
    const pieces = Array.from({ length: this.pieceCount }, (_, i) => all[`${this.prefix}${i}`]);
    this.stored = JSON.parse(pieces.join("") || "{}") as Stored;
  }

  get state(): KeptState | undefined {
    return this.stored.state;
  }

  verdictOn(id: string): Verdict | undefined {
    return this.stored.receipts?.find((receipt) => receipt.id === id)?.verdict;
  }

  /** Both go in one call, so that a fight is never kept without the write that moved it on. */
  save(state: KeptState, receipt?: Receipt): void {
    const { state: known = state, receipts = [] } = this.stored;
    const stored: Stored = {
      state: known.version > state.version ? known : state,
      receipts: (receipt ? [receipt, ...receipts] : receipts).slice(0, MOST_RECEIPTS),
    };
    const pieces = JSON.stringify(stored).match(PIECES) ?? [];
    const values = { [`${this.prefix}count`]: String(pieces.length) };
    for (let i = 0; i < Math.max(pieces.length, this.pieceCount); i++)
      values[`${this.prefix}${i}`] = pieces[i] ?? "";
    this.properties.setProperties(values);
  }
}
