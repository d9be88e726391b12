// What the sidebar and the script say to each other. Every call to Google takes time, and so does a long reply.

import type { Verdict, WriteCall } from "../../../edits/host-calls.js";
import type { Snapshot } from "../../../edits/spreadsheet/snapshot.js";
import type { RulesSeen } from "../../../edits/write.js";
import { capitalized } from "../../../engine/basics/words.js";
import type { Digests, SentTab } from "./patches.js";

export interface TabName {
  readonly id: number;
  readonly name: string;
}

/** The only tabs that a write needs. If they no longer give these `rules`, or refuse the write, all tabs are read. */
export interface Shortcut {
  readonly rosters: readonly TabName[];
  readonly ruleTabs: readonly TabName[];
  readonly logs: readonly TabName[];
  readonly rules: readonly RulesSeen[];
}

export interface ScriptWriteCall extends WriteCall {
  readonly digests?: Digests;
  readonly shortcut?: Shortcut;
}

export interface SentSnapshot extends Omit<Snapshot, "tabs"> {
  readonly tabs: readonly SentTab[];
}

/** A write that took its shortcut answers with its rosters alone. */
export type ScriptWriteReply = { readonly verdict: Verdict } & (
  { readonly snapshot: SentSnapshot } | { readonly rosters: readonly SentTab[] }
);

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
