// What the sidebar and the script say to each other.

import { capitalized } from "../../../engine/basics/words.js";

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
