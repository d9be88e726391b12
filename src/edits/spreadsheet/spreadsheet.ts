import { memoized, memoizedFor } from "../../engine/basics/memoized.js";
import type { SheetTab } from "./snapshot.js";
import { SpreadsheetTabs } from "./spreadsheet-tabs.js";
import { TabView, type ViewedTabs } from "./tab-view.js";

const viewsOf = memoizedFor((spreadsheet: Spreadsheet) =>
  memoizedFor((tab: SheetTab) => memoized((gameId) => new TabView(spreadsheet, tab, gameId))),
);

/** A spreadsheet as it was when read. */
export class Spreadsheet extends SpreadsheetTabs implements ViewedTabs {
  view(tabId: number, gameId: string): TabView {
    return viewsOf(this)(this.requireTab(tabId))(gameId);
  }
}
