// What a write does to the rosters, worked out ahead of the host, and how to take it back.

import { planWrite } from "./plan.js";
import { findRow, identityAt, type Identity } from "./spreadsheet/identity.js";
import type { Spreadsheet } from "./spreadsheet/spreadsheet.js";
import { isRosterChange, type Change, type OnRoster, type Write } from "./write.js";

export interface Forecast {
  readonly after: Spreadsheet;
  /** Takes the write back, or is refused where one of its cells has been changed since. New columns and tabs stay. */
  readonly undo: Write;
  /** Who a character is after the write. That of a namesake changes with their cells. */
  readonly follow: (on: OnRoster, who: Identity) => Identity;
}

/** No write moves a row, so a character is in the same one before and after. */
function followed(
  before: Spreadsheet,
  after: Spreadsheet,
  { tabId, gameId }: OnRoster,
  who: Identity,
): Identity {
  const row = before.findTab(tabId) && findRow(before.view(tabId, gameId), who);
  return (row === undefined ? undefined : identityAt(after.view(tabId, gameId), row)) ?? who;
}

function forecastOfChange(before: Spreadsheet, change: Change): { after: Spreadsheet; undo?: Change } {
  if (change.kind === "log") return { after: before, undo: { ...change, kind: "unlog" } };
  if (!isRosterChange(change)) return { after: before };
  const { steps, after } = planWrite(before, { changes: [change] });
  const { tabId, gameId } = change;
  if (change.kind === "update") {
    const updates = change.updates.map(({ who, cells }) => ({
      who: followed(before, after, change, who),
      cells: Object.fromEntries(
        Object.entries(cells).map(([key, { from, to }]) => [key, { from: to, to: from }]),
      ),
    }));
    return { after, undo: { kind: "update", tabId, gameId, updates } };
  }
  const [step] = steps;
  if (change.kind !== "add" || step?.kind !== "edits") return { after };
  const tab = after.view(tabId, gameId);
  const characters = change.records.flatMap((_, i) => identityAt(tab, step.at.row + i) ?? []);
  return { after, undo: { kind: "remove", tabId, gameId, characters } };
}

/** Refuses a write whose changes to rosters the host would refuse. */
export function forecastOf(before: Spreadsheet, { changes, rules }: Write): Forecast {
  let { after } = planWrite(before, { changes: [], rules });
  const undoing: Change[] = [];
  for (const change of changes) {
    const step = forecastOfChange(after, change);
    after = step.after;
    if (step.undo) undoing.unshift(step.undo);
  }
  return { after, undo: { changes: undoing }, follow: (on, who) => followed(before, after, on, who) };
}
