import { houseRulesTabName } from "../../campaign/house-rules.js";
import { ROSTER_TAB } from "../../campaign/tab.js";
import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { clamp, sum } from "../../engine/basics/numbers.js";
import { withThousands } from "../../engine/basics/words.js";
import type { Cell } from "../../engine/reading/cell.js";
import type { Layout, Rows } from "../../roster/layout.js";
import { isFormula } from "../xlsx/cell-xml.js";
import type { NewBook } from "./book.js";
import { Catalog } from "./catalog.js";
import { canBeDrawn, namedRows, writeScreenTab, writeSheetTab } from "./drawn/drawn-tab.js";
import { LiveRows } from "./roster/live-rows.js";
import { RosterTab, ROWS_TO_SIZE_BY } from "./roster/roster-tab.js";
import { writeAboutTab, writeCreditTab } from "./support/about-tab.js";
import { houseRuleRows, writeHouseRulesTab } from "./support/house-rules-tab.js";
import { writeSettingsTab } from "./support/settings-tab.js";
import { writeTablesTab } from "./support/tables-tab.js";

export interface WorkbookJob {
  /** The GM's headers in the GM's order, and every derived column. */
  readonly layout: Layout;
  /** Inputs as typed, with derived values filled in. A row may be wider than the header. */
  readonly batches: AsyncIterable<Rows> | Iterable<Rows>;
  readonly seed?: string;
  readonly valuesOnly: boolean;
  /** For players: the house rules stay out of its tabs and its headers' notes. */
  readonly isHandout?: boolean;
  /** Rows of formulas that stay blank until they are used. */
  readonly spareRows: number;
  readonly notify: (message: string) => void;
}

const ROWS_BETWEEN_FLUSHES = 100;
const [FEW_ROWS, ROWS_TO_MEASURE] = [500, 20];
/** This leaves room for the XML around it. */
const MOST_FORMULA_TEXT = 0.7 * LIMITS.xlsxUnzippedBytes;
const LONGEST_CELL_IN_EXCEL = 32_767;

async function* withinRowLimit(batches: WorkbookJob["batches"]): AsyncGenerator<Rows> {
  let count = 0;
  for await (const batch of batches) {
    count += batch.length;
    if (count > LIMITS.xlsxRows) {
      throw new Refusal(
        `An .xlsx file can have ${withThousands(LIMITS.xlsxRows)} rows at most. Write a .csv file instead.`,
      );
    }
    yield batch;
  }
}

/** Reads until it has more than `count` rows, or there are no more. */
async function readAhead(batches: AsyncIterator<Rows>, count: number): Promise<Rows> {
  const start: Rows[] = [];
  for (let rows = 0; rows <= count;) {
    const next = await batches.next();
    if (next.done) break;
    start.push(next.value);
    rows += next.value.length;
  }
  return start.flat();
}

/** Fewer than usual where the formulas are so long that the file could not be read again. */
function mostLiveRows(layout: Layout, rows: Rows): number {
  if (rows.length <= FEW_ROWS) return LIMITS.liveWorkbookRows;
  const live = new LiveRows(layout, new Catalog(layout.ruleset));
  const lengths = rows
    .slice(0, ROWS_TO_MEASURE)
    .map((row) =>
      sum(live.contents(row, rows.length).map((each) => (isFormula(each) ? each.formula.length : 0))),
    );
  const fitting = MOST_FORMULA_TEXT / Math.max(...lengths);
  return clamp(Math.floor(fitting / FEW_ROWS) * FEW_ROWS, FEW_ROWS, LIMITS.liveWorkbookRows);
}

function isTooLongForExcel(cell: Cell): boolean {
  return typeof cell === "string" && cell.length > LONGEST_CELL_IN_EXCEL;
}

/** Writes the roster, the tabs that are drawn from it, and those that say how it was worked out. */
export async function writeWorkbook(book: NewBook, job: WorkbookJob): Promise<void> {
  const { layout, seed, valuesOnly, isHandout = false, spareRows, notify } = job;
  const { ruleset } = layout;
  const batches = withinRowLimit(job.batches);
  const start = await readAhead(batches, valuesOnly ? ROWS_TO_SIZE_BY : LIMITS.liveWorkbookRows);
  const mostRows = valuesOnly ? 0 : mostLiveRows(layout, start);
  const isLive = !valuesOnly && start.length <= mostRows;
  if (!valuesOnly && !isLive) {
    notify(
      `The roster has more than ${withThousands(mostRows)} rows, so the workbook holds plain values, not formulas.`,
    );
  }

  const catalog = isLive ? new Catalog(ruleset) : undefined;
  const roster = new RosterTab(book, layout, catalog, start, !isHandout);
  let count = 0;
  let firstLongRow: number | undefined;
  const addRows = async (rows: Rows): Promise<void> => {
    for (const row of rows) {
      roster.addRow(row);
      if (++count % ROWS_BETWEEN_FLUSHES === 0) await book.flush?.();
      if (row.some(isTooLongForExcel)) firstLongRow ??= count + 1;
    }
  };
  await addRows(start);
  for await (const batch of batches) await addRows(batch);
  if (isLive) await addRows(Array.from({ length: spareRows }, () => []));
  roster.end();
  if (firstLongRow !== undefined) {
    notify(
      `Row ${firstLongRow} has a cell of more than ${withThousands(LONGEST_CELL_IN_EXCEL)} characters, which Excel cannot hold. Shorten it before you open the file there.`,
    );
  }

  if (isHandout) {
    writeCreditTab(book, ruleset.game);
    return;
  }
  if (catalog && canBeDrawn(layout)) {
    const drawn = {
      tabName: ROSTER_TAB,
      layout,
      catalog,
      rows: namedRows(layout, start),
    };
    writeScreenTab(book, drawn);
    writeSheetTab(book, drawn);
  }
  const rules = houseRuleRows(ruleset);
  writeHouseRulesTab(book, ruleset, rules, isLive);
  if (catalog) {
    writeSettingsTab(book, catalog, houseRulesTabName(ruleset.game));
    writeTablesTab(book, catalog);
  }
  writeAboutTab(book, { game: ruleset.game, seed, rules, formulas: roster.fingerprints });
}
