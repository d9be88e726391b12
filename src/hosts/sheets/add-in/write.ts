// The one way in which the sidebar, the menu and `onEdit` change a spreadsheet. The caller holds the lock.

import type { Verdict } from "../../../edits/host-calls.js";
import { planWrite, type Step } from "../../../edits/plan.js";
import { Spreadsheet } from "../../../edits/spreadsheet/spreadsheet.js";
import type { Write, WrittenAt } from "../../../edits/write.js";
import { orRefusal, Refusal } from "../../../engine/basics/errors.js";
import type { GameList } from "../../../engine/declare/game.js";
import { dressNewColumns } from "./input-columns.js";
import { openTab } from "./open-tab.js";
import type { ScriptWriteCall, Shortcut, TabName } from "./protocol.js";
import { growRangeNames } from "./range-names.js";
import { Store } from "./store.js";
import { TabReader } from "./tab-reader.js";
import { Transaction } from "./transaction.js";

interface Plan extends ReturnType<typeof planWrite> {
  readonly before: Spreadsheet;
}

export class Writer {
  /** The write was made on the tabs of its shortcut, and no other has been read. */
  tookShortcut = false;

  constructor(
    private readonly games: GameList,
    readonly reader = new TabReader(),
  ) {}

  /** Makes all of a write, or none. `record` is its last part. */
  make(write: Write, shortcut?: Shortcut, record?: (landings: WrittenAt[]) => void): WrittenAt[] {
    const quick = shortcut && this.planOn(shortcut, write);
    const plan = quick ?? this.planOnAll(write);
    const transaction = new Transaction(this.reader);
    return transaction.allOrNone(() => {
      const landings = plan.steps.map((step) => carryOut(step, plan.before, transaction));
      this.followUp(write, plan, transaction);
      record?.(landings);
      this.tookShortcut = quick !== undefined;
      return landings;
    });
  }

  makeOnce({ id, write, state, shortcut }: ScriptWriteCall): Verdict {
    const store = new Store(this.reader.book);
    const known = store.verdictOn(id);
    if (known) return known;
    const landings = orRefusal(() =>
      this.make(write, shortcut, (landings) => store.save(state, { id, verdict: { landings } })),
    );
    if (!(landings instanceof Refusal)) return { landings };
    // A first try that is still on its way must not succeed once the GM has been told otherwise.
    const verdict = { refusal: landings.message };
    store.save(state, { id, verdict });
    return verdict;
  }

  private planOn(shortcut: Shortcut, write: Write): Plan | undefined {
    const contents = this.reader.readOnly(shortcut);
    const before = contents && new Spreadsheet(contents, this.games);
    const rules = [...(write.rules ?? []), ...shortcut.rules];
    const plan = before && orRefusal(() => ({ before, ...planWrite(before, { ...write, rules }) }));
    if (plan && !(plan instanceof Refusal)) return plan;
    this.reader.forget();
    return undefined;
  }

  /** Every tab that the write is about is read whole. */
  private planOnAll(write: Write): Plan {
    const isWanted = ({ id, name }: TabName): boolean =>
      write.changes.some((change) =>
        change.kind === "log" || change.kind === "unlog"
          ? change.name.toLowerCase() === name.toLowerCase()
          : "tabId" in change && change.tabId === id,
      );
    const formulas = write.changes.filter((change) => change.kind === "formula");
    const before = new Spreadsheet(this.reader.readAll(isWanted, formulas), this.games);
    return { before, ...planWrite(before, write) };
  }

  /** Gives new columns and rows what the tab's others have. */
  private followUp({ changes }: Write, { steps, before, after }: Plan, transaction: Transaction): void {
    const edits = steps.flatMap((step) => (step.kind === "edits" ? step.edits : []));
    const widened = new Set(edits.flatMap(({ tabId, newColumns }) => (newColumns ? tabId : [])));
    for (const change of changes) {
      if (!("gameId" in change && "tabId" in change) || change.tabId === undefined) continue;
      const { tabId, gameId } = change;
      if (widened.delete(tabId))
        dressNewColumns(transaction, before.view(tabId, gameId), after.view(tabId, gameId));
      if (change.kind === "add") growRangeNames(this.reader.sheet(tabId));
    }
  }
}

function carryOut(step: Step, spreadsheet: Spreadsheet, transaction: Transaction): WrittenAt {
  if (step.kind === "edits") {
    for (const edit of step.edits) transaction.apply(edit);
    return step.at;
  }
  const { sheet, notice } = openTab(step, spreadsheet, transaction);
  SpreadsheetApp.flush();
  return { tabId: sheet.getSheetId(), tabName: sheet.getName(), row: 1, column: 0, notice };
}
