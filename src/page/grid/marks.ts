// What is wrong on a tab, by cell: a roster's findings, and the mistakes in house rules.

import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { orRefusal } from "../../engine/basics/errors.js";
import { memoizedFor } from "../../engine/basics/memoized.js";
import type { Work } from "../../engine/basics/work.js";
import type { Severity } from "../../engine/declare/check.js";
import { findHouseRulesHeader } from "../../engine/house-rules/lines.js";
import { cellAddress } from "../../engine/reading/cell.js";
import { findingsIn } from "../../sidebar/model/tab-findings.js";

export interface Mark {
  readonly severity: Severity;
  readonly text: string;
}

export interface Marks {
  /** By address. */
  readonly cells: ReadonlyMap<string, Mark>;
  /** The worst in each row. */
  readonly rows: ReadonlyMap<number, Severity>;
}

export const NO_MARKS: Marks = { cells: new Map(), rows: new Map() };

/** How a message about a house rule starts: `The tab "Rules", row 7, "add.hp": `. */
const AT_ROW = /, row (\d+)(?:, ".*?")?[,:] (.*)/;

/** The column of the rules' values, on the tab that holds the game's house rules. */
export const ruleValuesColumn = memoizedFor(({ spreadsheet, game, tab }: TabView): number | undefined => {
  const rulesTab = orRefusal(() => spreadsheet.campaign.houseRulesTabOf(game, tab));
  return rulesTab === tab ? (findHouseRulesHeader(tab.rows)?.value ?? 1) : undefined;
});

export function* marksOn(tab: TabView): Work<Marks> {
  const [cells, rows] = [new Map<string, Mark>(), new Map<number, Severity>()];
  function mark(row: number, column: number, severity: Severity, text: string): void {
    const earlier = cells.get(cellAddress(row, column));
    cells.set(cellAddress(row, column), {
      severity: earlier?.severity === "error" ? "error" : severity,
      text: earlier ? `${earlier.text}\n${text}` : text,
    });
    if (rows.get(row) !== "error") rows.set(row, severity);
  }

  const values = ruleValuesColumn(tab);
  const { houseRulesRefusal: refusal, ruleset } = tab;
  const messages = refusal?.message.split("\n") ?? ruleset.houseRules.notices;
  for (const [, row, text = ""] of messages.map((message) => AT_ROW.exec(message) ?? []))
    if (values !== undefined && row) mark(Number(row) - 1, values, refusal ? "error" : "warning", text);
  for (const { row, column, finding } of yield* findingsIn(tab))
    mark(row, column, finding.severity, `${finding.message} ${finding.fix}`);
  return { cells, rows };
}
