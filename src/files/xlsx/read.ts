import { HEAD_ROWS } from "../../campaign/tab.js";
import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import type { Area, Cell } from "../../engine/reading/cell.js";
import { areasByRow } from "../../roster/merges.js";
import { isPastLimit, tooManyRows, withinLimits } from "../limits.js";
import { peek } from "../peek.js";
import type { Chunks } from "../source.js";
import type { FileTab, RowFormulas } from "../tab.js";
import { damaged, openArchive, type ZipPart } from "./archive.js";
import { areaOf, type CellContext, columnAfter, readCell, rowAfter } from "./cells.js";
import { SharedFormulas } from "./formula-text.js";
import { overlaps, tablesOn } from "./sorted-areas.js";
import { surveySheet } from "./survey.js";
import { readWorkbook, type Workbook, type Worksheet } from "./workbook.js";
import { attribute, child, streamElements, type XmlElement } from "./xml.js";

const BATCH_ROWS = 500;
/** No spreadsheet program has more. */
const LAST_POSSIBLE_ROW = 2 ** 24;
const LAST_POSSIBLE_COLUMN = 2 ** 15;

/** Parsing this much takes about a second. */
const PROMPT_BYTES = 20_000_000;

/** Most commands never ask, so a shared formula is written out only on demand. */
const formulasOfRow = new WeakMap<readonly Cell[], ReturnType<SharedFormulas["read"]>[]>();

function formulasIn(cells: readonly Cell[]): RowFormulas | undefined {
  return formulasOfRow.get(cells)?.map((formula) => (typeof formula === "string" ? formula : formula()));
}

export async function openWorkbook(label: string, bytes: Chunks): Promise<FileTab[]> {
  try {
    const workbook = readWorkbook(label, await openArchive(label, bytes));
    if (workbook.sheets.length === 0)
      throw new Refusal(`${label} has no tab with cells. Choose another file.`);
    const tabs: FileTab[] = [];
    for (const sheet of workbook.sheets) tabs.push(await openTab(label, workbook, sheet));
    return tabs;
  } catch (error) {
    throw asRefusal(label, error);
  }
}

/** Limits apply only once a tab is read, so that a huge tab of something else does not get in the way. */
async function openTab(
  file: string,
  workbook: Workbook,
  { name, hidden, part }: Worksheet,
): Promise<FileTab> {
  const label = `${file} (tab "${name}")`;
  const { lastFilledCell, merges, filter } = surveySheet(part);
  const tables = tablesOn(workbook, part);
  // LibreOffice repeats a table's filter as the tab's own.
  const sortedAreas =
    filter && !tables.some((table) => overlaps(table, filter)) ? [...tables, filter] : tables;
  const lastFilledRow = Number(lastFilledCell.replace(/\D/g, ""));
  const rows = await peek(clearCoveredCells(positionRows(part, workbook), merges), HEAD_ROWS);
  const head = rows.start.flat().slice(0, HEAD_ROWS);
  let rowsRead = 0;

  async function* batches(): AsyncGenerator<Cell[][]> {
    // The skim may be misled, so a tab that is quick to read is left to speak for itself.
    if (part.size > PROMPT_BYTES && isPastLimit(lastFilledRow - 1, LIMITS.xlsxRows))
      throw tooManyRows(label, LIMITS.xlsxRows, lastFilledCell);
    try {
      for await (const batch of withinLimits(label, rows.all, LIMITS.xlsxRows)) {
        rowsRead += batch.length;
        yield batch;
      }
    } catch (error) {
      throw asRefusal(label, error);
    }
  }

  return {
    name,
    hidden,
    rows: head,
    formulas: head.map(formulasIn),
    batches,
    progress: () => (lastFilledRow === 0 ? 0 : Math.min(1, rowsRead / lastFilledRow)),
    stored: { workbook, part, merges, sortedAreas, formulasIn },
  };
}

/** Reads a tab's rows in turn. Each ends at its last cell that holds something. */
function rowReader(context: CellContext): (element: XmlElement, row: number) => Cell[] {
  const shared = new SharedFormulas();
  let arrays: Area[] = [];
  return ({ children: elements }, row) => {
    const cells: Cell[] = [];
    const formulas: ReturnType<SharedFormulas["read"]>[] = [];
    let column = -1;
    for (const element of elements) {
      if (element.name !== "c") continue;
      column = columnAfter(column, element);
      const cell = element.children.length === 0 ? null : readCell(element, context);
      if (cell === null) continue;
      if (!(column >= cells.length && column < LAST_POSSIBLE_COLUMN))
        throw new Error("A cell is out of place.");
      while (cells.length < column) cells.push(null);
      cells.push(cell);
      const formula = child(element, "f");
      if (!formula) continue;
      formulas[column] = shared.read(formula, row, column);
      if (attribute(formula, "t") === "array") arrays.push(areaOf(attribute(formula, "ref") ?? ""));
    }
    arrays = arrays.filter(({ bottom }) => bottom >= row);
    for (const { left, right } of arrays)
      for (let i = left; i <= Math.min(right, LIMITS.columns); i++) formulas[i] ??= "";
    if (formulas.length > 0) formulasOfRow.set(cells, formulas);
    return cells;
  };
}

/** Puts back the empty rows between filled ones, and leaves out those after the last. */
function* positionRows(part: ZipPart, context: CellContext): Generator<Cell[][]> {
  let batch: Cell[][] = [];
  let rowCount = 0;
  let row = -1;
  const readRow = rowReader(context);
  for (const elements of streamElements(part.text(), "row")) {
    for (const element of elements) {
      row = rowAfter(row, element);
      const cells = readRow(element, row);
      if (cells.length === 0) continue;
      if (!(row >= rowCount && row < LAST_POSSIBLE_ROW)) throw new Error("A row is out of place.");
      while (rowCount <= row) {
        batch.push(rowCount++ === row ? cells : []);
        if (rowCount === HEAD_ROWS || batch.length === BATCH_ROWS) {
          yield batch;
          batch = [];
        }
      }
    }
  }
  if (batch.length > 0) yield batch;
}

/** LibreOffice can keep values under a merged cell, where the GM cannot see them. */
function* clearCoveredCells(batches: Iterable<Cell[][]>, merges: readonly Area[]): Generator<Cell[][]> {
  const mergesAt = areasByRow(merges);
  let row = 0;
  for (const batch of batches) {
    for (const cells of batch) {
      for (const { top, left, right } of mergesAt(row))
        cells.fill(null, row === top ? left + 1 : left, right + 1);
      row++;
    }
    yield batch;
  }
}

/** The zip library and the XML parser each report a broken file in their own words, none of them a GM's. */
function asRefusal(label: string, error: unknown): Refusal {
  return error instanceof Refusal ? error : damaged(label, error);
}
