// A tab that the sidebar has already is not sent again. It gets only the rows that have changed.

import { digestOf } from "../../../edits/spreadsheet/identity.js";
import type { WireCell, WireTab } from "../../../edits/spreadsheet/snapshot.js";
import { memoizedFor } from "../../../engine/basics/memoized.js";

/** Of the tabs that the sidebar has, by their ids. */
export type Digests = Readonly<Record<number, string | undefined>>;

interface TabPatch {
  readonly id: number;
  readonly changedRows: readonly (readonly [row: number, cells: readonly WireCell[]])[];
}

export type SentTab = WireTab | TabPatch;

// Google may reorder an object's keys on the way, so the digest is of a list.
const frameOf = ({ name, isWhole, formulas, rows }: WireTab): unknown[] => [
  name,
  isWhole,
  formulas,
  rows.length,
];

export const tabDigest = memoizedFor((tab: WireTab) => digestOf([frameOf(tab), tab.rows]));

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** `before` is the tab as it was read ahead of a write, which is most often how the sidebar has it. */
export function tabToSend(tab: WireTab, digests: Digests, before = tab): SentTab {
  const known = digests[tab.id];
  const base = known === undefined ? undefined : [before, tab].find((each) => tabDigest(each) === known);
  if (!base || !isSame(frameOf(base), frameOf(tab))) return tab;
  const changedRows = tab.rows.flatMap((cells, row) =>
    base === tab || isSame(cells, base.rows[row]) ? [] : [[row, cells] as const],
  );
  return { id: tab.id, changedRows };
}

/** `known` are the tabs whose digests were sent. One that has not changed stays the same object. */
export function tabReceived(sent: SentTab, known: readonly WireTab[]): WireTab {
  if (!("changedRows" in sent)) return sent;
  const base = known.find(({ id }) => id === sent.id);
  if (!base) throw new Error("The script sent changes to a tab that the sidebar does not have.");
  const changed = new Map(sent.changedRows);
  return changed.size === 0
    ? base
    : { ...base, rows: base.rows.map((cells, row) => changed.get(row) ?? cells) };
}
