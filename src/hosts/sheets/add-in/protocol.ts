// What the sidebar and the script say to each other.

import type { Position, Snapshot } from "../../../edits/spreadsheet/snapshot.js";
import type { Write, WrittenAt } from "../../../edits/write.js";
import { capitalized } from "../../../engine/basics/words.js";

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

/** Where each change went, or why none was made. The script stores it, so its keys are fixed. */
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

/** The name of the script's top-level function for a call. */
export function endpointName(call: string): string {
  return `partySheet${capitalized(call)}`;
}

/** A thrown error loses its class on the way, so a refusal travels as a value. */
export type Reply<T> = { readonly value: T } | { readonly refusal: string };

/** The id of an element that the menu adds to the sidebar's page, to open it on the findings. */
export const START_ON_CHECK = "start-on-check";

/** The id of the last element of Sidebar.html, by which a paste is known to be whole. */
export const END_OF_SIDEBAR = "end-of-sidebar";
