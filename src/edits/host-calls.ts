// What the panels ask of whatever holds the GM's tabs.

import type { Position, Snapshot } from "./spreadsheet/snapshot.js";
import type { Write, WrittenAt } from "./write.js";

/** What a sidebar wants back when it is next opened. Calls can overtake each other, so the highest version wins. */
export interface KeptState {
  readonly version: number;
  readonly text: string;
}

export interface WriteCall {
  /** A write whose id has been seen is not made again, and gets the same verdict. */
  readonly id: string;
  readonly write: Write;
  readonly watched: readonly number[];
  readonly state: KeptState;
}

/** Where each change went, or why none was made. A host stores it, so its keys are fixed. */
export type Verdict = { readonly landings: readonly WrittenAt[] } | { readonly refusal: string };

/** What the sidebar can ask of a spreadsheet. The active tab and the `watched` ones are read whole. */
export interface HostCalls {
  readonly read: (watched: readonly number[]) => Snapshot;
  /** If this fails, the write may or may not have been made. */
  readonly write: (call: WriteCall) => { readonly verdict: Verdict; readonly snapshot: Snapshot };
  readonly select: (tabId: number, cell: Position) => null;
  readonly keep: (state: KeptState) => null;
  readonly recall: () => KeptState | null;
}
