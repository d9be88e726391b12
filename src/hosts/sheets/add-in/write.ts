// The one way in which the sidebar and the menu change a spreadsheet. The caller holds the lock.

import { planWrite, type Step } from "../../../edits/plan.js";
import { Spreadsheet } from "../../../edits/spreadsheet/spreadsheet.js";
import type { Write, WrittenAt } from "../../../edits/write.js";
import { Refusal } from "../../../engine/basics/errors.js";
import type { GameList } from "../../../engine/declare/game.js";
import type { Sheet } from "./cells.js";
import { Transaction } from "./edits.js";
import { openTab } from "./open-tab.js";
import type { Verdict, WriteCall } from "../../../edits/host-calls.js";
import { growRangeNames } from "./range-names.js";
import { readContents } from "./snapshot.js";
import { Store } from "./store.js";
import { allTabs, tabById } from "./tabs.js";

/** The spreadsheet as it is now, with every tab that the write is about read whole. */
function readFor({ changes }: Write, games: GameList): Spreadsheet {
  const isWanted = (sheet: Sheet): boolean =>
    changes.some((change) =>
      change.kind === "log" || change.kind === "unlog"
        ? change.name.toLowerCase() === sheet.getName().toLowerCase()
        : "tabId" in change && change.tabId === sheet.getSheetId(),
    );
  return new Spreadsheet(
    readContents(
      isWanted,
      changes.filter((change) => change.kind === "formula"),
    ),
    games,
  );
}

function carryOut(step: Step, spreadsheet: Spreadsheet, transaction: Transaction): WrittenAt {
  if (step.kind === "edits") {
    for (const edit of step.edits) transaction.apply(edit);
    return step.at;
  }
  const { sheet, notice } = openTab(step, spreadsheet);
  return { tabId: sheet.getSheetId(), tabName: sheet.getName(), row: 1, column: 0, notice };
}

/** Makes all of a write, or none. `record` is its last part. */
export function makeWrite(
  write: Write,
  games: GameList,
  record?: (landings: WrittenAt[]) => void,
): WrittenAt[] {
  const spreadsheet = readFor(write, games);
  const { steps } = planWrite(spreadsheet, write);
  const transaction = new Transaction();
  try {
    const landings = steps.map((step) => carryOut(step, spreadsheet, transaction));
    for (const change of write.changes) if (change.kind === "add") growRangeNames(tabById(change.tabId));
    SpreadsheetApp.flush();
    record?.(landings);
    return landings;
  } catch (error) {
    transaction.takeBack();
    for (const sheet of allTabs())
      if (!spreadsheet.findTab(sheet.getSheetId())) SpreadsheetApp.getActive().deleteSheet(sheet);
    throw error instanceof Refusal
      ? error
      : new Refusal(`Sheets refused the change: ${(error as Error).message}`);
  }
}

export function writeOnce({ id, write, state }: WriteCall, games: GameList): Verdict {
  const store = new Store();
  const known = store.verdictOn(id);
  if (known) return known;
  try {
    return {
      landings: makeWrite(write, games, (landings) => store.save(state, { id, verdict: { landings } })),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // A first try that is still on its way must not succeed once the GM has been told otherwise.
    const verdict = { refusal: error.message };
    store.save(state, { id, verdict });
    return verdict;
  }
}
