// Turns a write into edits of the spreadsheet as it is now, or refuses the whole of it.

import { keepHeaders } from "../campaign/campaign.js";
import { Refusal } from "../engine/basics/errors.js";
import { columnsOf } from "../roster/record.js";
import { type Edit, type PlannedEdit, withEdit } from "./edit.js";
import { planLog, planUnlog } from "./log-edits.js";
import {
  besideInputs,
  type ColumnPlacer,
  laterKeys,
  planAppend,
  planColumns,
  planHeader,
  planRemoval,
  planUpdates,
} from "./roster-edits.js";
import { checkPlaceFor, foreignNamesIn } from "./spreadsheet/formula-checks.js";
import { identityAt } from "./spreadsheet/identity.js";
import type { Position, SheetTab } from "./spreadsheet/snapshot.js";
import { Spreadsheet } from "./spreadsheet/spreadsheet.js";
import type { TabView } from "./spreadsheet/tab-view.js";
import { planClaims } from "./spreadsheet/typed-over.js";
import {
  type Change,
  type OnRoster,
  type RosterChange,
  rulesDigest,
  type TabChange,
  type Write,
  type WrittenAt,
} from "./write.js";

/** What one change comes to. Adding a tab is left to the host, which alone knows how to dress one. */
export type Step = { readonly kind: "edits"; readonly edits: Edit[]; readonly at: WrittenAt } | TabChange;

/** The keys of the columns that a change is to add, where the tab lacks them. */
function columnsWanted(change: RosterChange, tab: TabView): string[] {
  if (change.kind === "update" && change.addsColumns)
    return change.updates.flatMap(({ cells }) => Object.keys(cells).filter((key) => cells[key]?.to !== ""));
  if (change.kind !== "add") return [];
  const keys = change.addsColumns ? columnsOf(tab.ruleset).map(({ key }) => key) : laterKeys(tab);
  return keys.filter((key) => change.records.some((record) => (record[key] ?? "") !== ""));
}

/** Plans each change on the spreadsheet as the earlier ones leave it. */
class Planner {
  private edits: Edit[] = [];

  constructor(
    public spreadsheet: Spreadsheet,
    private readonly placer: ColumnPlacer<TabView>,
  ) {}

  stepFor(change: Change): Step | undefined {
    switch (change.kind) {
      case "update": {
        const view = this.widenedFor(change);
        return this.onRoster(change, planUpdates(view, change.updates), view.tab);
      }
      case "add":
        return this.onRoster(change, planAppend(this.widenedFor(change), change.records));
      case "remove":
        return this.onRoster(change, planRemoval(this.view(change), change.characters));
      case "columns": {
        const edit = planColumns(this.view(change), change.keys, this.placer);
        return this.ending(edit, edit.blocks?.[0] ?? { row: 0, column: 0 });
      }
      case "header":
        return this.onRoster(change, planHeader(this.view(change), change));
      case "claim": {
        const { emptying, updates, notice } = planClaims(this.view(change), change.area);
        this.make(emptying);
        const step = this.stepFor({ ...change, kind: "update", updates, addsColumns: true });
        return step?.kind === "edits" ? { ...step, at: { ...step.at, notice } } : step;
      }
      case "formula": {
        const tab = this.spreadsheet.requireWhole(change.tabId);
        checkPlaceFor(change, this.spreadsheet, tab);
        const [notice] = foreignNamesIn(change.formula, this.spreadsheet, tab);
        return this.ending({ tabId: tab.id, formula: change }, change, notice);
      }
      case "log":
      case "unlog": {
        const id = this.spreadsheet.tabNamed(change.name)?.id;
        if (id === undefined)
          return change.kind === "log" ? { ...change, kind: "table", isBehind: true } : undefined;
        const plan = change.kind === "log" ? planLog : planUnlog;
        const { edit, row } = plan(this.spreadsheet.requireWhole(id), change.cells);
        return this.ending(edit, { row, column: 0 });
      }
      default:
        return change;
    }
  }

  private view({ tabId, gameId }: OnRoster): TabView {
    return this.spreadsheet.view(tabId, gameId);
  }

  private widenedFor(change: RosterChange): TabView {
    const tab = this.view(change);
    const widening = planColumns(tab, columnsWanted(change, tab), this.placer);
    if (widening.newColumns) this.make(widening);
    return this.view(change);
  }

  private make(edit: Edit): void {
    const { contents, games } = this.spreadsheet;
    const tabs = contents.tabs.map((tab) => (tab.id === edit.tabId ? withEdit(tab, edit) : tab));
    this.spreadsheet = new Spreadsheet({ ...contents, tabs }, games);
    this.edits.push(edit);
  }

  private ending(edit: Edit, { row, column }: Position, notice?: string): Extract<Step, { kind: "edits" }> {
    this.make(edit);
    const { id, name } = this.spreadsheet.requireTab(edit.tabId);
    return {
      kind: "edits",
      edits: this.edits.splice(0),
      at: { tabId: id, tabName: name, row, column, notice },
    };
  }

  /** `headedAs` is the tab before the edit, if that leaves its header as it was. */
  private onRoster(on: OnRoster, { edit, row, leftOut }: PlannedEdit, headedAs?: SheetTab): Step {
    const step = this.ending(edit, { row, column: edit.blocks?.[0]?.column ?? 0 });
    if (headedAs) keepHeaders(headedAs, this.spreadsheet.requireTab(on.tabId));
    return { ...step, at: { ...step.at, who: identityAt(this.view(on), row), leftOut } };
  }
}

/** The steps of a write, and the spreadsheet as they leave it, less any new tab. */
export function planWrite(
  before: Spreadsheet,
  write: Write,
  placer: ColumnPlacer<TabView> = besideInputs,
): { steps: Step[]; after: Spreadsheet } {
  for (const { tabId, gameId, digest } of write.rules ?? []) {
    if (rulesDigest(before.view(tabId, gameId).requireRuleset()) !== digest)
      throw new Refusal("The house rules have just been changed. Look at the numbers, and try again.");
  }
  const planner = new Planner(before, placer);
  const steps = write.changes.flatMap((change) => planner.stepFor(change) ?? []);
  return { steps, after: planner.spreadsheet };
}
